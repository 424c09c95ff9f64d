//! `R` with helpers: A* over the positions of all the robots.

mod astar;
mod bound;
mod node;
mod store;
mod terrain;

use wide::u32x4;

use super::{
    budget::{Budget, Limited},
    solo::Solo,
};
use crate::{Board, Move, Robot, Rules};
use astar::{Outcome, Slide};
use bound::{Bound, Distances};
use node::Packed;
use terrain::Terrain;

/// What the search needs of a board. Cells are indices.
struct Puzzle {
    terrain: Terrain,
    /// `R`, then the helpers in order of their cells.
    robots: Vec<u32>,
    goal: usize,
    goal_stops: bool,
}

impl Puzzle {
    /// Where the robot on `cells[mover]` comes to rest in each direction.
    #[inline]
    fn stops(&self, cells: &[u32], mover: usize) -> u32x4 {
        let outlooks = &self.terrain.outlooks;
        let outlook = outlooks[cells[mover] as usize];
        let mut steps = outlook.reach;
        let adjacent = outlook.rank + u32x4::splat(1);
        // A robot behind the mover, or the mover itself, wraps round to a huge gap.
        for &cell in cells {
            steps = steps.min(outlooks[cell as usize].rank - adjacent);
        }
        if self.goal_stops && mover == 0 {
            steps = steps.min(outlooks[self.goal].rank - outlook.rank);
        }
        u32x4::splat(cells[mover]) + steps * self.terrain.strides
    }

    fn search(&self, bound: &Bound, patience: usize, budget: &mut Budget) -> Limited<Outcome> {
        let search = match (self.robots.len(), self.terrain.len()) {
            (4, ..=256) => astar::search::<Packed<4, 8, 1>>,
            (5, ..=256) => astar::search::<Packed<5, 8, 1>>,
            (..=6, _) => astar::search::<Packed<6, 16, 2>>,
            _ => astar::search::<Packed<10, 16, 3>>,
        };
        budget.briefly(|budget| search(self, bound, patience, budget))
    }
}

pub(super) fn path(board: &Board, rules: Rules, budget: &mut Budget) -> Limited<Option<Vec<Move>>> {
    if board.is_solved() {
        return Ok(Some(Vec::new()));
    }
    let grid = &board.grid;
    let (terrain, goal) = (Terrain::new(grid), grid.index(board.goal));
    let distances = Distances::new(&terrain, goal);
    if !distances.connects(grid.index(board.start())) {
        return Ok(None);
    }
    // A helper that is walled off from the goal can never meet `R`.
    let cells = board.robots().map(|(_, cell)| grid.index(cell));
    let mut robots: Vec<_> = cells
        .filter(|&cell| distances.connects(cell))
        .map(|cell| cell as u32)
        .collect();
    if robots.len() == 1 {
        return Solo::from_board(board, budget)?.path(rules, budget);
    }
    robots[1..].sort_unstable();

    let puzzle = Puzzle {
        terrain,
        robots,
        goal,
        goal_stops: rules.goal_stops,
    };
    let mut bound = Bound::weakest(distances);
    loop {
        let patience = bound.patience(&puzzle, budget).unwrap_or(usize::MAX);
        match puzzle.search(&bound, patience, budget)? {
            Outcome::Solved(slides) => return Ok(Some(name_robots(board, &slides))),
            Outcome::Impossible => return Ok(None),
            Outcome::Unfinished => bound = bound.stronger(&puzzle, budget)?,
        }
    }
}

/// The search does not tell helpers apart, so follow each from where it starts.
fn name_robots(board: &Board, slides: &[Slide]) -> Vec<Move> {
    let mut robots = board.robots;
    let name = |&(from, to): &Slide| {
        let (from, to) = (board.grid.cell(from), board.grid.cell(to));
        let index = robots
            .iter()
            .position(|&cell| cell == Some(from))
            .expect("a robot is there");
        robots[index] = Some(to);
        Move::between(Robot::from_index(index), from, to)
    };
    slides.iter().map(name).collect()
}
