//! Finding where a lone robot gets stuck, by a search backwards from the goal.
//!
//! It works on arrivals, not cells: under must-turn, the way a robot came decides where it may go.

use crate::{
    Board, Cell, Direction, Exploration, Robot, Rules,
    rules::{Course, Turns},
    search::budget::{Budget, Limited},
};

/// The resting cells on which some slide ends with the goal out of reach. The board is plain.
pub(super) fn dead_ends(
    board: &Board,
    rules: Rules,
    exploration: &Exploration,
    budget: &mut Budget,
) -> Limited<Vec<Cell>> {
    let grid = &board.grid;
    let course = Course::new(board, Robot::R, rules);
    let headings_into = |cell| {
        Direction::ALL.into_iter().filter(move |&heading| {
            let stops = course.ends_slide(cell) || course.step(cell, heading).is_none();
            stops && course.step(cell, heading.opposite()).is_some()
        })
    };
    let may_follow = |heading, direction| {
        let turns = Turns::default().after_move(heading, heading);
        !rules.has_must_turn() || turns.way_back() != Some(direction)
    };

    let mut can_win = vec![[false; 4]; grid.len()];
    can_win[grid.index(board.goal)] = [true; 4];
    let mut winners: Vec<_> = (headings_into(board.goal))
        .map(|heading| (board.goal, heading))
        .collect();
    while let Some((to, direction)) = winners.pop() {
        budget.spend(2)?;
        let starts = course.trail(to, direction.opposite()).map(|step| step.cell);
        for from in starts.filter(|&from| exploration.distance()[grid.index(from)] >= 0) {
            for heading in headings_into(from).filter(|&heading| may_follow(heading, direction)) {
                if !std::mem::replace(&mut can_win[grid.index(from)][heading as usize], true) {
                    winners.push((from, heading));
                }
            }
        }
    }
    let is_dead_end = |&cell: &Cell| {
        headings_into(cell).any(|heading| !can_win[grid.index(cell)][heading as usize])
    };
    let rests = exploration.order().iter();
    let rests = rests.map(|&index| grid.cell(index as usize));
    Ok(rests.filter(is_dead_end).collect())
}
