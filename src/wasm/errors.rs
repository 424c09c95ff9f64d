//! Rust's errors as JavaScript's.

use wasm_bindgen::prelude::*;

use super::output::number;
use crate::{ArgumentError, BoardError, Detail, SearchLimitError};

// The path is relative to the generated glue, in target/generated.
#[wasm_bindgen(raw_module = "../../js/results.js")]
extern "C" {
    #[wasm_bindgen(js_name = boardError)]
    fn make_board_error(
        code: &str,
        message: &str,
        row: Option<usize>,
        col: Option<usize>,
        offset: Option<usize>,
        found: JsValue,
        expected: JsValue,
    ) -> JsValue;

    #[wasm_bindgen(js_name = searchLimitError)]
    fn make_limit_error(code: &str, message: &str, at_least: usize, best: JsValue) -> JsValue;
}

fn fact(detail: Option<&Detail>) -> JsValue {
    match detail {
        Some(Detail::Text(text)) => text.into(),
        Some(&Detail::Count(count)) => number(count).into(),
        None => JsValue::UNDEFINED,
    }
}

fn board_error(error: &BoardError, offset: Option<usize>) -> JsValue {
    make_board_error(
        error.code().as_str(),
        &error.to_string(),
        error.row(),
        error.col(),
        offset,
        fact(error.found()),
        fact(error.expected()),
    )
}

/// An error in `text`, with its offset counted in UTF-16 as JavaScript does.
pub(super) fn in_text(error: &BoardError, text: &str) -> JsValue {
    let before = error.offset().and_then(|offset| text.get(..offset));
    board_error(error, before.map(|before| before.encode_utf16().count()))
}

pub(super) fn gave_up(error: SearchLimitError, best: JsValue) -> JsValue {
    let code = error.code().as_str();
    make_limit_error(code, &error.to_string(), error.at_least(), best)
}

impl From<BoardError> for JsValue {
    fn from(error: BoardError) -> Self {
        board_error(&error, None)
    }
}

impl From<ArgumentError> for JsValue {
    fn from(error: ArgumentError) -> Self {
        js_sys::RangeError::new(&error.to_string()).into()
    }
}
