//! One robot: breadth-first search over lanes.
//!
//! A lane is a straight run of cells between two barriers. All its cells slide to the same two
//! ends, so each lane is visited once, and from its ends only the crossing lanes are new. That
//! makes the search linear in the cells.

mod barriers;
#[cfg(all(feature = "js", target_arch = "wasm32"))]
mod clean;

#[cfg(all(feature = "js", target_arch = "wasm32"))]
pub(crate) use clean::Rectangle;

use std::{cell, mem};

use super::budget::{Budget, Limited};
use crate::{Cell, Move, Robot, Rules, rules::Play};
use barriers::{Barriers, Layout, Spot, is_set, set, set_range, windows};

/// Tables up to this size are kept for the next call: allocating would double a small board's time.
const KEEP_BYTES: usize = 1 << 20;
/// How many spots are visited between looks at the budget.
const BATCH: usize = 1 << 12;

#[derive(Default)]
struct Tables {
    barriers: Barriers,
    /// Set at the first bit of each visited lane, and all along the long ones.
    visited: Vec<u8>,
    frontier: Vec<Spot>,
    next: Vec<Spot>,
}

thread_local! {
    // Taken, not borrowed, so that a progress callback can start a search of its own.
    static SPARE: cell::Cell<Option<Box<Tables>>> = const { cell::Cell::new(None) };
}

/// A board without helpers, ready to search.
pub(crate) struct Solo {
    tables: Box<Tables>,
    start: Cell,
    goal: Cell,
}

impl Tables {
    fn for_layout(layout: Layout, budget: &mut Budget) -> Limited<Box<Self>> {
        let mut tables = SPARE.take().unwrap_or_default();
        for bits in [&mut tables.barriers.bits, &mut tables.visited] {
            budget.reuse(bits, layout.bytes())?;
        }
        tables.visited.resize(layout.bytes(), 0);
        Ok(tables)
    }
}

impl Solo {
    pub fn from_play(play: &Play, budget: &mut Budget) -> Limited<Self> {
        let board = play.board;
        let layout = Layout::new(board.height(), board.width());
        let mut tables = Tables::for_layout(layout, budget)?;
        let barriers = &mut tables.barriers;
        barriers.scan(layout, board.grid.tiles(), board.width(), &mut |_, _| true);
        board.walls().for_each(|wall| barriers.add_wall(wall));
        Ok(Self {
            tables,
            start: play.robots[Robot::R.index()].expect("every board has R"),
            goal: board.goal,
        })
    }

    pub fn solve(mut self, rules: Rules, budget: &mut Budget) -> Limited<Option<usize>> {
        let moves = self.search::<false>(rules, &mut Vec::new(), budget);
        self.recycle();
        moves
    }

    pub fn path(mut self, rules: Rules, budget: &mut Budget) -> Limited<Option<Vec<Move>>> {
        let mut entries = Vec::new();
        let moves = self.search::<true>(rules, &mut entries, budget)?;
        let path = moves.map(|moves| self.trace(moves, rules, &entries, budget));
        self.recycle();
        path.transpose()
    }

    fn recycle(self) {
        if self.tables.visited.capacity() <= KEEP_BYTES {
            SPARE.set(Some(self.tables));
        }
    }

    /// The first bits of the lanes in which a slide can end on the goal. Bit 0, which belongs to
    /// no cell, stands in for a lane in which it cannot.
    fn goal_lanes(&self, rules: Rules) -> [u32; 2] {
        let barriers = &self.tables.barriers;
        let Spot { along, across } = barriers.layout.spot(self.goal);
        [along, across].map(|bit| {
            let (first, last) = barriers.lane(bit).into_inner();
            if rules.has_goal_stops() || bit == first || bit == last {
                first
            } else {
                0
            }
        })
    }

    /// With `TRACE`, `entries` receives the bit at which each lane was first entered, in order.
    fn search<const TRACE: bool>(
        &mut self,
        rules: Rules,
        entries: &mut Vec<u32>,
        budget: &mut Budget,
    ) -> Limited<Option<usize>> {
        if self.start == self.goal {
            return Ok(Some(0));
        }
        let goal_lanes = self.goal_lanes(rules);
        if goal_lanes == [0, 0] {
            return Ok(None);
        }
        let Tables {
            barriers,
            visited,
            frontier,
            next,
        } = &mut *self.tables;
        let start = barriers.layout.spot(self.start);
        frontier.resize(frontier.len().max(2), start);
        frontier[..2].copy_from_slice(&[start, start.turned()]);

        let (mut moves, mut waiting) = (0, 2);
        while waiting > 0 {
            moves += 1;
            budget.prove(moves)?;
            if next.len() < 2 * waiting {
                budget.reserve(next, 2 * waiting)?;
                next.resize(2 * waiting, start);
            }
            if TRACE {
                budget.reserve(entries, entries.len() + waiting)?;
            }
            let mut found = 0;
            for spots in frontier[..waiting].chunks(BATCH) {
                found += visit::<TRACE>(spots, barriers, visited, &mut next[found..], entries);
                budget.spend(spots.len())?;
            }
            if goal_lanes.iter().any(|&lane| is_set(visited, lane)) {
                return Ok(Some(moves));
            }
            budget.count_positions(found);
            mem::swap(frontier, next);
            waiting = found;
        }
        Ok(None)
    }

    /// Walks back from the goal. The robot reached a lane's entry along the lane that crosses it.
    fn trace(
        &self,
        moves: usize,
        rules: Rules,
        entries: &[u32],
        budget: &mut Budget,
    ) -> Limited<Vec<Move>> {
        let Tables {
            barriers, visited, ..
        } = &*self.tables;
        let layout = barriers.layout;
        let mut to = layout.spot(self.goal);
        if !is_set(visited, self.goal_lanes(rules)[0]) {
            to = to.turned();
        }
        let mut path = Vec::new();
        budget.reserve(&mut path, moves)?;
        let mut earlier = entries.iter().rev();
        for _ in 0..moves {
            let lane = barriers.lane(to.along);
            let &entry = earlier
                .find(|bit| lane.contains(bit))
                .expect("the lane was entered");
            path.push(Move::between(
                Robot::R,
                layout.cell(entry),
                layout.cell(to.along),
            ));
            to = layout.moved(to, entry).turned();
        }
        path.reverse();
        Ok(path)
    }
}

/// Slides along the lane of each spot, and writes the ends of the new lanes to `ends`, turned.
/// Returns how many it wrote.
#[inline]
fn visit<const TRACE: bool>(
    spots: &[Spot],
    barriers: &Barriers,
    visited: &mut [u8],
    ends: &mut [Spot],
    entries: &mut Vec<u32>,
) -> usize {
    let (layout, bits) = (barriers.layout, barriers.bits.as_slice());
    let (pairs, _) = ends.as_chunks_mut::<2>();
    let mut found = 0;
    for &spot in spots {
        let (behind, ahead) = windows(bits, spot.along);
        let mut first = spot.along - behind.leading_zeros();
        let mut last = spot.along + ahead.trailing_zeros();
        let is_new;
        if behind != 0 && ahead != 0 {
            is_new = !is_set(visited, first);
            set(visited, first);
        } else if is_set(visited, spot.along) {
            continue;
        } else {
            // Marking all of a long lane keeps it from being measured twice.
            (first, last) = barriers.lane(spot.along).into_inner();
            is_new = !is_set(visited, first);
            set_range(visited, first..=last);
        }
        // Written either way and kept only if new: a branch here would often be mispredicted.
        pairs[found] = [first, last].map(|end| layout.moved(spot, end).turned());
        found += usize::from(is_new);
        if TRACE {
            entries.push(spot.along);
            entries.truncate(entries.len() - usize::from(!is_new));
        }
    }
    2 * found
}
