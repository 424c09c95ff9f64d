//! The walls style, after the board game.
//!
//! The centre is blocked. The inside is cut into zones with one L-shaped corner each, and each
//! side into stretches with one stub each. No two pieces touch.

use std::ops::Range;

use super::{Dice, Scenery};
use crate::{
    Cell,
    Direction::{self, Down, Left, Right, Up},
    board::Grid,
    search::budget::{Budget, Limited},
};

const SMALLEST_SIDE_WITH_CENTRE: usize = 8;
/// How many places are tried for a piece before its zone is left empty.
const TRIES: usize = 24;

#[derive(Clone, Copy)]
pub(super) struct Walls {
    /// About how many cells lie along a zone's side. A stretch is twice as long.
    pub spacing: usize,
}

/// The inner cells of one side of the board, cut into even parts.
#[derive(Clone, Copy)]
struct Parts {
    inner: usize,
    count: usize,
}

impl Parts {
    fn new(side: usize, spacing: usize) -> Self {
        let inner = side.saturating_sub(2);
        Self {
            inner,
            count: ((side + spacing / 2) / spacing).max(1).min(inner),
        }
    }

    fn part(self, index: usize) -> Range<usize> {
        1 + index * self.inner / self.count..1 + (index + 1) * self.inner / self.count
    }

    fn all(self) -> impl Iterator<Item = Range<usize>> {
        (0..self.count).map(move |index| self.part(index))
    }

    fn around(self, place: usize) -> Option<Range<usize>> {
        let place = place.min(self.inner).saturating_sub(1);
        (self.count > 0).then(|| self.part(((place + 1) * self.count - 1) / self.inner))
    }
}

fn is_corner(grid: &Grid, cell: Cell) -> bool {
    let has_either = |sides: [Direction; 2]| sides.iter().any(|&side| grid.has_wall(cell, side));
    has_either([Up, Down]) && has_either([Left, Right])
}

/// Whether no wall or block touches this inner cell, even at a point.
fn is_clear(grid: &Grid, Cell { row, col }: Cell) -> bool {
    let is_open = |row, col, side| grid.step(Cell::new(row, col), side).is_some();
    !grid.is_block(Cell::new(row, col))
        && (0..3).all(|i| {
            let (across, down) = (col + i - 1, row + i - 1);
            [Up, Down].iter().all(|&side| is_open(row, across, side))
                && [Left, Right].iter().all(|&side| is_open(down, col, side))
        })
}

fn pick(range: &Range<usize>, dice: &mut Dice) -> usize {
    range.start + dice.below(range.len())
}

/// Takes the zone's corner away, and puts a new one in.
fn roll_corner(grid: &mut Grid, rows: &Range<usize>, cols: &Range<usize>, dice: &mut Dice) {
    for cell in rows
        .clone()
        .flat_map(|row| cols.clone().map(move |col| Cell::new(row, col)))
    {
        if is_corner(grid, cell) {
            for side in Direction::ALL {
                grid.set_wall(cell, side, false);
            }
        }
    }
    for attempt in 0..TRIES {
        let cell = Cell::new(pick(rows, dice), pick(cols, dice));
        // Two corners close together in one line look like an accident.
        let is_in_line = |side| {
            let line = std::iter::successors(Some(cell), |&at| grid.neighbour(at, side));
            line.take(4).any(|at| is_corner(grid, at))
        };
        if is_clear(grid, cell)
            && (attempt >= TRIES / 2 || !Direction::ALL.into_iter().any(is_in_line))
        {
            grid.set_wall(cell, [Up, Down][dice.below(2)], true);
            grid.set_wall(cell, [Left, Right][dice.below(2)], true);
            return;
        }
    }
}

/// Takes the stub away from a stretch of the rim on this `side`, and puts a new one in.
fn roll_stub(grid: &mut Grid, side: Direction, stretch: &Range<usize>, dice: &mut Dice) {
    let (bottom, right) = (grid.height() - 1, grid.width() - 1);
    let cell_at = |place| match side {
        Up => Cell::new(0, place),
        Down => Cell::new(bottom, place),
        Left => Cell::new(place, 0),
        Right => Cell::new(place, right),
    };
    let along = if matches!(side, Up | Down) {
        Right
    } else {
        Down
    };
    // The stub follows its cell, so the stretch's last cell is left out to keep stubs apart.
    let places = stretch.start..(stretch.end - 1).max(stretch.start + 1);
    for place in places.clone() {
        grid.set_wall(cell_at(place), along, false);
    }
    let inward = side.opposite();
    for _ in 0..TRIES {
        let place = pick(&places, dice);
        let (before, after) = (cell_at(place), cell_at(place + 1));
        let is_free = |cell| grid.step(cell, inward).is_some();
        let goes_on = grid
            .step(before, inward)
            .and_then(|inner| grid.step(inner, along));
        if is_free(before) && is_free(after) && goes_on.is_some() {
            grid.set_wall(before, along, true);
            return;
        }
    }
}

impl Walls {
    fn zones(self, grid: &Grid) -> [Parts; 2] {
        [grid.height(), grid.width()].map(|side| Parts::new(side, self.spacing))
    }

    fn stretches(self, grid: &Grid, side: Direction) -> Parts {
        let length = if matches!(side, Up | Down) {
            grid.width()
        } else {
            grid.height()
        };
        Parts::new(length, 2 * self.spacing)
    }
}

impl Scenery for Walls {
    fn scatter(&self, grid: &mut Grid, dice: &mut Dice, budget: &mut Budget) -> Limited<()> {
        let (height, width) = (grid.height(), grid.width());
        if height.min(width) >= SMALLEST_SIDE_WITH_CENTRE {
            for row in (height - 1) / 2..=height / 2 {
                for col in (width - 1) / 2..=width / 2 {
                    grid.set_block(Cell::new(row, col), true);
                }
            }
        }
        let [rows, cols] = self.zones(grid);
        for band in rows.all() {
            for zone in cols.all() {
                roll_corner(grid, &band, &zone, dice);
                budget.spend(8)?;
            }
        }
        for side in Direction::ALL {
            for stretch in self.stretches(grid, side).all() {
                roll_stub(grid, side, &stretch, dice);
            }
        }
        Ok(())
    }

    fn change(&self, grid: &mut Grid, near: Cell, dice: &mut Dice) {
        let rim = Direction::ALL
            .into_iter()
            .find(|&side| grid.neighbour(near, side).is_none());
        if let Some(side) = rim {
            let place = if matches!(side, Up | Down) {
                near.col
            } else {
                near.row
            };
            if let Some(stretch) = self.stretches(grid, side).around(place) {
                roll_stub(grid, side, &stretch, dice);
            }
        } else {
            let [rows, cols] = self.zones(grid);
            if let Some((rows, cols)) = rows.around(near.row).zip(cols.around(near.col)) {
                roll_corner(grid, &rows, &cols, dice);
            }
        }
    }

    fn suits_goal(&self, grid: &Grid, cell: Cell) -> bool {
        let has_no_inside = grid.height().min(grid.width()) < 3;
        has_no_inside || is_corner(grid, cell)
    }
}
