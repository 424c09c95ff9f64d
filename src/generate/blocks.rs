//! The blocks style: lone rocks and small groups, in a symmetric pattern when that is enough.

use super::{Dice, Scenery};
use crate::{
    Board, Cell, Direction,
    board::Grid,
    search::budget::{Budget, Limited},
};

/// One cell in so many starts as a block.
const SPARSENESS: usize = 7;
/// On a large board, only dense blocks leave so few short cuts that a long solution is in reach.
const SPARSENESS_OF_CAVES: usize = 3;
const FEWEST_CELLS_FOR_CAVES: usize = 1000;

#[derive(Clone, Copy)]
pub(super) enum Blocks {
    /// The same after half a turn.
    Turned,
    /// The same in a mirror.
    Mirrored,
    /// No symmetry, but no large clumps.
    Loose,
    /// Anything goes, for the longest solutions.
    Packed,
}

/// The blocks on and around a cell.
fn crowd(grid: &Grid, cell: Cell) -> usize {
    let around = |place: usize, size: usize| place.saturating_sub(1)..size.min(place + 2);
    around(cell.row, grid.height())
        .flat_map(|row| around(cell.col, grid.width()).map(move |col| Cell::new(row, col)))
        .filter(|&other| grid.is_block(other))
        .count()
}

impl Blocks {
    fn twin(self, cell: Cell, grid: &Grid) -> Cell {
        let (row, col) = (grid.height() - 1 - cell.row, grid.width() - 1 - cell.col);
        match self {
            Self::Turned => Cell::new(row, col),
            Self::Mirrored => Cell::new(cell.row, col),
            Self::Loose | Self::Packed => cell,
        }
    }

    fn set(self, cell: Cell, present: bool, grid: &mut Grid) {
        if !present || matches!(self, Self::Packed) || crowd(grid, cell) <= 1 {
            grid.set_block(cell, present);
            grid.set_block(self.twin(cell, grid), present);
        }
    }
}

impl Scenery for Blocks {
    fn scatter(&self, grid: &mut Grid, dice: &mut Dice, budget: &mut Budget) -> Limited<()> {
        let sparseness = match self {
            Self::Turned | Self::Mirrored => 2 * SPARSENESS,
            Self::Packed if grid.len() >= FEWEST_CELLS_FOR_CAVES => SPARSENESS_OF_CAVES,
            Self::Loose | Self::Packed => SPARSENESS,
        };
        for _ in 0..grid.len() / sparseness {
            self.set(dice.cell(grid), true, grid);
            budget.spend(1)?;
        }
        Ok(())
    }

    fn change(&self, grid: &mut Grid, near: Cell, dice: &mut Dice) {
        let was_block = grid.is_block(near);
        self.set(near, !was_block, grid);
        // Floor is picked far more often than blocks are, so without this the board fills up.
        if !was_block || dice.one_in(2) {
            let other = dice.cell_around(near, near, grid);
            if other != near {
                self.set(other, was_block, grid);
            }
        }
    }

    fn suits_goal(&self, _: &Grid, _: Cell) -> bool {
        true
    }

    fn is_clutter(&self, grid: &Grid, cell: Cell) -> bool {
        matches!(self, Self::Packed) && grid.is_block(cell) && crowd(grid, cell) > 1
    }

    /// Turns the floor that no robot can get to into blocks.
    fn finish(&self, board: &mut Board, budget: &mut Budget) -> Limited<()> {
        let grid = &mut board.grid;
        let mut is_open = vec![false; grid.len()];
        let mut edge: Vec<Cell> = board.robots.into_iter().flatten().collect();
        while let Some(cell) = edge.pop() {
            if !std::mem::replace(&mut is_open[grid.index(cell)], true) {
                let around = Direction::ALL
                    .into_iter()
                    .filter_map(|side| grid.step(cell, side));
                edge.extend(around.filter(|&next| !is_open[grid.index(next)]));
                budget.spend(1)?;
            }
        }
        for index in (0..grid.len()).filter(|&index| !is_open[index]) {
            grid.set_block(grid.cell(index), true);
        }
        Ok(())
    }
}
