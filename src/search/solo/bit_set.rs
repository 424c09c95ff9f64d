//! A set of small numbers, a bit each.

pub(super) trait BitSet {
    fn has(&self, bit: u32) -> bool;

    /// Returns whether it is new.
    fn insert(&mut self, bit: u32) -> bool;

    /// Inserts both, and all between.
    fn insert_range(&mut self, first: u32, last: u32);
}

impl BitSet for [u32] {
    #[inline]
    fn has(&self, bit: u32) -> bool {
        self[bit as usize / 32] >> (bit % 32) & 1 != 0
    }

    #[inline]
    fn insert(&mut self, bit: u32) -> bool {
        let word = &mut self[bit as usize / 32];
        std::mem::replace(word, *word | 1 << (bit % 32)) != *word
    }

    #[inline]
    fn insert_range(&mut self, first: u32, last: u32) {
        // The mask changes from word to word, or this would become a call to fill memory, which
        // costs more than a few words do.
        let mut mask = u32::MAX << (first % 32);
        for word in &mut self[first as usize / 32..last as usize / 32] {
            *word |= mask;
            mask = u32::MAX;
        }
        self[last as usize / 32] |= mask & u32::MAX >> (31 - last % 32);
    }
}
