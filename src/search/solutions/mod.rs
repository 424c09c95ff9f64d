//! The distinct shortest solutions.
//!
//! One pass finds the positions on shortest solutions, with the robots as interchangeable as the
//! proof had them. A second, within those few, tells the robots apart and keeps every rule. The
//! paths through that are then walked depth first, once for each number of robots moved.

mod layers;

use super::{
    budget::{Budget, Limited},
    proof::Proof,
    puzzle::{Detail, Piece, Pieces, Puzzle, Slide, cell_of},
    rounds::MoveSet,
    store::{Id, Interner},
};
use crate::{Move, Robot};
use layers::Layers;

pub(super) fn all(proof: Proof, limit: usize, budget: &mut Budget) -> Limited<Vec<Vec<Move>>> {
    let Proof {
        moves,
        puzzle,
        mut bound,
    } = proof;
    let length = moves.len() as u32;
    let rough = loop {
        let stop_at = bound.upgrade_at(&puzzle, budget);
        let is_near = |position: &[Piece], depth| bound.of(&puzzle, position) <= length - depth;
        let free_bytes = budget.free_bytes();
        if let Some(layers) = Layers::new(&puzzle, length, &is_near, stop_at, budget)? {
            break layers;
        }
        budget.refund(free_bytes - budget.free_bytes());
        bound.upgrade(&puzzle, budget)?;
    };
    let is_on_the_way = |named: &[Piece], depth| {
        [false, true].into_iter().any(|keeps_way_back| {
            let position = puzzle.simplify(named, keeps_way_back);
            rough.find(&position[..named.len()], depth).is_some()
        })
    };
    let puzzle = puzzle.with_detail(Detail::Names);
    let layers = Layers::new(&puzzle, length, &is_on_the_way, u64::MAX, budget)?;
    let mut walk = Walk {
        puzzle,
        layers: layers.expect("it has no end to its work"),
        length,
        limit,
        histories: Interner::new(2, budget)?,
        listed: Interner::new(puzzle.robots(), budget)?,
        solutions: Vec::new(),
    };
    for most_movers in 0..=puzzle.robots() as u8 {
        walk.list(most_movers, budget)?;
    }
    Ok(walk.solutions)
}

struct Walk<'a> {
    puzzle: Puzzle<'a>,
    layers: Layers,
    length: u32,
    limit: usize,
    /// A robot's history is its history one move earlier and that move. The empty one is `Id::MAX`.
    histories: Interner,
    /// The robots' histories in each solution. Interleaving does not show in them.
    listed: Interner,
    solutions: Vec<Vec<Move>>,
}

/// A move that the walk has yet to make.
struct Branch {
    slide: Slide,
    depth: u32,
    /// The id of the position that it leads to, and then each robot's history.
    state: [Id; Robot::COUNT + 1],
}

impl Walk<'_> {
    /// Adds the solutions that move at most so many robots.
    fn list(&mut self, most_movers: u8, budget: &mut Budget) -> Limited<()> {
        let count = self.puzzle.robots();
        // Two orders of the same moves that lead to the same position have the same future.
        let mut visited = Interner::new(count + 1, budget)?;
        let (mut slides, mut branches) = (Vec::new(), Vec::new());
        let mut state = [Id::MAX; _];
        state[0] = 0;
        while self.solutions.len() < self.limit {
            if visited.intern(&state[..=count], 0, budget)?.1 {
                let depth = slides.len() as u32;
                if depth < self.length {
                    self.branch(state, depth + 1, most_movers, &mut branches, budget)?;
                } else if self.listed.intern(&state[1..=count], 0, budget)?.1 {
                    budget.claim(size_of::<Vec<Move>>() + slides.len() * size_of::<Move>())?;
                    budget.spend(4 * slides.len())?;
                    self.solutions.extend(self.puzzle.solution(&slides));
                }
            }
            let Some(next) = branches.pop() else {
                break;
            };
            slides.truncate(next.depth as usize - 1);
            slides.push(next.slide);
            state = next.state;
        }
        Ok(())
    }

    /// Pushes the moves that lead on to a solution at `depth`, the first on top.
    fn branch(
        &mut self,
        state: [Id; Robot::COUNT + 1],
        depth: u32,
        most_movers: u8,
        branches: &mut Vec<Branch>,
        budget: &mut Budget,
    ) -> Limited<()> {
        let position = self.layers.positions.get(state[0]);
        let child = &mut Pieces::default()[..position.len()];
        let mut moves = Vec::new();
        (self.puzzle).for_each_move(position, MoveSet::MAX, |robot, way, piece| {
            moves.push((robot, way, piece));
        });
        budget.spend(4 + 2 * moves.len())?;
        budget.reserve(branches, branches.len() + moves.len())?;
        for (robot, direction, piece) in moves.into_iter().rev() {
            self.puzzle.make_move(position, robot, piece, child);
            let found = self.layers.find(child, depth);
            let Some((id, _)) = found.filter(|&(_, movers)| movers <= most_movers) else {
                continue;
            };
            let step = [state[1 + robot], cell_of(piece) << 2 | direction as u32];
            let mut state = state;
            (state[0], state[1 + robot]) = (id, self.histories.intern(&step, 0, budget)?.0);
            let slide = (cell_of(position[robot]), direction);
            branches.push(Branch {
                slide,
                depth,
                state,
            });
        }
        Ok(())
    }
}
