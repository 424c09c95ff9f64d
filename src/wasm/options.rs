//! Search options from JavaScript, and what a search tells JavaScript on the way.

use std::{
    cell::{Cell, OnceCell, RefCell},
    ops::ControlFlow,
    time::Duration,
};

use js_sys::Function;
use wasm_bindgen::prelude::*;

use super::{Outcome, errors, input, output};
use crate::{
    Board, Move, Progress, Rules, SearchOptions,
    replay::play_all,
    rules::Play,
    search::budget::{Budget, Limited},
};

const MIB: f64 = 1024.0 * 1024.0;

#[wasm_bindgen]
extern "C" {
    /// The options of a search, as `js/arguments.js` has copied them.
    pub type Settings;
    #[wasm_bindgen(method, getter)]
    fn rules(this: &Settings) -> u32;
    #[wasm_bindgen(method, getter)]
    fn after(this: &Settings) -> Option<Vec<u8>>;
    #[wasm_bindgen(method, getter = timeLimitMs)]
    fn time_limit_ms(this: &Settings) -> Option<f64>;
    #[wasm_bindgen(method, getter = memoryLimitMb)]
    fn memory_limit_mb(this: &Settings) -> Option<f64>;
    #[wasm_bindgen(method, getter = onProgress)]
    fn on_progress(this: &Settings) -> Option<Function>;
}

/// Searches a board from where the moves already played lead. Reading it counts against the time
/// limit.
pub(super) fn search_board<T>(
    source: &JsValue,
    settings: Option<Settings>,
    search: impl FnOnce(&Play, &mut Budget) -> Limited<T>,
) -> Outcome<T> {
    let after = settings.as_ref().and_then(Settings::after);
    let watch = Watch::default();
    let keep = |moves: &[Move]| moves.clone_into(&mut watch.best.borrow_mut());
    let options = watch.options(settings).on_solution(keep);
    let (rules, mut budget) = (options.rules, Budget::new(options));

    let board = input::board(source)?;
    let mut play = Play::new(watch.board.get_or_init(|| board), rules);
    if let Some(after) = after {
        play_all(&mut play, &mut input::moves(&after), "after")?;
    }
    watch.outcome(search(&play, &mut budget))
}

/// Runs a search that brings its own board.
#[inline]
pub(super) fn search_own<T>(
    settings: Option<Settings>,
    search: impl FnOnce(Rules, &mut Budget) -> Limited<T>,
) -> Outcome<T> {
    let watch = Watch::default();
    let options = watch.options(settings);
    watch.outcome(search(options.rules, &mut Budget::new(options)))
}

/// What a search's listeners leave for each other, and for its error.
#[derive(Default)]
struct Watch {
    board: OnceCell<Board>,
    /// The shortest solution so far. Before the first, it is empty.
    best: RefCell<Vec<Move>>,
    /// What the callback threw. It waits here while the search unwinds by returning.
    thrown: Cell<Option<JsValue>>,
}

impl Watch {
    #[inline]
    fn options(&self, settings: Option<Settings>) -> SearchOptions<'_> {
        settings.map_or_else(SearchOptions::new, |settings| self.read(&settings))
    }

    fn read(&self, settings: &Settings) -> SearchOptions<'_> {
        let mut options = SearchOptions::new().rules(input::rules(settings.rules()));
        if let Some(limit) = settings.time_limit_ms() {
            options = options.time_limit(Duration::from_micros(input::whole(limit * 1000.0)));
        }
        if let Some(limit) = settings.memory_limit_mb() {
            options = options.memory_limit(input::count(limit * MIB));
        }
        if let Some(callback) = settings.on_progress() {
            options = options.on_progress(move |progress| self.report(&callback, progress));
        }
        options
    }

    fn report(&self, callback: &Function, progress: Progress) -> ControlFlow<()> {
        let progress = output::progress(progress, self.best());
        let Err(thrown) = callback.call1(&JsValue::UNDEFINED, &progress) else {
            return ControlFlow::Continue(());
        };
        self.thrown.set(Some(thrown));
        ControlFlow::Break(())
    }

    fn best(&self) -> JsValue {
        let best = self.best.borrow();
        let board = self.board.get().filter(|_| !best.is_empty());
        board.map_or(JsValue::UNDEFINED, |board| output::moves(board, &best))
    }

    #[inline]
    fn outcome<T>(&self, result: Limited<T>) -> Outcome<T> {
        result.map_err(|error| {
            (self.thrown.take()).unwrap_or_else(|| errors::gave_up(error, self.best()))
        })
    }
}
