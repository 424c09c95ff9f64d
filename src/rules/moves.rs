//! A move that was made, and why one may not be.

use super::Course;
use crate::{Board, Cell, Direction, Robot};

/// One slide of one robot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub(super) robot: Robot,
    pub(super) direction: Direction,
    pub(super) from: Cell,
    pub(super) to: Cell,
    pub(super) deflections: u32,
}

impl Move {
    /// The straight slide between two different cells of one row or column.
    pub(crate) fn between(robot: Robot, from: Cell, to: Cell) -> Self {
        let direction = match (from.row == to.row, to < from) {
            (false, true) => Direction::Up,
            (false, false) => Direction::Down,
            (true, true) => Direction::Left,
            (true, false) => Direction::Right,
        };
        Self {
            robot,
            direction,
            from,
            to,
            deflections: 0,
        }
    }

    /// The robot that slides.
    pub fn robot(self) -> Robot {
        self.robot
    }

    /// The way it starts. A deflector may turn it: see [`Board::via`].
    pub fn direction(self) -> Direction {
        self.direction
    }

    /// Where it starts.
    pub fn from(self) -> Cell {
        self.from
    }

    /// Where it comes to rest.
    pub fn to(self) -> Cell {
        self.to
    }
}

/// Lets [`replay`](crate::replay()) take the moves that [`path`](crate::path) returns.
impl From<Move> for (Robot, Direction) {
    fn from(slide: Move) -> Self {
        (slide.robot, slide.direction)
    }
}

impl Board {
    /// The deflectors that turned a move made on this board, in order.
    pub fn via(&self, slide: Move) -> impl Iterator<Item = Cell> {
        let open_steps = |cell, heading| self.grid.open_steps(cell, heading, usize::MAX);
        Course::new(self, slide.robot, self.rules).via(slide, open_steps)
    }
}

/// The rule that forbids a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Refusal {
    /// It would enter a hole.
    Hole,
    /// It would end on a deflector.
    Deflector,
    /// Deflectors would send it round for ever.
    Endless,
    /// It would stop on the goal before the robot has turned.
    NotTurned,
    /// It would go straight back the way that the last move came.
    StraightBack,
}

impl Refusal {
    /// The reason as JavaScript sees it, such as `"not-turned"`.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Hole => "hole",
            Self::Deflector => "deflector",
            Self::Endless => "endless",
            Self::NotTurned => "not-turned",
            Self::StraightBack => "straight-back",
        }
    }
}
