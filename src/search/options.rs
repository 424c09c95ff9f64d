//! What a caller can ask of a search.

use std::{fmt, ops::ControlFlow, time::Duration};

use super::progress::{Listeners, Progress};
use crate::{Direction, Move, Robot, Rules};

const DEFAULT_MEMORY_LIMIT: usize = 1 << 30;

/// The rules and limits of a search.
#[must_use]
pub struct SearchOptions<'a> {
    pub(crate) rules: Rules,
    pub(super) time_limit: Option<Duration>,
    pub(super) memory_limit: usize,
    pub(super) after: Vec<(Robot, Direction)>,
    pub(super) listeners: Listeners<'a>,
}

impl<'a> SearchOptions<'a> {
    /// The board's own rules, no time limit, and 1 GiB of memory.
    pub fn new() -> Self {
        Self {
            rules: Rules::new(),
            time_limit: None,
            memory_limit: DEFAULT_MEMORY_LIMIT,
            after: Vec::new(),
            listeners: Listeners::default(),
        }
    }

    /// Searches under these rules, which override the board's.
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
        self.listeners.on_progress = Some(Box::new(listener));
        self
    }

    /// Calls `listener` with each solution that a long search finds before it has proven one
    /// shortest. Each is legal and shorter than the last, and a progress report follows it. The last
    /// one is the best there is to have when the search then gives up.
    pub fn on_solution(mut self, listener: impl FnMut(&[Move]) + 'a) -> Self {
        self.listeners.on_solution = Some(Box::new(listener));
        self
    }

    /// Searches from where these moves lead, and answers with what is left. They are played as
    /// [`replay`](crate::replay()) plays them, and those of robots not on the board are left out.
    pub fn after(mut self, moves: impl IntoIterator<Item = impl Into<(Robot, Direction)>>) -> Self {
        self.after = moves.into_iter().map(Into::into).collect();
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
            .field("after", &self.after)
            .field("time_limit", &self.time_limit)
            .field("memory_limit", &self.memory_limit)
            .finish_non_exhaustive()
    }
}
