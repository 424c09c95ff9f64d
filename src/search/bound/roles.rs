//! How the robots of the easier games slide: each like any real robot that could play its role.
//!
//! Only cells on which a robot can rest matter here. These are the spots, numbered in order.

use crate::{
    Direction,
    search::{puzzle::Puzzle, rays::Rays},
};

pub(super) struct Roles<'a> {
    /// Each spot's cell.
    pub cells: Vec<u32>,
    /// Each cell's spot, where it has one.
    pub spots: Vec<u32>,
    pub goal: usize,
    pub r: Vec<&'a Rays>,
    pub helper: Vec<&'a Rays>,
    pub anyone: Vec<&'a Rays>,
}

/// A robot on `blocker` stops one that arrives on `stop` with this heading.
#[derive(Clone, Copy)]
pub(super) struct Collision {
    pub blocker: usize,
    pub stop: usize,
    pub heading: Direction,
}

impl<'a> Roles<'a> {
    #[inline(never)]
    pub fn new(puzzle: &Puzzle<'a>) -> Self {
        let (mut cells, mut spots) = (Vec::new(), Vec::new());
        for cell in 0..puzzle.cells() {
            spots.push(cells.len() as u32);
            cells.extend(puzzle.rays(0).can_rest(cell).then_some(cell as u32));
        }
        let first_helper = usize::from(puzzle.takers == 1);
        Self {
            goal: spots[puzzle.goal as usize] as usize,
            cells,
            spots,
            r: puzzle.kinds_among(0..puzzle.takers),
            helper: puzzle.kinds_among(first_helper..puzzle.robots()),
            anyone: puzzle.kinds_among(0..puzzle.robots()),
        }
    }

    /// How many spots there are.
    #[inline]
    pub fn len(&self) -> usize {
        self.cells.len()
    }

    /// The spots that a lone slide passes, each with the heading that it has there.
    #[inline]
    pub fn ahead(
        &self,
        rays: &'a Rays,
        from: usize,
        direction: Direction,
    ) -> impl Iterator<Item = (usize, Direction)> {
        let steps = rays.ahead(self.cells[from] as usize, direction).iter();
        (steps.filter(|step| step.is_allowed()))
            .map(|step| (self.spots[step.cell() as usize] as usize, step.heading()))
    }

    /// The first spot of each robot's slide. They can differ only if it is not the very next cell.
    #[inline]
    pub fn next_spots(
        &self,
        from: usize,
        direction: Direction,
    ) -> impl Iterator<Item = (usize, Direction)> {
        let steps = self.anyone[0].ahead(self.cells[from] as usize, direction);
        let kinds = steps.first().map_or(0, |step| {
            if step.is_allowed() {
                1
            } else {
                self.anyone.len()
            }
        });
        (self.anyone[..kinds].iter())
            .filter_map(move |rays| self.ahead(rays, from, direction).next())
    }

    /// Every way in which one robot can stop another, by the blocker's spot.
    pub fn collisions(&self) -> Vec<Collision> {
        let mut collisions = Vec::with_capacity(4 * self.len());
        for (blocker, &cell) in self.cells.iter().enumerate() {
            for heading in Direction::ALL {
                let behind = self.anyone[0].ahead(cell as usize, heading.opposite());
                if let Some(step) = behind.first().filter(|step| step.is_allowed()) {
                    let stop = self.spots[step.cell() as usize] as usize;
                    collisions.push(Collision {
                        blocker,
                        stop,
                        heading,
                    });
                }
            }
        }
        collisions
    }
}
