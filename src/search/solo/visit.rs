//! The search's inner loop.

use super::{
    barriers::{Barriers, Spot, windows},
    bit_set::BitSet,
};

/// Slides on from both ends of each lane, which are numbered from `first_number`, and writes the
/// new lanes to `next`. Returns how many it wrote.
#[inline(never)]
pub(super) fn visit<const TRACE: bool>(
    lanes: &[[Spot; 2]],
    first_number: usize,
    barriers: &Barriers,
    visited: &mut [u32],
    next: &mut [[Spot; 2]],
    sources: &mut [u32],
) -> usize {
    let (layout, bits) = (barriers.layout, barriers.bits.as_slice());
    let next = &mut next[..2 * lanes.len()];
    let sources = &mut sources[..if TRACE { next.len() } else { 0 }];
    let mut found = 0;
    // Any call in this loop, even a rare one, would cost it its registers.
    for (number, &spot) in (2 * first_number as u32..).zip(lanes.as_flattened()) {
        let (behind, ahead) = windows(bits, spot.along);
        let mut first = spot.along - behind.leading_zeros();
        let mut last = spot.along + ahead.trailing_zeros();
        let is_new;
        if behind != 0 && ahead != 0 {
            is_new = visited.insert(first);
        } else if visited.has(spot.along) {
            continue;
        } else {
            // Marking all of a long lane keeps it from being measured twice.
            (first, last) = barriers.lane(spot.along).into_inner();
            is_new = !visited.has(first);
            visited.insert_range(first, last);
        }
        // Written either way and kept only if new: a branch here would often be mispredicted.
        next[found] = [first, last].map(|end| layout.moved(spot, end).turned());
        if TRACE {
            sources[found] = number;
        }
        found += usize::from(is_new);
    }
    found
}
