//! Boards, legends and moves from JavaScript. `js/board-input.js` makes these shapes.

use js_sys::Uint32Array;
use serde::Deserialize;
use serde_wasm_bindgen::preserve;
use wasm_bindgen::prelude::*;

use super::{Outcome, decode, errors};
use crate::{
    Board, BoardError, Cell, Direction, Legend, Request, Robot, Style,
    board::limits::{self, MAX_CELLS, MAX_SIDE},
};

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Source {
    Text(String),
    Rows(Vec<String>),
    Matrix(Vec<Vec<String>>),
    Object(Parts),
}

/// The lists are flat, because they can be long.
#[derive(Deserialize)]
pub(super) struct Parts {
    height: f64,
    width: f64,
    /// The robot's index, row and column, in turn.
    robots: Vec<usize>,
    /// Row and column, or nothing.
    goal: Vec<usize>,
    /// Row and column, in turn.
    #[serde(with = "preserve")]
    blocks: Uint32Array,
    /// Row, column and the side's index, in turn.
    #[serde(with = "preserve")]
    walls: Uint32Array,
}

impl Source {
    pub fn read(self) -> Outcome<Board> {
        self.read_with(&Legend::default())
    }

    pub fn read_with(self, legend: &Legend) -> Outcome<Board> {
        match self {
            Self::Text(text) => legend
                .parse(&text)
                .map_err(|error| errors::in_text(&error, &text)),
            Self::Rows(rows) => Ok(legend.parse_rows(&rows)?),
            Self::Matrix(rows) => {
                let rows: Vec<Vec<&str>> = rows
                    .iter()
                    .map(|row| row.iter().map(String::as_str).collect())
                    .collect();
                Ok(legend.parse_matrix(&rows.iter().map(Vec::as_slice).collect::<Vec<_>>())?)
            }
            Self::Object(parts) => Ok(parts.build()?),
        }
    }
}

impl Parts {
    fn build(self) -> Result<Board, BoardError> {
        let (height, width) = (whole(self.height), whole(self.width));
        limits::check_size(height, width, false)?;
        let mut builder = Board::builder(height as usize, width as usize)?;
        for &[index, row, col] in self.robots.as_chunks().0 {
            builder.robot(Robot::from_index(index), Cell::new(row, col));
        }
        if let [row, col] = self.goal[..] {
            builder.goal(Cell::new(row, col));
        }
        let cell = |row, col| Cell::new(row as usize, col as usize);
        for &[row, col] in self.blocks.to_vec().as_chunks().0 {
            builder.block(cell(row, col));
        }
        for &[row, col, side] in self.walls.to_vec().as_chunks().0 {
            builder.wall(cell(row, col), Direction::ALL[side as usize]);
        }
        builder.build()
    }
}

/// A count that JavaScript has checked, and that may be too large for any integer.
#[expect(
    clippy::cast_sign_loss,
    reason = "it is not negative, and the cast saturates"
)]
pub(super) fn whole(number: f64) -> u64 {
    number as u64
}

/// Refuses input that cannot be within the limits, before JavaScript walks or copies it.
#[wasm_bindgen(js_name = checkBulk)]
pub fn check_bulk(lines: f64, cells: f64, characters: f64) -> Outcome<()> {
    // A wall drawing has two lines a row, and an empty line may follow each.
    if whole(lines) > 4 * (MAX_SIDE + 1) {
        limits::check_count(whole(lines), MAX_SIDE, "rows")?;
    }
    limits::check_count(whole(cells), MAX_CELLS, "cells")?;
    Ok(limits::check_count(
        whole(characters),
        limits::MAX_CHARACTERS as u64,
        "characters",
    )?)
}

pub(super) fn legend(entries: JsValue) -> Outcome<Legend> {
    let mut legend = Legend::default();
    for pair in decode::<Vec<char>>(entries)?.as_chunks::<2>().0 {
        legend.insert(pair[0], pair[1])?;
    }
    Ok(legend)
}

/// A move to play, as the indices of its robot and its direction.
#[derive(Deserialize)]
pub(super) struct Step {
    robot: usize,
    direction: usize,
}

impl From<Step> for (Robot, Direction) {
    fn from(step: Step) -> Self {
        (
            Robot::from_index(step.robot),
            Direction::ALL[step.direction],
        )
    }
}

/// What to generate.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Order {
    height: f64,
    width: f64,
    moves: f64,
    seed: String,
    helpers: f64,
    has_walls: bool,
    no_dead_ends: bool,
}

impl From<Order> for Request {
    fn from(order: Order) -> Self {
        let count = |number| usize::try_from(whole(number)).unwrap_or(usize::MAX);
        Self::new(
            count(order.height),
            count(order.width),
            count(order.moves),
            &order.seed,
        )
        .helpers(count(order.helpers))
        .style(if order.has_walls {
            Style::Walls
        } else {
            Style::Blocks
        })
        .no_dead_ends(order.no_dead_ends)
    }
}
