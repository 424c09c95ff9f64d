//! An argument that has the wrong shape: where, and what it should have been.

use std::{error::Error, fmt};

use js_sys::{RangeError, TypeError};
use serde::de::{self, Expected, Unexpected};
use wasm_bindgen::prelude::*;

use super::host::{self, Thrown};
use crate::{BoardError, BoardErrorCode, Detail};

const LONGEST_KEY: usize = 24;

#[derive(Debug)]
pub struct Fault(Box<Facts>);

#[derive(Debug)]
struct Facts {
    /// The way from the argument to the value, such as `.walls[3].side`.
    path: String,
    problem: Problem,
    value: Option<JsValue>,
}

#[derive(Debug)]
enum Problem {
    WrongType { expected: String },
    OutOfRange { expected: String },
    UnknownKey { key: String, keys: String },
}

impl Fault {
    fn new(problem: Problem) -> Self {
        Self(Box::new(Facts {
            path: String::new(),
            problem,
            value: None,
        }))
    }

    pub fn wrong_type(expected: impl Into<String>) -> Self {
        let expected = expected.into();
        Self::new(Problem::WrongType { expected })
    }

    pub fn out_of_range(expected: impl Into<String>) -> Self {
        let expected = expected.into();
        Self::new(Problem::OutOfRange { expected })
    }

    pub fn unknown_key(key: String, keys: String) -> Self {
        Self::new(Problem::UnknownKey { key, keys })
    }

    /// Names the value at fault, unless one within it already is.
    pub fn about(mut self, value: &JsValue) -> Self {
        self.0.value.get_or_insert_with(|| value.clone());
        self
    }

    pub fn in_member(self, key: &str) -> Self {
        if key.starts_with(|initial: char| initial.is_ascii_lowercase()) {
            self.within(&format!(".{key}"))
        } else {
            self.within(&format!("[{}]", host::shown(&key.into())))
        }
    }

    pub fn in_item(self, index: u32) -> Self {
        self.within(&format!("[{index}]"))
    }

    fn within(mut self, step: &str) -> Self {
        self.0.path.insert_str(0, step);
        self
    }

    /// The `TypeError` or `RangeError` for the argument with this name.
    pub fn in_argument(self, name: &str) -> Thrown {
        self.thrown(&format!("{name}{self}"))
    }

    /// The same for options, each of which goes by its own name.
    pub fn in_options(self) -> Thrown {
        match (&self.0.problem, self.to_string()) {
            (_, message) if message.starts_with('.') => self.thrown(&message[1..]),
            (Problem::UnknownKey { key, .. }, _) if key == "legend" => self.thrown(
                "options has the key \"legend\", which only parse and parseAll take. \
                Pass parse(board, { legend }) as the board.",
            ),
            _ => self.in_argument("options"),
        }
    }

    /// The `invalid-board` error for the board or the game with this name.
    pub fn in_board(self, name: &str) -> Thrown {
        let error = BoardError::new(BoardErrorCode::InvalidBoard, format!("{name}{self}"));
        match &self.0.problem {
            Problem::UnknownKey { key, .. } => {
                let found = Detail::Text(key.chars().take(LONGEST_KEY).collect());
                error.with_found(found).into()
            }
            _ => error.into(),
        }
    }

    fn thrown(&self, message: &str) -> Thrown {
        match self.0.problem {
            Problem::OutOfRange { .. } => Thrown::new(&RangeError::new(message)),
            _ => Thrown::new(&TypeError::new(message)),
        }
    }
}

/// A sentence that lacks the argument's name at its start.
impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let path = &self.0.path;
        match &self.0.problem {
            Problem::WrongType { expected } | Problem::OutOfRange { expected } => {
                let value = host::shown(self.0.value.as_ref().unwrap_or(&JsValue::UNDEFINED));
                write!(f, "{path} must be {expected}, but it is {value}.")
            }
            Problem::UnknownKey { key, keys } => {
                let key = host::shown(&key.into());
                write!(f, "{path} has an unknown key, {key}. The keys are: {keys}.")
            }
        }
    }
}

impl Error for Fault {}

impl de::Error for Fault {
    fn custom<T: fmt::Display>(expected: T) -> Self {
        Self::wrong_type(expected.to_string())
    }

    fn invalid_type(_: Unexpected, expected: &dyn Expected) -> Self {
        Self::wrong_type(expected.to_string())
    }

    fn invalid_value(_: Unexpected, expected: &dyn Expected) -> Self {
        Self::out_of_range(expected.to_string())
    }
}
