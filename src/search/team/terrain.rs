//! The grid, prepared for eight slides at once: the four of each of two robots.
//!
//! All arithmetic wraps at 16 bits, which is enough for any board with helpers.

use wide::{bytemuck::cast, u16x8, u64x2};

use crate::search::{puzzle::Puzzle, rays::Rays};

/// A number for each direction, in the order of [`Direction::ALL`](crate::Direction::ALL).
#[derive(Clone, Copy)]
pub(super) struct Four(u64);

impl Four {
    #[inline]
    fn new(numbers: [u32; 4]) -> Self {
        let [a, b, c, d] = numbers;
        Self(cast([a as u16, b as u16, c as u16, d as u16]))
    }

    #[inline]
    pub fn beside(self, other: Self) -> u16x8 {
        cast(u64x2::from_array([self.0, other.0]))
    }

    #[inline]
    pub fn twice(self) -> u16x8 {
        cast(u64x2::splat(self.0))
    }
}

#[derive(Clone, Copy)]
pub(super) struct CellRays {
    /// The cell's index, four times.
    pub index: Four,
    /// How many steps a lone helper can take, and how many a lone `R`.
    pub reach: Four,
    pub reach_of_r: Four,
    /// The cell's place in an order of all cells that counts up in each direction. The difference
    /// of two ranks is the number of steps between two cells of a lane, and out of reach otherwise.
    pub rank: Four,
}

/// Cells are addressed by their index in the grid.
pub(super) struct Terrain {
    pub cells: Vec<CellRays>,
    /// What one step adds to an index.
    pub strides: u16x8,
    /// For each direction, what one step each way adds to the rank in that direction.
    pub rank_strides: [u16x8; 4],
}

impl Terrain {
    #[inline(never)]
    pub fn new(puzzle: &Puzzle) -> Self {
        let grid = &puzzle.play.board.grid;
        let (height, width) = (grid.height() as u32, grid.width() as u32);
        let (of_r, of_helper) = (puzzle.rays(0), puzzle.rays(1));
        let mut cells = Vec::with_capacity(grid.len());
        for row in 0..height {
            for col in 0..width {
                let (down, right) = (col * height + row, row * width + col);
                let reach = |rays: &Rays| Four::new(rays.reach(right as usize).to_array());
                cells.push(CellRays {
                    index: Four::new([right; 4]),
                    reach: reach(of_helper),
                    reach_of_r: reach(of_r),
                    rank: Four::new([down.wrapping_neg(), down, right.wrapping_neg(), right]),
                });
            }
        }
        let strides = Four::new([width.wrapping_neg(), width, u32::MAX, 1]).twice();
        let downwards = Four::new([u32::MAX, 1, height.wrapping_neg(), height]).twice();
        Self {
            cells,
            strides,
            rank_strides: [-downwards, downwards, -strides, strides],
        }
    }
}
