//! Proving a shortest solution on the rays: which search runs, with which bound, and for how long.

use super::{
    bound::Bound,
    budget::{Budget, Limited},
    general,
    puzzle::{Detail, Puzzle, Slide},
    team,
};
use crate::Move;

pub(super) enum Outcome {
    Solved(Vec<Slide>),
    Impossible,
    /// It has run for long enough to pay for a stronger bound.
    Unfinished,
}

/// What a search asks between batches: whether to go on.
pub(super) struct Pace {
    /// The work at which to stop for a stronger bound.
    pub restart_at: u64,
}

impl Pace {
    #[cfg(test)]
    pub fn endless() -> Self {
        Self {
            restart_at: u64::MAX,
        }
    }

    /// Hears that no solution has fewer than `limit` moves.
    #[inline]
    pub fn check(&mut self, limit: u32, budget: &mut Budget) -> Limited<Option<Outcome>> {
        budget.prove(limit as usize)?;
        Ok((budget.work() >= self.restart_at).then_some(Outcome::Unfinished))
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
    let mut bound = Bound::default();
    for detail in [Detail::Cells, Detail::Axes, Detail::Everything] {
        let puzzle = puzzle.with_detail(detail);
        bound.adapt(&puzzle, budget)?;
        let Some(slides) = search(&puzzle, &mut bound, budget)? else {
            return Ok(None);
        };
        if let Some(moves) = puzzle.solution(&slides) {
            return Ok(Some(Proof {
                moves,
                puzzle,
                bound,
            }));
        }
    }
    unreachable!("a search with every detail makes only legal moves")
}

fn search(puzzle: &Puzzle, bound: &mut Bound, budget: &mut Budget) -> Limited<Option<Vec<Slide>>> {
    if puzzle.is_solved(&puzzle.start()[..puzzle.robots()]) {
        return Ok(Some(Vec::new()));
    }
    let search = if team::suits(puzzle) {
        team::search
    } else {
        general::search
    };
    loop {
        let restart_at = bound.upgrade_at(puzzle, budget);
        let pace = &mut Pace { restart_at };
        match budget.with_temporary_memory(|budget| search(puzzle, bound, pace, budget))? {
            Outcome::Solved(slides) => return Ok(Some(slides)),
            Outcome::Impossible => return Ok(None),
            Outcome::Unfinished => bound.upgrade(puzzle, budget)?,
        }
    }
}
