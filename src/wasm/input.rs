//! Boards, legends and moves from JavaScript, in the shapes that `js/board-input.js`,
//! `js/board-object.js` and `js/arguments.js` give them.

use js_sys::{Array, Uint32Array};
use wasm_bindgen::prelude::*;

use super::{Outcome, errors};
use crate::{
    Board, BoardError, Cell, Color, Direction, Legend, Request, Robot, Rules, Slant, Style,
    board::limits::{self, MAX_CELLS, MAX_SIDE},
};

pub(super) fn board(source: &JsValue) -> Outcome<Board> {
    board_with(source, &Legend::default())
}

/// Reads text, rows, a matrix, or the numbers of a board object.
pub(super) fn board_with(source: &JsValue, legend: &Legend) -> Outcome<Board> {
    if let Some(text) = source.as_string() {
        return (legend.parse(&text)).map_err(|error| errors::in_text(&error, &text));
    }
    let Some(rows) = source.dyn_ref::<Array>() else {
        return Ok(build(&source.unchecked_ref::<Uint32Array>().to_vec())?);
    };
    if !Array::is_array(&rows.get(0)) {
        return Ok(legend.parse_rows(&strings(rows))?);
    }
    let rows: Vec<_> = (rows.iter())
        .map(|row| strings(row.unchecked_ref()))
        .collect();
    let rows: Vec<Vec<&str>> = (rows.iter())
        .map(|row| row.iter().map(String::as_str).collect())
        .collect();
    Ok(legend.parse_matrix(&rows.iter().map(Vec::as_slice).collect::<Vec<_>>())?)
}

fn strings(list: &Array) -> Vec<String> {
    list.iter().filter_map(|item| item.as_string()).collect()
}

/// Takes the next list off the front: its length, then items of `N` numbers each.
fn next_list<'a, const N: usize>(numbers: &mut &'a [u32]) -> &'a [[u32; N]] {
    let list;
    (list, *numbers) = numbers[1..].split_at(numbers[0] as usize);
    list.as_chunks().0
}

fn build(numbers: &[u32]) -> Result<Board, BoardError> {
    let cell = |row, col| Cell::new(row as usize, col as usize);
    let mut builder = Board::builder(numbers[0] as usize, numbers[1] as usize)?;
    builder.rules(rules(numbers[2]));
    let lists = &mut &numbers[3..];
    for &[robot, row, col] in next_list(lists) {
        builder.robot(Robot::from_index(robot as usize), cell(row, col));
    }
    for &[robot, color] in next_list(lists) {
        builder.color(
            Robot::from_index(robot as usize),
            Color::ALL[color as usize],
        );
    }
    for &[row, col] in next_list(lists) {
        builder.goal(cell(row, col));
    }
    for &[row, col] in next_list(lists) {
        builder.block(cell(row, col));
    }
    for &[row, col, side] in next_list(lists) {
        builder.wall(cell(row, col), Direction::ALL[side as usize]);
    }
    for &[row, col] in next_list(lists) {
        builder.land(cell(row, col));
    }
    for &[row, col] in next_list(lists) {
        builder.hole(cell(row, col));
    }
    for &[row, col, slant, color] in next_list(lists) {
        let slant = [Slant::Slash, Slant::Backslash][slant as usize];
        builder.deflector(
            cell(row, col),
            slant,
            Color::ALL.get(color as usize).copied(),
        );
    }
    builder.build()
}

/// A count that JavaScript has checked, and that may be too large for any integer.
#[expect(
    clippy::cast_sign_loss,
    reason = "it is not negative, and the cast saturates"
)]
pub(super) fn whole(number: f64) -> u64 {
    number as u64
}

pub(super) fn count(number: f64) -> usize {
    usize::try_from(whole(number)).unwrap_or(usize::MAX)
}

/// Refuses a board object's size while it is still exact: only 32 bits of it are handed over.
#[wasm_bindgen(js_name = checkSize)]
pub fn check_size(height: f64, width: f64) -> Outcome<()> {
    Ok(limits::check_size(whole(height), whole(width), false)?)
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

/// The entries are a character and its meaning, in turn.
pub(super) fn legend(entries: &Array) -> Outcome<Legend> {
    let mut legend = Legend::default();
    for [from, meaning] in strings(entries).as_chunks().0 {
        for character in from.chars() {
            legend.define(character, meaning)?;
        }
    }
    Ok(legend)
}

/// The lowest byte has a bit for each rule that is on, and the next for each that is set.
pub(super) fn rules(bits: u32) -> Rules {
    let mut rules = Rules::new();
    let setters = [Rules::goal_stops, Rules::must_turn, Rules::any_robot];
    for (bit, set) in setters.into_iter().enumerate() {
        if bits >> bit & 0x100 != 0 {
            rules = set(rules, bits >> bit & 1 != 0);
        }
    }
    rules
}

/// Each byte has a robot above the two bits of a direction.
pub(super) fn moves(bytes: &[u8]) -> impl Iterator<Item = (Robot, Direction)> {
    (bytes.iter().map(|&byte| usize::from(byte)))
        .map(|byte| (Robot::from_index(byte >> 2), Direction::ALL[byte & 3]))
}

#[wasm_bindgen]
extern "C" {
    /// What to generate.
    pub type Order;
    #[wasm_bindgen(method, getter)]
    fn height(this: &Order) -> f64;
    #[wasm_bindgen(method, getter)]
    fn width(this: &Order) -> f64;
    #[wasm_bindgen(method, getter)]
    fn moves(this: &Order) -> f64;
    #[wasm_bindgen(method, getter)]
    fn seed(this: &Order) -> String;
    #[wasm_bindgen(method, getter)]
    fn helpers(this: &Order) -> f64;
    #[wasm_bindgen(method, getter = hasWalls)]
    fn has_walls(this: &Order) -> bool;
    #[wasm_bindgen(method, getter = noDeadEnds)]
    fn no_dead_ends(this: &Order) -> bool;
    #[wasm_bindgen(method, getter)]
    fn unique(this: &Order) -> bool;
    #[wasm_bindgen(method, getter)]
    fn rules(this: &Order) -> u32;
}

impl From<&Order> for Request {
    fn from(order: &Order) -> Self {
        let [height, width, moves] = [order.height(), order.width(), order.moves()].map(count);
        let style = if order.has_walls() {
            Style::Walls
        } else {
            Style::Blocks
        };
        Self::new(height, width, moves, &order.seed())
            .helpers(count(order.helpers()))
            .style(style)
            .no_dead_ends(order.no_dead_ends())
            .unique(order.unique())
            .rules(rules(order.rules()))
    }
}
