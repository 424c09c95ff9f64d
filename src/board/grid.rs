//! The parts of a board that never move: its size, blocks and walls.

use super::{Cell, Direction, Wall};

/// Tiles use the notation's own bytes, so that one scanner reads both boards and clean text.
pub(crate) const FLOOR: u8 = b'.';
pub(crate) const BLOCK: u8 = b'D';

const WALL_RIGHT: u8 = 1;
const WALL_DOWN: u8 = 2;

/// Cells are addressed by index: `row * width + col`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Grid {
    height: usize,
    width: usize,
    tiles: Vec<u8>,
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
    pub fn neighbour(&self, Cell { row, col }: Cell, direction: Direction) -> Option<Cell> {
        let next = match direction {
            Direction::Up => Cell::new(row.wrapping_sub(1), col),
            Direction::Down => Cell::new(row + 1, col),
            Direction::Left => Cell::new(row, col.wrapping_sub(1)),
            Direction::Right => Cell::new(row, col + 1),
        };
        (next.row < self.height && next.col < self.width).then_some(next)
    }

    /// Whether an inner wall lies on this side of the cell.
    #[inline]
    pub fn has_wall(&self, cell: Cell, side: Direction) -> bool {
        self.wall_bit(cell, side)
            .is_some_and(|(index, bit)| self.walls[index] & bit != 0)
    }

    /// Does nothing on the rim, which always stops a robot.
    pub fn set_wall(&mut self, cell: Cell, side: Direction, present: bool) {
        if let Some((index, bit)) = self.wall_bit(cell, side) {
            self.walls[index] = self.walls[index] & !bit | if present { bit } else { 0 };
        }
    }

    #[inline]
    fn wall_bit(&self, cell: Cell, side: Direction) -> Option<(usize, u8)> {
        let other = self.neighbour(cell, side)?;
        Some(match side {
            Direction::Up => (self.index(other), WALL_DOWN),
            Direction::Down => (self.index(cell), WALL_DOWN),
            Direction::Left => (self.index(other), WALL_RIGHT),
            Direction::Right => (self.index(cell), WALL_RIGHT),
        })
    }

    /// Row by row.
    pub fn blocks(&self) -> impl Iterator<Item = Cell> {
        memchr::memchr_iter(BLOCK, &self.tiles).map(|index| self.cell(index))
    }

    /// Row by row, with a cell's right wall before the one below it.
    pub fn walls(&self) -> impl Iterator<Item = Wall> {
        memchr::memchr3_iter(WALL_RIGHT, WALL_DOWN, WALL_RIGHT | WALL_DOWN, &self.walls)
            .flat_map(|index| {
                let cell = self.cell(index);
                [Direction::Right, Direction::Down].map(|side| Wall { cell, side })
            })
            .filter(|wall| self.has_wall(wall.cell, wall.side))
    }
}
