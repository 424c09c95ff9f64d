//! Turning a square of cells into bits, sixteen cells at a time.

use wide::{bytemuck::cast, u8x16, u16x8};

use crate::alphabet::{BLOCK, FLOOR};

/// The board is scanned in squares of this side, and its lines are padded to fit.
pub(super) const TILE: usize = 16;

/// One square, or as much of it as is on the board.
#[derive(Clone, Copy)]
pub(super) struct Tile<'a> {
    /// From its first cell on, with rows `pitch` bytes apart.
    pub cells: &'a [u8],
    pub pitch: usize,
    pub rows: usize,
    pub columns: usize,
}

/// The cells of a tile that are neither floor nor block.
pub(super) struct Others {
    /// A bit for each column that has any.
    columns: u32,
    /// For each column, a bit for each row that is no such cell.
    plain: [u8x16; 2],
}

impl Others {
    /// Whether `accept` takes the row and the column of each.
    #[inline]
    pub fn all(mut self, accept: &mut impl FnMut(usize, usize) -> bool) -> bool {
        while self.columns != 0 {
            let col = self.columns.trailing_zeros() as usize;
            let mut rows = !u16::from_le_bytes(self.plain.map(|half| half.as_array()[col]));
            while rows != 0 {
                if !accept(rows.trailing_zeros() as usize, col) {
                    return false;
                }
                rows &= rows - 1;
            }
            self.columns &= self.columns - 1;
        }
        true
    }
}

/// Doubles bytes that are below 128. Processors can shift only wider numbers in one instruction.
#[inline]
fn shifted(bytes: u8x16) -> u8x16 {
    cast(cast::<_, u16x8>(bytes) << 1)
}

impl Tile<'_> {
    /// Writes a pair of bytes for each row and each column, with a bit for each block. `lines` says
    /// where the first row goes and how far apart the rows are, and then the same for the columns.
    /// Bits past the rim get junk, which nothing reads.
    #[inline]
    pub fn scan(self, pairs: &mut [[u8; 2]], lines: [(usize, usize); 2]) -> Others {
        if self.cells.len() < (self.rows - 1) * self.pitch + TILE {
            self.scan_copy(pairs, lines)
        } else {
            self.scan_in_place(pairs, lines)
        }
    }

    /// For a tile so near the end of the input that a whole vector cannot be read.
    #[cold]
    #[inline(never)]
    fn scan_copy(self, pairs: &mut [[u8; 2]], lines: [(usize, usize); 2]) -> Others {
        let mut copy = [[0; TILE]; TILE];
        for (row, cells) in copy.iter_mut().zip(self.cells.chunks(self.pitch)) {
            row[..self.columns].copy_from_slice(&cells[..self.columns]);
        }
        let (cells, pitch) = (copy.as_flattened(), TILE);
        Tile {
            cells,
            pitch,
            ..self
        }
        .scan_in_place(pairs, lines)
    }

    /// This calls nothing, and is not inlined, because engines keep few values in registers in a
    /// function that does.
    #[inline(never)]
    fn scan_in_place(self, pairs: &mut [[u8; 2]], lines: [(usize, usize); 2]) -> Others {
        let [(first_row, row_gap), (first_column, column_gap)] = lines;
        let last_load = self.cells.len().checked_sub(TILE).expect("a row fits");
        let (mut row, mut pair) = (self.rows * self.pitch, first_row + self.rows * row_gap);

        // Each byte gathers eight rows of one column, shifting in a bit per row from below.
        let mut gather = |rows: usize| {
            let (mut blocks, mut plain) = (u8x16::splat(0), u8x16::splat(0));
            for _ in 0..rows {
                (row, pair) = (row - self.pitch, pair - row_gap);
                let at = row.min(last_load);
                let bytes = u8x16::from_array(*self.cells[at..].first_chunk().expect("it fits"));
                let is_block = bytes.simd_eq(u8x16::splat(BLOCK));
                blocks = shifted(blocks) - is_block;
                plain = shifted(plain) - (is_block | bytes.simd_eq(u8x16::splat(FLOOR)));
                pairs[pair] = (is_block.to_bitmask() as u16).to_le_bytes();
            }
            (blocks, plain | u8x16::splat((u32::MAX << rows) as u8))
        };
        let (lower, plain_lower) = gather(self.rows.saturating_sub(8));
        let (upper, plain_upper) = gather(self.rows.min(8));

        let woven = [
            u8x16::interleave_low(upper, lower),
            u8x16::interleave_high(upper, lower),
        ]
        .map(u8x16::to_array);
        let mut pair = first_column;
        for &column in woven.as_flattened().as_chunks().0 {
            pairs[pair] = column;
            pair += column_gap;
        }
        let is_plain = (plain_upper & plain_lower).simd_eq(u8x16::splat(0xff));
        Others {
            columns: !is_plain.to_bitmask() & ((1 << self.columns) - 1),
            plain: [plain_upper, plain_lower],
        }
    }
}
