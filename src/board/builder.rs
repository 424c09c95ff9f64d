//! Putting a board together, and checking that its parts agree.

use super::{
    Board, BoardError, BoardErrorCode, Cell, Color, Detail, Direction, Grid, Robot, limits,
};
use crate::{Rules, Slant, rules::Floor};

/// Collects a board's parts, in any order. See [`Board::builder`].
#[derive(Clone, Debug)]
pub struct BoardBuilder {
    grid: Grid,
    robots: [Option<Cell>; Robot::COUNT],
    colors: [Option<Color>; Robot::COUNT],
    goal: Option<Cell>,
    rules: Rules,
    first_fault: Option<BoardError>,
}

impl BoardBuilder {
    pub(super) fn new(height: usize, width: usize) -> Result<Self, BoardError> {
        if height == 0 || width == 0 {
            return Err(invalid(format!(
                "The board is {height} x {width}. Give it at least one row and one column."
            )));
        }
        limits::check_size(height as u64, width as u64, false)?;
        Ok(Self {
            grid: Grid::new(height, width),
            robots: [None; Robot::COUNT],
            colors: [None; Robot::COUNT],
            goal: None,
            rules: Rules::new(),
            first_fault: None,
        })
    }

    pub(super) fn from_board(board: Board) -> Self {
        Self {
            grid: board.grid,
            robots: board.robots,
            colors: board.colors,
            goal: Some(board.goal),
            rules: board.rules,
            first_fault: None,
        }
    }

    /// Places a robot, or moves it if it has a place already.
    pub fn robot(&mut self, robot: Robot, cell: Cell) -> &mut Self {
        if self.is_on_grid("A robot", cell) {
            self.robots[robot.index()] = Some(cell);
        }
        self
    }

    /// Places the goal, or moves it if it has a place already.
    pub fn goal(&mut self, cell: Cell) -> &mut Self {
        if self.is_on_grid("The goal", cell) {
            self.goal = Some(cell);
        }
        self
    }

    /// Adds a block.
    pub fn block(&mut self, cell: Cell) -> &mut Self {
        self.floor(cell, Floor::Block)
    }

    /// Adds land, which stops every robot as it enters.
    pub fn land(&mut self, cell: Cell) -> &mut Self {
        self.floor(cell, Floor::Land)
    }

    /// Adds a hole, which no move may enter.
    pub fn hole(&mut self, cell: Cell) -> &mut Self {
        self.floor(cell, Floor::Hole)
    }

    /// Adds a deflector, which turns every robot but those of its color.
    pub fn deflector(&mut self, cell: Cell, slant: Slant, color: Option<Color>) -> &mut Self {
        self.floor(cell, Floor::Deflector(slant, color))
    }

    /// Gives a robot a color.
    pub fn color(&mut self, robot: Robot, color: Color) -> &mut Self {
        self.colors[robot.index()] = Some(color);
        self
    }

    /// Sets the rules that the board is played by.
    pub fn rules(&mut self, rules: Rules) -> &mut Self {
        self.rules = rules.only_on();
        self
    }

    /// Lays a floor on a cell that has no other.
    #[inline]
    pub(crate) fn floor(&mut self, cell: Cell, floor: Floor) -> &mut Self {
        if self.grid.contains(cell) && [Floor::Open, floor].contains(&self.grid.floor(cell)) {
            self.grid.set_floor(cell, floor);
        } else {
            self.refuse_floor(cell, floor);
        }
        self
    }

    #[cold]
    fn refuse_floor(&mut self, cell: Cell, floor: Floor) {
        let (initial, rest) = floor.name().split_at(1);
        let part = initial.to_ascii_uppercase() + rest;
        if self.is_on_grid(&part, cell) && self.first_fault.is_none() {
            let other = self.grid.floor(cell).name();
            let message = format!("{part} and {other} are both at {cell}. Remove one of them.");
            self.first_fault = Some(invalid(message).at(cell));
        }
    }

    /// Adds a wall on one side of a cell. A wall on the rim changes nothing.
    pub fn wall(&mut self, cell: Cell, side: Direction) -> &mut Self {
        if self.is_on_grid("A wall", cell) {
            self.grid.set_wall(cell, side, true);
        }
        self
    }

    /// The finished board.
    ///
    /// # Errors
    ///
    /// When `R` or the goal is missing, a part is off the grid, a robot or the goal is on a block,
    /// a hole or a deflector, two robots or two floors share a cell, a color is for a robot that is
    /// missing, or the board is too large for what it holds.
    pub fn build(self) -> Result<Board, BoardError> {
        let Self {
            grid,
            robots,
            colors,
            goal,
            rules,
            first_fault,
        } = self;
        if let Some(fault) = first_fault {
            return Err(fault);
        }
        if robots[Robot::R.index()].is_none() {
            let message = "The board has no robot. Put an R on the cell where it starts.";
            return Err(BoardError::new(BoardErrorCode::NoRobot, message));
        }
        let Some(goal) = goal else {
            let message = "The board has no goal. Put a G on the cell that R must reach.";
            return Err(BoardError::new(BoardErrorCode::NoGoal, message));
        };
        let board = Board {
            grid,
            robots,
            colors,
            goal,
            rules,
        };
        limits::check_size(
            board.height() as u64,
            board.width() as u64,
            board.has_helpers(),
        )?;
        if !board.grid.is_plain() || rules.has_must_turn() {
            let things = "cells with land, holes, deflectors or must-turn";
            limits::check_count(board.grid.len() as u64, limits::MAX_CELLS_WITH_RAYS, things)?;
        }
        check_overlaps(&board)?;
        check_colors(&board)?;
        Ok(board)
    }

    fn is_on_grid(&mut self, part: &str, cell: Cell) -> bool {
        let (height, width) = (self.grid.height(), self.grid.width());
        let inside = self.grid.contains(cell);
        if !inside && self.first_fault.is_none() {
            let message = format!(
                "{part} is at {cell}, off the {height} x {width} grid. Move it, or enlarge the board."
            );
            self.first_fault = Some(invalid(message).at(cell));
        }
        inside
    }
}

fn check_overlaps(board: &Board) -> Result<(), BoardError> {
    let floor = board.grid.floor(board.goal);
    if !floor.can_hold() {
        let message = format!(
            "The goal is on {} at {}. Move one of them.",
            floor.name(),
            board.goal
        );
        return Err(invalid(message).at(board.goal));
    }
    for (robot, cell) in board.robots() {
        let other = board
            .robots()
            .find(|&(other, at)| other < robot && at == cell);
        let floor = board.grid.floor(cell);
        let message = match other {
            Some((other, _)) => format!("Robots {other} and {robot} are both at {cell}."),
            None if !floor.can_hold() => format!("Robot {robot} is on {} at {cell}.", floor.name()),
            None => continue,
        };
        let error = invalid(message + " Move one of them.").at(cell);
        return Err(error.with_found(Detail::Text(robot.to_string())));
    }
    Ok(())
}

fn check_colors(board: &Board) -> Result<(), BoardError> {
    let Some(robot) =
        Robot::all().find(|&it| board.color(it).is_some() && board.robot(it).is_none())
    else {
        return Ok(());
    };
    let message = format!(
        "Robot {robot} has a color but is not on the board. Place it, or remove the color."
    );
    Err(invalid(message).with_found(Detail::Text(robot.to_string())))
}

fn invalid(message: String) -> BoardError {
    BoardError::new(BoardErrorCode::InvalidBoard, message)
}
