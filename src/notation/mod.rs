//! Boards as text.
//!
//! ```text
//! clean input    literal ---------------------------.
//! rows, matrix   normalise -> array ----------------+-> cells or drawing -> Board
//! pasted text    normalise -> text (finds the rows) -'
//! ```
//!
//! Every stage is linear. A stage that cannot tell two readings apart reports a `Fault`.

mod alphabet;
mod array;
mod cells;
mod drawing;
mod fault;
mod format;
mod legend;
mod literal;
mod markup;
mod normalise;
mod text;

use std::{ops::Range, str::FromStr};

use fault::Problem;
pub use format::format;
pub use legend::Legend;
use normalise::Source;

use crate::{Board, BoardError, BoardErrorCode, Detail, board::limits::MAX_CHARACTERS};

type Span = Range<usize>;

/// Reads the one board in a text: the notation, or a literal, a table or a code block that holds it.
///
/// ```
/// let board = ricochet_robot::parse(r#"String[] board = {"R.D", "..G"};"#)?;
/// assert_eq!(board.to_string(), "R.D\n..G");
/// # Ok::<(), ricochet_robot::BoardError>(())
/// ```
///
/// # Errors
///
/// When the text holds no board, a damaged one or several, or reads in two ways.
pub fn parse(text: &str) -> Result<Board, BoardError> {
    Legend::default().parse(text)
}

/// Reads every board in a text, in order.
///
/// # Errors
///
/// When one of them is damaged, or reads in two ways.
pub fn parse_all(text: &str) -> Result<Vec<Board>, BoardError> {
    Legend::default().parse_all(text)
}

/// Reads a board from its rows, or from the lines of its wall drawing.
///
/// # Errors
///
/// When the rows are not a board. Case, padding and empty rows are forgiven, but not prose.
pub fn parse_rows(rows: &[impl AsRef<str>]) -> Result<Board, BoardError> {
    Legend::default().parse_rows(rows)
}

/// Reads a board from rows of single characters.
///
/// # Errors
///
/// When an item is not one character, or the rows are not a board.
pub fn parse_matrix(rows: &[&[&str]]) -> Result<Board, BoardError> {
    Legend::default().parse_matrix(rows)
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        parse(text)
    }
}

impl Legend {
    /// [`parse`], with this legend.
    ///
    /// # Errors
    ///
    /// As for [`parse`].
    pub fn parse(&self, text: &str) -> Result<Board, BoardError> {
        let mut boards = self.read_text(text, true)?;
        boards
            .pop()
            .ok_or_else(|| Problem::Empty.at(0..0).into_error(self.pasted("")))
    }

    /// [`parse_all`], with this legend.
    ///
    /// # Errors
    ///
    /// As for [`parse_all`].
    pub fn parse_all(&self, text: &str) -> Result<Vec<Board>, BoardError> {
        self.read_text(text, false)
    }

    /// [`parse_rows`], with this legend.
    ///
    /// # Errors
    ///
    /// As for [`parse_rows`].
    pub fn parse_rows(&self, rows: &[impl AsRef<str>]) -> Result<Board, BoardError> {
        array::read_rows(rows.len(), &|index| rows[index].as_ref(), self)
    }

    /// [`parse_matrix`], with this legend.
    ///
    /// # Errors
    ///
    /// As for [`parse_matrix`].
    pub fn parse_matrix(&self, rows: &[&[&str]]) -> Result<Board, BoardError> {
        array::read_matrix(rows, self)
    }

    fn read_text(&self, text: &str, only_one: bool) -> Result<Vec<Board>, BoardError> {
        check_length(&mut std::iter::once(text))?;
        if self.is_empty()
            && let Some(result) = literal::read_text(text)
        {
            return Ok(vec![result?]);
        }
        let source = self.pasted(text);
        let mut normalised = Vec::new();
        source.normalise(&mut normalised);
        let boards = text::read(&normalised, self.get(' ').unwrap_or(b' '), only_one);
        drop(normalised);
        boards.map_err(|fault| fault.into_error(source))
    }

    fn pasted<'a>(&'a self, text: &'a str) -> Source<'a> {
        Source {
            text,
            legend: self,
            is_pasted: true,
        }
    }
}

/// Refuses too long an input without reading all of it: its pieces may share one long string.
fn check_length(pieces: &mut dyn Iterator<Item = &str>) -> Result<(), BoardError> {
    let mut length = 0;
    for piece in pieces {
        // An empty piece costs time too.
        length += piece.chars().count().max(1);
        if length > MAX_CHARACTERS {
            return Err(too_many(length, MAX_CHARACTERS, "characters"));
        }
    }
    Ok(())
}

fn too_many(found: usize, limit: usize, things: &str) -> BoardError {
    let message =
        format!("The input has more than {limit} {things}, which is the limit. Use less of it.");
    BoardError::new(BoardErrorCode::TooLarge, message)
        .with_found(Detail::Count(found as u64))
        .with_expected(Detail::Count(limit as u64))
}
