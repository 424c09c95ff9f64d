//! A* with partial expansion.
//!
//! A node's cost is its depth plus its bound, and costs never fall along a path. Each round has a
//! limit, and stores only the children that cost exactly that. A node with dearer children waits
//! for the next round. So the many nodes that cost more than the solution are never stored, and a
//! position is always first seen at its least depth.

use std::mem;

use super::{
    Puzzle,
    bound::Bound,
    node::{MAX_DEPTH, Node},
    slides::{MoveSet, Slide, Stops},
    store::{Seen, Stack},
};
use crate::{
    Robot, SearchLimitCode,
    search::budget::{Budget, Limited},
};

/// How many nodes are expanded before any child is looked up, so that the cache misses overlap.
const BATCH: usize = 32;
const QUEUES: usize = 12;

pub(super) enum Outcome {
    /// The cells that each move leaves and reaches.
    Solved(Vec<(usize, usize)>),
    Impossible,
    /// It stored as many positions as it was allowed.
    Unfinished,
}

struct Search<'a, N> {
    puzzle: &'a Puzzle,
    bound: &'a Bound,
    limit: u32,
    seen: Seen<N>,
    /// The nodes stored in this round and not yet expanded, each with the move that made it.
    fresh: Stack<(N, Slide)>,
    /// The nodes with moves left for a later round, by how many moves this round allowed them.
    waiting: [Stack<(N, MoveSet)>; QUEUES],
    children: Vec<(N, Slide)>,
    /// How many more positions it may store.
    patience: usize,
}

pub(super) fn search<N: Node>(
    puzzle: &Puzzle,
    bound: &Bound,
    patience: usize,
    budget: &mut Budget,
) -> Limited<Outcome> {
    let start = N::new(&puzzle.robots);
    let mut search = Search {
        puzzle,
        bound,
        limit: bound.of(&puzzle.robots),
        seen: Seen::new(),
        fresh: Stack::EMPTY,
        waiting: [Stack::EMPTY; QUEUES],
        children: vec![(N::NONE, Slide::default()); BATCH * 4 * puzzle.robots.len()],
        patience,
    };
    search.seen.insert(start, budget)?;
    search.waiting[0].push((start, MoveSet::MAX), budget)?;

    while !search.waiting.iter().all(Stack::is_empty) {
        budget.prove(search.limit as usize)?;
        if search.limit > MAX_DEPTH {
            return Err(budget.give_up(SearchLimitCode::MemoryLimit));
        }
        // Nearest the goal first: that usually ends the last round, the largest, early.
        for mut due in mem::replace(&mut search.waiting, [Stack::EMPTY; QUEUES]) {
            while !(due.is_empty() && search.fresh.is_empty()) {
                let found = search.expand_batch(&mut due, budget)?;
                if let Some(outcome) = search.store_children(found, budget)? {
                    return Ok(outcome);
                }
            }
            due.release(budget);
        }
        search.limit += 1;
    }
    Ok(Outcome::Impossible)
}

// The batch functions stay out of line because engines swap in optimised code only between calls.
impl<N: Node> Search<'_, N> {
    /// Expands some nodes, and returns how many children it left at the front of `children`.
    #[inline(never)]
    fn expand_batch(
        &mut self,
        due: &mut Stack<(N, MoveSet)>,
        budget: &mut Budget,
    ) -> Limited<usize> {
        let count = N::robots(self.puzzle.robots.len());
        let mut stops: Stops = [[0; 4]; Robot::COUNT];
        let mut found = 0;
        for _ in 0..BATCH {
            let (parent, last, untried) = if let Some((node, last)) = self.fresh.pop(budget) {
                (node, Some(last), MoveSet::MAX)
            } else if let Some((node, untried)) = due.pop(budget) {
                (node, None, untried)
            } else {
                break;
            };
            let cells = parent.cells();
            let cells = &cells.as_ref()[..count];
            let mut moves = untried & self.puzzle.slides(cells, last, &mut stops);
            let left = self.limit - parent.depth();
            let mut dearer = 0;
            while moves != 0 {
                let index = moves.trailing_zeros() as usize;
                moves &= moves - 1;
                let (from, to) = (cells[index / 4], stops.as_flattened()[index]);
                let child = parent
                    .moved(index / 4, from, to)
                    .at_depth(parent.depth() + 1);
                let is_due = self.bound.of(&child.cells().as_ref()[..count]) < left;
                // Written either way and kept only if due, so that no branch waits for the table.
                let slide = Slide {
                    from: from as u16,
                    to: to as u16,
                    direction: index as u8 % 4,
                };
                self.children[found] = (child, slide);
                found += usize::from(is_due);
                dearer |= MoveSet::from(!is_due) << index;
            }
            if dearer != 0 {
                self.waiting[(left as usize).min(QUEUES - 1)].push((parent, dearer), budget)?;
            }
        }
        budget.spend((BATCH + found) * (8 + count * count) / 12)?;
        Ok(found)
    }

    /// Stores the new positions among the children. Returns the outcome if that ends the search.
    #[inline(never)]
    fn store_children(&mut self, found: usize, budget: &mut Budget) -> Limited<Option<Outcome>> {
        let count = N::robots(self.puzzle.robots.len());
        let children = &mut self.children[..found];
        self.seen.warm(children.iter_mut().map(|(child, _)| {
            *child = child.sorted(count);
            *child
        }));
        let mut stored = 0;
        for &mut (child, slide) in children {
            if child.cells().as_ref()[0] as usize == self.puzzle.goal {
                return Ok(Some(Outcome::Solved(self.trace(child))));
            }
            if self.seen.insert(child, budget)? {
                self.fresh.push((child, slide), budget)?;
                stored += 1;
            }
        }
        budget.count_positions(stored);
        self.patience = self.patience.saturating_sub(stored);
        Ok((self.patience == 0).then_some(Outcome::Unfinished))
    }

    /// Takes moves back from the end, each time to a position seen one move earlier.
    #[cold]
    fn trace(&self, mut node: N) -> Vec<(usize, usize)> {
        let count = N::robots(self.puzzle.robots.len());
        let mut slides = Vec::new();
        for depth in (0..node.depth()).rev() {
            let cells = node.cells();
            let back = |&(mover, from, to): &(usize, u32, u32)| {
                node.moved(mover, to, from).at_depth(depth).sorted(count)
            };
            let options = self.puzzle.last_moves(&cells.as_ref()[..count]);
            let last = options.iter().find(|&last| self.seen.contains(back(last)));
            let last = last.expect("every node has a parent");
            slides.push((last.1 as usize, last.2 as usize));
            node = back(last);
        }
        slides.reverse();
        slides
    }
}
