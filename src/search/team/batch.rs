//! The children of a batch of nodes.
//!
//! Each step is a loop of its own over the whole batch. That lets their cache misses overlap.

use wide::u32x4;

use super::{
    Team,
    node::{Node, sort_helpers},
    slides::{Ends, Slide, end_of},
};
use crate::search::{
    rounds::{BATCH, MoveSet},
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
    parent: u16,
}

pub(super) struct Batch<const WORDS: usize> {
    pub parents: Vec<Parent<WORDS>>,
    pub children: Vec<Child<WORDS>>,
}

impl<const WORDS: usize> Batch<WORDS> {
    pub fn new(robots: usize) -> Self {
        let child = Child {
            node: Node::NONE,
            slide: Slide::default(),
            parent: 0,
        };
        Self {
            parents: Vec::with_capacity(BATCH),
            children: vec![child; BATCH * 4 * robots],
        }
    }
}

/// How robots are packed in a node, with the code that is compiled for just that.
#[derive(Clone, Copy)]
pub(super) struct Layout<const WORDS: usize> {
    pub bits: usize,
    /// Puts the children that cost at most a limit at the front of the batch, and counts them.
    pub expand: fn(&Team, &mut Batch<WORDS>, u32) -> usize,
}

impl<const WORDS: usize> Layout<WORDS> {
    /// For `FEWEST` to `MOST` robots. Where those are equal, every loop over them unrolls.
    pub fn new<const FEWEST: usize, const MOST: usize, const BITS: usize>() -> Self {
        Self {
            bits: BITS,
            expand: expand::<WORDS, FEWEST, MOST, BITS>,
        }
    }
}

fn expand<const WORDS: usize, const FEWEST: usize, const MOST: usize, const BITS: usize>(
    team: &Team,
    batch: &mut Batch<WORDS>,
    limit: u32,
) -> usize {
    let count = team.puzzle.robots().clamp(FEWEST, MOST);
    let unpack = |node: Node<WORDS>| {
        let mut cells = [0; MOST];
        for (robot, cell) in cells.iter_mut().enumerate() {
            *cell = node.cell(BITS, robot);
        }
        cells
    };
    let Batch { parents, children } = batch;

    let mut ends = Ends::default();
    let mut found = 0;
    for (index, parent) in parents.iter_mut().enumerate() {
        let cells = &unpack(parent.node)[..count];
        let mut moves =
            std::mem::take(&mut parent.moves) & team.terrain.slides(cells, parent.last, &mut ends);
        // The slides of R are the most, and share their rows of the bound.
        let of_r = [0, 1, 2, 3].map(|bit| end_of(&ends, bit));
        let bounds = u32x4::from_array(team.bound.after_slides(cells, of_r));
        let is_dear = bounds.simd_ge(u32x4::splat(limit - parent.node.depth()));
        parent.moves = moves & MoveSet::from(is_dear.to_bitmask());
        moves ^= parent.moves;
        let deeper = parent.node.at_depth(parent.node.depth() + 1);
        while moves != 0 {
            let bit = moves.trailing_zeros() as usize;
            moves &= moves - 1;
            let (from, to) = (cells[bit / 4], end_of(&ends, bit));
            children[found] = Child {
                node: deeper.moved(BITS, bit / 4, from, to),
                slide: Slide {
                    from: from as u16,
                    to: to as u16,
                    bit: bit as u16,
                },
                parent: index as u16,
            };
            found += 1;
        }
    }

    let mut due = 0;
    for index in 0..found {
        let child = children[index];
        let is_due = child.slide.bit < 4
            || team.bound.of_cells(&unpack(child.node)[..count]) <= limit - child.node.depth();
        parents[usize::from(child.parent)].moves |= MoveSet::from(!is_due) << child.slide.bit;
        children[due] = child;
        due += usize::from(is_due);
    }

    for child in &mut children[..due] {
        let mut cells = unpack(child.node);
        sort_helpers(&mut cells[..count]);
        child.node = Node::new(BITS, &cells).at_depth(child.node.depth());
    }
    due
}
