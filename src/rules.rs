//! How robots slide. Everything else either calls this or is tested against it.

use std::iter;

use crate::{Board, Cell, Direction, Robot, board::Grid};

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

impl Grid {
    /// The next cell in a direction, unless the rim, a wall or a block is in the way.
    #[inline]
    pub fn step(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        self.neighbour(cell, direction)
            .filter(|&next| !self.has_wall(cell, direction) && !self.is_block(next))
    }
}

impl Board {
    /// The cells that `robot` enters when it slides from `from` while the others stand still.
    pub(crate) fn slide(
        &self,
        robot: Robot,
        from: Cell,
        direction: Direction,
        rules: Rules,
    ) -> impl Iterator<Item = Cell> {
        let mut others = self.robots;
        others[robot.index()] = None;
        let has_others = self.has_helpers();
        let enter = move |cell| {
            self.grid
                .step(cell, direction)
                .filter(|&next| !(has_others && others.contains(&Some(next))))
        };
        let trap = (rules.goal_stops && robot == Robot::R).then_some(self.goal);
        iter::successors(enter(from), move |&cell| {
            if Some(cell) == trap {
                None
            } else {
                enter(cell)
            }
        })
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.start() == self.goal
    }
}
