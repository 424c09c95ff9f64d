//! What a caller can ask of a search.

use std::{fmt, ops::ControlFlow, time::Duration};

use crate::Rules;

const DEFAULT_MEMORY_LIMIT: usize = 1 << 30;

/// How far a search has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub(super) at_least: usize,
    pub(super) positions: u64,
}

impl Progress {
    /// No solution has fewer moves than this.
    pub fn at_least(self) -> usize {
        self.at_least
    }

    /// How many positions the search has stored so far.
    pub fn positions(self) -> u64 {
        self.positions
    }
}

pub(super) type Listener<'a> = Box<dyn FnMut(Progress) -> ControlFlow<()> + 'a>;

/// The rules and limits of a search.
#[must_use]
pub struct SearchOptions<'a> {
    pub(crate) rules: Rules,
    pub(super) time_limit: Option<Duration>,
    pub(super) memory_limit: usize,
    pub(super) listener: Option<Listener<'a>>,
}

impl<'a> SearchOptions<'a> {
    /// The standard rules, no time limit, and 1 GiB of memory.
    pub fn new() -> Self {
        Self {
            rules: Rules::new(),
            time_limit: None,
            memory_limit: DEFAULT_MEMORY_LIMIT,
            listener: None,
        }
    }

    /// Searches under these rules.
    pub fn rules(mut self, rules: Rules) -> Self {
        self.rules = rules;
        self
    }

    /// Gives up after this long.
    pub fn time_limit(mut self, limit: Duration) -> Self {
        self.time_limit = Some(limit);
        self
    }

    /// Gives up when the search tables would need more bytes than this at their peak.
    pub fn memory_limit(mut self, bytes: usize) -> Self {
        self.memory_limit = bytes;
        self
    }

    /// Calls `listener` at each new depth, and a few times a second. `Break` cancels the search.
    pub fn on_progress(mut self, listener: impl FnMut(Progress) -> ControlFlow<()> + 'a) -> Self {
        self.listener = Some(Box::new(listener));
        self
    }
}

impl Default for SearchOptions<'_> {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for SearchOptions<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SearchOptions")
            .field("rules", &self.rules)
            .field("time_limit", &self.time_limit)
            .field("memory_limit", &self.memory_limit)
            .finish_non_exhaustive()
    }
}
