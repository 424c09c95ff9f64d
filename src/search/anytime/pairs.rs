//! Novelty: which pairs of robots have stood on which pairs of cells.

use crate::{
    rules::Turns,
    search::{
        budget::{Budget, Limited},
        puzzle::{Piece, Puzzle},
    },
};

/// Among which positions a pair must be new. Neither kind is the better on every board.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Novelty {
    /// All. That drives many robots across open floor soonest.
    Overall,
    /// Those with the same score. In a maze, robots that run ahead then do not use up the pairs
    /// that a whole team needs later.
    PerScore,
}

impl Novelty {
    pub fn other(self) -> Self {
        match self {
            Self::Overall => Self::PerScore,
            Self::PerScore => Self::Overall,
        }
    }

    #[inline]
    pub fn class(self, score: u16) -> u32 {
        match self {
            Self::Overall => 0,
            Self::PerScore => score.into(),
        }
    }
}

/// A bit for each hash of a pair. A collision only makes a new pair look old.
pub(super) struct Pairs(Vec<u64>);

impl Pairs {
    pub fn new(words: usize, budget: &mut Budget) -> Limited<Self> {
        Ok(Self(budget.filled(0, words.next_power_of_two())?))
    }

    /// Records the pairs that a move makes, and returns whether any is new in its class.
    #[inline]
    pub fn add(
        &mut self,
        puzzle: &Puzzle,
        position: &[Piece],
        mover: usize,
        piece: Piece,
        class: u32,
    ) -> bool {
        let hash = |robot: usize, piece: Piece| {
            let word = u64::from(piece & !Turns::LAST_MOVE_BITS) << 4 | puzzle.group(robot) as u64;
            let mixed = (word + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            (mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9)
        };
        let (own, mask) = (
            hash(mover, piece).wrapping_add(u64::from(class).wrapping_mul(0x9e37_79b9_7f4a_7c15)),
            self.0.len() - 1,
        );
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
