//! Search options from JavaScript, and the progress callback.

use std::{cell::Cell, ops::ControlFlow, rc::Rc, time::Duration};

use js_sys::Function;
use wasm_bindgen::prelude::*;

use super::{Outcome, errors, input, output};
use crate::{
    Board, Rules, SearchOptions,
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
    #[wasm_bindgen(method, getter = timeLimitMs)]
    fn time_limit_ms(this: &Settings) -> Option<f64>;
    #[wasm_bindgen(method, getter = memoryLimitMb)]
    fn memory_limit_mb(this: &Settings) -> Option<f64>;
    #[wasm_bindgen(method, getter = onProgress)]
    fn on_progress(this: &Settings) -> Option<Function>;
}

/// What a callback threw. It waits here while the search unwinds by returning.
type Thrown = Rc<Cell<Option<JsValue>>>;

pub(super) struct Search {
    pub rules: Rules,
    budget: Budget<'static>,
    thrown: Option<Thrown>,
}

impl Search {
    /// Starts the clock, so that reading the board counts against the time limit.
    #[inline]
    pub fn start(settings: Option<Settings>) -> Self {
        let (options, thrown) =
            settings.map_or_else(Default::default, |settings| settings.to_options());
        Self {
            rules: options.rules,
            budget: Budget::new(options),
            thrown,
        }
    }

    #[inline]
    pub fn run<T>(&mut self, search: impl FnOnce(Rules, &mut Budget) -> Limited<T>) -> Outcome<T> {
        search(self.rules, &mut self.budget).map_err(|error| {
            let thrown = self.thrown.as_ref().and_then(|thrown| thrown.take());
            thrown.unwrap_or_else(|| errors::gave_up(error, JsValue::UNDEFINED))
        })
    }

    pub fn on_board<T>(
        source: &JsValue,
        settings: Option<Settings>,
        search: impl FnOnce(&Play, &mut Budget) -> Limited<T>,
    ) -> Outcome<(Board, T)> {
        let mut this = Self::start(settings);
        let board = input::board(source)?;
        let found = this.run(|rules, budget| search(&Play::new(&board, rules), budget))?;
        Ok((board, found))
    }
}

impl Settings {
    fn to_options(&self) -> (SearchOptions<'static>, Option<Thrown>) {
        let mut options = SearchOptions::new().rules(input::rules(self.rules()));
        if let Some(limit) = self.time_limit_ms() {
            options = options.time_limit(Duration::from_micros(input::whole(limit * 1000.0)));
        }
        if let Some(limit) = self.memory_limit_mb() {
            options = options.memory_limit(input::count(limit * MIB));
        }
        let Some(callback) = self.on_progress() else {
            return (options, None);
        };
        let thrown = Thrown::default();
        let outbox = Rc::clone(&thrown);
        let options = options.on_progress(move |progress| {
            let progress = output::progress(progress, JsValue::UNDEFINED);
            let called = callback.call1(&JsValue::UNDEFINED, &progress);
            called.err().map_or(ControlFlow::Continue(()), |error| {
                outbox.set(Some(error));
                ControlFlow::Break(())
            })
        });
        (options, Some(thrown))
    }
}
