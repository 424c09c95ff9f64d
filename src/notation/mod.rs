//! Boards as text.

mod format;

use std::str::FromStr;

pub use format::format;

use crate::{ArgumentError, Board, BoardError, BoardErrorCode, Cell, Direction, Robot};

/// Maps other characters onto the notation's.
#[derive(Clone, Debug, Default)]
pub struct Legend(Vec<(char, char)>);

impl Legend {
    /// Reads `from` as `to`.
    ///
    /// # Errors
    ///
    /// When `to` is not a cell of the notation.
    pub fn insert(&mut self, from: char, to: char) -> Result<(), ArgumentError> {
        if !matches!(to, '.' | 'D' | 'R' | 'G' | '1'..='9') {
            return Err(ArgumentError::new("A legend maps onto . D R G or 1 to 9."));
        }
        self.0.insert(0, (from, to));
        Ok(())
    }

    /// Reads a board from text.
    ///
    /// # Errors
    ///
    /// When the input is not a board.
    pub fn parse(&self, text: &str) -> Result<Board, BoardError> {
        self.parse_rows(&text.lines().collect::<Vec<_>>())
    }

    /// Reads a board from its rows.
    ///
    /// # Errors
    ///
    /// When the input is not a board.
    pub fn parse_rows(&self, rows: &[impl AsRef<str>]) -> Result<Board, BoardError> {
        read(&rows.iter().map(AsRef::as_ref).collect::<Vec<_>>(), self)
    }

    /// Reads a board from a matrix of characters.
    ///
    /// # Errors
    ///
    /// When the input is not a board.
    pub fn parse_matrix(&self, rows: &[&[&str]]) -> Result<Board, BoardError> {
        self.parse_rows(&rows.iter().map(|row| row.concat()).collect::<Vec<_>>())
    }

    /// Reads every board in the text.
    ///
    /// # Errors
    ///
    /// When the input is not a board.
    pub fn parse_all(&self, text: &str) -> Result<Vec<Board>, BoardError> {
        text.split_terminator("\n\n")
            .map(|part| self.parse(part))
            .collect()
    }
}

/// Reads a board from text.
///
/// # Errors
///
/// When the input is not a board.
pub fn parse(text: &str) -> Result<Board, BoardError> {
    Legend::default().parse(text)
}

/// Reads a board from its rows.
///
/// # Errors
///
/// When the input is not a board.
pub fn parse_rows(rows: &[impl AsRef<str>]) -> Result<Board, BoardError> {
    Legend::default().parse_rows(rows)
}

/// Reads a board from a matrix of characters.
///
/// # Errors
///
/// When the input is not a board.
pub fn parse_matrix(rows: &[&[&str]]) -> Result<Board, BoardError> {
    Legend::default().parse_matrix(rows)
}

/// Reads every board in the text.
///
/// # Errors
///
/// When the input is not a board.
pub fn parse_all(text: &str) -> Result<Vec<Board>, BoardError> {
    Legend::default().parse_all(text)
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        parse(text)
    }
}

fn read(rows: &[&str], legend: &Legend) -> Result<Board, BoardError> {
    let first = rows
        .first()
        .ok_or(BoardError::new(BoardErrorCode::Empty, "There is no board."))?;
    let under = rows
        .last()
        .and_then(|line| line.strip_prefix("goal under "));
    let under = under.and_then(|label| label.chars().next());
    let rows = &rows[..rows.len() - usize::from(under.is_some())];
    let step = if first.starts_with('+') { 2 } else { 1 };
    let mut builder = Board::builder(rows.len() / step, first.len() / step)?;
    for (y, line) in rows.iter().enumerate() {
        if line.len() != first.len() {
            let message = format!("Row {} differs in length from the first.", y + 1);
            return Err(BoardError::new(BoardErrorCode::RaggedRows, message).in_row(y));
        }
        for (x, mark) in line.chars().enumerate() {
            let cell = Cell::new(y / step, x / step);
            let mark = legend
                .0
                .iter()
                .find(|pair| pair.0 == mark)
                .map_or(mark, |pair| pair.1);
            if Some(mark) == under {
                builder.goal(cell);
            }
            match (mark, Robot::from_label(mark)) {
                (_, Some(robot)) => builder.robot(robot, cell),
                ('D', _) => builder.block(cell),
                ('G', _) => builder.goal(cell),
                ('|', _) if step == 2 && x + 1 < line.len() => builder.wall(cell, Direction::Left),
                ('-', _) if step == 2 && y + 1 < rows.len() => builder.wall(cell, Direction::Up),
                ('.', _) => continue,
                ('+' | '-' | '|' | ' ', _) if step == 2 => continue,
                _ => {
                    let message = format!("There is an unknown character at {cell}.");
                    return Err(BoardError::new(BoardErrorCode::UnknownCell, message).at(cell));
                }
            };
        }
    }
    builder.build()
}
