//! Letting a robot that can stop anywhere walk first, for a band of a table at once.

use std::{mem, ops::Range};

use super::{
    roles::Roles,
    strips::{COLUMNS, Strip},
};
use crate::{
    Direction,
    search::budget::{Budget, Limited},
};

/// Each lane holds spots that are at most one move apart. On plain floor it is a straight run
/// between barriers. It bends at a deflector, and where robots go different ways it has them all.
pub(super) struct Lanes {
    /// Each spot's vertical and horizontal lane.
    of_spot: Vec<[u32; 2]>,
    /// Each lane's spots and the lanes that cross it there, end to end, and where each lane's are.
    spots: Vec<u32>,
    crossing: Vec<u32>,
    spans: Vec<Range<usize>>,
    /// Scratch space: the least value in each lane, and whether a lane that crosses it has changed.
    least: Vec<Strip>,
    is_stale: Vec<bool>,
}

impl Lanes {
    pub fn new(roles: &Roles) -> Self {
        const NONE: u32 = u32::MAX;
        let mut of_spot = vec![[NONE; 2]; roles.len()];
        // Each spot with each axis, lane by lane.
        let mut members = Vec::with_capacity(2 * roles.len());
        let mut spans = Vec::new();
        for seed in 0..2 * roles.len() {
            let (spot, axis) = (seed / 2, seed % 2);
            if of_spot[spot][axis] != NONE {
                continue;
            }
            let (lane, first) = (spans.len() as u32, members.len());
            of_spot[spot][axis] = lane;
            members.push((spot, axis));
            let mut head = first;
            while let Some(&(spot, axis)) = members.get(head) {
                head += 1;
                for &direction in &Direction::ALL[2 * axis..][..2] {
                    for (spot, heading) in roles.next_spots(spot, direction) {
                        let axis = heading as usize / 2;
                        if mem::replace(&mut of_spot[spot][axis], lane) == NONE {
                            members.push((spot, axis));
                        }
                    }
                }
            }
            spans.push(first..members.len());
        }
        let other_lane = |&(spot, axis): &(usize, usize)| of_spot[spot][1 - axis];
        Self {
            least: vec![Strip::FAR; spans.len()],
            is_stale: vec![true; spans.len()],
            spots: members.iter().map(|&(spot, _)| spot as u32).collect(),
            crossing: members.iter().map(other_lane).collect(),
            spans,
            of_spot,
        }
    }

    /// Writes the moves from each spot to those of one band of columns.
    pub fn walks(&mut self, band: usize, rows: &mut [Strip], budget: &mut Budget) -> Limited<()> {
        rows.fill(Strip::FAR);
        for (column, row) in rows[band * COLUMNS..].iter_mut().take(COLUMNS).enumerate() {
            row.bytes_mut()[column] = 0;
        }
        self.spread(rows, budget)
    }

    /// Lets the robot whose spot picks the row walk first, stopping anywhere: each row becomes the
    /// least, over all rows, of that row plus the moves from this row's spot to that one's.
    #[inline(never)]
    pub fn spread(&mut self, rows: &mut [Strip], budget: &mut Budget) -> Limited<()> {
        self.is_stale.fill(true);
        for (least, span) in self.least.iter_mut().zip(&self.spans) {
            let spots = self.spots[span.clone()].iter();
            *least = spots.fold(Strip::FAR, |least, &spot| least.min(rows[spot as usize]));
        }
        while self.relax() {
            budget.spend(1 + rows.len() / 8)?;
        }
        for (row, lanes) in rows.iter_mut().zip(&self.of_spot) {
            let (vertical, horizontal) =
                (self.least[lanes[0] as usize], self.least[lanes[1] as usize]);
            *row = row.min(vertical.min(horizontal).plus(1));
        }
        budget.spend(1 + rows.len() / 4)
    }

    /// Lowers each lane to one more than the lanes that cross it. Returns whether any changed.
    fn relax(&mut self) -> bool {
        let mut has_changed = false;
        for (lane, span) in self.spans.iter().enumerate() {
            if !mem::take(&mut self.is_stale[lane]) {
                continue;
            }
            let crossing = &self.crossing[span.clone()];
            let nearest = (crossing.iter()).fold(Strip::FAR, |nearest, &other| {
                nearest.min(self.least[other as usize])
            });
            let lowered = self.least[lane].min(nearest.plus(1));
            if lowered != self.least[lane] {
                (self.least[lane], has_changed) = (lowered, true);
                for &other in crossing {
                    self.is_stale[other as usize] = true;
                }
            }
        }
        has_changed
    }
}
