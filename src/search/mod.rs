//! Shortest solutions: [`solo`] for `R` alone, [`team`] for `R` with helpers.

pub(crate) mod budget;
mod clock;
mod error;
mod options;
pub(crate) mod solo;
mod team;

pub use error::{SearchLimitCode, SearchLimitError};
pub use options::{Progress, SearchOptions};

use crate::{Board, Move, Rules};
use budget::{Budget, Limited};
use solo::Solo;

/// The fewest moves that bring `R` to rest on the goal, or `None` when there is no solution.
///
/// # Errors
///
/// When the search meets one of the limits in `options`.
pub fn solve(board: &Board, options: SearchOptions<'_>) -> Result<Option<usize>, SearchLimitError> {
    solve_within(board, options.rules, &mut Budget::new(options))
}

/// One shortest solution, or `None` when there is none.
///
/// # Errors
///
/// When the search meets one of the limits in `options`.
pub fn path(
    board: &Board,
    options: SearchOptions<'_>,
) -> Result<Option<Vec<Move>>, SearchLimitError> {
    path_within(board, options.rules, &mut Budget::new(options))
}

pub(crate) fn solve_within(
    board: &Board,
    rules: Rules,
    budget: &mut Budget,
) -> Limited<Option<usize>> {
    if board.has_helpers() {
        return Ok(team::path(board, rules, budget)?.map(|moves| moves.len()));
    }
    Solo::from_board(board, budget)?.solve(rules, budget)
}

pub(crate) fn path_within(
    board: &Board,
    rules: Rules,
    budget: &mut Budget,
) -> Limited<Option<Vec<Move>>> {
    if board.has_helpers() {
        return team::path(board, rules, budget);
    }
    Solo::from_board(board, budget)?.path(rules, budget)
}
