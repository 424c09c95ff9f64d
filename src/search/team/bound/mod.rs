//! Lower bounds on the moves left.
//!
//! Take any solution and read it backwards, watching only `R`. Whenever a watched robot is stopped
//! by one that is not, start watching that one too. Leave out the moves of robots that are not yet
//! watched. Once `k` helpers are watched, watch no more, and let the watched robots stop anywhere:
//!
//! ```text
//!  start                                                                          goal
//!    | R, a and b stop anywhere | R and a keep the rules | R alone keeps the rules |
//!                               ^ b stops R or a         ^ a stops R               (k = 2)
//! ```
//!
//! What remains is no longer than the solution, and is itself a solution of an easier game with
//! `k` helpers. So the length of that game, for the best choice of helpers, never overestimates.
//! The same argument, applied to one real move followed by a solution of the easier game, shows
//! that a move lowers the bound by at most one. The search relies on both.
//!
//! Each larger `k` gives a far better bound from a far larger table, so a search starts with
//! `k = 0` and buys the next table only after doing about as much work as that costs.

mod exact;
mod matrix;
mod tables;

use super::Puzzle;
use crate::{
    Direction,
    search::budget::{Budget, Limited},
};
use matrix::Matrix;

const UNREACHED: u32 = u32::MAX;
/// The largest table worth building.
const MAX_TABLE_BYTES: usize = 64 << 20;
/// Tables hold bytes, so on a board with longer distances they would know less than `k = 0`.
const MAX_DISTANCE_IN_TABLES: u32 = 200;
/// How much of a table can be built in the time that storing one position takes.
const BYTES_PER_POSITION: usize = 400;

pub(super) enum Bound {
    /// `k = 0`, by the cell of `R`.
    Lone(Vec<u32>),
    /// `k = 1`, by the cells of `R` and a helper.
    Pairs(Matrix),
    /// `k = 2`, by the cell of `R` and then those of two helpers.
    Triples(Matrix),
}

/// The fewest moves from each cell to the goal for a robot that can stop anywhere.
pub(super) struct Distances(Vec<u32>);

impl Distances {
    pub fn new(terrain: &super::Terrain, goal: usize) -> Self {
        let mut distances = vec![UNREACHED; terrain.len()];
        let mut swept = vec![[false; 2]; terrain.len()];
        let mut queue = vec![goal];
        distances[goal] = 0;
        let mut head = 0;
        while let Some(&from) = queue.get(head) {
            head += 1;
            for direction in Direction::ALL {
                let axis = direction as usize / 2;
                if swept[from][axis] {
                    continue;
                }
                for cell in terrain.ahead(from, direction) {
                    swept[cell][axis] = true;
                    if distances[cell] == UNREACHED {
                        distances[cell] = distances[from] + 1;
                        queue.push(cell);
                    }
                }
            }
        }
        Self(distances)
    }

    /// Whether the cell is on the goal's side of every wall.
    pub fn connects(&self, cell: usize) -> bool {
        self.0[cell] != UNREACHED
    }
}

impl Bound {
    pub fn weakest(distances: Distances) -> Self {
        Self::Lone(distances.0)
    }

    /// How many positions to store before the next table pays, if there is one and it fits.
    pub fn patience(&self, puzzle: &Puzzle, budget: &Budget) -> Option<usize> {
        let cells = puzzle.terrain.len();
        let rows = match self {
            Self::Lone(distances) => {
                let is_near = |&moves| moves == UNREACHED || moves <= MAX_DISTANCE_IN_TABLES;
                distances.iter().all(is_near).then_some(cells)?
            }
            Self::Pairs(_) if puzzle.robots.len() > 2 => cells.saturating_mul(cells),
            _ => return None,
        };
        let bytes = Matrix::bytes(rows, cells);
        (bytes <= MAX_TABLE_BYTES.min(budget.free_bytes() / 4))
            .then_some(bytes / BYTES_PER_POSITION)
    }

    pub fn stronger(self, puzzle: &Puzzle, budget: &mut Budget) -> Limited<Self> {
        let is_lone = matches!(self, Self::Lone(_));
        drop(self);
        Ok(if is_lone {
            Self::Pairs(tables::pairs(puzzle, budget)?)
        } else {
            Self::Triples(tables::triples(puzzle, budget)?)
        })
    }

    /// The bound for a position: `R` first, then the helpers in any order.
    #[inline]
    pub fn of(&self, cells: &[u32]) -> u32 {
        let cell = |robot: usize| cells[robot] as usize;
        let mut least = u8::MAX;
        match self {
            Self::Lone(table) => return table[cell(0)],
            Self::Pairs(table) => {
                for a in 1..cells.len() {
                    least = least.min(table.at(cell(0), cell(a)));
                }
            }
            Self::Triples(table) => {
                for a in 2..cells.len() {
                    for b in 1..a {
                        least = least.min(table.at(cell(0) * table.pitch() + cell(a), cell(b)));
                    }
                }
            }
        }
        least.into()
    }
}
