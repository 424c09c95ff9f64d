//! The fast path for `R` with helpers on plain floor: the search of [`general`](super::general),
//! with positions packed into words, and slides that are straight.

mod astar;
mod node;
mod slides;
mod terrain;

use super::{
    bound::Bound,
    budget::{Budget, Limited},
    proof::{Outcome, Pace},
    puzzle::{Detail, Puzzle},
};
use crate::rules::Rays;
use node::Packed;
use terrain::Terrain;

/// What the search needs of a puzzle. Cells are indices.
struct Team<'a> {
    terrain: Terrain,
    r: &'a Rays,
}

pub(super) fn suits(puzzle: &Puzzle) -> bool {
    let is_plain = puzzle.play.board.grid.is_plain();
    is_plain && puzzle.detail == Detail::Cells && puzzle.takers == 1 && puzzle.robots() > 1
}

pub(super) fn search(
    puzzle: &Puzzle,
    bound: &Bound,
    pace: &mut Pace,
    budget: &mut Budget,
) -> Limited<Outcome> {
    let team = Team {
        terrain: Terrain::new(&puzzle.play.board.grid, puzzle.rays(1)),
        r: puzzle.rays(0),
    };
    let search = match (puzzle.robots(), puzzle.cells()) {
        (4, ..=256) => astar::search::<Packed<4, 8, 1>>,
        (5, ..=256) => astar::search::<Packed<5, 8, 1>>,
        (..=6, _) => astar::search::<Packed<6, 16, 2>>,
        _ => astar::search::<Packed<10, 16, 3>>,
    };
    search(puzzle, &team, bound, pace, budget)
}
