//! Where a search keeps its nodes.
//!
//! Both containers grow in small pieces. One large reallocation would triple the peak memory, and
//! outlast the slack of a time limit.

use std::{hint::black_box, mem};

use super::node::Node;
use crate::search::budget::{Budget, Limited};

const SHARD_BITS: u32 = 6;
const SMALLEST_SHARD: usize = 16;
const CHUNK: usize = 1 << 10;

/// The positions seen, each with its depth: hash tables with linear probing.
pub(super) struct Seen<N> {
    shards: [Shard<N>; 1 << SHARD_BITS],
}

struct Shard<N> {
    slots: Vec<N>,
    /// How many more nodes it takes before it must grow.
    room: usize,
}

impl<N: Node> Shard<N> {
    #[inline]
    fn home(&self, hash: u64) -> usize {
        ((u64::from((hash >> (32 - SHARD_BITS)) as u32) * self.slots.len() as u64) >> 32) as usize
    }

    /// The slot that holds this position, or else the empty one where it belongs.
    #[inline]
    fn find(&self, node: N, hash: u64) -> usize {
        let mut slot = self.home(hash);
        while self.slots[slot] != N::NONE && self.slots[slot].at_depth(0) != node.at_depth(0) {
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        slot
    }

    #[cold]
    fn grow(&mut self, budget: &mut Budget) -> Limited<()> {
        let len = (2 * self.slots.len()).max(SMALLEST_SHARD);
        let old = mem::replace(&mut self.slots, budget.filled(N::NONE, len)?);
        self.room = (len - old.len()) / 8 * 5;
        for &node in old.iter().filter(|&&node| node != N::NONE) {
            let slot = self.find(node, node.hash());
            self.slots[slot] = node;
        }
        budget.release(old);
        Ok(())
    }
}

impl<N: Node> Seen<N> {
    pub fn new() -> Self {
        Self {
            shards: [const {
                Shard {
                    slots: Vec::new(),
                    room: 0,
                }
            }; _],
        }
    }

    #[inline]
    fn shard(hash: u64) -> usize {
        (hash >> (64 - SHARD_BITS)) as usize
    }

    /// Pulls these nodes' slots into the cache, all at once. WebAssembly cannot prefetch, but
    /// loads that no branch waits for overlap just as well.
    #[inline]
    pub fn warm(&self, nodes: impl Iterator<Item = N>) {
        let mut sink = 0;
        for node in nodes {
            let hash = node.hash();
            let shard = &self.shards[Self::shard(hash)];
            sink ^= shard
                .slots
                .get(shard.home(hash))
                .map_or(0, |slot| slot.depth());
        }
        black_box(sink);
    }

    /// Returns whether the position is new.
    #[inline]
    pub fn insert(&mut self, node: N, budget: &mut Budget) -> Limited<bool> {
        let hash = node.hash();
        let shard = &mut self.shards[Self::shard(hash)];
        if shard.room == 0 {
            shard.grow(budget)?;
        }
        let slot = shard.find(node, hash);
        let is_new = shard.slots[slot] == N::NONE;
        if is_new {
            shard.slots[slot] = node;
            shard.room -= 1;
        }
        Ok(is_new)
    }

    /// Whether the position was seen, and at this very depth.
    pub fn contains(&self, node: N) -> bool {
        let shard = &self.shards[Self::shard(node.hash())];
        !shard.slots.is_empty() && shard.slots[shard.find(node, node.hash())] == node
    }
}

pub(super) struct Stack<T> {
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

    /// Frees an empty stack.
    pub fn release(self, budget: &mut Budget) {
        budget.release(self.full);
        budget.release(self.top);
    }

    #[inline]
    pub fn push(&mut self, item: T, budget: &mut Budget) -> Limited<()> {
        if self.top.len() == self.top.capacity() {
            self.add_chunk(budget)?;
        }
        self.top.push(item);
        Ok(())
    }

    #[cold]
    fn add_chunk(&mut self, budget: &mut Budget) -> Limited<()> {
        if !self.top.is_empty() {
            let chunks = self.full.len() + 1;
            budget.reserve(&mut self.full, chunks)?;
            self.full.push(mem::take(&mut self.top));
        }
        budget.reserve(&mut self.top, CHUNK)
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
