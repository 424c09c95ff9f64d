//! How near a board is to the one requested.

use super::{Dice, Request, Scenery, WORK, solo, team};
use crate::{
    Board, Cell, Rules,
    rules::Play,
    search::{
        budget::{Budget, Limited},
        solutions_within,
    },
};

/// The most work for one search, so that one hard board cannot use up all of it.
pub(super) const WORK_PER_BOARD: u64 = WORK / 5;

/// What stays the same during one climb.
pub(super) struct Conditions<'a> {
    pub request: &'a Request,
    /// The rules in force. A board is given its own only when it is finished.
    pub rules: Rules,
    pub scenery: &'a dyn Scenery,
}

impl Conditions<'_> {
    /// `None` for a board that is of no use. Rating may move the goal and the robots.
    pub fn rate(
        &self,
        board: &mut Board,
        dice: &mut Dice,
        budget: &mut Budget,
    ) -> Limited<Option<Rating>> {
        let mut rating = match self.request.helpers {
            0 => solo::rate(board, self, dice, budget)?,
            _ => team::rate(board, self, dice, budget)?,
        };
        // Listing solutions takes far longer than the rest, so it waits until nothing else is amiss.
        let is_due =
            |rating: &&mut Rating| self.request.unique && rating.shortfall(self.request) == 0;
        if let Some(rating) = rating.as_mut().filter(is_due) {
            let two = budget.attempt(WORK_PER_BOARD, rating.moves, |budget| {
                solutions_within(&Play::new(board, self.rules), 2, budget)
            })?;
            rating.flaws += usize::from(two.is_none_or(|found| found.len() != 1));
        }
        Ok(rating)
    }
}

/// How near a solvable board is to the one wanted.
pub(super) struct Rating {
    /// The length of its shortest solution, which is never more than wanted.
    pub moves: usize,
    /// How often it breaks the request's other conditions.
    pub flaws: usize,
    /// The stretches of the board where a change is most likely to help.
    pub places: Vec<(Cell, Cell)>,
}

impl Rating {
    /// How far it is from the board wanted, which is at 0.
    pub fn shortfall(&self, request: &Request) -> usize {
        (request.moves - self.moves).saturating_add(self.flaws)
    }
}
