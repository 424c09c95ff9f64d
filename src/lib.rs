//! Shortest solutions for sliding-robot puzzles.

mod argument_error;
mod board;
mod notation;

pub use argument_error::ArgumentError;
pub use board::{
    Board, BoardBuilder, BoardError, BoardErrorCode, Cell, Detail, Direction, Robot, Wall,
};
pub use notation::{Legend, format, parse, parse_all, parse_matrix, parse_rows};
