//! Shortest solutions for sliding-robot puzzles.

mod board;
mod notation;

pub use board::{
    Board, BoardBuilder, BoardError, BoardErrorCode, Cell, Detail, Direction, Robot, Wall,
};
pub use notation::{parse, parse_rows};
