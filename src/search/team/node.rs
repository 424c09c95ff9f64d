//! A position and its depth, packed into as few words as the board allows.
//!
//! ```text
//! | depth: 24 bits | unused | helper | ... | helper | R |     BITS bits a robot
//! ```
//!
//! Helpers are interchangeable, so they are kept sorted: that makes equal positions equal words.

use std::ops::{Index, IndexMut};

const DEPTH_SHIFT: usize = 40;
pub(super) const MAX_DEPTH: u32 = (1 << (64 - DEPTH_SHIFT)) - 1;

pub(super) trait Node: Copy + PartialEq {
    /// Room for every robot's cell, `R` first.
    type Cells: Copy + AsRef<[u32]> + AsMut<[u32]> + Index<usize, Output = u32> + IndexMut<usize>;

    /// No position packs to this, since two robots never share cell 0.
    const NONE: Self;

    /// `count` again, but as a constant where the type fixes it, so that loops unroll.
    fn robots(count: usize) -> usize;
    fn pack(cells: Self::Cells, depth: u32) -> Self;
    fn cells(self) -> Self::Cells;
    fn depth(self) -> u32;
    fn is_same_position(self, other: Self) -> bool;
    fn hash(self) -> u64;
}

/// Up to `ROBOTS` robots or, when they fit in one word, exactly that many.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Packed<const ROBOTS: usize, const BITS: usize, const WORDS: usize>([u64; WORDS]);

impl<const ROBOTS: usize, const BITS: usize, const WORDS: usize> Packed<ROBOTS, BITS, WORDS> {
    #[inline]
    fn position(mut self) -> [u64; WORDS] {
        self.0[WORDS - 1] &= (1 << DEPTH_SHIFT) - 1;
        self.0
    }
}

impl<const ROBOTS: usize, const BITS: usize, const WORDS: usize> Node
    for Packed<ROBOTS, BITS, WORDS>
{
    type Cells = [u32; ROBOTS];

    const NONE: Self = {
        assert!(ROBOTS * BITS <= 64 * (WORDS - 1) + DEPTH_SHIFT);
        Self([0; WORDS])
    };

    #[inline]
    fn robots(count: usize) -> usize {
        if WORDS == 1 {
            ROBOTS
        } else {
            count.min(ROBOTS)
        }
    }

    #[inline]
    fn pack(cells: Self::Cells, depth: u32) -> Self {
        let mut words = [0; WORDS];
        words[WORDS - 1] = u64::from(depth) << DEPTH_SHIFT;
        for (robot, cell) in cells.into_iter().enumerate() {
            words[robot * BITS / 64] |= u64::from(cell) << (robot * BITS % 64);
        }
        Self(words)
    }

    #[inline]
    fn cells(self) -> Self::Cells {
        std::array::from_fn(|robot| {
            (self.0[robot * BITS / 64] >> (robot * BITS % 64)) as u32 & ((1 << BITS) - 1)
        })
    }

    #[inline]
    fn depth(self) -> u32 {
        (self.0[WORDS - 1] >> DEPTH_SHIFT) as u32
    }

    #[inline]
    fn is_same_position(self, other: Self) -> bool {
        self.position() == other.position()
    }

    /// Fibonacci hashing: the high bits are the good ones.
    #[inline]
    fn hash(self) -> u64 {
        self.position().into_iter().fold(0, |hash: u64, word| {
            (hash.rotate_left(32) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        })
    }
}

/// The position after one robot moves, with the helpers sorted again. It has no branch that
/// depends on a cell.
#[inline]
pub(super) fn moved<N: Node>(
    mut cells: N::Cells,
    count: usize,
    mover: usize,
    to: u32,
    depth: u32,
) -> N {
    for robot in 0..count {
        cells[robot] = if robot == mover { to } else { cells[robot] };
    }
    // Only one helper is out of place: a pass each way carries it home.
    for upper in (2..count).chain((2..count - 1).rev()) {
        let (a, b) = (cells[upper - 1], cells[upper]);
        (cells[upper - 1], cells[upper]) = (a.min(b), a.max(b));
    }
    N::pack(cells, depth)
}
