//! The blocks style: lone rocks and small groups, in a symmetric pattern when that is enough.

use super::{Dice, Scenery};
use crate::{
    Board, Cell, Direction,
    board::Grid,
    search::budget::{Budget, Limited},
};

/// One cell in so many starts as a block.
const SPARSENESS: usize = 7;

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

impl Blocks {
    fn twin(self, cell: Cell, grid: &Grid) -> Cell {
        let (row, col) = (grid.height() - 1 - cell.row, grid.width() - 1 - cell.col);
        match self {
            Self::Turned => Cell::new(row, col),
            Self::Mirrored => Cell::new(cell.row, col),
            Self::Loose | Self::Packed => cell,
        }
    }

    /// Whether a block may go here without making a clump.
    fn has_room(self, cell: Cell, grid: &Grid) -> bool {
        let around = cell.row.saturating_sub(1)..grid.height().min(cell.row + 2);
        let crowd = around
            .flat_map(|row| {
                (cell.col.saturating_sub(1)..grid.width().min(cell.col + 2))
                    .map(move |col| Cell::new(row, col))
            })
            .filter(|&other| grid.is_block(other));
        matches!(self, Self::Packed) || crowd.count() <= 1
    }

    fn set(self, cell: Cell, present: bool, grid: &mut Grid) {
        if !present || self.has_room(cell, grid) {
            grid.set_block(cell, present);
            grid.set_block(self.twin(cell, grid), present);
        }
    }
}

impl Scenery for Blocks {
    fn scatter(&self, grid: &mut Grid, dice: &mut Dice, budget: &mut Budget) -> Limited<()> {
        let copies = if matches!(self, Self::Turned | Self::Mirrored) {
            2
        } else {
            1
        };
        for _ in 0..grid.len() / (SPARSENESS * copies) {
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
