//! Shortest solutions for sliding-robot puzzles.

mod argument_error;
mod board;
mod explore;
mod generate;
mod notation;
mod replay;
mod rules;
mod search;
#[cfg(all(feature = "js", target_arch = "wasm32"))]
mod wasm;

pub use argument_error::ArgumentError;
pub use board::{
    Board, BoardBuilder, BoardError, BoardErrorCode, Cell, Detail, Direction, Robot, Wall,
};
pub use explore::{Exploration, Verdict, explore};
pub use generate::{GenerateError, Request, Style, generate};
pub use notation::{Legend, format, parse, parse_all, parse_matrix, parse_rows};
pub use replay::{Replay, replay};
pub use rules::{Move, Rules};
pub use search::{Progress, SearchLimitCode, SearchLimitError, SearchOptions, path, solve};
