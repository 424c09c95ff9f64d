//! Lower bounds on the moves left, from pattern databases.
//!
//! Take any solution and read it backwards, watching only `R`, the robot that takes the goal.
//! Whenever a watched robot is stopped by one that is not, start watching that one too. Leave out
//! the moves of robots that are not yet watched. Once `k` helpers are watched, watch no more, and
//! let the watched robots stop anywhere:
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
//! that a move lowers the bound by at most one. The searches rely on both.
//!
//! Any freedom may be added to the easier game, and that is how one table serves every rule: in it
//! a robot may slide like any robot of its role, and need not turn.
//!
//! Each larger `k` gives a far better bound from a far larger table, so a search starts with
//! `k = 0` and builds the next table only after doing about as much work as that takes.

mod exact;
mod lanes;
mod matrix;
mod roles;
mod tables;
#[cfg(test)]
mod tests;
mod walks;

use super::{
    budget::{Budget, Limited},
    puzzle::{Detail, Piece, Puzzle, cell_of},
};
use crate::{Robot, rules::Turns};
use matrix::Matrix;
use roles::Roles;

/// The bound of a position that cannot be solved.
pub(super) const NEVER: u32 = u32::MAX;
/// The largest table worth building.
const MAX_TABLE_BYTES: usize = 256 << 20;
/// Tables hold bytes, so on a board with longer distances they would know less than `k = 0`.
const MAX_DISTANCE_IN_TABLES: u32 = 200;
/// How much of a table can be built in the time of one unit of work.
const BYTES_PER_WORK: usize = 80;

/// By default it knows nothing, which makes a search breadth first.
#[derive(Default)]
pub(super) struct Bound {
    /// `k = 0`: see [`walks::to_goal`].
    walks: Vec<u32>,
    /// From one layer of `walks` to the next, or 0 if one serves robots that have turned or not.
    layer_stride: usize,
    table: Table,
}

#[derive(Default)]
enum Table {
    #[default]
    None,
    /// `k = 1`, by the cells of `R` and a helper.
    Pairs(Matrix),
    /// `k = 2`, by the cell of `R` and then those of two helpers.
    Triples(Matrix),
}

impl Bound {
    /// Makes the `k = 0` bound for this much detail. One robot is searched quicker without.
    pub fn adapt(&mut self, puzzle: &Puzzle, budget: &mut Budget) -> Limited<()> {
        if puzzle.robots() > 1 {
            budget.release(std::mem::take(&mut self.walks));
            let (takers, has_turns) = (
                puzzle.kinds_among(0..puzzle.takers),
                puzzle.detail != Detail::Cells,
            );
            self.layer_stride = usize::from(has_turns) * puzzle.cells();
            self.walks = walks::to_goal(&takers, puzzle.cells(), puzzle.goal, has_turns, budget)?;
        }
        Ok(())
    }

    /// The work at which the next table has paid for itself, if there is one and it fits.
    pub fn upgrade_at(&self, puzzle: &Puzzle, budget: &Budget) -> u64 {
        let is_near = |&moves: &u32| moves == NEVER || moves <= MAX_DISTANCE_IN_TABLES;
        let rows = match (&self.table, puzzle.robots()) {
            (Table::None, 2..) if self.walks.iter().all(is_near) => puzzle.cells(),
            (Table::Pairs(_), 3..) => puzzle.cells().saturating_mul(puzzle.cells()),
            _ => return u64::MAX,
        };
        let bytes = Matrix::bytes(rows, puzzle.cells());
        if bytes > MAX_TABLE_BYTES.min(budget.free_bytes() / 4) {
            return u64::MAX;
        }
        budget.work() + (bytes / BYTES_PER_WORK) as u64
    }

    pub fn upgrade(&mut self, puzzle: &Puzzle, budget: &mut Budget) -> Limited<()> {
        let roles = Roles::new(puzzle);
        self.table = match std::mem::take(&mut self.table) {
            Table::None => Table::Pairs(tables::pairs(&roles, budget)?),
            Table::Pairs(old) | Table::Triples(old) => {
                old.release(budget);
                Table::Triples(tables::triples(&roles, budget)?)
            }
        };
        Ok(())
    }

    /// How far a robot is from the goal, if it could stop anywhere. Far ones are all alike.
    #[inline]
    pub fn distance(&self, piece: Piece) -> u32 {
        self.walks[cell_of(piece) as usize].min(MAX_DISTANCE_IN_TABLES)
    }

    /// The bound for any position.
    #[inline]
    pub fn of(&self, puzzle: &Puzzle, position: &[Piece]) -> u32 {
        if self.walks.is_empty() {
            return 0;
        }
        let cells = &mut [0; Robot::COUNT][..position.len()];
        for (cell, &piece) in cells.iter_mut().zip(position) {
            *cell = cell_of(piece);
        }
        let mut least = NEVER;
        for (taker, &piece) in position[..puzzle.takers].iter().enumerate() {
            cells.swap(0, taker);
            let layer = usize::from(Turns::from_bits(piece).missing_axes());
            let walk = self.walks[layer * self.layer_stride + cells[0] as usize];
            if walk < least {
                least = least.min(walk.max(self.of_cells(cells)));
            }
        }
        least
    }

    /// The bound if the first robot takes the goal, and need not turn.
    #[inline]
    pub fn of_cells(&self, cells: &[u32]) -> u32 {
        let cell = |robot: usize| cells[robot] as usize;
        let mut least = u8::MAX;
        match &self.table {
            Table::None => return self.walks[cell(0)],
            Table::Pairs(table) => {
                for a in 1..cells.len() {
                    least = least.min(table.at(cell(0), cell(a)));
                }
            }
            Table::Triples(table) => {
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
