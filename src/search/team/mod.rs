//! `R` with helpers: A* over the positions of all the robots.

mod astar;
mod bound;
mod node;
mod slides;
mod store;
mod terrain;
#[cfg(test)]
mod tests;

use super::{
    budget::{Budget, Limited},
    solo::Solo,
};
use crate::{Board, Direction, Move, Robot, Rules};
use astar::Outcome;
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
    /// Calls `found` with each cell from which a robot, `R` or not, can slide to rest on `to`.
    #[inline]
    fn origins(
        &self,
        to: usize,
        is_r: bool,
        has_robot: impl Fn(usize) -> bool,
        mut found: impl FnMut(usize),
    ) {
        let is_caught = is_r && self.goal_stops && to == self.goal;
        for direction in Direction::ALL {
            if is_caught || self.terrain.next(to, direction).is_none_or(&has_robot) {
                let behind = self.terrain.ahead(to, direction.opposite());
                behind
                    .take_while(|&cell| !has_robot(cell))
                    .for_each(&mut found);
            }
        }
    }

    /// Every move that can lead to this position: the robot, and the cells it leaves and reaches.
    fn last_moves(&self, cells: &[u32]) -> Vec<(usize, u32, u32)> {
        let mut moves = Vec::new();
        for (mover, &to) in cells.iter().enumerate() {
            let has_robot = |cell| cells.contains(&(cell as u32));
            self.origins(to as usize, mover == 0, has_robot, |from| {
                moves.push((mover, from as u32, to));
            });
        }
        moves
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
    let mut robots = vec![grid.index(board.start()) as u32];
    for (_, cell) in board.robots().skip(1) {
        let cell = grid.index(cell) as u32;
        if distances.connects(cell as usize) {
            robots.insert(1 + robots[1..].partition_point(|&other| other < cell), cell);
        }
    }
    if robots.len() == 1 {
        return Solo::from_board(board, budget)?.path(rules, budget);
    }

    let puzzle = Puzzle {
        terrain,
        robots,
        goal,
        goal_stops: rules.has_goal_stops(),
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
fn name_robots(board: &Board, slides: &[(usize, usize)]) -> Vec<Move> {
    let mut robots = board.robots;
    let name = |&(from, to): &(usize, usize)| {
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
