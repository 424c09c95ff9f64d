//! A* with partial expansion.
//!
//! A node's cost is its depth plus its bound, and costs never fall along a path. Each round has a
//! limit, and stores only the children that cost exactly that. A node with dearer children waits
//! for the next round. So the many nodes that cost more than the solution are never stored, and a
//! position is always first seen at its least depth.

use std::mem;

use wide::u32x4;

use super::{
    Puzzle,
    bound::Bound,
    node::{self, MAX_DEPTH, Node},
    store::{Seen, Stack},
};
use crate::{
    SearchLimitCode,
    search::budget::{Budget, Limited},
};

/// How many children are gathered before any is looked up, so that their cache misses overlap.
const BATCH: usize = 64;

/// One slide, as the cells it leaves and reaches.
pub(super) type Slide = (usize, usize);

pub(super) enum Outcome {
    Solved(Vec<Slide>),
    Impossible,
    /// It stored as many positions as it was allowed.
    Unfinished,
}

pub(super) fn search<N: Node>(
    puzzle: &Puzzle,
    bound: &Bound,
    mut patience: usize,
    budget: &mut Budget,
) -> Limited<Outcome> {
    let count = N::robots(puzzle.robots.len());
    let mut cells = N::NONE.cells();
    cells.as_mut()[..count].copy_from_slice(&puzzle.robots);
    let start = N::pack(cells, 0);

    let mut seen = Seen::new();
    let (mut open, mut waiting) = (Stack::new(), Stack::new());
    let mut children = Vec::with_capacity(BATCH + 4 * count);
    seen.insert(start, budget)?;
    open.push(start, budget)?;

    for limit in bound.of(&puzzle.robots)..=MAX_DEPTH {
        budget.prove(limit as usize)?;
        let mut is_exhausted = true;
        loop {
            let mut expanded = 0;
            while children.len() < BATCH && expanded < BATCH {
                let Some(parent) = open.pop(budget) else {
                    break;
                };
                expanded += 1;
                if expand(puzzle, bound, parent, limit, &mut children) {
                    waiting.push(parent, budget)?;
                    is_exhausted = false;
                }
            }
            if expanded == 0 {
                break;
            }
            budget.spend(expanded + children.len())?;
            seen.warm(&children);
            let mut stored = 0;
            for child in children.drain(..) {
                if child.cells()[0] as usize == puzzle.goal {
                    return Ok(Outcome::Solved(trace(puzzle, &seen, child)));
                }
                if seen.insert(child, budget)? {
                    open.push(child, budget)?;
                    stored += 1;
                }
            }
            budget.count_positions(stored);
            let Some(rest) = patience.checked_sub(stored) else {
                return Ok(Outcome::Unfinished);
            };
            patience = rest;
        }
        if is_exhausted {
            return Ok(Outcome::Impossible);
        }
        mem::swap(&mut open, &mut waiting);
    }
    Err(budget.give_up(SearchLimitCode::MemoryLimit))
}

/// Adds the children that cost `limit`. Returns whether others cost more.
#[inline]
fn expand<N: Node>(
    puzzle: &Puzzle,
    bound: &Bound,
    parent: N,
    limit: u32,
    children: &mut Vec<N>,
) -> bool {
    let count = N::robots(puzzle.robots.len());
    let (all, depth) = (parent.cells(), parent.depth() + 1);
    let cells = &all.as_ref()[..count];
    let left = u32x4::splat(limit - depth);

    let mut stops = [[0; 4]; crate::Robot::COUNT];
    let (mut due, mut dearer) = (0_u64, u32x4::splat(0));
    for mover in 0..count {
        let to = puzzle.stops(cells, mover);
        let bounds = bound.after_moves(cells, mover, to);
        let moves = to.simd_ne(u32x4::splat(cells[mover]));
        due |= u64::from((moves & bounds.simd_eq(left)).to_bitmask()) << (4 * mover);
        dearer |= moves & bounds.simd_gt(left);
        stops[mover] = to.to_array();
    }
    while due != 0 {
        let slide = due.trailing_zeros() as usize;
        children.push(node::moved(
            all,
            count,
            slide / 4,
            stops.as_flattened()[slide],
            depth,
        ));
        due &= due - 1;
    }
    dearer.any()
}

/// Takes moves back from the end, each time to a position seen one move earlier.
fn trace<N: Node>(puzzle: &Puzzle, seen: &Seen<N>, mut node: N) -> Vec<Slide> {
    let count = N::robots(puzzle.robots.len());
    let mut slides = Vec::new();
    for depth in (0..node.depth()).rev() {
        let cells = node.cells();
        let has_robot = |cell| cells.as_ref()[..count].contains(&(cell as u32));
        let mut step = None;
        for mover in 0..count {
            let to = cells[mover] as usize;
            puzzle.origins(to, mover == 0, has_robot, |from| {
                let earlier = node::moved(cells, count, mover, from as u32, depth);
                if step.is_none() && seen.contains(earlier) {
                    step = Some((earlier, (from, to)));
                }
            });
        }
        let (earlier, slide) = step.expect("every node has a parent");
        slides.push(slide);
        node = earlier;
    }
    slides.reverse();
    slides
}
