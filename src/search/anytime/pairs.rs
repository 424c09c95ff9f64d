//! Novelty: which pairs of robots have stood on which pairs of cells.

use crate::{
    rules::Turns,
    search::{
        budget::{Budget, Limited},
        puzzle::{Piece, Puzzle},
    },
};

/// A bit for each hash of a pair. A collision only makes a new pair look old.
pub(super) struct Pairs(Vec<u64>);

impl Pairs {
    pub fn new(words: usize, budget: &mut Budget) -> Limited<Self> {
        Ok(Self(budget.filled(0, words.next_power_of_two())?))
    }

    /// Records the pairs that a move makes, and returns whether any is new.
    #[inline]
    pub fn add(&mut self, puzzle: &Puzzle, position: &[Piece], mover: usize, piece: Piece) -> bool {
        let hash = |robot: usize, piece: Piece| {
            let word = u64::from(piece & !Turns::LAST_MOVE_BITS) << 4 | puzzle.group(robot) as u64;
            let mixed = (word + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            (mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9)
        };
        let (own, mask) = (hash(mover, piece), self.0.len() - 1);
        let mut is_new = false;
        for (robot, &other) in position
            .iter()
            .enumerate()
            .filter(|&(robot, _)| robot != mover)
        {
            let bit = (own.wrapping_add(hash(robot, other)) >> 32) as usize;
            let word = &mut self.0[(bit / 64) & mask];
            is_new |= *word >> (bit % 64) & 1 == 0;
            *word |= 1 << (bit % 64);
        }
        is_new
    }
}
