//! The positions that lie on shortest solutions, depth by depth.

use crate::search::{
    budget::{Budget, Limited},
    puzzle::{HAS_MOVED, Piece, Pieces, Puzzle},
    rounds::MoveSet,
    store::{Id, Interner},
};

/// In place of a count of robots: the position is on no shortest solution.
const DEAD: u8 = u8::MAX;

pub(super) struct Layers {
    /// Each position's note is its depth.
    pub positions: Interner,
    /// For each, the fewest robots that a shortest solution through it moves.
    fewest_movers: Vec<u8>,
}

impl Layers {
    /// Searches breadth first to depth `length`, through the positions that `keep` accepts at their
    /// depth, and then back from those that are solved. Gives up once the work reaches `stop_at`.
    pub fn new(
        puzzle: &Puzzle,
        length: u32,
        keep: &dyn Fn(&[Piece], u32) -> bool,
        stop_at: u64,
        budget: &mut Budget,
    ) -> Limited<Option<Self>> {
        let count = puzzle.robots();
        let mut positions = Interner::new(count, budget)?;
        positions.intern(&puzzle.start()[..count], 0, budget)?;
        let mut children = Vec::new();
        let mut id = 0;
        while id < positions.len() && positions.note(id) < length {
            let (depth, before) = (positions.note(id) + 1, positions.len());
            write_children(puzzle, positions.get(id), &mut children, budget)?;
            for child in children
                .chunks_exact(count)
                .filter(|child| keep(child, depth))
            {
                positions.intern(child, depth, budget)?;
            }
            budget.count_positions((positions.len() - before) as usize);
            if budget.work() >= stop_at {
                return Ok(None);
            }
            id += 1;
        }

        let fewest_movers = budget.filled(DEAD, positions.len() as usize)?;
        let mut layers = Self {
            positions,
            fewest_movers,
        };
        for id in (0..layers.positions.len()).rev() {
            let (position, depth) = (layers.positions.get(id), layers.positions.note(id));
            let fewest = if depth == length {
                let movers = position.iter().filter(|&&piece| piece & HAS_MOVED != 0);
                puzzle.is_solved(position).then(|| movers.count() as u8)
            } else {
                write_children(puzzle, position, &mut children, budget)?;
                let kept = children
                    .chunks_exact(count)
                    .filter(|child| keep(child, depth + 1));
                kept.filter_map(|child| Some(layers.find(child, depth + 1)?.1))
                    .min()
            };
            layers.fewest_movers[id as usize] = fewest.unwrap_or(DEAD);
        }
        Ok(Some(layers))
    }

    /// If a shortest solution has this position at this depth: its id, and the fewest robots that
    /// such a solution moves.
    pub fn find(&self, position: &[Piece], depth: u32) -> Option<(Id, u8)> {
        let id = self.positions.find(position)?;
        let fewest = self.fewest_movers[id as usize];
        (fewest != DEAD && self.positions.note(id) == depth).then_some((id, fewest))
    }
}

/// Replaces `children` by the positions one move on, end to end.
fn write_children(
    puzzle: &Puzzle,
    position: &[Piece],
    children: &mut Vec<Piece>,
    budget: &mut Budget,
) -> Limited<()> {
    let child = &mut Pieces::default()[..position.len()];
    children.clear();
    puzzle.for_each_move(position, MoveSet::MAX, |robot, _, piece| {
        puzzle.make_move(position, robot, piece, child);
        children.extend(child.iter().copied());
    });
    budget.spend(2 + children.len() / 2)
}
