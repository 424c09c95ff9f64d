//! The search that knows every rule: partial-expansion A*, on the rays.
//!
//! A position's cost is its depth plus its bound, and costs never fall along a path. Each round has
//! a limit, and stores only the children that cost exactly that. A position with dearer children
//! waits for the next round. So the many that cost more than the solution are never stored, and
//! each is first seen at its least depth.

use super::{
    bound::{Bound, NEVER},
    budget::{Budget, Limited},
    proof::{Checkpoint, Outcome},
    puzzle::{Pieces, Puzzle, cell_of},
    rounds::{BATCH, MoveSet, Rounds},
    store::{Id, Interner},
};

/// A stored position, and its depth.
type Node = (Id, u32);

struct Search<'a> {
    puzzle: &'a Puzzle<'a>,
    bound: &'a Bound,
    /// Each position's note is its parent.
    seen: Interner,
    rounds: Rounds<Node, ()>,
    /// The nodes being expanded, with their untried moves.
    batch: Vec<(Node, MoveSet)>,
    /// Their children, end to end, and the parent of each.
    children: Vec<u32>,
    parents: Vec<Node>,
}

pub(super) fn search(
    puzzle: &Puzzle,
    bound: &Bound,
    checkpoint: &mut Checkpoint,
    budget: &mut Budget,
) -> Limited<Outcome> {
    let start = &puzzle.start()[..puzzle.robots()];
    let mut search = Search {
        puzzle,
        bound,
        seen: Interner::new(puzzle.robots(), budget)?,
        rounds: Rounds::new(&[(0, 0)], bound.of(puzzle, start), budget)?,
        batch: Vec::new(),
        children: Vec::new(),
        parents: Vec::new(),
    };
    search.seen.intern(start, 0, budget)?;
    while search.rounds.advance(budget) {
        if let Some(outcome) = checkpoint.check(search.rounds.limit, bound, budget)? {
            return Ok(outcome);
        }
        search.expand_batch(budget)?;
        if let Some(end) = search.store_children(budget)? {
            return Ok(Outcome::Solved(puzzle.slides_to(end, &search.seen)));
        }
    }
    Ok(Outcome::Impossible)
}

// The batch functions stay out of line because engines swap in optimised code only between calls.
impl Search<'_> {
    #[inline(never)]
    fn expand_batch(&mut self, budget: &mut Budget) -> Limited<()> {
        let (puzzle, [mut child, mut unsorted]) = (self.puzzle, [Pieces::default(); 2]);
        let child = &mut child[..puzzle.robots()];
        self.children.clear();
        self.parents.clear();
        self.pop_batch(budget)?;
        for &(parent, untried) in &self.batch {
            let (position, left) = (self.seen.get(parent.0), self.rounds.limit - parent.1);
            let (hopeful, takers) = self.bound.prospects(puzzle, position, left);
            let mut dearer = untried & !hopeful;
            // Until it is sorted, a child has its robots in the places that `takers` means.
            let unsorted = &mut unsorted[..position.len()];
            for (new, &old) in unsorted.iter_mut().zip(position) {
                *new = old;
            }
            puzzle.for_each_move(position, untried & hopeful, |robot, direction, piece| {
                unsorted[robot] = piece;
                let bound = self.bound.among(takers, unsorted);
                if bound < left {
                    puzzle.make_move(position, robot, piece, child);
                    self.children.extend(child.iter().copied());
                    self.parents.push(parent);
                } else if bound != NEVER || self.bound.of(puzzle, unsorted) != NEVER {
                    dearer |= 1 << (4 * robot + direction as usize);
                }
                unsorted[robot] = position[robot];
            });
            self.rounds.put_off(parent, left, dearer, budget)?;
        }
        budget.spend(3 * puzzle.robots() * self.batch.len() + self.parents.len())
    }

    /// Takes the next nodes, and pulls the first robot's rays into the cache for all at once. On a
    /// board of a million cells, waiting for them one by one would take most of the time.
    fn pop_batch(&mut self, budget: &mut Budget) -> Limited<()> {
        self.batch.clear();
        for _ in 0..BATCH {
            match self.rounds.pop(budget) {
                None => break,
                // Only without a bound is a node stored that has no move left in its round.
                Some((node, _, untried)) if node.1 == self.rounds.limit => {
                    self.rounds.put_off(node, 0, untried, budget)?;
                }
                Some((node, _, untried)) => self.batch.push((node, untried)),
            }
        }
        let cells = self
            .batch
            .iter()
            .map(|&((id, _), _)| cell_of(self.seen.get(id)[0]));
        self.puzzle.rays(0).warm(cells);
        Ok(())
    }

    /// Stores the children that are new, until one is solved.
    #[inline(never)]
    fn store_children(&mut self, budget: &mut Budget) -> Limited<Option<Id>> {
        let before = self.seen.len();
        self.seen.warm(&self.children);
        let children = self.children.chunks_exact(self.puzzle.robots());
        for (child, &(parent, depth)) in children.zip(&self.parents) {
            let (id, is_new) = self.seen.intern(child, parent, budget)?;
            if self.puzzle.is_solved(child) {
                return Ok(Some(id));
            }
            if is_new {
                self.rounds.push((id, depth + 1), (), budget)?;
            }
        }
        budget.count_positions((self.seen.len() - before) as usize);
        Ok(None)
    }
}
