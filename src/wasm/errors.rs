//! Rust's errors as JavaScript's.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::output::encode;
use crate::{ArgumentError, BoardError, Detail, SearchLimitError};

// The path is relative to the generated glue, in target/generated.
#[wasm_bindgen(raw_module = "../../js/errors.js")]
extern "C" {
    #[wasm_bindgen(js_name = BoardError)]
    type JsBoardError;
    #[wasm_bindgen(constructor, js_class = BoardError)]
    fn new(code: &str, message: &str, facts: JsValue) -> JsBoardError;

    #[wasm_bindgen(js_name = SearchLimitError)]
    type JsSearchLimitError;
    #[wasm_bindgen(constructor, js_class = SearchLimitError)]
    fn new(code: &str, message: &str, at_least: usize) -> JsSearchLimitError;
}

#[derive(Serialize)]
struct Facts<'a> {
    row: Option<usize>,
    col: Option<usize>,
    offset: Option<usize>,
    found: Option<Fact<'a>>,
    expected: Option<Fact<'a>>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Fact<'a> {
    Text(&'a str),
    Count(f64),
}

#[expect(
    clippy::cast_precision_loss,
    reason = "JavaScript's numbers are doubles"
)]
fn fact(detail: &Detail) -> Fact<'_> {
    match detail {
        Detail::Text(text) => Fact::Text(text),
        Detail::Count(count) => Fact::Count(*count as f64),
    }
}

fn board_error(error: &BoardError, offset: Option<usize>) -> JsValue {
    let facts = Facts {
        row: error.row(),
        col: error.col(),
        offset,
        found: error.found().map(fact),
        expected: error.expected().map(fact),
    };
    match encode(&facts) {
        Ok(facts) => JsBoardError::new(error.code().as_str(), &error.to_string(), facts).into(),
        Err(thrown) => thrown,
    }
}

/// An error in `text`, with its offset counted in UTF-16 as JavaScript does.
pub(super) fn in_text(error: &BoardError, text: &str) -> JsValue {
    let before = error.offset().and_then(|offset| text.get(..offset));
    board_error(error, before.map(|before| before.encode_utf16().count()))
}

impl From<BoardError> for JsValue {
    fn from(error: BoardError) -> Self {
        board_error(&error, None)
    }
}

impl From<SearchLimitError> for JsValue {
    fn from(error: SearchLimitError) -> Self {
        JsSearchLimitError::new(error.code().as_str(), &error.to_string(), error.at_least()).into()
    }
}

impl From<ArgumentError> for JsValue {
    fn from(error: ArgumentError) -> Self {
        js_sys::RangeError::new(&error.to_string()).into()
    }
}
