//! Putting a board together, and checking that its parts agree.

use super::{Board, BoardError, BoardErrorCode, Cell, Detail, Direction, Grid, Robot, limits};

/// Collects a board's parts, in any order. See [`Board::builder`].
#[derive(Clone, Debug)]
pub struct BoardBuilder {
    grid: Grid,
    robots: [Option<Cell>; Robot::COUNT],
    goal: Option<Cell>,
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
            goal: None,
            first_fault: None,
        })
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
        if self.is_on_grid("A block", cell) {
            self.grid.set_block(cell, true);
        }
        self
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
    /// two robots share a cell, or the board is too large to have helpers.
    pub fn build(self) -> Result<Board, BoardError> {
        let Self {
            grid,
            robots,
            goal,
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
        let board = Board { grid, robots, goal };
        limits::check_size(
            board.height() as u64,
            board.width() as u64,
            board.has_helpers(),
        )?;
        check_overlaps(&board)?;
        Ok(board)
    }

    fn is_on_grid(&mut self, part: &str, cell: Cell) -> bool {
        let (height, width) = (self.grid.height(), self.grid.width());
        let inside = cell.row < height && cell.col < width;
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
    if board.grid.is_block(board.goal) {
        let message = format!(
            "The goal is on a block at {}. Move one of them.",
            board.goal
        );
        return Err(invalid(message).at(board.goal));
    }
    for (robot, cell) in board.robots() {
        let other = board
            .robots()
            .find(|&(other, at)| other < robot && at == cell);
        let message = match other {
            Some((other, _)) => format!("Robots {other} and {robot} are both at {cell}."),
            None if board.grid.is_block(cell) => format!("Robot {robot} is on a block at {cell}."),
            None => continue,
        };
        let error = invalid(message + " Move one of them.").at(cell);
        return Err(error.with_found(Detail::Text(robot.to_string())));
    }
    Ok(())
}

fn invalid(message: String) -> BoardError {
    BoardError::new(BoardErrorCode::InvalidBoard, message)
}
