//! The moves worth trying from a position.
//!
//! Most pairs of moves by different robots give the same position in either order, so plain search
//! would find each position many times over. Order all moves: by the cell they end on, with those
//! of `R` last. Then skip a move that is earlier in that order than the one just made, if the two
//! commute. No position is lost or found late: of all the last moves of its shortest paths, take
//! the latest in the order. Were it skipped, the move it commutes with would be a later one.

use wide::u32x4;

use super::Team;
use crate::{Robot, search::rounds::MoveSet};

/// Where each robot comes to rest in each direction.
pub(super) type Stops = [[u32; 4]; Robot::COUNT];

/// One slide between two cells.
#[derive(Clone, Copy, Default)]
pub(super) struct Slide {
    pub from: u16,
    pub to: u16,
    pub direction: u8,
}

impl Team<'_> {
    /// How many steps the robot on `cells[mover]` slides in each direction.
    #[inline]
    fn steps(&self, cells: &[u32], mover: usize) -> u32x4 {
        let rays = &self.terrain.cells;
        let own = rays[cells[mover] as usize];
        let adjacent = own.rank + u32x4::splat(1);
        let mut steps = if mover == 0 {
            self.r.reach(cells[0] as usize)
        } else {
            own.reach
        };
        // A robot behind the mover, or the mover itself, wraps round to a huge gap.
        for &cell in cells {
            steps = steps.min(rays[cell as usize].rank - adjacent);
        }
        steps
    }

    /// Fills in `ends`, and returns the moves that move something and are not made redundant by
    /// the `last` one.
    #[expect(
        clippy::inline_always,
        reason = "its loops unroll only where the count is known"
    )]
    #[inline(always)]
    pub(super) fn slides(&self, cells: &[u32], last: Option<Slide>, ends: &mut Stops) -> MoveSet {
        let last = last.map(|slide| LastMove::new(self, cells[0], slide));
        let mut moves = 0;
        for (mover, &cell) in cells.iter().enumerate() {
            let steps = self.steps(cells, mover);
            let to = u32x4::splat(cell) + steps * self.terrain.strides;
            ends[mover] = to.to_array();
            let mut skipped = steps.simd_eq(u32x4::splat(0)).to_bitmask();
            if let Some(last) = &last {
                let rank = self.terrain.cells[cell as usize].rank;
                let is_earlier = if mover == 0 {
                    u32x4::splat(0)
                } else {
                    to.simd_lt(last.order)
                };
                let commuting = (is_earlier & last.commutes(rank, steps)).to_bitmask();
                skipped |= if cell == last.to {
                    last.same_axis
                } else {
                    commuting
                };
            }
            moves |= MoveSet::from(skipped ^ 0b1111) << (4 * mover);
        }
        moves
    }
}

/// What the last move did, in the form that the next moves are tested against.
struct LastMove {
    to: u32,
    /// Its place in the order of moves.
    order: u32x4,
    direction: usize,
    /// Sliding straight back ends where one move would have.
    same_axis: u32,
    from_rank: u32x4,
    to_rank: u32x4,
    /// What a step in each direction adds to a rank in the last move's direction.
    rank_strides: u32x4,
}

impl LastMove {
    #[inline]
    fn new(team: &Team, r: u32, slide: Slide) -> Self {
        let terrain = &team.terrain;
        let (to, direction) = (u32::from(slide.to), usize::from(slide.direction % 4));
        Self {
            to,
            order: u32x4::splat(if to == r { u32::MAX } else { to }),
            direction,
            same_axis: 0b11 << (direction & 2),
            from_rank: terrain.cells[usize::from(slide.from)].rank,
            to_rank: terrain.cells[usize::from(slide.to)].rank,
            rank_strides: terrain.rank_strides[direction],
        }
    }

    /// Which slides of another robot could have come first, and changed neither move.
    #[inline]
    fn commutes(&self, rank: u32x4, steps: u32x4) -> u32x4 {
        let along = |rank: u32x4| u32x4::splat(rank.as_array()[self.direction]);
        let adjacent = rank + u32x4::splat(1);
        let was_clear = (self.from_rank - adjacent).simd_ge(steps);
        let is_stopped_by_it = (self.to_rank - adjacent).simd_eq(steps);

        let length = along(self.to_rank) - along(self.from_rank);
        let place = along(rank) - along(self.from_rank);
        let stopped_it = place.simd_eq(length + u32x4::splat(1));
        let ends_in_its_way = (place + steps * self.rank_strides).simd_le(length);
        was_clear & !(is_stopped_by_it | stopped_it | ends_in_its_way)
    }
}
