//! Proving a shortest solution on the rays: which search runs, with which bound, and for how long.

use super::{
    Method,
    anytime::Anytime,
    bound::Bound,
    budget::{Budget, Limited},
    corridor,
    puzzle::{Detail, Puzzle, Slide},
};
use crate::{Move, SearchLimitCode};

pub(super) enum Outcome {
    Solved(Vec<Slide>),
    Impossible,
    /// No solution is shorter than the beam search's.
    Matched,
    /// It has run for long enough to pay for a stronger bound.
    Unfinished,
}

pub(super) type Search = fn(&Puzzle, &Bound, &mut Checkpoint, &mut Budget) -> Limited<Outcome>;

/// What a search consults between batches.
pub(super) struct Checkpoint<'a> {
    anytime: Anytime<'a>,
    /// No solution has fewer moves than this.
    proven: u32,
    /// The work at which to stop for a stronger bound.
    restart_at: u64,
}

impl<'a> Checkpoint<'a> {
    pub fn new(puzzle: Puzzle<'a>, budget: &Budget) -> Self {
        Self {
            anytime: Anytime::new(puzzle, budget),
            proven: 0,
            restart_at: u64::MAX,
        }
    }

    /// Hears that no solution has fewer than `limit` moves. Returns the outcome, if it is time to stop.
    #[inline]
    pub fn check(
        &mut self,
        limit: u32,
        bound: &Bound,
        budget: &mut Budget,
    ) -> Limited<Option<Outcome>> {
        self.proven = self.proven.max(limit);
        budget.prove(limit as usize)?;
        self.anytime.take_turn_if_due(bound, self.proven, budget)?;
        Ok(if self.anytime.has_matched(self.proven) {
            Some(Outcome::Matched)
        } else {
            // A round that is known to be the last is quicker to finish than to start again.
            let is_due =
                budget.work() >= self.restart_at && !self.anytime.has_matched(self.proven + 1);
            is_due.then_some(Outcome::Unfinished)
        })
    }
}

/// A shortest solution, and what it took to prove it.
pub(super) struct Proof<'a> {
    pub moves: Vec<Move>,
    /// The puzzle with the least detail that was enough.
    pub puzzle: Puzzle<'a>,
    pub bound: Bound,
}

pub(super) fn shortest<'a>(puzzle: Puzzle<'a>, budget: &mut Budget) -> Limited<Option<Proof<'a>>> {
    if corridor::rules_out_goal(&puzzle, budget)? {
        return Ok(None);
    }
    let (mut bound, mut checkpoint) = (Bound::default(), Checkpoint::new(puzzle, budget));
    for detail in [Detail::Cells, Detail::Axes, Detail::Everything] {
        let puzzle = puzzle.with_detail(detail);
        bound.adapt(&puzzle, budget)?;
        let moves = match search(&puzzle, &mut bound, &mut checkpoint, budget)? {
            Outcome::Solved(slides) => puzzle.solution(&slides),
            Outcome::Matched => checkpoint.anytime.best.take(),
            _ => return Ok(None),
        };
        if let Some(moves) = moves {
            return Ok(Some(Proof {
                moves,
                puzzle,
                bound,
            }));
        }
    }
    unreachable!("a search with every detail makes only legal moves")
}

/// Searches with ever stronger bounds, until the outcome is not [`Outcome::Unfinished`].
fn search(
    puzzle: &Puzzle,
    bound: &mut Bound,
    checkpoint: &mut Checkpoint,
    budget: &mut Budget,
) -> Limited<Outcome> {
    if puzzle.is_solved(&puzzle.start()[..puzzle.robots()]) {
        return Ok(Outcome::Solved(Vec::new()));
    }
    let search = Method::on_rays(puzzle);
    loop {
        checkpoint.restart_at = bound.upgrade_at(puzzle, budget);
        match budget.with_temporary_memory(|budget| search(puzzle, bound, checkpoint, budget)) {
            Ok(Outcome::Unfinished) => bound.upgrade(puzzle, budget)?,
            Err(error) if error.code == SearchLimitCode::MemoryLimit => {
                checkpoint
                    .anytime
                    .take_last_turns(bound, checkpoint.proven, budget)?;
                let is_matched = checkpoint.anytime.has_matched(checkpoint.proven);
                return is_matched.then_some(Outcome::Matched).ok_or(error);
            }
            result => return result,
        }
    }
}
