//! A board as bits, so that a slide is one count of leading or trailing zeros.
//!
//! The bits hold the board twice: row by row, then column by column. A set bit is a barrier just
//! before its cell, so blocks, walls and the rim all look alike:
//!
//! ```text
//! cells    . . D . . .|. .
//! bits     1 0 1 1 0 0 1 0 1
//! lanes    <->   <---> <->
//! ```

use std::ops::RangeInclusive;

use wide::u8x16;

use crate::{
    Cell, Direction, Wall,
    alphabet::{BLOCK, FLOOR},
};

/// The board is scanned in squares of this side, and its lines are padded to fit.
const TILE: usize = 16;
/// Spare bits at both ends, so that a word can be read on either side of any cell.
const MARGIN: usize = 128;

/// A cell as seen along one axis.
#[derive(Clone, Copy, Default)]
pub(super) struct Spot {
    /// Its bit in that axis's copy of the board.
    pub along: u32,
    /// Its bit in the other copy.
    pub across: u32,
}

impl Spot {
    pub fn turned(self) -> Self {
        Self {
            along: self.across,
            across: self.along,
        }
    }
}

/// Which bit belongs to which cell.
#[derive(Clone, Copy, Default)]
pub(super) struct Layout {
    height: usize,
    width: usize,
    row_bits: usize,
    column_bits: usize,
    first_column: usize,
}

impl Layout {
    pub fn new(height: usize, width: usize) -> Self {
        let (row_bits, column_bits) = (width.next_multiple_of(TILE), height.next_multiple_of(TILE));
        let first_column = MARGIN + row_bits * column_bits;
        Self {
            height,
            width,
            row_bits,
            column_bits,
            first_column,
        }
    }

    pub fn bytes(&self) -> usize {
        2 * self.first_column / 8
    }

    /// The cell, seen along its row.
    #[inline]
    pub fn spot(&self, Cell { row, col }: Cell) -> Spot {
        Spot {
            along: (MARGIN + row * self.row_bits + col) as u32,
            across: (self.first_column + col * self.column_bits + row) as u32,
        }
    }

    pub fn cell(&self, bit: u32) -> Cell {
        if let Some(place) = (bit as usize).checked_sub(self.first_column) {
            Cell::new(place % self.column_bits, place / self.column_bits)
        } else {
            let place = bit as usize - MARGIN;
            Cell::new(place / self.row_bits, place % self.row_bits)
        }
    }

    /// The spot at `bit`, which lies on the same line as `from`.
    #[inline]
    pub fn moved(&self, from: Spot, bit: u32) -> Spot {
        let is_row = (from.along as usize) < self.first_column;
        let pitch = if is_row {
            self.column_bits
        } else {
            self.row_bits
        };
        let shift = bit.wrapping_sub(from.along).wrapping_mul(pitch as u32);
        Spot {
            along: bit,
            across: from.across.wrapping_add(shift),
        }
    }
}

#[derive(Default)]
pub(super) struct Barriers {
    pub layout: Layout,
    pub bits: Vec<u8>,
}

impl Barriers {
    /// Reads one byte a cell, with rows `pitch` bytes apart. Whatever is neither floor nor block
    /// goes to `accept` and counts as floor; the scan ends, with `false`, if that refuses it.
    pub fn scan(
        &mut self,
        layout: Layout,
        cells: &[u8],
        pitch: usize,
        accept: &mut dyn FnMut(Cell, u8) -> bool,
    ) -> bool {
        self.layout = layout;
        self.bits.clear();
        self.bits.resize(layout.bytes(), 0);
        for top in (0..layout.height).step_by(TILE) {
            for left in (0..layout.width).step_by(TILE) {
                if !self.scan_tile(Cell::new(top, left), cells, pitch, accept) {
                    return false;
                }
            }
        }
        self.close_blocks();
        self.close_rim();
        true
    }

    /// Sets the bits of the blocks in one tile. Bits past the rim get junk, which nothing reads.
    #[inline]
    fn scan_tile(
        &mut self,
        corner: Cell,
        cells: &[u8],
        pitch: usize,
        accept: &mut dyn FnMut(Cell, u8) -> bool,
    ) -> bool {
        let layout = self.layout;
        let (pairs, _) = self.bits.as_chunks_mut::<2>();
        let origin = layout.spot(corner);
        let rows = TILE.min(layout.height - corner.row);
        let columns = TILE.min(layout.width - corner.col);
        let on_board = (1_u32 << columns) - 1;

        // Each byte gathers eight rows of one column, shifting in a bit per row from below.
        let mut halves = [u8x16::splat(0); 2];
        for (half, gathered) in halves.iter_mut().enumerate() {
            for y in (8 * half..rows.min(8 * half + 8)).rev() {
                let first = (corner.row + y) * pitch + corner.col;
                let bytes = load(cells, first);
                let blocks = bytes.simd_eq(u8x16::splat(BLOCK));
                *gathered = *gathered + *gathered - blocks;
                pairs[(origin.along as usize + y * layout.row_bits) / TILE] =
                    (blocks.to_bitmask() as u16).to_le_bytes();

                let plain = blocks | bytes.simd_eq(u8x16::splat(FLOOR));
                let mut others = !plain.to_bitmask() & on_board;
                while others != 0 {
                    let x = others.trailing_zeros() as usize;
                    if !accept(Cell::new(corner.row + y, corner.col + x), cells[first + x]) {
                        return false;
                    }
                    others &= others - 1;
                }
            }
        }
        let [upper, lower] = halves;
        let woven = [
            u8x16::interleave_low(upper, lower),
            u8x16::interleave_high(upper, lower),
        ]
        .map(u8x16::to_array);
        let mut pair = origin.across as usize / TILE;
        for &column in woven.as_flattened().as_chunks().0 {
            pairs[pair] = column;
            pair += layout.column_bits / TILE;
        }
        true
    }

    /// Puts a barrier after each block, to go with the one before it.
    fn close_blocks(&mut self) {
        let mut carry = 0;
        for bytes in self.bits.as_chunks_mut().0 {
            let blocks = u64::from_le_bytes(*bytes);
            *bytes = (blocks | blocks << 1 | carry).to_le_bytes();
            carry = blocks >> 63;
        }
    }

    fn close_rim(&mut self) {
        let Layout {
            height,
            width,
            row_bits,
            column_bits,
            first_column,
        } = self.layout;
        for (first, lines, pitch, len) in [
            (MARGIN, height, row_bits, width),
            (first_column, width, column_bits, height),
        ] {
            for line in 0..lines {
                set(&mut self.bits, (first + line * pitch) as u32);
                set(&mut self.bits, (first + line * pitch + len) as u32);
            }
        }
    }

    pub fn add_wall(&mut self, Wall { cell, side }: Wall) {
        let spot = self.layout.spot(cell);
        let before = if side == Direction::Right {
            spot.along
        } else {
            spot.across
        };
        set(&mut self.bits, before + 1);
    }

    /// The first and last bit of the lane through `bit`, however long it is.
    pub fn lane(&self, bit: u32) -> RangeInclusive<u32> {
        let (mut first, mut last) = (bit, bit);
        while windows(&self.bits, first).0 == 0 {
            first -= WINDOW;
        }
        while windows(&self.bits, last).1 == 0 {
            last += WINDOW;
        }
        first -= windows(&self.bits, first).0.leading_zeros();
        last += windows(&self.bits, last).1.trailing_zeros();
        first..=last
    }
}

/// How many bits of a window are sure to come from the board.
const WINDOW: u32 = 56;

/// The barriers behind a cell, nearest at the top, and those ahead of it, nearest at the bottom.
#[inline]
pub(super) fn windows(bits: &[u8], bit: u32) -> (u64, u64) {
    let first = bit as usize / 8 - 7;
    let around = &bits[first..first + 15];
    let word = |at: usize| u64::from_le_bytes(around[at..at + 8].try_into().expect("eight bytes"));
    (word(0) << (7 - bit % 8), word(7) >> (bit % 8 + 1))
}

#[inline]
pub(super) fn is_set(bits: &[u8], bit: u32) -> bool {
    bits[bit as usize / 8] >> (bit % 8) & 1 != 0
}

#[inline]
pub(super) fn set(bits: &mut [u8], bit: u32) {
    bits[bit as usize / 8] |= 1 << (bit % 8);
}

pub(super) fn set_range(bits: &mut [u8], range: RangeInclusive<u32>) {
    let (first, last) = range.into_inner();
    let (head, tail) = (0xff << (first % 8), 0xff >> (7 - last % 8));
    match &mut bits[first as usize / 8..=last as usize / 8] {
        [] => {}
        [only] => *only |= head & tail,
        [start, middle @ .., end] => {
            *start |= head;
            middle.fill(0xff);
            *end |= tail;
        }
    }
}

/// Sixteen bytes from `first` on, padded with zeros at the end of the input.
#[inline]
fn load(cells: &[u8], first: usize) -> u8x16 {
    #[cold]
    fn padded(rest: &[u8]) -> u8x16 {
        let mut bytes = [0; TILE];
        bytes[..rest.len()].copy_from_slice(rest);
        u8x16::from_array(bytes)
    }
    let rest = &cells[first..];
    rest.first_chunk()
        .map_or_else(|| padded(rest), |&bytes| u8x16::from_array(bytes))
}
