//! The parts of a board that never move: its size, blocks and walls.

use super::{Cell, Direction, Wall};

/// Tiles use the notation's own bytes, so that one scanner reads both boards and clean text.
pub(crate) const FLOOR: u8 = b'.';
pub(crate) const BLOCK: u8 = b'D';

const fn wall_bit(side: Direction) -> u8 {
    1 << side as u8
}

/// Cells are addressed by index: `row * width + col`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Grid {
    height: usize,
    width: usize,
    tiles: Vec<u8>,
    /// A bit for each side of each cell, so every wall is here twice.
    walls: Vec<u8>,
}

impl Grid {
    /// All floor. The size must be positive and within the limits.
    pub fn new(height: usize, width: usize) -> Self {
        Self {
            height,
            width,
            tiles: vec![FLOOR; height * width],
            walls: vec![0; height * width],
        }
    }

    pub fn height(&self) -> usize {
        self.height
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn len(&self) -> usize {
        self.tiles.len()
    }

    /// [`FLOOR`] or [`BLOCK`] for each cell.
    pub fn tiles(&self) -> &[u8] {
        &self.tiles
    }

    pub fn index(&self, cell: Cell) -> usize {
        cell.row * self.width + cell.col
    }

    pub fn cell(&self, index: usize) -> Cell {
        Cell::new(index / self.width, index % self.width)
    }

    pub fn is_block(&self, cell: Cell) -> bool {
        self.tiles[self.index(cell)] == BLOCK
    }

    pub fn set_block(&mut self, cell: Cell, present: bool) {
        let index = self.index(cell);
        self.tiles[index] = if present { BLOCK } else { FLOOR };
    }

    /// The adjacent cell, whatever lies between, or `None` at the rim.
    #[inline]
    pub fn neighbour(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        let next = cell.moved(direction, 1);
        (next.row < self.height && next.col < self.width).then_some(next)
    }

    /// How many steps, up to `most`, lead on from a cell before the rim, a wall or a block.
    #[inline]
    pub fn open_steps(&self, from: Cell, direction: Direction, most: usize) -> usize {
        let to_rim = [
            from.row,
            self.height - 1 - from.row,
            from.col,
            self.width - 1 - from.col,
        ];
        let most = most.min(to_rim[direction as usize]);
        let (down, right) = direction.offsets();
        let stride = down.wrapping_mul(self.width).wrapping_add(right);
        let mut index = self.index(from);
        (0..most)
            .position(|_| {
                let is_walled = self.walls[index] & wall_bit(direction) != 0;
                index = index.wrapping_add(stride);
                is_walled || self.tiles[index] == BLOCK
            })
            .unwrap_or(most)
    }

    /// The adjacent cell, if a robot can enter it from here.
    #[inline]
    pub fn step(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        (self.open_steps(cell, direction, 1) == 1).then(|| cell.moved(direction, 1))
    }

    /// Whether an inner wall lies on this side of the cell.
    #[inline]
    pub fn has_wall(&self, cell: Cell, side: Direction) -> bool {
        self.walls[self.index(cell)] & wall_bit(side) != 0
    }

    /// Does nothing on the rim, which always stops a robot.
    pub fn set_wall(&mut self, cell: Cell, side: Direction, present: bool) {
        let Some(other) = self.neighbour(cell, side) else {
            return;
        };
        for (index, bit) in [
            (self.index(cell), wall_bit(side)),
            (self.index(other), wall_bit(side.opposite())),
        ] {
            self.walls[index] = self.walls[index] & !bit | if present { bit } else { 0 };
        }
    }

    /// Row by row.
    pub fn blocks(&self) -> impl Iterator<Item = Cell> {
        memchr::memchr_iter(BLOCK, &self.tiles).map(|index| self.cell(index))
    }

    /// Row by row, with a cell's right wall before the one below it.
    pub fn walls(&self) -> impl Iterator<Item = Wall> {
        (0..self.len())
            .filter(|&index| self.walls[index] != 0)
            .flat_map(|index| {
                let cell = self.cell(index);
                [Direction::Right, Direction::Down].map(|side| Wall { cell, side })
            })
            .filter(|wall| self.has_wall(wall.cell, wall.side))
    }
}
