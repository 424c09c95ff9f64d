//! Refuting a goal that lies deep in a corridor, by counting robots.
//!
//! In a corridor robots cannot pass each other, so they only stack up from its ends and its doors:
//!
//! ```text
//!   D D D D D . D D D D D D D D D D D      Three robots can rest at most two cells from the door
//!   . . . . . . . . . . . G . . . . .      or from an end, and so never on G.
//! ```
//!
//! To see that, play an easier game on the goal's lane alone. Robots are all alike in it, and may
//! appear or vanish at any door. Each real move is at most one vanishing and one appearing, or a
//! slide along the lane. So if no robot reaches the goal in that game, none does in the real one.

use super::{
    budget::{Budget, Limited},
    puzzle::{Pieces, Puzzle, cell_of},
    store::Interner,
};
use crate::{Direction, Robot, SearchLimitCode};

/// With many doors the game is large, and then it is nearly always solvable too.
const MOST_POSITIONS: u32 = 1 << 12;
/// In place of the cell of a robot that is not in the lane.
const OUTSIDE: u32 = u32::MAX;

pub(super) fn rules_out_goal(puzzle: &Puzzle, budget: &mut Budget) -> Limited<bool> {
    match budget.with_temporary_memory(|budget| search_lane(puzzle, budget)) {
        Err(error) if error.code == SearchLimitCode::MemoryLimit => Ok(false),
        result => result,
    }
}

#[inline(never)]
fn search_lane(puzzle: &Puzzle, budget: &mut Budget) -> Limited<bool> {
    if puzzle.robots() == 1 || !puzzle.play.board.grid.is_plain() || puzzle.rules.has_goal_stops() {
        return Ok(false);
    }
    let rays = puzzle.rays(0);
    let is_closed =
        |cell: u32, axis: usize| rays.reach(cell as usize).to_array()[2 * axis..][..2] == [0, 0];
    let Some(across) = (0..2).find(|&axis| is_closed(puzzle.goal, axis)) else {
        return Ok(false);
    };
    let along = &Direction::ALL[2 - 2 * across..][..2];
    let steps = along
        .iter()
        .flat_map(|&way| rays.ahead(puzzle.goal as usize, way));
    let lane: Vec<_> = steps.map(|step| step.cell()).chain([puzzle.goal]).collect();
    let doors: Vec<_> = lane
        .iter()
        .copied()
        .filter(|&cell| !is_closed(cell, across))
        .collect();

    let count = puzzle.robots();
    let mut seen = Interner::new(count, budget)?;
    let in_lane = |cell| if lane.contains(&cell) { cell } else { OUTSIDE };
    let mut next = vec![puzzle.start().map(|piece| in_lane(cell_of(piece)))];
    for id in 0..MOST_POSITIONS {
        budget.spend(2 * next.len())?;
        for mut cells in next.drain(..) {
            cells[..count].sort_unstable();
            seen.intern(&cells[..count], 0, budget)?;
        }
        if id == seen.len() {
            return Ok(true);
        }
        let cells = seen.get(id);
        if cells.contains(&puzzle.goal) || seen.len() > MOST_POSITIONS {
            break;
        }
        let mut go = |robot: usize, to: u32| {
            let mut child: Pieces = [OUTSIDE; Robot::COUNT];
            child[..count].copy_from_slice(cells);
            child[robot] = to;
            next.push(child);
        };
        let inside = cells.partition_point(|&cell| cell != OUTSIDE);
        for (robot, &from) in cells[..inside].iter().enumerate() {
            let ends = rays.ends(from, cells[..inside].iter().copied());
            for &way in along {
                go(robot, ends[way as usize].cell());
            }
            if !is_closed(from, across) {
                go(robot, OUTSIDE);
            }
        }
        for &door in doors
            .iter()
            .filter(|door| inside < count && !cells.contains(door))
        {
            go(inside, door);
        }
    }
    Ok(false)
}
