//! Letting a robot that can stop anywhere walk first, for a whole table at once.

use wide::u8x16;

use super::{
    matrix::{FAR, Matrix, lower},
    roles::Roles,
};
use crate::{
    Direction,
    search::budget::{Budget, Limited},
};

/// Each lane holds cells that are at most one move apart. On plain floor it is a straight run
/// between barriers. It bends at a deflector, and where robots go different ways it has them all.
pub(super) struct Lanes {
    /// Each cell's vertical and horizontal lane.
    of_cell: Vec<[u32; 2]>,
    /// The lanes that cross each lane.
    crossing: Vec<Vec<u32>>,
    /// Scratch space: the least value in each lane.
    least: Vec<Strip>,
}

/// As many columns as are worked on together. More would not fit in registers.
type Strip = [u8x16; STRIP];
const STRIP: usize = 4;

impl Lanes {
    pub fn new(roles: &Roles) -> Self {
        const NONE: u32 = u32::MAX;
        let mut of_cell = vec![[NONE; 2]; roles.cells];
        let mut crossing: Vec<Vec<u32>> = Vec::new();
        let mut edge = Vec::new();
        for seed in 0..2 * roles.cells {
            if of_cell[seed / 2][seed % 2] != NONE {
                continue;
            }
            edge.push((seed / 2, seed % 2));
            while let Some((cell, axis)) = edge.pop() {
                if std::mem::replace(&mut of_cell[cell][axis], crossing.len() as u32) != NONE {
                    continue;
                }
                for rays in roles.anyone.0.iter().filter(|rays| rays.can_rest(cell)) {
                    for &direction in &Direction::ALL[2 * axis..][..2] {
                        let next = rays
                            .ahead(cell, direction)
                            .iter()
                            .find(|it| it.is_allowed());
                        edge.extend(next.map(|it| (it.cell() as usize, it.heading() as usize / 2)));
                    }
                }
            }
            crossing.push(Vec::new());
        }
        for &[vertical, horizontal] in &of_cell {
            crossing[vertical as usize].push(horizontal);
            crossing[horizontal as usize].push(vertical);
        }
        Self {
            of_cell,
            crossing,
            least: Vec::new(),
        }
    }

    /// Lets the robot whose cell picks the row walk first, stopping anywhere: each row becomes the
    /// least, over all rows, of that row plus the moves from this row's cell to that one's.
    pub fn spread(&mut self, matrix: &mut Matrix, budget: &mut Budget) -> Limited<()> {
        let one = u8x16::splat(1);
        for first in (0..matrix.span()).step_by(STRIP) {
            self.least.clear();
            self.least
                .resize(self.crossing.len(), [u8x16::splat(FAR); STRIP]);
            for (cell, lanes) in self.of_cell.iter().enumerate() {
                for &lane in lanes {
                    lower(
                        &mut self.least[lane as usize],
                        &matrix.row(cell)[first..],
                        0,
                    );
                }
            }
            while self.relax() {
                budget.spend(self.of_cell.len() / 4)?;
            }
            for (cell, lanes) in self.of_cell.iter().enumerate() {
                let [vertical, horizontal] = lanes.map(|lane| &self.least[lane as usize]);
                let values = matrix.row_mut(cell)[first..].iter_mut();
                for (value, (&a, &b)) in values.zip(vertical.iter().zip(horizontal)) {
                    *value = (*value).min(a.min(b).saturating_add(one));
                }
            }
        }
        Ok(())
    }

    /// Lowers each lane to one more than the lanes that cross it. Returns whether any changed.
    fn relax(&mut self) -> bool {
        let mut changes = u8x16::splat(0);
        for (lane, crossing) in self.crossing.iter().enumerate() {
            let mut nearest = [u8x16::splat(FAR); STRIP];
            for &other in crossing {
                lower(&mut nearest, &self.least[other as usize], 0);
            }
            let before = self.least[lane];
            lower(&mut self.least[lane], &nearest, 1);
            for (old, new) in before.into_iter().zip(self.least[lane]) {
                changes |= old ^ new;
            }
        }
        changes != u8x16::splat(0)
    }
}
