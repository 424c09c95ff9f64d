//! A stack, in pages.

use std::mem;

use super::PAGE_BYTES;
use crate::search::budget::{Budget, Limited};

const FEWEST_ITEMS: usize = 64;

pub(in crate::search) struct Stack<T> {
    full: Vec<Vec<T>>,
    top: Vec<T>,
}

impl<T> Stack<T> {
    pub const EMPTY: Self = Self {
        full: Vec::new(),
        top: Vec::new(),
    };

    pub fn is_empty(&self) -> bool {
        self.top.is_empty() && self.full.is_empty()
    }

    /// Frees the last page of an empty stack.
    pub fn shrink(&mut self, budget: &mut Budget) {
        budget.release(mem::take(&mut self.top));
    }

    #[inline]
    pub fn push(&mut self, item: T, budget: &mut Budget) -> Limited<()> {
        if self.top.len() == self.top.capacity() {
            self.add_page(budget)?;
        }
        self.top.push(item);
        Ok(())
    }

    /// The first pages are smaller, so that a small search stays cheap.
    #[cold]
    fn add_page(&mut self, budget: &mut Budget) -> Limited<()> {
        let items = (2 * self.top.len()).clamp(FEWEST_ITEMS, PAGE_BYTES / size_of::<T>());
        if !self.top.is_empty() {
            self.full.push(mem::take(&mut self.top));
        }
        budget.reserve(&mut self.top, items)
    }

    #[inline]
    pub fn pop(&mut self, budget: &mut Budget) -> Option<T> {
        if self.top.is_empty() {
            let below = self.full.pop()?;
            budget.release(mem::replace(&mut self.top, below));
        }
        self.top.pop()
    }
}
