//! The grid, prepared for many slides.

use wide::u32x4;

use crate::{Direction, board::Grid};

/// A cell's four slides at once, in the order of [`Direction::ALL`].
#[derive(Clone, Copy)]
pub(super) struct Outlook {
    /// How many steps a lone robot can take.
    pub reach: u32x4,
    /// The cell's place in an order of all cells that counts up in each direction. The difference
    /// of two ranks is the number of steps between two cells of a lane, and out of reach otherwise.
    pub rank: u32x4,
}

/// Cells are addressed by their index in the grid.
pub(super) struct Terrain {
    pub outlooks: Vec<Outlook>,
    /// What one step adds to an index, wrapping.
    pub strides: u32x4,
    /// For each direction, what one step each way adds to the rank in that direction.
    pub rank_strides: [u32x4; 4],
}

impl Terrain {
    pub fn new(grid: &Grid) -> Self {
        let (height, width) = (grid.height() as u32, grid.width() as u32);
        let strides = u32x4::from_array([width.wrapping_neg(), width, u32::MAX, 1]);
        let mut outlooks = Vec::with_capacity(grid.len());
        for row in 0..height {
            for col in 0..width {
                let (down, right) = (col * height + row, row * width + col);
                let rank =
                    u32x4::from_array([down.wrapping_neg(), down, right.wrapping_neg(), right]);
                outlooks.push(Outlook {
                    reach: u32x4::splat(0),
                    rank,
                });
            }
        }
        let downwards = u32x4::from_array([u32::MAX, 1, height.wrapping_neg(), height]);
        let rank_strides = [-downwards, downwards, -strides, strides];
        let mut terrain = Self {
            outlooks,
            strides,
            rank_strides,
        };
        for direction in Direction::ALL {
            let side = direction as usize;
            for index in terrain.far_to_near(direction) {
                let cell = grid.cell(index);
                if let Some(next) = grid.step(cell, direction).filter(|_| !grid.is_block(cell)) {
                    let beyond = terrain.reach(grid.index(next), direction);
                    terrain.outlooks[index].reach.as_mut_array()[side] = beyond as u32 + 1;
                }
            }
        }
        terrain
    }

    pub fn len(&self) -> usize {
        self.outlooks.len()
    }

    #[inline]
    pub fn reach(&self, cell: usize, direction: Direction) -> usize {
        self.outlooks[cell].reach.as_array()[direction as usize] as usize
    }

    /// The cells that a lone robot would enter, nearest first.
    #[inline]
    pub fn ahead(&self, cell: usize, direction: Direction) -> impl Iterator<Item = usize> + use<> {
        let stride = self.strides.as_array()[direction as usize];
        (0..self.reach(cell, direction) as u32)
            .map(move |step| (cell as u32).wrapping_add((step + 1).wrapping_mul(stride)) as usize)
    }

    #[inline]
    pub fn next(&self, cell: usize, direction: Direction) -> Option<usize> {
        self.ahead(cell, direction).next()
    }

    /// Every cell, each after the one that lies ahead of it.
    pub fn far_to_near(&self, direction: Direction) -> impl Iterator<Item = usize> + use<> {
        let len = self.len();
        let ascending = matches!(direction, Direction::Up | Direction::Left);
        (0..len).map(move |index| if ascending { index } else { len - 1 - index })
    }
}
