//! Tables of small distances, worked on sixteen at a time.

use wide::{bytemuck, u8x16};

use crate::{
    Direction,
    search::{
        budget::{Budget, Limited},
        team::Terrain,
    },
};

/// Sums stop here, so this means "at least 255", which keeps a lower bound one.
pub(super) const FAR: u8 = u8::MAX;
const LANES: usize = 16;

/// Rows of bytes, padded to whole vectors.
pub(in crate::search::team) struct Matrix {
    vectors: Vec<u8x16>,
    /// Vectors in a row.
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

/// The straight runs of cells between barriers, for a robot that can stop anywhere in them.
pub(super) struct Lanes {
    /// Each cell's vertical and horizontal lane.
    of_cell: Vec<[u32; 2]>,
    /// The lanes that cross each lane.
    crossing: Vec<Vec<u32>>,
    /// Scratch space: the least value in each lane.
    least: Vec<Strip>,
}

/// As many columns as are worked on together. More would not fit in registers.
type Strip = [u8x16; STRIP];
const STRIP: usize = 4;

impl Lanes {
    pub fn new(terrain: &Terrain) -> Self {
        let mut of_cell = vec![[0; 2]; terrain.len()];
        let mut crossing: Vec<Vec<u32>> = Vec::new();
        for (axis, back) in [Direction::Up, Direction::Left].into_iter().enumerate() {
            for cell in 0..terrain.len() {
                of_cell[cell][axis] = if let Some(previous) = terrain.next(cell, back) {
                    of_cell[previous][axis]
                } else {
                    crossing.push(Vec::new());
                    crossing.len() as u32 - 1
                };
            }
        }
        for &[vertical, horizontal] in &of_cell {
            crossing[vertical as usize].push(horizontal);
            crossing[horizontal as usize].push(vertical);
        }
        Self {
            of_cell,
            crossing,
            least: Vec::new(),
        }
    }

    /// Lets the robot whose cell picks the row walk first, stopping anywhere: each row becomes the
    /// least, over all rows, of that row plus the moves from this row's cell to that one's.
    pub fn spread(&mut self, matrix: &mut Matrix, budget: &mut Budget) -> Limited<()> {
        let one = u8x16::splat(1);
        for first in (0..matrix.span).step_by(STRIP) {
            self.least.clear();
            self.least
                .resize(self.crossing.len(), [u8x16::splat(FAR); STRIP]);
            for (cell, lanes) in self.of_cell.iter().enumerate() {
                for &lane in lanes {
                    lower(
                        &mut self.least[lane as usize],
                        &matrix.row(cell)[first..],
                        0,
                    );
                }
            }
            while self.relax() {
                budget.spend(self.of_cell.len() / 4)?;
            }
            for (cell, lanes) in self.of_cell.iter().enumerate() {
                let [vertical, horizontal] = lanes.map(|lane| &self.least[lane as usize]);
                let values = matrix.row_mut(cell)[first..].iter_mut();
                for (value, (&a, &b)) in values.zip(vertical.iter().zip(horizontal)) {
                    *value = (*value).min(a.min(b).saturating_add(one));
                }
            }
        }
        Ok(())
    }

    /// Lowers each lane to one more than the lanes that cross it. Returns whether any changed.
    fn relax(&mut self) -> bool {
        let mut changes = u8x16::splat(0);
        for (lane, crossing) in self.crossing.iter().enumerate() {
            let mut nearest = [u8x16::splat(FAR); STRIP];
            for &other in crossing {
                lower(&mut nearest, &self.least[other as usize], 0);
            }
            let before = self.least[lane];
            lower(&mut self.least[lane], &nearest, 1);
            for (old, new) in before.into_iter().zip(self.least[lane]) {
                changes |= old ^ new;
            }
        }
        changes != u8x16::splat(0)
    }
}
