//! The grid, prepared for many slides.

use wide::u32x4;

use crate::{board::Grid, rules::Rays};

/// A cell's four slides at once, in the order of [`Direction::ALL`](crate::Direction::ALL).
#[derive(Clone, Copy)]
pub(super) struct CellRays {
    /// How many steps a lone robot can take.
    pub reach: u32x4,
    /// The cell's place in an order of all cells that counts up in each direction. The difference
    /// of two ranks is the number of steps between two cells of a lane, and out of reach otherwise.
    pub rank: u32x4,
}

/// Cells are addressed by their index in the grid.
pub(super) struct Terrain {
    pub cells: Vec<CellRays>,
    /// What one step adds to an index, wrapping.
    pub strides: u32x4,
    /// For each direction, what one step each way adds to the rank in that direction.
    pub rank_strides: [u32x4; 4],
}

impl Terrain {
    pub fn new(grid: &Grid, rays: &Rays) -> Self {
        let (height, width) = (grid.height() as u32, grid.width() as u32);
        let strides = u32x4::from_array([width.wrapping_neg(), width, u32::MAX, 1]);
        let mut cells = Vec::with_capacity(grid.len());
        for row in 0..height {
            for col in 0..width {
                let (down, right) = (col * height + row, row * width + col);
                let rank =
                    u32x4::from_array([down.wrapping_neg(), down, right.wrapping_neg(), right]);
                cells.push(CellRays {
                    reach: rays.reach(cells.len()),
                    rank,
                });
            }
        }
        let downwards = u32x4::from_array([u32::MAX, 1, height.wrapping_neg(), height]);
        let rank_strides = [-downwards, downwards, -strides, strides];
        Self {
            cells,
            strides,
            rank_strides,
        }
    }
}
