//! How the robots of the easier games slide: each like any real robot that could play its role.

use crate::{Direction, rules::Rays, search::puzzle::Puzzle};

pub(super) struct Roles<'a> {
    pub cells: usize,
    pub goal: usize,
    pub r: Role<'a>,
    pub helper: Role<'a>,
    pub anyone: Role<'a>,
}

pub(super) struct Role<'a>(pub Vec<&'a Rays>);

impl<'a> Roles<'a> {
    pub fn new(puzzle: &Puzzle<'a>) -> Self {
        let first_helper = usize::from(puzzle.takers == 1);
        Self {
            cells: puzzle.cells(),
            goal: puzzle.goal as usize,
            r: Role(puzzle.kinds_among(0..puzzle.takers)),
            helper: Role(puzzle.kinds_among(first_helper..puzzle.robots())),
            anyone: Role(puzzle.kinds_among(0..puzzle.robots())),
        }
    }
}

impl Role<'_> {
    /// Calls `found` with each cell from which a slide ends on `to`, if at most one other robot is
    /// on the board.
    #[inline]
    pub fn origins(&self, to: usize, other: Option<usize>, mut found: impl FnMut(usize)) {
        for rays in &self.0 {
            rays.origins(to, |cell| Some(cell) == other, |from, _| found(from));
        }
    }

    /// The cell on which a robot could stop one that arrives on `stop` with this heading.
    #[inline]
    pub fn blocker(&self, stop: usize, heading: Direction) -> Option<usize> {
        let next = self
            .0
            .iter()
            .find_map(|rays| rays.ahead(stop, heading).first())?;
        (next.is_allowed() && self.0[0].can_rest(stop)).then_some(next.cell() as usize)
    }

    /// The cells from which a slide arrives on `stop` with this heading, if nothing is in its way.
    #[inline]
    pub fn behind(&self, stop: usize, heading: Direction) -> impl Iterator<Item = usize> {
        (self.0.iter())
            .flat_map(move |rays| rays.ahead(stop, heading.opposite()))
            .filter(|step| step.is_allowed())
            .map(|step| step.cell() as usize)
    }
}
