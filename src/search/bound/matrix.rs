//! Tables of small distances, worked on sixteen at a time.

use wide::{bytemuck, u8x16};

use crate::search::budget::{Budget, Limited};

/// Sums stop here, so this means "at least 255", which keeps a lower bound one.
pub(super) const FAR: u8 = u8::MAX;
const LANES: usize = 16;

/// Rows of bytes, padded to whole vectors.
pub(super) struct Matrix {
    vectors: Vec<u8x16>,
    span: usize,
}

impl Matrix {
    pub fn bytes(rows: usize, columns: usize) -> usize {
        rows.saturating_mul(columns.next_multiple_of(LANES))
    }

    /// All [`FAR`], with the padding rows that make it square.
    pub fn square(side: usize, budget: &mut Budget) -> Limited<Self> {
        let span = side.div_ceil(LANES);
        Ok(Self {
            vectors: budget.filled(u8x16::splat(FAR), LANES * span * span)?,
            span,
        })
    }

    /// No rows yet, and room to append `count` matrices the size of `like`.
    pub fn stack(like: &Self, count: usize, budget: &mut Budget) -> Limited<Self> {
        let mut vectors = Vec::new();
        budget.reserve(&mut vectors, count * like.vectors.len())?;
        Ok(Self {
            vectors,
            span: like.span,
        })
    }

    /// Appends a square, with each entry lowered to its mirror image.
    pub fn append_symmetric(&mut self, square: &Self) {
        let first = self.vectors.len();
        self.vectors.extend_from_slice(&square.vectors);
        square.lower_mirror_images(&mut self.vectors[first..]);
    }

    /// Makes this square the transpose of another.
    pub fn transpose(&mut self, square: &Self) {
        self.vectors.fill(u8x16::splat(FAR));
        square.lower_mirror_images(&mut self.vectors);
    }

    pub fn release(self, budget: &mut Budget) {
        budget.release(self.vectors);
    }

    /// Vectors in a row.
    #[inline]
    pub fn span(&self) -> usize {
        self.span
    }

    /// Bytes from one row to the next.
    #[inline]
    pub fn pitch(&self) -> usize {
        self.span * LANES
    }

    #[inline]
    pub fn as_bytes(&self) -> &[u8] {
        bytemuck::cast_slice(&self.vectors)
    }

    #[inline]
    pub fn at(&self, row: usize, column: usize) -> u8 {
        self.as_bytes()[row * self.pitch() + column]
    }

    #[inline]
    pub fn at_mut(&mut self, row: usize, column: usize) -> &mut u8 {
        let place = row * self.pitch() + column;
        &mut bytemuck::cast_slice_mut(&mut self.vectors)[place]
    }

    #[inline]
    pub fn row(&self, row: usize) -> &[u8x16] {
        &self.vectors[row * self.span..][..self.span]
    }

    #[inline]
    pub fn row_mut(&mut self, row: usize) -> &mut [u8x16] {
        &mut self.vectors[row * self.span..][..self.span]
    }

    /// Lowers each entry of another square to its mirror image in this one.
    fn lower_mirror_images(&self, other: &mut [u8x16]) {
        let span = self.span;
        for band in 0..span {
            for column in 0..span {
                let source = &self.vectors[column * LANES * span + band..];
                let tile = transpose_tile(std::array::from_fn(|row| source[row * span]));
                let target = &mut other[band * LANES * span + column..];
                for (row, mirrored) in tile.into_iter().enumerate() {
                    target[row * span] = target[row * span].min(mirrored);
                }
            }
        }
    }
}

/// Four perfect shuffles transpose a tile of 16 x 16 bytes.
#[inline]
fn transpose_tile(mut tile: [u8x16; LANES]) -> [u8x16; LANES] {
    for _ in 0..4 {
        let rows = tile;
        for row in 0..LANES / 2 {
            tile[2 * row] = u8x16::interleave_low(rows[row], rows[row + LANES / 2]);
            tile[2 * row + 1] = u8x16::interleave_high(rows[row], rows[row + LANES / 2]);
        }
    }
    tile
}

/// `row = min(row, other + extra)`.
#[inline]
pub(super) fn lower(row: &mut [u8x16], other: &[u8x16], extra: u8) {
    let extra = u8x16::splat(extra);
    for (value, &candidate) in row.iter_mut().zip(other) {
        *value = (*value).min(candidate.saturating_add(extra));
    }
}
