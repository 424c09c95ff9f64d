//! How robots slide. Everything else either calls this or is tested against it.

use crate::{Board, Cell, Direction, Robot};

/// The choices that a game can make about its rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    pub(crate) goal_stops: bool,
}

impl Rules {
    /// The standard rules: `R` must be stopped on the goal, and may pass over it.
    pub fn new() -> Self {
        Self::default()
    }

    /// Whether `R` stops as soon as it enters the goal. Helpers always slide over it.
    #[must_use]
    pub fn goal_stops(mut self, stops: bool) -> Self {
        self.goal_stops = stops;
        self
    }
}

/// One slide of one robot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    robot: Robot,
    direction: Direction,
    from: Cell,
    to: Cell,
}

impl Move {
    /// The slide between two different cells of one row or column.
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
        }
    }

    /// The robot that slides.
    pub fn robot(self) -> Robot {
        self.robot
    }

    /// The way it slides.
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
    /// The cells that `robot` enters when it slides from `from` while the others stand still.
    #[inline]
    pub(crate) fn slide(
        &self,
        robot: Robot,
        from: Cell,
        direction: Direction,
        rules: Rules,
    ) -> impl DoubleEndedIterator<Item = Cell> + use<> {
        let mut most = usize::MAX;
        for (_, cell) in self.robots().filter(|&(other, _)| other != robot) {
            most = from
                .steps_to(cell, direction)
                .map_or(most, |steps| most.min(steps - 1));
        }
        if rules.goal_stops && robot == Robot::R {
            most = from
                .steps_to(self.goal, direction)
                .map_or(most, |steps| most.min(steps));
        }
        (0..self.grid.open_steps(from, direction, most))
            .map(move |step| from.moved(direction, step + 1))
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.start() == self.goal
    }
}
