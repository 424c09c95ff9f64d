//! A position and its depth, packed into as few words as the board allows.
//!
//! ```text
//! | depth: 24 bits | unused | helper | ... | helper | R |     BITS bits a robot
//! ```
//!
//! Helpers are interchangeable, so they are kept sorted: that makes equal positions equal words.

use crate::search::store::Entry;

const DEPTH_SHIFT: usize = 40;
pub(super) const MAX_DEPTH: u32 = (1 << (64 - DEPTH_SHIFT)) - 1;

pub(super) trait Node: Entry {
    /// `count` again, but as a constant where the type fixes it, so that loops unroll.
    fn robots(count: usize) -> usize;
    /// The node at depth 0 with its robots on these cells.
    fn new(cells: &[u32]) -> Self;
    /// Every robot's cell, `R` first, then zeros.
    fn cells(self) -> impl AsRef<[u32]>;
    fn depth(self) -> u32;
    fn at_depth(self, depth: u32) -> Self;
    fn moved(self, robot: usize, from: u32, to: u32) -> Self;
    /// Sorts the helpers again after one move.
    fn sorted(self, count: usize) -> Self;
}

/// Up to `ROBOTS` robots or, when they fit in one word, exactly that many.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Packed<const ROBOTS: usize, const BITS: usize, const WORDS: usize>([u64; WORDS]);

impl<const ROBOTS: usize, const BITS: usize, const WORDS: usize> Packed<ROBOTS, BITS, WORDS> {
    #[inline]
    fn unpack(self) -> [u32; ROBOTS] {
        std::array::from_fn(|robot| {
            (self.0[robot * BITS / 64] >> (robot * BITS % 64)) as u32 & ((1 << BITS) - 1)
        })
    }
}

impl<const ROBOTS: usize, const BITS: usize, const WORDS: usize> Node
    for Packed<ROBOTS, BITS, WORDS>
{
    #[inline]
    fn robots(count: usize) -> usize {
        if WORDS == 1 { ROBOTS } else { count }
    }

    #[inline]
    fn new(cells: &[u32]) -> Self {
        cells
            .iter()
            .enumerate()
            .fold(Self::NONE, |node, (robot, &cell)| {
                node.moved(robot, 0, cell)
            })
    }

    #[inline]
    fn cells(self) -> impl AsRef<[u32]> {
        self.unpack()
    }

    #[inline]
    fn depth(self) -> u32 {
        (self.0[WORDS - 1] >> DEPTH_SHIFT) as u32
    }

    #[inline]
    fn at_depth(mut self, depth: u32) -> Self {
        self.0[WORDS - 1] &= (1 << DEPTH_SHIFT) - 1;
        self.0[WORDS - 1] |= u64::from(depth) << DEPTH_SHIFT;
        self
    }

    #[inline]
    fn moved(mut self, robot: usize, from: u32, to: u32) -> Self {
        let change = u64::from(from ^ to) << (robot * BITS % 64);
        for (index, word) in self.0.iter_mut().enumerate() {
            *word ^= if WORDS == 1 || index == robot * BITS / 64 {
                change
            } else {
                0
            };
        }
        self
    }

    #[expect(
        clippy::inline_always,
        reason = "its loops unroll only where the count is known"
    )]
    #[inline(always)]
    fn sorted(self, count: usize) -> Self {
        let mut cells = self.unpack();
        let mut order = |upper: usize| {
            let (a, b) = (cells[upper - 1], cells[upper]);
            (cells[upper - 1], cells[upper]) = (a.min(b), a.max(b));
        };
        // Only one helper is out of place: a pass each way carries it home, without a branch.
        (2..count).for_each(&mut order);
        (2..count - 1).rev().for_each(&mut order);
        Self::new(&cells).at_depth(self.depth())
    }
}

impl<const ROBOTS: usize, const BITS: usize, const WORDS: usize> Entry
    for Packed<ROBOTS, BITS, WORDS>
{
    /// No position packs to this, since two robots never share cell 0.
    const NONE: Self = {
        assert!(ROBOTS * BITS <= 64 * (WORDS - 1) + DEPTH_SHIFT);
        Self([0; WORDS])
    };

    /// Fibonacci hashing of the position: the high bits are the good ones.
    #[inline]
    fn hash(self) -> u32 {
        (self.at_depth(0).0.into_iter().fold(0, |hash: u64, word| {
            (hash.rotate_left(32) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        }) >> 32) as u32
    }
}
