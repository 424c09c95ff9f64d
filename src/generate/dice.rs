//! Random choices that come out the same on every platform.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::{Cell, board::Grid};

pub(super) struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    /// A number below `count`. It is drawn as `u32`, because `usize` differs between platforms.
    pub fn below(&mut self, count: usize) -> usize {
        self.0.random_range(0..count as u32) as usize
    }

    pub fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        (!items.is_empty()).then(|| items[self.below(items.len())])
    }

    /// A cell of the smallest rectangle that holds both, or one within `margin` of it.
    pub fn cell_around(&mut self, [a, b]: [Cell; 2], margin: usize, grid: &Grid) -> Cell {
        let mut between = |a: usize, b: usize, size: usize| {
            let (first, last) = (
                a.min(b).saturating_sub(margin),
                (a.max(b) + margin).min(size - 1),
            );
            first + self.below(last - first + 1)
        };
        Cell::new(
            between(a.row, b.row, grid.height()),
            between(a.col, b.col, grid.width()),
        )
    }
}
