//! Partial-expansion A* on packed nodes.

use super::{
    Team,
    node::{MAX_DEPTH, Node},
    slides::{Slide, Stops},
};
use crate::{
    Robot, SearchLimitCode,
    search::{
        bound::Bound,
        budget::{Budget, Limited},
        proof::{Outcome, Pace},
        puzzle::{self, Puzzle, cell_of},
        rounds::{BATCH, MoveSet, Rounds},
        store::Table,
    },
};

struct Search<'a, N> {
    puzzle: &'a Puzzle<'a>,
    team: &'a Team<'a>,
    bound: &'a Bound,
    seen: Table<N>,
    rounds: Rounds<N, Slide>,
    children: Vec<(N, Slide)>,
}

pub(super) fn search<N: Node>(
    puzzle: &Puzzle,
    team: &Team,
    bound: &Bound,
    pace: &mut Pace,
    budget: &mut Budget,
) -> Limited<Outcome> {
    let cells = &puzzle.start().map(cell_of)[..puzzle.robots()];
    let start = N::new(cells);
    let mut search = Search {
        puzzle,
        team,
        bound,
        seen: Table::new(budget)?,
        rounds: Rounds::new(start, bound.of_cells(cells), budget)?,
        children: vec![(N::NONE, Slide::default()); BATCH * 4 * cells.len()],
    };
    search.seen.insert(start, |_| false, budget)?;
    while search.rounds.advance(budget) {
        if let Some(outcome) = pace.check(search.rounds.limit, bound, budget)? {
            return Ok(outcome);
        }
        if search.rounds.limit > MAX_DEPTH {
            return Err(budget.give_up(SearchLimitCode::MemoryLimit));
        }
        let found = search.expand_batch(budget)?;
        if let Some(end) = search.store_children(found, budget)? {
            return Ok(Outcome::Solved(search.trace(end)));
        }
    }
    Ok(Outcome::Impossible)
}

// The batch functions stay out of line because engines swap in optimised code only between calls.
impl<N: Node> Search<'_, N> {
    /// Expands some nodes, and returns how many children it left at the front of `children`.
    #[inline(never)]
    fn expand_batch(&mut self, budget: &mut Budget) -> Limited<usize> {
        let count = N::robots(self.puzzle.robots());
        let mut stops: Stops = [[0; 4]; Robot::COUNT];
        let mut found = 0;
        for _ in 0..BATCH {
            let Some((parent, last, untried)) = self.rounds.pop(budget) else {
                break;
            };
            let cells = parent.cells();
            let cells = &cells.as_ref()[..count];
            let mut moves = untried & self.team.slides(cells, last, &mut stops);
            let left = self.rounds.limit - parent.depth();
            let mut dearer = 0;
            while moves != 0 {
                let index = moves.trailing_zeros() as usize;
                moves &= moves - 1;
                let (from, to) = (cells[index / 4], stops.as_flattened()[index]);
                let child = parent
                    .moved(index / 4, from, to)
                    .at_depth(parent.depth() + 1);
                let is_due = self.bound.of_cells(&child.cells().as_ref()[..count]) < left;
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
            self.rounds.put_off(parent, left, dearer, budget)?;
        }
        budget.spend((BATCH + found) * (8 + count * count) / 12)?;
        Ok(found)
    }

    /// Stores the new positions among the children, until one is solved.
    #[inline(never)]
    fn store_children(&mut self, found: usize, budget: &mut Budget) -> Limited<Option<N>> {
        let count = N::robots(self.puzzle.robots());
        let children = &mut self.children[..found];
        self.seen.warm(children.iter_mut().map(|(child, _)| {
            *child = child.sorted(count);
            child.hash()
        }));
        let mut stored = 0;
        for &mut (child, slide) in children {
            if child.cells().as_ref()[0] == self.puzzle.goal {
                return Ok(Some(child));
            }
            let is_same = |other: N| other.at_depth(0) == child.at_depth(0);
            if self.seen.insert(child, is_same, budget)?.is_none() {
                self.rounds.push(child, slide, budget)?;
                stored += 1;
            }
        }
        budget.count_positions(stored);
        Ok(None)
    }

    /// Takes moves back from the end, each time to a position seen one move earlier.
    #[cold]
    fn trace(&self, mut node: N) -> Vec<puzzle::Slide> {
        let count = N::robots(self.puzzle.robots());
        let mut slides = Vec::new();
        for depth in (0..node.depth()).rev() {
            let cells = node.cells();
            let moves = self.puzzle.last_moves(&cells.as_ref()[..count]).into_iter();
            let mut parents = moves.map(|(robot, slide)| {
                let parent = node.moved(robot, cells.as_ref()[robot], slide.0);
                (parent.at_depth(depth).sorted(count), slide)
            });
            let is_seen =
                |&(it, _): &(N, _)| self.seen.find(it.hash(), |other| other == it).is_some();
            let (parent, slide) = parents.find(is_seen).expect("every node has a parent");
            slides.push(slide);
            node = parent;
        }
        slides.reverse();
        slides
    }
}
