//! Tables of small distances, worked on 64 columns at a time.

use wide::{bytemuck, u8x16, u32x4};

use crate::search::budget::{Budget, Limited};

/// Sums stop here, so this means "at least 255", which keeps a lower bound one.
pub(super) const FAR: u8 = u8::MAX;
/// As many as fit in registers, with room to work.
pub(super) const COLUMNS: usize = 64;

/// A piece of one row.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Strip(pub [u8x16; COLUMNS / 16]);

impl Strip {
    pub const FAR: Self = Self([u8x16::from_array([FAR; 16]); _]);

    #[inline]
    fn combine(self, other: Self, each: impl Fn(u8x16, u8x16) -> u8x16) -> Self {
        let (a, b) = (self.0, other.0);
        Self([
            each(a[0], b[0]),
            each(a[1], b[1]),
            each(a[2], b[2]),
            each(a[3], b[3]),
        ])
    }

    #[inline]
    pub fn min(self, other: Self) -> Self {
        self.combine(other, u8x16::min)
    }

    #[inline]
    pub fn plus(self, extra: u8) -> Self {
        self.combine(Self([u8x16::splat(extra); _]), u8x16::saturating_add)
    }

    /// Stops at 0.
    #[inline]
    pub fn minus(self, other: Self) -> Self {
        self.combine(other, u8x16::saturating_sub)
    }

    #[inline]
    pub fn bytes(&self) -> &[u8] {
        bytemuck::cast_slice(&self.0)
    }

    #[inline]
    pub fn bytes_mut(&mut self) -> &mut [u8] {
        bytemuck::cast_slice_mut(&mut self.0)
    }
}

/// A number to add to every byte of a vector. It fills a word, which one instruction can spread.
#[derive(Clone, Copy)]
pub(super) struct Addend(u32);

impl Addend {
    #[inline]
    pub fn new(number: u8) -> Self {
        Self(u32::from_ne_bytes([number; 4]))
    }

    #[inline]
    pub fn added_to(self, bytes: u8x16) -> u8x16 {
        bytes.saturating_add(bytemuck::cast(u32x4::splat(self.0)))
    }
}

/// Stored as bands: the first strip of every row, then the second, and so on.
pub(super) struct Matrix {
    strips: Vec<Strip>,
    rows: usize,
}

impl Matrix {
    /// All [`FAR`].
    pub fn new(rows: usize, columns: usize, budget: &mut Budget) -> Limited<Self> {
        let strips = budget.filled(Strip::FAR, rows * columns.div_ceil(COLUMNS))?;
        Ok(Self { strips, rows })
    }

    /// The transpose of a square.
    pub fn transposed(&self, budget: &mut Budget) -> Limited<Self> {
        let mut other = Self::new(self.rows, self.rows, budget)?;
        for row in 0..self.rows {
            for column in 0..self.rows {
                *other.at_mut(column, row) = self.at(row, column);
            }
            budget.spend(self.rows / 32)?;
        }
        Ok(other)
    }

    pub fn bands(&self) -> usize {
        self.strips.len() / self.rows.max(1)
    }

    #[inline]
    pub fn band(&self, band: usize) -> &[Strip] {
        &self.strips[band * self.rows..][..self.rows]
    }

    #[inline]
    pub fn band_mut(&mut self, band: usize) -> &mut [Strip] {
        &mut self.strips[band * self.rows..][..self.rows]
    }

    #[inline]
    pub fn at(&self, row: usize, column: usize) -> u8 {
        self.strips[column / COLUMNS * self.rows + row].bytes()[column % COLUMNS]
    }

    #[inline]
    pub fn at_mut(&mut self, row: usize, column: usize) -> &mut u8 {
        &mut self.strips[column / COLUMNS * self.rows + row].bytes_mut()[column % COLUMNS]
    }
}
