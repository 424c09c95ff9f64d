//! Keeping a search within its time and memory, and telling the caller how it goes.

use super::{Progress, SearchLimitCode, SearchLimitError, SearchOptions, clock, options::Listener};

/// How much work passes between looks at the clock. A unit is some tens of nanoseconds.
const WORK_BETWEEN_CHECKS: u64 = 1 << 13;
const FILL_STEP: usize = 1 << 16;
const REPORT_EVERY_MS: f64 = 200.0;

pub(crate) type Limited<T> = Result<T, SearchLimitError>;

pub(crate) struct Budget<'a> {
    deadline: Option<f64>,
    free_bytes: usize,
    listener: Option<Listener<'a>>,
    next_report: f64,
    progress: Progress,
    work: u64,
    work_limit: u64,
    next_check: u64,
    /// The longest solution wanted, during an [`attempt`](Self::attempt).
    attempt: Option<usize>,
}

impl<'a> Budget<'a> {
    /// Starts the clock.
    pub fn new(options: SearchOptions<'a>) -> Self {
        let SearchOptions {
            time_limit,
            memory_limit,
            listener,
            ..
        } = options;
        Self {
            deadline: time_limit.map(|limit| clock::now() + limit.as_secs_f64() * 1000.0),
            free_bytes: memory_limit,
            listener,
            next_report: 0.0,
            progress: Progress {
                at_least: 0,
                positions: 0,
            },
            work: 0,
            work_limit: u64::MAX,
            attempt: None,
            next_check: WORK_BETWEEN_CHECKS,
        }
    }

    /// Records the proof that no solution has fewer than `moves` moves.
    #[inline]
    pub fn prove(&mut self, moves: usize) -> Limited<()> {
        if let Some(most_moves) = self.attempt {
            return if moves <= most_moves {
                Ok(())
            } else {
                Err(self.give_up(SearchLimitCode::NotFound))
            };
        }
        if moves <= self.progress.at_least {
            return Ok(());
        }
        self.progress.at_least = moves;
        if self.listener.is_none() {
            return Ok(());
        }
        self.report()?;
        self.check_clock()
    }

    #[inline]
    pub fn count_positions(&mut self, count: usize) {
        if self.attempt.is_none() {
            self.progress.positions += count as u64;
        }
    }

    /// Counts work done, and now and then looks at the clock.
    #[inline]
    pub fn spend(&mut self, work: usize) -> Limited<()> {
        self.work += work as u64;
        if self.work < self.next_check {
            Ok(())
        } else {
            self.check_work()
        }
    }

    /// Makes the search end in `NotFound` after this much more work.
    pub fn limit_work(&mut self, work: u64) {
        self.work_limit = self.work.saturating_add(work);
    }

    /// Runs a search of its own, whose progress is not reported. Returns `None` if that takes more
    /// than `work`, or proves that it needs more than `most_moves`.
    pub fn attempt<T>(
        &mut self,
        work: u64,
        most_moves: usize,
        search: impl FnOnce(&mut Self) -> Limited<T>,
    ) -> Limited<Option<T>> {
        let outer_limit = self.work_limit;
        self.work_limit = outer_limit.min(self.work + work);
        self.attempt = Some(most_moves);
        let result = self.briefly(search);
        (self.work_limit, self.attempt) = (outer_limit, None);
        match result {
            Err(error) if error.code == SearchLimitCode::NotFound && self.work < outer_limit => {
                Ok(None)
            }
            result => result.map(Some),
        }
    }

    #[cold]
    fn check_work(&mut self) -> Limited<()> {
        self.next_check = self.work + WORK_BETWEEN_CHECKS;
        if self.work >= self.work_limit {
            return Err(self.give_up(SearchLimitCode::NotFound));
        }
        self.check_clock()
    }

    fn check_clock(&mut self) -> Limited<()> {
        if self.deadline.is_none() && self.listener.is_none() {
            return Ok(());
        }
        let now = clock::now();
        if self.deadline.is_some_and(|deadline| now >= deadline) {
            return Err(self.give_up(SearchLimitCode::TimeLimit));
        }
        if now >= self.next_report {
            self.report()
        } else {
            Ok(())
        }
    }

    fn report(&mut self) -> Limited<()> {
        if let Some(listener) = &mut self.listener {
            if listener(self.progress).is_break() {
                return Err(self.give_up(SearchLimitCode::Cancelled));
            }
            self.next_report = clock::now() + REPORT_EVERY_MS;
        }
        Ok(())
    }

    /// Counts `bytes` against the memory limit.
    #[inline]
    pub fn claim(&mut self, bytes: usize) -> Limited<()> {
        self.free_bytes = self
            .free_bytes
            .checked_sub(bytes)
            .ok_or_else(|| self.give_up(SearchLimitCode::MemoryLimit))?;
        Ok(())
    }

    /// Makes room for `len` items in all, without aborting if the system refuses.
    #[inline]
    pub fn reserve<T>(&mut self, items: &mut Vec<T>, len: usize) -> Limited<()> {
        if len <= items.capacity() {
            return Ok(());
        }
        let (old, new) = (items.capacity(), len.max(2 * items.capacity()));
        // The old and the new allocation exist together while the items move.
        self.claim(new.saturating_mul(size_of::<T>()))?;
        items
            .try_reserve_exact(new - items.len())
            .map_err(|_| self.give_up(SearchLimitCode::MemoryLimit))?;
        self.free_bytes = self.free_bytes.saturating_add(old * size_of::<T>());
        Ok(())
    }

    /// Empties a vector that an earlier search left, and makes room for `len` items in it.
    #[inline]
    pub fn reuse<T>(&mut self, items: &mut Vec<T>, len: usize) -> Limited<()> {
        items.clear();
        if len <= items.capacity() {
            return self.claim(len * size_of::<T>());
        }
        *items = Vec::new();
        self.reserve(items, len)
    }

    /// `vec![value; len]`, within the limit.
    pub fn filled<T: Clone>(&mut self, value: T, len: usize) -> Limited<Vec<T>> {
        let mut items = Vec::new();
        self.reserve(&mut items, len)?;
        // Touching fresh pages is slow, so the clock gets a look in between.
        while items.len() < len {
            let more = (len - items.len()).min(FILL_STEP);
            items.resize(items.len() + more, value.clone());
            self.spend(more / 8)?;
        }
        Ok(items)
    }

    /// Frees a vector that this budget paid for.
    pub fn release<T>(&mut self, items: Vec<T>) {
        self.free_bytes = self
            .free_bytes
            .saturating_add(items.capacity() * size_of::<T>());
        drop(items);
    }

    /// Runs a step whose tables are all gone when it ends.
    pub fn briefly<T>(&mut self, step: impl FnOnce(&mut Self) -> T) -> T {
        let free_bytes = self.free_bytes;
        let result = step(self);
        self.free_bytes = free_bytes;
        result
    }

    pub fn free_bytes(&self) -> usize {
        self.free_bytes
    }

    pub fn give_up(&self, code: SearchLimitCode) -> SearchLimitError {
        SearchLimitError {
            code,
            at_least: self.progress.at_least,
        }
    }
}
