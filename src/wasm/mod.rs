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
use options::{Settings, search_board, search_own};

type Outcome<T> = Result<T, JsValue>;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

#[wasm_bindgen]
pub fn solve(source: &JsValue, settings: Option<Settings>) -> Outcome<i32> {
    search_board(source, settings, search::solve_within).map(output::length)
}

#[wasm_bindgen]
pub fn path(source: &JsValue, settings: Option<Settings>) -> Outcome<JsValue> {
    search_board(source, settings, |play, budget| {
        let moves = search::path_within(play, budget)?;
        Ok(moves.map_or(JsValue::NULL, |moves| output::moves(play.board, &moves)))
    })
}

#[wasm_bindgen]
pub fn solutions(source: &JsValue, limit: f64, settings: Option<Settings>) -> Outcome<Array> {
    search_board(source, settings, |play, budget| {
        let all = search::solutions_within(play, input::count(limit), budget)?;
        Ok((all.iter().map(|moves| output::moves(play.board, moves))).collect())
    })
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
    let request = Request::from(order);
    request.check()?;
    let board = search_own(settings, |rules, budget| {
        generate_within(&request, rules, budget)
    })?;
    Ok(output::board(&board))
}
