//! A pattern database, as searches read it.
//!
//! A row is for one helper's spot, or for two in either order, and has a column for each spot of
//! `R`. Most moves that a search tries are `R`'s, and those stay within a few cache lines. An entry
//! is how far it is above the bound with no helper: half a byte, up to 15, or in a wide table a byte.

use wide::{bytemuck, u8x16, u32x4};

use super::{
    roles::Roles,
    strips::{COLUMNS, Strip},
};
use crate::search::{
    budget::{Budget, Limited},
    rounds::{MoveSet, moves_of},
};

/// A strip, with its second half in the high halves of the bytes. In a wide table, half a strip.
type Packed = [u8x16; 2];

#[derive(Clone, Copy, Default)]
pub(super) struct Shape {
    /// How many helpers it watches: 1 or 2.
    pub watched: usize,
    pub is_wide: bool,
}

impl Shape {
    pub fn bytes(self, spots: usize) -> u64 {
        let count = spots as u64;
        let rows = match self.watched {
            1 => count,
            _ => count * (count + 1) / 2,
        };
        rows * (spots.div_ceil(COLUMNS) * self.strip_bytes()) as u64
    }

    fn strip_bytes(self) -> usize {
        size_of::<Packed>() << usize::from(self.is_wide)
    }

    /// The highest entry, which is also the mask for one.
    #[inline]
    pub fn highest(self) -> u32 {
        if self.is_wide { 0xff } else { 0x0f }
    }
}

pub(super) struct Database {
    pub shape: Shape,
    packed: Vec<Packed>,
    /// The bound with no helper, by column.
    floor: Vec<Strip>,
    cells: Vec<Offsets>,
}

/// What a robot on some cell adds to the index of a byte.
#[derive(Clone, Copy, Default)]
struct Offsets {
    /// As the only helper, or the earlier of two.
    first: u32,
    /// As the later of two helpers.
    second: u32,
    /// As `R`, with the shift that its half of the byte needs, and the bound with no helper.
    column: u16,
    shift: u16,
    floor: u32,
}

/// The number of the first row whose later helper is on this spot.
fn triangle(spot: usize) -> usize {
    spot * (spot + 1) / 2
}

impl Database {
    /// Every entry starts as high as it can be. `walks` is the bound with no helper, by cell.
    pub fn new(shape: Shape, roles: &Roles, walks: &[u32], budget: &mut Budget) -> Limited<Self> {
        let mut floor = vec![Strip::FAR; roles.len().div_ceil(COLUMNS)];
        let mut cells = vec![Offsets::default(); roles.spots.len()];
        let strip_bytes = shape.strip_bytes();
        let row_bytes = floor.len() * strip_bytes;
        for (spot, &cell) in roles.cells.iter().enumerate() {
            let (band, column, moves) = (spot / COLUMNS, spot % COLUMNS, walks[cell as usize]);
            floor[band].bytes_mut()[column] = moves.try_into().unwrap_or(u8::MAX);
            cells[cell as usize] = Offsets {
                first: (spot * row_bytes) as u32,
                second: if shape.watched == 1 {
                    0
                } else {
                    (triangle(spot) * row_bytes) as u32
                },
                column: (band * strip_bytes + column % strip_bytes) as u16,
                shift: (column / strip_bytes * 4) as u16,
                floor: moves,
            };
        }
        let len = shape.bytes(roles.len()) as usize / size_of::<Packed>();
        let packed = budget.filled([u8x16::splat(u8::MAX); 2], len)?;
        Ok(Self {
            shape,
            packed,
            floor,
            cells,
        })
    }

    pub fn held_bytes(&self) -> usize {
        self.packed.capacity() * size_of::<Packed>()
    }

    /// Lowers one band of columns to `rows`, which are by a helper's spot. `other` is the spot of a
    /// second helper.
    #[inline(never)]
    pub fn lower(&mut self, other: Option<usize>, band: usize, rows: &[Strip]) {
        let (floor, bands) = (self.floor[band], self.floor.len());
        let (low, high) = (u8x16::splat(0x0f), u8x16::splat(0xf0));
        for (spot, strip) in rows.iter().enumerate() {
            let row = other.map_or(spot, |other| triangle(spot.max(other)) + spot.min(other));
            let (place, above) = (row * bands + band, strip.minus(floor).0);
            if self.shape.is_wide {
                let vectors = self.packed[2 * place..][..2].as_flattened_mut();
                for (bytes, above) in vectors.iter_mut().zip(above) {
                    *bytes = (*bytes).min(above);
                }
                continue;
            }
            for (half, bytes) in self.packed[place].iter_mut().enumerate() {
                let shifted = bytemuck::cast::<_, wide::u16x8>(above[2 + half].min(low)) << 4_u32;
                *bytes =
                    (*bytes & low).min(above[half]) | (*bytes & high).min(bytemuck::cast(shifted));
            }
        }
    }

    /// Calls `found` with each choice of helpers from all but the first cell, and its entry for `R`
    /// on the first. Returns the bound that the entries count from.
    #[expect(
        clippy::inline_always,
        reason = "its loops unroll only where the count is known"
    )]
    #[inline(always)]
    pub fn entries(&self, cells: &[u32], mut found: impl FnMut(MoveSet, u32)) -> u32 {
        let offsets = |robot: usize| &self.cells[cells[robot] as usize];
        let (bytes, r): (&[u8], _) = (bytemuck::cast_slice(&self.packed), offsets(0));
        let mask = self.shape.highest();
        let entry =
            |row: u32| u32::from(bytes[(row + u32::from(r.column)) as usize]) >> r.shift & mask;
        if self.shape.watched == 1 {
            for a in 1..cells.len() {
                found(moves_of(a), entry(offsets(a).first));
            }
        } else {
            for a in 2..cells.len() {
                for b in 1..a {
                    let (helpers, a, b) = (moves_of(a) | moves_of(b), offsets(a), offsets(b));
                    found(
                        helpers,
                        entry(a.first.min(b.first) + a.second.max(b.second)),
                    );
                }
            }
        }
        r.floor
    }

    /// The bound with `R` on each of four cells. The helpers must be in order.
    #[expect(
        clippy::inline_always,
        reason = "its loops unroll only where the count is known"
    )]
    #[inline(always)]
    pub fn least_for_each(&self, cells: &[u32], ends: [u32; 4]) -> [u32; 4] {
        let offsets = |cell: u32| &self.cells[cell as usize];
        let bytes: &[u8] = bytemuck::cast_slice(&self.packed);
        let r = [
            offsets(ends[0]),
            offsets(ends[1]),
            offsets(ends[2]),
            offsets(ends[3]),
        ];
        let each = |field: &dyn Fn(&Offsets) -> u32| {
            u32x4::from_array([field(r[0]), field(r[1]), field(r[2]), field(r[3])])
        };
        let is_high = each(&|r| r.shift.into()).simd_gt(u32x4::splat(0));
        let mask = is_high.select(u32x4::splat(0xf0), u32x4::splat(self.shape.highest()));
        let entries =
            |row: u32| each(&|r| bytes[(row + u32::from(r.column)) as usize].into()) & mask;
        let mut least = mask;
        for a in 1..cells.len() {
            if self.shape.watched == 1 {
                least = least.min(entries(offsets(cells[a]).first));
            } else {
                for b in 1..a {
                    least = least.min(entries(offsets(cells[b]).first + offsets(cells[a]).second));
                }
            }
        }
        // On plain floor every slide can be walked back, so no end has an endless bound to wrap.
        (each(&|r| r.floor) + is_high.select(least >> 4_u32, least)).to_array()
    }
}
