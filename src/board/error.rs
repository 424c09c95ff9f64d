//! Why some input is not a board.

use std::{error::Error, fmt};

use super::Cell;

/// The kind of a [`BoardError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BoardErrorCode {
    /// The input holds no board.
    Empty,
    /// The rows differ in length.
    RaggedRows,
    /// A character is not part of the notation.
    UnknownCell,
    /// There is no `R`.
    NoRobot,
    /// There is no goal.
    NoGoal,
    /// One robot appears twice.
    DuplicateRobot,
    /// There are two goals.
    DuplicateGoal,
    /// The text holds more than one board.
    SeveralBoards,
    /// The input is past a size limit.
    TooLarge,
    /// The parts of the board contradict each other.
    InvalidBoard,
    /// The text reads as two different valid boards.
    Ambiguous,
}

impl BoardErrorCode {
    /// The code as JavaScript sees it, such as `"ragged-rows"`.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Empty => "empty",
            Self::RaggedRows => "ragged-rows",
            Self::UnknownCell => "unknown-cell",
            Self::NoRobot => "no-robot",
            Self::NoGoal => "no-goal",
            Self::DuplicateRobot => "duplicate-robot",
            Self::DuplicateGoal => "duplicate-goal",
            Self::SeveralBoards => "several-boards",
            Self::TooLarge => "too-large",
            Self::InvalidBoard => "invalid-board",
            Self::Ambiguous => "ambiguous",
        }
    }
}

/// What a [`BoardError`] found, or expected in its place.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Detail {
    /// A short piece of text, such as a character.
    Text(String),
    /// A number, such as a row's length.
    Count(u64),
}

/// The input is not a board. The message says what is wrong, where, and how to mend it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardError(Box<Facts>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Facts {
    code: BoardErrorCode,
    message: String,
    row: Option<usize>,
    col: Option<usize>,
    offset: Option<usize>,
    found: Option<Detail>,
    expected: Option<Detail>,
}

impl BoardError {
    /// The kind of error.
    pub fn code(&self) -> BoardErrorCode {
        self.0.code
    }

    /// The board's row, from 0.
    pub fn row(&self) -> Option<usize> {
        self.0.row
    }

    /// The board's column, from 0.
    pub fn col(&self) -> Option<usize> {
        self.0.col
    }

    /// The byte index into the text, when the input was one text.
    pub fn offset(&self) -> Option<usize> {
        self.0.offset
    }

    /// What the input has.
    pub fn found(&self) -> Option<&Detail> {
        self.0.found.as_ref()
    }

    /// What it should have had.
    pub fn expected(&self) -> Option<&Detail> {
        self.0.expected.as_ref()
    }

    pub(crate) fn new(code: BoardErrorCode, message: impl Into<String>) -> Self {
        Self(Box::new(Facts {
            code,
            message: message.into(),
            row: None,
            col: None,
            offset: None,
            found: None,
            expected: None,
        }))
    }

    pub(crate) fn in_row(mut self, row: usize) -> Self {
        self.0.row = Some(row);
        self
    }

    pub(crate) fn at(mut self, cell: Cell) -> Self {
        self.0.col = Some(cell.col);
        self.in_row(cell.row)
    }

    pub(crate) fn with_offset(mut self, offset: usize) -> Self {
        self.0.offset = Some(offset);
        self
    }

    pub(crate) fn without_offset(mut self) -> Self {
        self.0.offset = None;
        self
    }

    pub(crate) fn with_found(mut self, found: Detail) -> Self {
        self.0.found = Some(found);
        self
    }

    pub(crate) fn with_expected(mut self, expected: Detail) -> Self {
        self.0.expected = Some(expected);
        self
    }
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.message)
    }
}

impl Error for BoardError {}
