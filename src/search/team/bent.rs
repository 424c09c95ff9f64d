//! The moves worth trying on any floor: the reduction of [`slides`](super::slides), on the rays.
//!
//! The order of moves and the four cases are the same, but they follow the tracks. The last move is
//! taken to go as far as a lone robot's would, which can only make fewer moves commute with it.
//! Sliding straight back is tried, since land may stop that where no single move would end.

use wide::{bytemuck::cast_slice_mut, u32x4};

use super::slides::{Ends, Slide};
use crate::search::{
    puzzle::Puzzle,
    rays::{Fan, Ray},
    rounds::{MoveSet, moves_of},
};

/// Fills in the `ends` of the `untried` moves, and returns those that are legal and are not made
/// redundant by the `last` one.
#[inline(never)]
pub(super) fn slides(
    puzzle: &Puzzle,
    cells: &[u32],
    untried: MoveSet,
    last: Option<Slide>,
    ends: &mut Ends,
) -> MoveSet {
    let ends: &mut [[u16; 4]] = cast_slice_mut(ends);
    let last = last.map(|slide| LastMove::new(puzzle, slide));
    let mut moves = 0;
    for (robot, (&from, ends)) in cells.iter().zip(ends).enumerate() {
        if untried & moves_of(robot) == 0 {
            continue;
        }
        let fan = puzzle.rays(robot).fan(from);
        let steps = fan.steps_among(cells.iter().copied());
        let mut legal = 0;
        for (side, end) in fan.ends(steps).into_iter().enumerate() {
            ends[side] = end.cell() as u16;
            legal |= MoveSet::from(end.is_allowed() & (end.cell() != from)) << side;
        }
        // The slides of R are last in the order, so they are never skipped.
        if let Some(last) = last.as_ref().filter(|_| robot != 0) {
            legal &= !last.makes_redundant(from, &fan, steps, *ends);
        }
        moves |= legal << (4 * robot);
    }
    moves
}

struct LastMove<'a> {
    from: u32,
    to: u32,
    /// Its place in the order of moves.
    order: u32,
    way: Ray<'a>,
}

impl<'a> LastMove<'a> {
    #[inline]
    fn new(puzzle: &Puzzle<'a>, last: Slide) -> Self {
        let (robot, side) = (usize::from(last.bit / 4), usize::from(last.bit % 4));
        let (from, to) = (last.from.into(), last.to.into());
        Self {
            from,
            to,
            order: if robot == 0 { u32::MAX } else { to },
            way: puzzle.rays(robot).fan(from).ray(side),
        }
    }

    /// Which of a helper's slides are earlier in the order, could have come first, and would have
    /// changed neither move.
    #[inline]
    fn makes_redundant(&self, from: u32, fan: &Fan, steps: u32x4, ends: [u16; 4]) -> MoveSet {
        // It made the last move itself, or may have stopped it.
        if self.way.meets(from) {
            return 0;
        }
        let crosses_from = fan.steps_before(self.from).simd_lt(steps);
        let is_stopped_by_it = fan.steps_before(self.to).simd_eq(steps);
        let mut redundant = MoveSet::from(!(crosses_from | is_stopped_by_it).to_bitmask() & 0xf);
        for (side, end) in ends.into_iter().enumerate() {
            let is_needed = (u32::from(end) >= self.order) | self.way.meets(end.into());
            redundant &= !(MoveSet::from(is_needed) << side);
        }
        redundant
    }
}
