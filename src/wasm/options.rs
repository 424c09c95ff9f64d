//! Search options from JavaScript, and the progress callback.

use std::{cell::Cell, ops::ControlFlow, rc::Rc, time::Duration};

use js_sys::Function;
use serde::Deserialize;
use serde_wasm_bindgen::preserve;
use wasm_bindgen::prelude::*;

use super::{Outcome, decode, input::whole, output};
use crate::{
    Rules, SearchOptions,
    search::budget::{Budget, Limited},
};

const MIB: f64 = 1024.0 * 1024.0;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Settings {
    goal_stops: bool,
    time_limit_ms: Option<f64>,
    memory_limit_mb: Option<f64>,
    #[serde(with = "preserve")]
    on_progress: JsValue,
}

/// What a callback threw. It waits here while the search unwinds by returning.
type Thrown = Rc<Cell<Option<JsValue>>>;

pub(super) struct Search {
    rules: Rules,
    budget: Budget<'static>,
    thrown: Option<Thrown>,
}

impl Search {
    /// Starts the clock, so that reading the board counts against the time limit.
    #[inline]
    pub fn start(settings: JsValue) -> Outcome<Self> {
        let (options, thrown) = if settings.is_undefined() {
            (SearchOptions::new(), None)
        } else {
            decode::<Settings>(settings)?.into_options()
        };
        Ok(Self {
            rules: options.rules,
            budget: Budget::new(options),
            thrown,
        })
    }

    #[inline]
    pub fn run<T>(&mut self, search: impl FnOnce(Rules, &mut Budget) -> Limited<T>) -> Outcome<T> {
        search(self.rules, &mut self.budget).map_err(|error| {
            let thrown = self.thrown.as_ref().and_then(|thrown| thrown.take());
            thrown.unwrap_or_else(|| error.into())
        })
    }
}

impl Settings {
    fn into_options(self) -> (SearchOptions<'static>, Option<Thrown>) {
        let mut options = SearchOptions::new().rules(Rules::new().goal_stops(self.goal_stops));
        if let Some(limit) = self.time_limit_ms {
            options = options.time_limit(Duration::from_micros(whole(limit * 1000.0)));
        }
        if let Some(limit) = self.memory_limit_mb {
            options = options.memory_limit(whole(limit * MIB) as usize);
        }
        if self.on_progress.is_undefined() {
            return (options, None);
        }
        let callback: Function = self.on_progress.unchecked_into();
        let thrown = Thrown::default();
        let outbox = Rc::clone(&thrown);
        let options = options.on_progress(move |progress| {
            let called = output::progress(progress)
                .and_then(|value| callback.call1(&JsValue::UNDEFINED, &value));
            called.err().map_or(ControlFlow::Continue(()), |error| {
                outbox.set(Some(error));
                ControlFlow::Break(())
            })
        });
        (options, Some(thrown))
    }
}
