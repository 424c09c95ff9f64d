//! The functions that `js/index.js` calls. They only convert values.
//!
//! The JavaScript side has checked each argument's type and shape, and hands over plain copies, so
//! no getter or proxy of the caller's ever runs, or throws, inside the module.

mod clean;
mod errors;
mod input;
mod options;
mod output;

use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use crate::{Request, Rules, generate::generate_within, search};
use input::{Order, Source, Step};
use options::Search;

type Outcome<T> = Result<T, JsValue>;

fn decode<T: DeserializeOwned>(value: JsValue) -> Outcome<T> {
    Ok(serde_wasm_bindgen::from_value(value)?)
}

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

#[wasm_bindgen]
pub fn solve(source: JsValue, options: JsValue) -> Outcome<i32> {
    let mut search = Search::start(options)?;
    let board = decode::<Source>(source)?.read()?;
    search
        .run(|rules, budget| search::solve_within(&board, rules, budget))
        .map(output::length)
}

#[wasm_bindgen]
pub fn path(source: JsValue, options: JsValue) -> Outcome<JsValue> {
    let mut search = Search::start(options)?;
    let board = decode::<Source>(source)?.read()?;
    output::path(search.run(|rules, budget| search::path_within(&board, rules, budget))?)
}

#[wasm_bindgen]
pub fn parse(source: JsValue, legend: JsValue) -> Outcome<JsValue> {
    output::board(&decode::<Source>(source)?.read_with(&input::legend(legend)?)?)
}

#[wasm_bindgen(js_name = parseAll)]
pub fn parse_all(text: &str, legend: JsValue) -> Outcome<js_sys::Array> {
    let boards = input::legend(legend)?
        .parse_all(text)
        .map_err(|error| errors::in_text(&error, text))?;
    boards.iter().map(output::board).collect()
}

#[wasm_bindgen]
pub fn format(source: JsValue) -> Outcome<JsValue> {
    output::encode(&crate::format(&decode::<Source>(source)?.read()?))
}

#[wasm_bindgen]
pub fn replay(source: JsValue, moves: JsValue, goal_stops: bool) -> Outcome<JsValue> {
    let board = decode::<Source>(source)?.read()?;
    let moves: Vec<Step> = decode(moves)?;
    output::replay(&crate::replay(
        &board,
        moves,
        Rules::new().goal_stops(goal_stops),
    )?)
}

#[wasm_bindgen]
pub fn explore(source: JsValue, goal_stops: bool) -> Outcome<JsValue> {
    let board = decode::<Source>(source)?.read()?;
    output::exploration(
        &board,
        &crate::explore(&board, Rules::new().goal_stops(goal_stops)),
    )
}

#[wasm_bindgen]
pub fn generate(order: JsValue, options: JsValue) -> Outcome<JsValue> {
    let mut search = Search::start(options)?;
    let request = Request::from(decode::<Order>(order)?);
    request.check()?;
    output::board(&search.run(|rules, budget| generate_within(&request, rules, budget))?)
}
