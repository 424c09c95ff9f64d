//! The open list of partial-expansion A*, which [`general`](super::general) explains.

use std::{iter, mem};

use super::{
    bound::NEVER,
    budget::{Budget, Limited},
    store::Stack,
};

/// How many nodes are expanded before any child is looked up, so that the cache misses overlap.
pub(super) const BATCH: usize = 64;
const QUEUES: usize = 12;

/// A set of moves: bit `4 * robot + direction`.
pub(super) type MoveSet = u64;

#[inline]
pub(super) const fn moves_of(robot: usize) -> MoveSet {
    0xf << (4 * robot)
}

/// The bit of each move in a set.
#[inline]
pub(super) fn bits(mut moves: MoveSet) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let bit = (moves != 0).then(|| moves.trailing_zeros() as usize % 64);
        moves &= moves.wrapping_sub(1);
        bit
    })
}

/// Holds nodes `N`. A new one comes with `L`, which says how it was reached.
pub(super) struct Rounds<N, L> {
    /// What the children stored in this round cost.
    pub limit: u32,
    /// The nodes stored in this round and not yet expanded.
    fresh: Stack<(N, L)>,
    /// The nodes with moves left from earlier rounds, by how many moves the last allowed them.
    /// Those nearest the goal go first, which usually ends the last and largest round early.
    due: [Stack<(N, MoveSet)>; QUEUES],
    /// The first of `due` that may hold any.
    queue: usize,
    /// The same, for the next round.
    waiting: [Stack<(N, MoveSet)>; QUEUES],
}

impl<N: Copy, L> Rounds<N, L> {
    /// `bound` is the least of the starts' bounds.
    pub fn new(starts: &[N], bound: u32, budget: &mut Budget) -> Limited<Self> {
        let mut rounds = Self {
            limit: bound.max(1),
            fresh: Stack::EMPTY,
            due: [Stack::EMPTY; QUEUES],
            queue: 0,
            waiting: [Stack::EMPTY; QUEUES],
        };
        for &start in starts.iter().filter(|_| bound != NEVER) {
            rounds.due[0].push((start, MoveSet::MAX), budget)?;
        }
        Ok(rounds)
    }

    /// Goes on to the next queue or round that has a node. Returns whether there is one.
    pub fn advance(&mut self, budget: &mut Budget) -> bool {
        while self.fresh.is_empty() && self.due[self.queue].is_empty() {
            self.due[self.queue].shrink(budget);
            self.queue = (self.queue + 1) % QUEUES;
            if self.queue == 0 {
                if self.waiting.iter().all(Stack::is_empty) {
                    return false;
                }
                mem::swap(&mut self.due, &mut self.waiting);
                self.limit += 1;
            }
        }
        true
    }

    /// The next node to expand, how it was reached if it is new, and its moves that are untried.
    #[inline]
    pub fn pop(&mut self, budget: &mut Budget) -> Option<(N, Option<L>, MoveSet)> {
        if let Some((node, last)) = self.fresh.pop(budget) {
            return Some((node, Some(last), MoveSet::MAX));
        }
        let (node, untried) = self.due[self.queue].pop(budget)?;
        Some((node, None, untried))
    }

    #[inline]
    pub fn push(&mut self, node: N, last: L, budget: &mut Budget) -> Limited<()> {
        self.fresh.push((node, last), budget)
    }

    /// Keeps a node's `dearer` moves for the next round. This one allowed it `left` more moves.
    #[inline]
    pub fn put_off(
        &mut self,
        node: N,
        left: u32,
        dearer: MoveSet,
        budget: &mut Budget,
    ) -> Limited<()> {
        if dearer == 0 {
            return Ok(());
        }
        self.waiting[(left as usize).min(QUEUES - 1)].push((node, dearer), budget)
    }
}
