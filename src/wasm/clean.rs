//! The fast way in: JavaScript writes clean text straight into the module's memory.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;

use super::{Outcome, Settings, output, search_own};
use crate::{
    Rules,
    board::limits::{MAX_CELLS, MAX_SIDE},
    search::{
        budget::{Budget, Limited},
        solo::{Rectangle, Solo},
        suits_solo,
    },
};

/// What `solveClean` returns for text that the reader must see.
const NOT_CLEAN: i32 = -2;
/// The scanner is quickest when it can read a whole vector past the last cell.
const SLACK: usize = 16;

thread_local! {
    static INBOX: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// The address of room for `bytes` bytes, or 0 if no clean board is so long or memory is short.
#[wasm_bindgen(js_name = reserveInbox)]
pub fn reserve_inbox(bytes: f64) -> usize {
    #[expect(clippy::cast_sign_loss, reason = "it is a length")]
    let bytes = bytes as usize;
    INBOX.with_borrow_mut(|inbox| {
        *inbox = Vec::new();
        if bytes as u64 > MAX_CELLS + MAX_SIDE || inbox.try_reserve_exact(bytes + SLACK).is_err() {
            return 0;
        }
        inbox.resize(bytes + SLACK, 0);
        inbox.as_mut_ptr().expose_provenance()
    })
}

/// Searches the inbox, if it is clean. It holds `rows` rows of `length` bytes with nothing between
/// them or, when `rows` is 0, `length` bytes of lines.
fn search_inbox<T>(
    rows: usize,
    length: usize,
    settings: Option<Settings>,
    find: impl FnOnce(Solo, Rules, &mut Budget) -> Limited<T>,
) -> Outcome<Option<T>> {
    search_own(settings, |rules, budget| {
        if !suits_solo(rules) {
            return Ok(None);
        }
        // The borrow ends before the search, whose progress callback may fill the inbox again.
        let solo = INBOX.with_borrow(|inbox| {
            let text = match rows {
                0 => Rectangle::lines(inbox, length),
                _ => Rectangle::packed(inbox, rows, length),
            };
            text.map_or(Ok(None), |text| Solo::from_clean(text, budget))
        })?;
        solo.map(|solo| find(solo, rules, budget)).transpose()
    })
}

#[wasm_bindgen(js_name = solveClean)]
pub fn solve_clean(rows: usize, length: usize, settings: Option<Settings>) -> Outcome<i32> {
    Ok(search_inbox(rows, length, settings, Solo::solve)?.map_or(NOT_CLEAN, output::length))
}

/// `undefined` for text that the reader must see.
#[wasm_bindgen(js_name = pathClean)]
pub fn path_clean(rows: usize, length: usize, settings: Option<Settings>) -> Outcome<JsValue> {
    Ok(match search_inbox(rows, length, settings, Solo::path)? {
        None => JsValue::UNDEFINED,
        Some(None) => JsValue::NULL,
        Some(Some(moves)) => output::straight_moves(&moves),
    })
}
