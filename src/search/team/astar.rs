//! Partial-expansion A* on packed nodes.

use super::{
    Team,
    batch::{Batch, Layout, Parent},
    node::{Node, sort_helpers},
    slides::Slide,
};
use crate::search::{
    bound::NEVER,
    budget::{Budget, Limited},
    proof::{Checkpoint, Outcome},
    puzzle::{self, Pieces, cell_of},
    rounds::{BATCH, Rounds},
    store::{Entry, Table},
};

struct Search<'a, const WORDS: usize> {
    team: &'a Team<'a>,
    layout: Layout<WORDS>,
    seen: Table<Node<WORDS>>,
    rounds: Rounds<Node<WORDS>, Slide>,
    batch: Box<Batch<WORDS>>,
    hashes: Vec<u32>,
}

/// Returns `None` if the solution is deeper than such a node can be.
#[inline(never)]
pub(super) fn search<const WORDS: usize>(
    team: &Team,
    layout: Layout<WORDS>,
    checkpoint: &mut Checkpoint,
    budget: &mut Budget,
) -> Limited<Option<Outcome>> {
    let free_bytes = budget.free_bytes();
    let (puzzle, starts) = (team.puzzle, starts(team, layout.bits));
    let bound = team.bound.of(puzzle, &puzzle.start()[..puzzle.robots()]);
    let mut search = Search {
        team,
        layout,
        seen: Table::new(budget)?,
        rounds: Rounds::new(&starts, bound, budget)?,
        batch: Batch::new(),
        hashes: Vec::new(),
    };
    for start in starts {
        search.seen.insert(start, start.hash(), |_| false, budget)?;
    }
    while search.rounds.advance(budget) {
        if let Some(outcome) = checkpoint.check(search.rounds.limit, team.bound, budget)? {
            return Ok(Some(outcome));
        }
        if search.rounds.limit > Node::<WORDS>::MAX_DEPTH {
            budget.refund(free_bytes - budget.free_bytes());
            return Ok(None);
        }
        search.expand_batch(budget)?;
        if let Some(end) = search.store_children(budget)? {
            return Ok(Some(Outcome::Solved(search.trace(end))));
        }
    }
    Ok(Some(Outcome::Impossible))
}

/// The start with each robot first that could take the goal. The others stay sorted.
fn starts<const WORDS: usize>(team: &Team, bits: usize) -> Vec<Node<WORDS>> {
    let cells = &mut team.puzzle.start().map(cell_of)[..team.puzzle.robots()];
    let led_by = |taker| {
        cells.swap(0, taker);
        (team.bound.lookup().of_cells(cells) != NEVER).then(|| Node::new(bits, cells))
    };
    (0..team.puzzle.takers).filter_map(led_by).collect()
}

// The batch functions stay out of line because engines swap in optimised code only between calls.
impl<const WORDS: usize> Search<'_, WORDS> {
    #[inline(never)]
    fn expand_batch(&mut self, budget: &mut Budget) -> Limited<()> {
        let (limit, batch) = (self.rounds.limit, &mut *self.batch);
        batch.len = 0;
        while batch.len < BATCH
            && let Some((node, last, moves)) = self.rounds.pop(budget)
        {
            batch.parents[batch.len] = Parent { node, last, moves };
            batch.len += 1;
        }
        (self.layout.expand)(self.team, batch, limit);
        for &Parent { node, moves, .. } in &batch.parents[..batch.len] {
            self.rounds
                .put_off(node, limit - node.depth(), moves, budget)?;
        }
        let count = self.team.puzzle.robots();
        // Slides that may bend take about three times as long.
        let parents = batch.len * if self.team.terrain.is_some() { 1 } else { 3 };
        budget.spend(4 + (parents + batch.children.len()) * (8 + count * count) / 12)
    }

    /// Stores the new positions among the children, until one is solved.
    #[inline(never)]
    fn store_children(&mut self, budget: &mut Budget) -> Limited<Option<Node<WORDS>>> {
        let (bits, goal) = (self.layout.bits, self.team.puzzle.goal);
        let children = &self.batch.children;
        self.hashes.clear();
        self.hashes
            .extend(children.iter().map(|child| child.node.hash()));
        self.seen.warm(&self.hashes);
        let mut stored = 0;
        for (child, &hash) in children.iter().zip(&self.hashes) {
            if child.node.cell(bits, 0) == goal {
                return Ok(Some(child.node));
            }
            // A position is first seen at its least depth, so an equal one may be less deep.
            let is_same = |other: Node<WORDS>| other.at_depth(0) == child.node.at_depth(0);
            let known = self.seen.insert(child.node, hash, is_same, budget)?;
            if known.is_none() {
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
        let cells = &mut Pieces::default()[..puzzle.robots()];
        let (mut node, mut slides) = (end, Vec::new());
        for depth in (0..end.depth()).rev() {
            node.unpack(bits, cells);
            let moves = puzzle.last_moves(cells);
            let parent = |(robot, slide): (usize, puzzle::Slide)| {
                node.with(bits, robot, slide.0).unpack(bits, cells);
                sort_helpers(cells, self.team.twins);
                let parent = Node::new(bits, cells).at_depth(depth);
                Some((
                    self.seen.find(parent.hash(), |other| other == parent)?,
                    slide,
                ))
            };
            let (earlier, slide) = moves
                .into_iter()
                .find_map(parent)
                .expect("every node has a parent");
            slides.push(slide);
            node = earlier;
        }
        slides.reverse();
        slides
    }
}
