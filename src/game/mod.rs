//! Positions of Ricochet Robots, Alex Randolph's board game.

mod id;
mod tile;

pub(crate) use id::board_of_id;
pub use id::{format_game, parse_game};
use tile::{Mark, marks_on};
pub use tile::{Shape, Target, Tile, game_targets};

use crate::{Board, BoardError, BoardErrorCode, Cell, Color, Robot, Rules};

/// The cells along a side of the board.
const CELLS: usize = 16;

/// A position of the board game: four tiles, the robots and a target. Every `Game` is valid.
///
/// ```
/// use ricochet_robot::{Cell, Color, Robot, game_board, parse_game};
///
/// let game = parse_game("0765+42+2E21BD0F+93")?;
/// assert_eq!(game.target_color(), Some(Color::Blue));
/// assert_eq!(game_board(&game).robot(Robot::R), Some(Cell::new(11, 13)));
/// # Ok::<(), ricochet_robot::BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    tiles: [Tile; 4],
    robots: [Option<Cell>; Color::ALL.len()],
    target: Cell,
    target_color: Option<Color>,
    deflectors: bool,
}

/// A part of a game that stands on a cell.
#[derive(Clone, Copy)]
enum Piece {
    Robot(Color),
    Target,
}

impl Game {
    /// A position. The tiles go clockwise from the top left. The target may be any cell, and with
    /// no color any robot may take it.
    ///
    /// # Errors
    ///
    /// When no robot may take the target, two robots share a cell, or a robot or the target is off
    /// the board, on the centre block or on a deflector that is in play.
    pub fn new(
        tiles: [Tile; 4],
        robots: &[(Color, Cell)],
        (target, target_color): (Cell, Option<Color>),
        deflectors: bool,
    ) -> Result<Self, BoardError> {
        let mut game = Self {
            tiles,
            robots: [None; Color::ALL.len()],
            target,
            target_color,
            deflectors,
        };
        for &(color, cell) in robots {
            game.robots[color as usize] = Some(cell);
        }
        game.check().map_err(|(_, error)| error)?;
        Ok(game)
    }

    /// The tiles, clockwise from the top left.
    pub const fn tiles(&self) -> [Tile; 4] {
        self.tiles
    }

    /// The robots, in the order of [`Color`].
    pub fn robots(&self) -> impl Iterator<Item = (Color, Cell)> {
        let places = Color::ALL.into_iter().zip(self.robots);
        places.filter_map(|(color, cell)| Some((color, cell?)))
    }

    /// The target's cell.
    pub const fn target(&self) -> Cell {
        self.target
    }

    /// The robot that must reach the target. With none, any robot may.
    pub const fn target_color(&self) -> Option<Color> {
        self.target_color
    }

    /// Whether the tiles' deflectors are in play.
    pub const fn has_deflectors(&self) -> bool {
        self.deflectors
    }

    /// The robot that becomes `R`.
    fn runner(&self) -> Option<Color> {
        let mut colors = self.robots().map(|(color, _)| color);
        colors.find(|&color| self.target_color.is_none_or(|wanted| wanted == color))
    }

    /// The first piece that is wrong, and why.
    fn check(&self) -> Result<(), (Piece, BoardError)> {
        if self.runner().is_none() {
            let message = match self.target_color {
                Some(color) => format!("The target is {color}, but no robot is. Add that robot."),
                None => "The game has no robot. Add one.".into(),
            };
            return Err((Piece::Target, invalid(message)));
        }
        let marks: Vec<Mark> = marks_on(self.tiles).collect();
        let robots = self.robots().map(|(color, at)| (Piece::Robot(color), at));
        for (piece, cell) in robots.chain([(Piece::Target, self.target)]) {
            let Some(place) = self.wrong_place(piece, cell, &marks) else {
                continue;
            };
            let name = match piece {
                Piece::Robot(color) => format!("{color} robot"),
                Piece::Target => "target".into(),
            };
            let message = format!("The {name} is {place}, at {cell}. Move it.");
            return Err((piece, invalid(message).at(cell)));
        }
        Ok(())
    }

    fn wrong_place(&self, piece: Piece, cell: Cell, marks: &[Mark]) -> Option<&'static str> {
        if cell.row >= CELLS || cell.col >= CELLS {
            return Some("off the 16 x 16 board");
        }
        if let Piece::Robot(color) = piece
            && self.robots[..color as usize].contains(&Some(cell))
        {
            return Some("on another robot");
        }
        marks.iter().find_map(|mark| match *mark {
            Mark::Block(at) if at == cell => Some("on the centre block"),
            Mark::Deflector(at, ..) if at == cell && self.deflectors => Some("on a deflector"),
            _ => None,
        })
    }

    fn board(&self) -> Result<Board, BoardError> {
        let mut builder = Board::builder(CELLS, CELLS)?;
        for mark in marks_on(self.tiles) {
            match mark {
                Mark::Wall(cell, side) => builder.wall(cell, side),
                Mark::Block(cell) => builder.block(cell),
                Mark::Deflector(cell, slant, color) if self.deflectors => {
                    builder.deflector(cell, slant, color)
                }
                _ => continue,
            };
        }
        let mut helpers = 0;
        for (color, cell) in self.robots() {
            let robot = if Some(color) == self.runner() {
                Robot::R
            } else {
                helpers += 1;
                Robot::from_index(helpers)
            };
            builder.robot(robot, cell).color(robot, color);
        }
        let rules = Rules::new().must_turn(true);
        builder.goal(self.target);
        builder.rules(rules.any_robot(self.target_color.is_none()));
        builder.build()
    }
}

/// The game's board, with its colors and the must-turn rule. `R` is the target's robot, or the
/// first when any robot may take it. The others are `1`, `2` and so on, in the order of [`Color`].
#[expect(clippy::missing_panics_doc, reason = "every game is valid")]
pub fn game_board(game: &Game) -> Board {
    game.board().expect("every game is valid")
}

fn invalid(message: String) -> BoardError {
    BoardError::new(BoardErrorCode::InvalidBoard, message)
}
