//! Anytime search: a solution first, then the proof.
//!
//! A long search takes turns with a beam search that is twice as wide each time, and looks only for
//! a solution shorter than its last. A turn that finds none changes the kind of [`Novelty`], and the
//! second kind tries the same width. The turns follow the count of work and not the clock, so equal
//! input still gives equal output.

mod beam;
mod pairs;

use super::{
    bound::Bound,
    budget::{Budget, Limited},
    puzzle::{Detail, Puzzle},
};
use crate::{Move, SearchLimitCode};
use pairs::Novelty;

/// Most boards are solved with less work than this, and never pay for a beam.
const FIRST_TURN: u64 = 600_000;
const FIRST_WIDTH: usize = 64;
/// A turn of this much work takes some tenths of a second, and has nearly always found a solution.
const QUICK_TURN: u64 = 4_000_000;
/// The widest beam that is tried after the proof has run out of memory.
const LAST_WIDTH: usize = 2048;

pub(super) struct Anytime<'a> {
    puzzle: Puzzle<'a>,
    pub best: Option<Vec<Move>>,
    is_wanted: bool,
    width: usize,
    novelty: Novelty,
    /// The work at which its last turn ended, and how much that turn took.
    last_turn: [u64; 2],
    /// The work at which to think about the next.
    next_look: u64,
}

impl<'a> Anytime<'a> {
    pub fn new(puzzle: Puzzle<'a>, budget: &Budget) -> Self {
        // One robot is searched in linear time, and an attempt has no use for a longer solution.
        let is_wanted = puzzle.robots() > 1 && !budget.is_attempt();
        Self {
            puzzle: puzzle.with_detail(Detail::Everything),
            best: None,
            is_wanted,
            width: FIRST_WIDTH,
            novelty: Novelty::Overall,
            last_turn: [0, 0],
            next_look: if is_wanted {
                budget.work() + FIRST_TURN
            } else {
                u64::MAX
            },
        }
    }

    /// Whether the best solution is a shortest one, given that none has fewer than `proven` moves.
    #[inline]
    pub fn has_matched(&self, proven: u32) -> bool {
        self.best
            .as_ref()
            .is_some_and(|best| best.len() <= proven as usize)
    }

    /// Takes a turn, if the proof has had its share of the work since the last.
    #[inline]
    pub fn take_turn_if_due(
        &mut self,
        bound: &Bound,
        proven: u32,
        budget: &mut Budget,
    ) -> Limited<()> {
        if budget.work() < self.next_look {
            return Ok(());
        }
        let [ended, took] = self.last_turn;
        self.next_look = ended.saturating_add(took.saturating_mul(self.proof_share(proven)));
        if budget.work() < self.next_look {
            return Ok(());
        }
        self.take_turn(bound, proven, budget)
    }

    /// How many times a turn's work the proof gets before the next: more, the less is left to gain.
    fn proof_share(&self, proven: u32) -> u64 {
        match self.best.as_ref().map(|best| best.len() as u32) {
            None if self.last_turn[1] <= QUICK_TURN => 1,
            None => 4,
            Some(best) if best <= proven + 1 => u64::MAX,
            Some(best) if 4 * best <= 5 * proven => 40,
            _ => 12,
        }
    }

    /// Uses the memory that a proof has given up, so that even a small limit ends with a solution.
    pub fn take_last_turns(
        &mut self,
        bound: &Bound,
        proven: u32,
        budget: &mut Budget,
    ) -> Limited<()> {
        while self.is_wanted && self.width <= LAST_WIDTH && !self.has_matched(proven) {
            if self.best.is_some() && self.last_turn[1] > QUICK_TURN {
                break;
            }
            self.take_turn(bound, proven, budget)?;
        }
        Ok(())
    }

    #[cold]
    fn take_turn(&mut self, bound: &Bound, proven: u32, budget: &mut Budget) -> Limited<()> {
        let began = budget.work();
        // A beam never runs dry, so even the first must end somewhere. Robots that leapfrog across
        // open floor take about four moves for each cell.
        let board = self.puzzle.play.board;
        let ample = 100 + 4 * proven + 2 * (board.height() + board.width()).min(512) as u32;
        let longest = (self.best.as_ref()).map_or(ample, |best| best.len() as u32 - 1);
        let search = |budget: &mut Budget| {
            beam::search(
                &self.puzzle,
                bound,
                self.width,
                self.novelty,
                longest,
                budget,
            )
        };
        let mut is_width_spent = true;
        match budget.with_temporary_memory(search) {
            Ok(Some(slides)) => {
                let moves = self.puzzle.solution(&slides).expect("it keeps every rule");
                budget.report_solution(self.best.insert(moves))?;
            }
            Ok(None) => {
                self.novelty = self.novelty.other();
                is_width_spent = self.novelty == Novelty::Overall;
            }
            Err(error) if error.code == SearchLimitCode::MemoryLimit => self.next_look = u64::MAX,
            Err(error) => return Err(error),
        }
        self.width <<= u32::from(is_width_spent);
        self.last_turn = [budget.work(), budget.work() - began];
        Ok(())
    }
}
