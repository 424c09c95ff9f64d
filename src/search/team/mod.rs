//! The fast path for robots in a team, without the must-turn rule: the search of
//! [`general`](super::general), with positions packed into words, and fewer moves tried.
//!
//! The first robot of a node is the one that will take the goal. Where any robot may, the search has
//! a start for each, and so needs only that robot's bound at every node.

mod astar;
mod batch;
mod bent;
mod node;
mod slides;
mod terrain;

use super::{
    bound::Bound,
    budget::{Budget, Limited},
    general,
    proof::{Checkpoint, Outcome},
    puzzle::{Detail, Puzzle},
};
use batch::Layout;
use terrain::Terrain;

/// What the search needs of a puzzle. Cells are indices.
struct Team<'a> {
    puzzle: &'a Puzzle<'a>,
    bound: &'a Bound,
    /// On plain floor, where slides are straight.
    terrain: Option<Terrain>,
    /// A bit for each helper that is interchangeable with the one before it.
    twins: u32,
}

/// Whether this search can take a puzzle. Robots that may take the goal must be able to swap places.
pub(super) fn suits(puzzle: &Puzzle) -> bool {
    puzzle.detail == Detail::Cells && puzzle.robots() > 1 && puzzle.group(puzzle.takers - 1) == 0
}

pub(super) fn search(
    puzzle: &Puzzle,
    bound: &Bound,
    checkpoint: &mut Checkpoint,
    budget: &mut Budget,
) -> Limited<Outcome> {
    let team = Team {
        puzzle,
        bound,
        terrain: (puzzle.play.board.grid.is_plain()).then(|| Terrain::new(puzzle)),
        twins: (2..puzzle.robots())
            .map(|robot| u32::from(puzzle.group(robot) < robot) << robot)
            .sum(),
    };
    let in_one_word = match (puzzle.robots(), puzzle.cells()) {
        (2, _) => Some(Layout::new::<2, 2, 16>()),
        (3, _) => Some(Layout::new::<3, 3, 16>()),
        (4, ..=0x4000) => Some(Layout::new::<4, 4, 14>()),
        (5, ..=0x800) => Some(Layout::new::<5, 5, 11>()),
        _ => None,
    };
    // A search that outgrows the depths of its nodes starts again with wider ones.
    let mut outcome = None;
    if let Some(layout) = in_one_word {
        outcome = astar::search::<1>(&team, layout, checkpoint, budget)?;
    }
    if outcome.is_none() && puzzle.robots() <= 7 {
        outcome = astar::search::<2>(&team, Layout::new::<2, 7, 16>(), checkpoint, budget)?;
    } else if outcome.is_none() {
        outcome = astar::search::<3>(&team, Layout::new::<8, 10, 16>(), checkpoint, budget)?;
    }
    outcome.map_or_else(|| general::search(puzzle, bound, checkpoint, budget), Ok)
}
