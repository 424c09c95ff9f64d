//! The functions that `js/index.js` calls. They only convert values.
//!
//! The JavaScript side has checked each argument's type and shape, and hands over plain copies, so
//! no getter or proxy of the caller's ever runs, or throws, inside the module.

mod clean;
mod errors;
mod game;
mod input;
mod options;
mod output;

use js_sys::Array;
use wasm_bindgen::prelude::*;

use crate::{Request, generate::generate_within, search};
use input::Order;
use options::{Search, Settings};

type Outcome<T> = Result<T, JsValue>;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

#[wasm_bindgen]
pub fn solve(source: &JsValue, settings: Option<Settings>) -> Outcome<i32> {
    let (_, moves) = Search::on_board(source, settings, search::solve_within)?;
    Ok(output::length(moves))
}

#[wasm_bindgen]
pub fn path(source: &JsValue, settings: Option<Settings>) -> Outcome<JsValue> {
    let (board, moves) = Search::on_board(source, settings, search::path_within)?;
    Ok(moves.map_or(JsValue::NULL, |moves| output::moves(&board, &moves)))
}

#[wasm_bindgen]
pub fn parse(source: &JsValue, legend: &Array) -> Outcome<JsValue> {
    let board = input::board_with(source, &input::legend(legend)?)?;
    Ok(output::board(&board))
}

#[wasm_bindgen(js_name = parseAll)]
pub fn parse_all(text: &str, legend: &Array) -> Outcome<Array> {
    let boards = input::legend(legend)?
        .parse_all(text)
        .map_err(|error| errors::in_text(&error, text))?;
    Ok(boards.iter().map(output::board).collect())
}

#[wasm_bindgen]
pub fn format(source: &JsValue) -> Outcome<Array> {
    let lines = crate::format(&input::board(source)?);
    Ok(lines.iter().map(JsValue::from).collect())
}

#[wasm_bindgen]
pub fn replay(source: &JsValue, moves: &[u8], rules: u32) -> Outcome<JsValue> {
    let board = input::board(source)?;
    let played = crate::replay(&board, input::moves(moves), input::rules(rules))?;
    Ok(output::replay(&played))
}

#[wasm_bindgen]
pub fn explore(source: &JsValue, rules: u32) -> Outcome<JsValue> {
    let board = input::board(source)?;
    let exploration = crate::explore(&board, input::rules(rules));
    Ok(output::exploration(&board, &exploration))
}

#[wasm_bindgen]
pub fn generate(order: &Order, settings: Option<Settings>) -> Outcome<JsValue> {
    let mut search = Search::start(settings);
    let request = Request::from(order);
    request.check()?;
    let board = search.run(|rules, budget| generate_within(&request, rules, budget))?;
    Ok(output::board(&board))
}
