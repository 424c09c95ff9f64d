//! A board as one robot meets it, a step at a time, with no other robot in the way.

use super::{Floor, Move};
use crate::{Board, Cell, Color, Direction, Robot, Rules, board::Grid};

/// A robot on a cell, and the way it is about to leave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub cell: Cell,
    pub heading: Direction,
}

#[derive(Clone, Copy)]
pub(crate) struct Course<'a> {
    pub grid: &'a Grid,
    color: Option<Color>,
    /// The goal, if it stops this robot.
    pub sticky_goal: Option<Cell>,
}

impl<'a> Course<'a> {
    /// `rules` are those of the call, which override the board's.
    pub fn new(board: &'a Board, robot: Robot, rules: Rules) -> Self {
        let rules = rules.on_board(board);
        Self {
            grid: &board.grid,
            color: board.color(robot),
            sticky_goal: (rules.has_goal_stops() && rules.lets_take_goal(robot))
                .then_some(board.goal),
        }
    }

    /// Whether two robots of one board slide alike everywhere.
    pub fn is_like(&self, other: &Self) -> bool {
        let tells_apart = |color| [self.color, other.color].contains(&Some(color));
        let mut favoured =
            (self.grid.special_floors()).filter_map(|(_, floor)| floor.favoured_color());
        self.sticky_goal == other.sticky_goal
            && (self.color == other.color || !favoured.any(tells_apart))
    }

    /// The next cell that the robot enters, unless the rim, a wall or a block is in the way.
    #[inline]
    pub fn step(&self, from: Cell, heading: Direction) -> Option<Step> {
        let cell = self.grid.step(from, heading)?;
        let heading = self.turn(self.grid.index(cell), heading);
        Some(Step { cell, heading })
    }

    /// The way the robot goes on after it enters the cell with this index.
    #[inline]
    pub fn turn(&self, index: usize, heading: Direction) -> Direction {
        self.grid.floor_at(index).turn(heading, self.color)
    }

    /// Whether a slide ends as it enters this cell.
    #[inline]
    pub fn ends_slide(&self, cell: Cell) -> bool {
        self.floor(cell).ends_slide() || self.sticky_goal == Some(cell)
    }

    /// Whether a slide may end on this cell.
    #[inline]
    pub fn can_rest(&self, cell: Cell) -> bool {
        self.floor(cell).can_hold()
    }

    /// Every step of a slide. One that would never end is cut off when it is back at its start.
    ///
    /// This is also the backward ray: a slide that arrives on a cell can have started wherever a
    /// robot can rest on the trail in the opposite direction.
    #[inline]
    pub fn trail(self, cell: Cell, heading: Direction) -> impl Iterator<Item = Step> + use<'a> {
        let start = Step { cell, heading };
        let mut last = Some(start);
        std::iter::from_fn(move || {
            let from = last.take()?;
            let step = self.step(from.cell, from.heading)?;
            last = (step != start && !self.ends_slide(step.cell)).then_some(step);
            Some(step)
        })
    }

    /// The cells that turned a move. `open_steps` counts the open floor straight ahead of a cell.
    pub(super) fn via(
        self,
        slide: Move,
        mut open_steps: impl FnMut(Cell, Direction) -> usize,
    ) -> impl Iterator<Item = Cell> {
        let (mut cell, mut heading) = (slide.from, slide.direction);
        let next_turn = move || {
            while self.grid.contains(cell) {
                let step = self.step(cell.moved(heading, open_steps(cell, heading)), heading)?;
                cell = step.cell;
                if std::mem::replace(&mut heading, step.heading) != heading {
                    return Some(cell);
                }
            }
            None
        };
        std::iter::from_fn(next_turn).take(slide.deflections as usize)
    }

    /// How many steps a slide takes on a plain grid: the length of its [`trail`](Self::trail), sooner.
    #[inline]
    pub fn plain_length(&self, from: Cell, heading: Direction) -> usize {
        let to_goal = self
            .sticky_goal
            .and_then(|goal| from.steps_to(goal, heading));
        self.grid
            .open_steps(from, heading, to_goal.unwrap_or(usize::MAX))
    }

    #[inline]
    pub(super) fn floor(&self, cell: Cell) -> Floor {
        self.grid.floor(cell)
    }
}
