//! How near a board is to the one requested.

use super::{Dice, Request, Scenery, Template, WORK, rests::Rests, searched, solo, teamwork};
use crate::{
    Board, Cell, Move, Rules,
    rules::Play,
    search::{
        budget::{Budget, Limited},
        solutions_within,
    },
};

/// The most work for one search, so that one hard board cannot use up all of it.
pub(super) const WORK_PER_BOARD: u64 = WORK / 5;
/// Any board with a solution is nearer than any without.
const UNSOLVED: usize = 1 << 30;

/// What stays the same during one climb.
pub(super) struct Conditions<'a> {
    pub request: &'a Request,
    pub template: &'a Template,
    /// The rules in force. A board is given its own only when it is finished.
    pub rules: Rules,
    pub scenery: &'a dyn Scenery,
    /// Whether every shortest solution must move a helper.
    pub wants_teamwork: bool,
}

impl Conditions<'_> {
    /// `None` for a board that is of no use. Rating may move the pieces that were not drawn.
    pub fn rate(
        &self,
        board: &mut Board,
        dice: &mut Dice,
        budget: &mut Budget,
    ) -> Limited<Option<Rating>> {
        let Some(mut rating) = self.rate_length(board, dice, budget)? else {
            return Ok(None);
        };
        if self.request.no_dead_ends && rating.moves.is_some() {
            let rests = Rests::new(board, self.rules, usize::MAX, budget)?;
            let cells: Vec<_> = rests.dead_ends().map(|cell| [cell; 2]).collect();
            if !cells.is_empty() {
                rating.flaws += cells.len();
                rating.places = cells;
            }
        }
        // Counting solutions takes longer than the rest, so it waits until nothing else is amiss.
        if self.request.unique && rating.shortfall(self.request) == 0 {
            rating.flaws += usize::from(!self.has_one_solution(board, budget)?);
        }
        Ok(Some(rating))
    }

    fn has_one_solution(&self, board: &Board, budget: &mut Budget) -> Limited<bool> {
        let moves = self.request.moves;
        if !self.template.has_helpers() {
            return Ok(Rests::new(board, self.rules, moves, budget)?.solutions(moves) == 1);
        }
        let two = budget.attempt(WORK_PER_BOARD, moves, |budget| {
            solutions_within(&Play::new(board, self.rules), 2, budget)
        })?;
        Ok(two.is_some_and(|found| found.len() == 1))
    }

    fn rate_length(
        &self,
        board: &mut Board,
        dice: &mut Dice,
        budget: &mut Budget,
    ) -> Limited<Option<Rating>> {
        if self.template.goal.is_none() {
            if !self.template.has_helpers() {
                let rating = solo::rate(board, self, dice, budget)?;
                if rating.is_none() || board.grid.is_plain() {
                    return Ok(rating);
                }
            } else if !teamwork::place_goal(board, self, dice, budget)? {
                return Ok(None);
            }
        }
        searched::rate(board, self, budget)
    }
}

/// How near a board is to the one wanted.
pub(super) struct Rating {
    /// The length of its shortest solution, if one was found.
    pub moves: Option<usize>,
    /// How often it breaks the request's other conditions, or how far it is from a solution.
    pub flaws: usize,
    /// The stretches of the board where a change is most likely to help.
    pub places: Vec<[Cell; 2]>,
    /// Its solution, where that is too short and a search is dear. A change must spoil it to help.
    pub to_spoil: Option<Vec<Move>>,
}

impl Rating {
    pub fn solved(moves: usize, places: Vec<[Cell; 2]>) -> Self {
        Self {
            moves: Some(moves),
            flaws: 0,
            places,
            to_spoil: None,
        }
    }

    /// How far it is from the board wanted, which is at 0.
    pub fn shortfall(&self, request: &Request) -> usize {
        let wanted = request.moves.min(UNSOLVED / 2);
        let length = self.moves.map_or(UNSOLVED, |moves| moves.abs_diff(wanted));
        length.saturating_add(self.flaws)
    }
}
