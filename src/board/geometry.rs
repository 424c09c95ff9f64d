//! Places and directions on the grid.

use std::fmt;

/// A place on the grid, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    pub(crate) row: usize,
    pub(crate) col: usize,
}

impl Cell {
    /// The cell in this row and column.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The row, from 0.
    pub const fn row(self) -> usize {
        self.row
    }

    /// The column, from 0.
    pub const fn col(self) -> usize {
        self.col
    }

    /// Wraps round past row or column 0, and so lands off every grid.
    #[inline]
    pub(crate) const fn moved(self, direction: Direction, steps: usize) -> Self {
        let (down, right) = direction.offsets();
        Self::new(
            self.row.wrapping_add(down.wrapping_mul(steps)),
            self.col.wrapping_add(right.wrapping_mul(steps)),
        )
    }

    /// How far away `other` is, if it lies straight ahead.
    #[inline]
    pub(crate) fn steps_to(self, other: Self, direction: Direction) -> Option<usize> {
        let steps = self.row.abs_diff(other.row) + self.col.abs_diff(other.col);
        (steps > 0 && self.moved(direction, steps) == other).then_some(steps)
    }
}

/// Counts from 1, as every message does.
impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (row, col) = (self.row.saturating_add(1), self.col.saturating_add(1));
        write!(f, "row {row}, column {col}")
    }
}

/// The way a robot slides, or a side of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Towards row 0.
    Up,
    /// Away from row 0.
    Down,
    /// Towards column 0.
    Left,
    /// Away from column 0.
    Right,
}

impl Direction {
    /// Up, down, left, right.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// `"up"`, `"down"`, `"left"` or `"right"`.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Up => "up",
            Self::Down => "down",
            Self::Left => "left",
            Self::Right => "right",
        }
    }

    /// What one step adds to the row and to the column, wrapping.
    #[inline]
    pub(crate) const fn offsets(self) -> (usize, usize) {
        [(usize::MAX, 0), (1, 0), (0, usize::MAX), (0, 1)][self as usize]
    }

    pub(crate) const fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

/// A wall between two cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Wall {
    pub(crate) cell: Cell,
    pub(crate) side: Direction,
}

impl Wall {
    /// The cell above the wall, or to its left.
    pub const fn cell(self) -> Cell {
        self.cell
    }

    /// The side of that cell: right or down.
    pub const fn side(self) -> Direction {
        self.side
    }
}
