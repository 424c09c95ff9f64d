//! Partial-expansion A* on packed nodes.

use super::{
    Team,
    batch::{Batch, Layout, Parent},
    node::{Node, sort_helpers},
    slides::Slide,
};
use crate::search::{
    budget::{Budget, Limited},
    proof::{Checkpoint, Outcome},
    puzzle::{self, cell_of},
    rounds::{BATCH, Rounds},
    store::{Entry, Table},
};

struct Search<'a, const WORDS: usize> {
    team: &'a Team<'a>,
    layout: Layout<WORDS>,
    seen: Table<Node<WORDS>>,
    rounds: Rounds<Node<WORDS>, Slide>,
    batch: Batch<WORDS>,
    hashes: Vec<u32>,
}

/// Returns `None` if the solution is deeper than such a node can be.
pub(super) fn search<const WORDS: usize>(
    team: &Team,
    layout: Layout<WORDS>,
    checkpoint: &mut Checkpoint,
    budget: &mut Budget,
) -> Limited<Option<Outcome>> {
    let free_bytes = budget.free_bytes();
    let cells = &team.puzzle.start().map(cell_of)[..team.puzzle.robots()];
    let start = Node::new(layout.bits, cells);
    let mut search = Search {
        team,
        layout,
        seen: Table::new(budget)?,
        rounds: Rounds::new(start, team.bound.of_cells(cells), budget)?,
        batch: Batch::new(cells.len()),
        hashes: Vec::new(),
    };
    search.seen.insert(start, start.hash(), |_| false, budget)?;
    while search.rounds.advance(budget) {
        if let Some(outcome) = checkpoint.check(search.rounds.limit, team.bound, budget)? {
            return Ok(Some(outcome));
        }
        if search.rounds.limit > Node::<WORDS>::MAX_DEPTH {
            budget.refund(free_bytes - budget.free_bytes());
            return Ok(None);
        }
        let due = search.expand_batch(budget)?;
        if let Some(end) = search.store_children(due, budget)? {
            return Ok(Some(Outcome::Solved(search.trace(end))));
        }
    }
    Ok(Some(Outcome::Impossible))
}

// The batch functions stay out of line because engines swap in optimised code only between calls.
impl<const WORDS: usize> Search<'_, WORDS> {
    /// Expands some nodes, and returns how many children are due.
    #[inline(never)]
    fn expand_batch(&mut self, budget: &mut Budget) -> Limited<usize> {
        let (limit, count) = (self.rounds.limit, self.team.puzzle.robots());
        self.batch.parents.clear();
        while self.batch.parents.len() < BATCH
            && let Some((node, last, moves)) = self.rounds.pop(budget)
        {
            self.batch.parents.push(Parent { node, last, moves });
        }
        let due = (self.layout.expand)(self.team, &mut self.batch, limit);
        for &Parent { node, moves, .. } in &self.batch.parents {
            self.rounds
                .put_off(node, limit - node.depth(), moves, budget)?;
        }
        budget.spend(4 + (self.batch.parents.len() + due) * (8 + count * count) / 12)?;
        Ok(due)
    }

    /// Stores the new positions among the children, until one is solved.
    #[inline(never)]
    fn store_children(&mut self, due: usize, budget: &mut Budget) -> Limited<Option<Node<WORDS>>> {
        let children = &self.batch.children[..due];
        self.hashes.clear();
        self.hashes
            .extend(children.iter().map(|child| child.node.hash()));
        self.seen.warm(&self.hashes);
        let mut stored = 0;
        for (child, &hash) in children.iter().zip(&self.hashes) {
            if child.node.cell(self.layout.bits, 0) == self.team.puzzle.goal {
                return Ok(Some(child.node));
            }
            // A position is first seen at its least depth, so an equal one may be less deep.
            let is_same = |other: Node<WORDS>| other.at_depth(0) == child.node.at_depth(0);
            if self
                .seen
                .insert(child.node, hash, is_same, budget)?
                .is_none()
            {
                self.rounds.push(child.node, child.slide, budget)?;
                stored += 1;
            }
        }
        budget.count_positions(stored);
        Ok(None)
    }

    /// Takes moves back from the end, each time to a position seen one move earlier.
    #[cold]
    fn trace(&self, end: Node<WORDS>) -> Vec<puzzle::Slide> {
        let (puzzle, bits) = (self.team.puzzle, self.layout.bits);
        let cells = (0..puzzle.robots())
            .map(|robot| end.cell(bits, robot))
            .collect();
        take_back(puzzle, cells, end.depth(), &|cells, depth| {
            let node = Node::new(bits, cells).at_depth(depth);
            self.seen.find(node.hash(), |other| other == node).is_some()
        })
    }
}

fn take_back(
    puzzle: &puzzle::Puzzle,
    mut cells: Vec<u32>,
    length: u32,
    was_seen: &dyn Fn(&[u32], u32) -> bool,
) -> Vec<puzzle::Slide> {
    let mut slides = Vec::new();
    for depth in (0..length).rev() {
        let mut parents = puzzle.last_moves(&cells).into_iter().map(|(robot, slide)| {
            let mut parent = cells.clone();
            parent[robot] = slide.0;
            sort_helpers(&mut parent);
            (parent, slide)
        });
        let (parent, slide) = parents
            .find(|(parent, _)| was_seen(parent, depth))
            .expect("every node has a parent");
        slides.push(slide);
        cells = parent;
    }
    slides.reverse();
    slides
}
