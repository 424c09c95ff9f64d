//! Every slide of one kind of robot, laid out so that each takes constant time.
//!
//! No two steps lead to the same step, so the steps of a board fall into tracks. These are laid end
//! to end, and a slide is a stretch of one of them:
//!
//! ```text
//!   a . \ .       place   0  1  2  3  4       From a, a lone robot has a reach of 4.
//!   . . b .       step    a> .> \v bv .v      b has place 3, so it cuts that to 3 - 0 - 1.
//!   . . . .
//! ```
//!
//! A robot behind the mover, or on another track, gives a gap beyond the reach. A track that is a
//! loop is laid twice, after a lap of empty places, so that a robot behind is also found a lap ahead.

use std::hint::black_box;

use wide::u32x4;

use super::budget::{Budget, Limited};
use crate::{Direction, board::grid::Exits, rules::Course};

/// A step of a track: its cell's index, whether a slide ends there, whether it may, and its heading.
#[derive(Clone, Copy, Default)]
pub(super) struct TrackStep(u32);

impl TrackStep {
    #[inline]
    pub fn cell(self) -> u32 {
        self.0 >> 4
    }

    #[inline]
    pub fn heading(self) -> Direction {
        Direction::ALL[self.0 as usize & 3]
    }

    #[inline]
    pub fn is_allowed(self) -> bool {
        self.0 & 4 != 0
    }

    #[inline]
    fn ends_slide(self) -> bool {
        self.0 & 8 != 0
    }
}

/// The four slides from a cell, in the order of [`Direction::ALL`].
#[derive(Clone, Copy, Default)]
struct CellRays {
    /// Where each starts in the tracks, or 0 on a block.
    place: u32x4,
    /// How many steps a lone robot takes.
    reach: u32x4,
}

/// Cells are addressed by their index in the grid.
pub(super) struct Rays {
    cells: Vec<CellRays>,
    tracks: Vec<TrackStep>,
    /// Whether any track turns, and so can meet a robot in any direction.
    has_bends: bool,
    /// The length of the loop that each slide is on, or 0. Empty if there are no loops.
    laps: Vec<u32x4>,
}

impl Rays {
    pub fn bytes_without_loops(cells: usize) -> usize {
        cells * size_of::<CellRays>() + (4 * cells + 1) * size_of::<TrackStep>()
    }

    pub fn new(course: &Course, exits: &Exits, budget: &mut Budget) -> Limited<Self> {
        let grid = course.grid;
        let mut tracks = Vec::new();
        budget.reserve(&mut tracks, 4 * grid.len() + 1)?;
        tracks.push(TrackStep::default());
        let mut rays = Self {
            cells: budget.filled(CellRays::default(), grid.len())?,
            tracks,
            has_bends: false,
            laps: Vec::new(),
        };
        let mut steps = 0;
        for cell in 0..grid.len() {
            budget.spend(usize::from(cell % 4 == 0))?;
            if !grid.floor_at(cell).can_enter() {
                continue;
            }
            steps += 4;
            for back in Direction::ALL {
                if exits.step(cell, back).is_none() {
                    let heading = course.turn(cell, back.opposite());
                    rays.lay(course, exits, (cell, heading), false, budget)?;
                }
            }
        }
        // What no track has reached from a barrier lies on a loop.
        let on_loops = steps - (rays.tracks.len() - 1);
        if on_loops == 0 {
            return Ok(rays);
        }
        let len = rays.tracks.len() + 3 * on_loops;
        budget.reserve(&mut rays.tracks, len)?;
        rays.laps = budget.filled(u32x4::splat(0), grid.len())?;
        for cell in 0..grid.len() {
            for heading in Direction::ALL {
                if rays.place(cell, heading) == 0 && grid.floor_at(cell).can_enter() {
                    rays.lay(course, exits, (cell, heading), true, budget)?;
                }
            }
        }
        Ok(rays)
    }

    /// Appends the track that begins on a cell with a heading.
    #[inline(never)]
    fn lay(
        &mut self,
        course: &Course,
        exits: &Exits,
        start: (usize, Direction),
        is_loop: bool,
        budget: &mut Budget,
    ) -> Limited<()> {
        let grid = course.grid;
        let sticky_goal = course.sticky_goal.map(|goal| grid.index(goal));
        let mut first = self.tracks.len();
        let (mut cell, mut heading) = start;
        loop {
            let floor = grid.floor_at(cell);
            let ends_slide = floor.ends_slide() || sticky_goal == Some(cell);
            let flags = u32::from(ends_slide) << 3 | u32::from(floor.can_hold()) << 2;
            self.tracks
                .push(TrackStep((cell as u32) << 4 | flags | heading as u32));
            self.has_bends |= heading != start.1;
            let Some(next) = exits.step(cell, heading) else {
                break;
            };
            (cell, heading) = (next, course.turn(next, heading));
            if (cell, heading) == start {
                break;
            }
        }
        let length = self.tracks.len() - first;
        if is_loop {
            for _ in 0..2 {
                self.tracks.extend_from_within(first..first + length);
            }
            first += length;
        }
        let mut end = self.tracks.len() - 1;
        for place in (first..self.tracks.len()).rev() {
            let step = self.tracks[place];
            let (cell, side) = (step.cell() as usize, step.heading() as usize);
            let rays = &mut self.cells[cell];
            rays.place.as_mut_array()[side] = place as u32;
            rays.reach.as_mut_array()[side] = (end - place).min(length) as u32;
            if is_loop {
                self.laps[cell].as_mut_array()[side] = length as u32;
            }
            if step.ends_slide() {
                end = place;
            }
        }
        budget.spend(length / 4)
    }

    #[inline]
    fn place(&self, cell: usize, direction: Direction) -> usize {
        self.cells[cell].place.as_array()[direction as usize] as usize
    }

    /// How many steps a lone robot takes in each direction.
    #[inline]
    pub fn reach(&self, cell: usize) -> u32x4 {
        self.cells[cell].reach
    }

    /// The steps of a lone robot's slide, as [`Course::trail`] has them.
    #[inline]
    pub fn ahead(&self, cell: usize, direction: Direction) -> &[TrackStep] {
        let reach = self.reach(cell).as_array()[direction as usize] as usize;
        &self.tracks[self.place(cell, direction) + 1..][..reach]
    }

    #[inline]
    pub fn can_rest(&self, cell: usize) -> bool {
        self.tracks[self.place(cell, Direction::Up)].is_allowed()
    }

    /// Whether a slide that enters a cell with this heading ends there, with no robot in its way.
    #[inline]
    pub fn stops_alone(&self, cell: usize, heading: Direction) -> bool {
        self.reach(cell).as_array()[heading as usize] == 0
            || self.tracks[self.place(cell, heading)].ends_slide()
    }

    /// The backward rays: calls `found` with the start and the direction of each slide that ends on
    /// `to`, among other robots.
    #[inline]
    pub fn origins(
        &self,
        to: usize,
        has_robot: impl Fn(usize) -> bool,
        mut found: impl FnMut(usize, Direction),
    ) {
        let is_free = |step: &&TrackStep| !has_robot(step.cell() as usize);
        for heading in Direction::ALL {
            if self.stops_alone(to, heading) || !is_free(&&self.ahead(to, heading)[0]) {
                for step in self
                    .ahead(to, heading.opposite())
                    .iter()
                    .take_while(is_free)
                {
                    if step.is_allowed() && step.cell() as usize != to {
                        found(step.cell() as usize, step.heading().opposite());
                    }
                }
            }
        }
    }

    /// Reads the ends of the lone slides from these cells, so that they are in the cache.
    #[inline]
    pub fn warm(&self, cells: impl Iterator<Item = u32> + Clone) {
        let rays = cells.map(|cell| &self.cells[cell as usize]);
        black_box(
            rays.clone()
                .fold(0, |sum, rays| sum ^ rays.reach.as_array()[0]),
        );
        let ends = rays.flat_map(|rays| (rays.place + rays.reach).to_array());
        black_box(ends.fold(0, |sum, end| sum ^ self.tracks[end as usize].0));
    }

    /// Where the four slides from a cell end, among robots on these cells. The mover may be one.
    #[inline]
    pub fn ends(&self, from: u32, robots: impl Iterator<Item = u32>) -> [TrackStep; 4] {
        let CellRays { place, mut reach } = self.cells[from as usize];
        let adjacent = place + u32x4::splat(1);
        if self.has_bends {
            let lap = self.laps.get(from as usize).copied().unwrap_or_default();
            for robot in robots.filter(|&robot| robot != from) {
                for place in self.cells[robot as usize].place.to_array() {
                    let gap = u32x4::splat(place) - adjacent;
                    reach = reach.min(gap).min(gap + lap);
                }
            }
        } else {
            for robot in robots {
                reach = reach.min(self.cells[robot as usize].place - adjacent);
            }
        }
        (place + reach)
            .to_array()
            .map(|end| self.tracks[end as usize])
    }
}
