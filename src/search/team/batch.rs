//! The children of a batch of nodes.
//!
//! Each step is a loop of its own over the whole batch, and no branch waits for an entry of the
//! bound until the last. That lets the cache misses overlap.

use wide::bytemuck::cast_slice;

use super::{
    Team, bent,
    node::{Node, sort_helpers},
    slides::{Ends, Slide},
};
use crate::search::{
    bound::Lookup,
    rounds::{BATCH, MoveSet, bits},
    store::Entry,
};

#[derive(Clone, Copy)]
pub(super) struct Parent<const WORDS: usize> {
    pub node: Node<WORDS>,
    pub last: Option<Slide>,
    /// The moves to try, and afterwards those that cost more than this round's limit.
    pub moves: MoveSet,
}

#[derive(Clone, Copy)]
pub(super) struct Child<const WORDS: usize> {
    pub node: Node<WORDS>,
    pub slide: Slide,
}

pub(super) struct Batch<const WORDS: usize> {
    pub parents: [Parent<WORDS>; BATCH],
    /// How many of the parents count.
    pub len: usize,
    /// The children that are due in this round.
    pub children: Vec<Child<WORDS>>,
    ends: [Ends; BATCH],
    /// Each parent's moves that are due in this round.
    due: [MoveSet; BATCH],
}

impl<const WORDS: usize> Batch<WORDS> {
    /// Off the stack, which searches that nest in a listener share.
    #[inline(never)]
    pub fn new() -> Box<Self> {
        let parent = Parent {
            node: Node::NONE,
            last: None,
            moves: 0,
        };
        Box::new(Self {
            parents: [parent; _],
            len: 0,
            children: Vec::new(),
            ends: [Ends::default(); _],
            due: [0; _],
        })
    }
}

/// How robots are packed in a node, with the code that is compiled for just that.
#[derive(Clone, Copy)]
pub(super) struct Layout<const WORDS: usize> {
    pub bits: usize,
    /// Makes the children that cost at most a limit.
    pub expand: fn(&Team, &mut Batch<WORDS>, u32),
}

impl<const WORDS: usize> Layout<WORDS> {
    /// For `FEWEST` to `MOST` robots. Where those are equal, every loop over them unrolls.
    pub fn new<const FEWEST: usize, const MOST: usize, const BITS: usize>() -> Self {
        Self {
            bits: BITS,
            expand: Packing::<WORDS, FEWEST, MOST, BITS>::expand,
        }
    }
}

struct Packing<const WORDS: usize, const FEWEST: usize, const MOST: usize, const BITS: usize>;

// The steps stay out of line, because engines keep more values in registers in a small function.
impl<const WORDS: usize, const FEWEST: usize, const MOST: usize, const BITS: usize>
    Packing<WORDS, FEWEST, MOST, BITS>
{
    fn expand(team: &Team, batch: &mut Batch<WORDS>, limit: u32) {
        match &team.terrain {
            Some(terrain) => Self::slide(team, batch, |cells, _, last, ends| {
                terrain.slides(cells, last, ends)
            }),
            None => Self::slide(team, batch, |cells, moves, last, ends| {
                bent::slides(team.puzzle, cells, moves, last, ends)
            }),
        }
        let (lookup, robots) = (team.bound.lookup(), Self::robots(team));
        if lookup.watched == 2 && MOST > 2 {
            Self::find_due::<2>(lookup, robots, batch, limit);
        } else {
            Self::find_due::<1>(lookup, robots, batch, limit);
        }
        Self::make_children(team, batch);
    }

    #[inline]
    fn robots(team: &Team) -> usize {
        team.puzzle.robots().clamp(FEWEST, MOST)
    }

    #[inline]
    fn unpack(node: Node<WORDS>) -> [u32; MOST] {
        let mut cells = [0; MOST];
        node.unpack(BITS, &mut cells);
        cells
    }

    /// Finds where each parent's moves end, and drops those that are not worth trying.
    #[inline(never)]
    fn slide(
        team: &Team,
        batch: &mut Batch<WORDS>,
        slides: impl Fn(&[u32], MoveSet, Option<Slide>, &mut Ends) -> MoveSet,
    ) {
        let robots = Self::robots(team);
        for (parent, ends) in batch.parents[..batch.len].iter_mut().zip(&mut batch.ends) {
            let cells = &Self::unpack(parent.node)[..robots];
            parent.moves &= slides(cells, parent.moves, parent.last, ends);
        }
    }

    /// Picks the moves that cost at most `limit`. `WATCHED` tells the compiler the kind of table.
    #[inline(never)]
    fn find_due<const WATCHED: usize>(
        mut lookup: Lookup,
        robots: usize,
        batch: &mut Batch<WORDS>,
        limit: u32,
    ) {
        let robots = robots.clamp(FEWEST, MOST);
        lookup.watched = WATCHED;
        let parents = batch.parents[..batch.len].iter_mut().zip(&batch.ends);
        for ((parent, ends), due) in parents.zip(&mut batch.due) {
            let cells = &Self::unpack(parent.node)[..robots];
            let end = |bit: usize| cast_slice::<_, u16>(ends)[bit].into();
            let weighed = lookup.weigh(cells, parent.moves, end, limit - parent.node.depth());
            *due = weighed.due;
            parent.moves &= !(weighed.due | weighed.hopeless);
        }
    }

    #[inline(never)]
    fn make_children(team: &Team, batch: &mut Batch<WORDS>) {
        let (robots, twins) = (Self::robots(team), team.twins);
        batch.children.clear();
        let parents = batch.parents[..batch.len].iter().zip(&batch.ends);
        for ((parent, ends), &due) in parents.zip(&batch.due) {
            for bit in bits(due) {
                let to = cast_slice::<_, u16>(ends)[bit];
                let mut cells = Self::unpack(parent.node.with(BITS, bit / 4, to.into()));
                sort_helpers(&mut cells[..robots], twins);
                batch.children.push(Child {
                    node: Node::new(BITS, &cells).at_depth(parent.node.depth() + 1),
                    slide: Slide {
                        from: parent.node.cell(BITS, bit / 4) as u16,
                        to,
                        bit: bit as u16,
                    },
                });
            }
        }
    }
}
