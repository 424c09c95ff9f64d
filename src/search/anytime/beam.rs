//! Beam search: breadth-first search that keeps only the most promising positions of each depth.
//!
//! Promising means a low bound, with all the robots near the goal. That alone would fill the beam
//! with variations of one dead end. So positions that are novel, which put two robots on a pair of
//! cells for the first time, are kept before any others.

use std::{mem, ops::Range};

use super::pairs::{Novelty, Pairs};
use crate::search::{
    bound::Bound,
    budget::{Budget, Limited},
    puzzle::{Piece, Pieces, Puzzle, Slide, cell_of},
    rounds::MoveSet,
    store::{Id, Interner},
};

const SCORES: usize = 1 << 10;
/// How much more the bound counts in a score than one robot's distance from the goal.
const BOUND_WEIGHT: u32 = 3;
/// This gives each pair that can be recorded four bits or more.
const DEPTHS_PER_PAIR_WORD: usize = 16;

/// A move from a position in the beam.
#[derive(Clone, Copy, Default)]
struct Candidate {
    parent: Id,
    piece: Piece,
    robot: u8,
    /// Lower is better.
    score: u16,
}

struct Beam<'a> {
    puzzle: &'a Puzzle<'a>,
    bound: &'a Bound,
    /// Each position's note is its parent.
    kept: Interner,
    novelty: Novelty,
    pairs: Pairs,
    candidates: Vec<Candidate>,
    ranked: Vec<Candidate>,
}

/// Looks for a solution of at most `longest` moves, keeping `width` positions of each depth.
pub(super) fn search(
    puzzle: &Puzzle,
    bound: &Bound,
    width: usize,
    novelty: Novelty,
    longest: u32,
    budget: &mut Budget,
) -> Limited<Option<Vec<Slide>>> {
    let count = puzzle.robots();
    let mut beam = Beam {
        puzzle,
        bound,
        kept: Interner::new(count, budget)?,
        novelty,
        pairs: Pairs::new(
            width * count * (longest as usize).div_ceil(DEPTHS_PER_PAIR_WORD),
            budget,
        )?,
        candidates: Vec::new(),
        ranked: Vec::new(),
    };
    budget.reserve(&mut beam.candidates, width * count * 4)?;
    budget.reserve(&mut beam.ranked, width * count * 4)?;
    beam.kept.intern(&puzzle.start()[..count], 0, budget)?;
    let mut layer = 0..1;
    for left in (0..longest).rev() {
        if let Some((parent, last)) = beam.expand(layer, left, budget)? {
            let mut slides = puzzle.slides_to(parent, &beam.kept);
            slides.push(last);
            return Ok(Some(slides));
        }
        beam.rank();
        layer = beam.keep(width, budget)?;
        if layer.is_empty() {
            break;
        }
    }
    Ok(None)
}

impl Beam<'_> {
    /// Collects the moves after which `left` more may be enough, until one solves the puzzle.
    #[inline(never)]
    fn expand(
        &mut self,
        layer: Range<Id>,
        left: u32,
        budget: &mut Budget,
    ) -> Limited<Option<(Id, Slide)>> {
        let (puzzle, bound) = (self.puzzle, self.bound);
        let child = &mut Pieces::default()[..puzzle.robots()];
        self.candidates.clear();
        for parent in layer {
            let position = self.kept.get(parent);
            let distances: u32 = position.iter().map(|&piece| bound.distance(piece)).sum();
            let mut last = None;
            puzzle.for_each_move(position, MoveSet::MAX, |robot, direction, piece| {
                puzzle.make_move(position, robot, piece, child);
                let moves = bound.of(puzzle, child);
                if moves == 0 && puzzle.is_solved(child) {
                    last = Some((cell_of(position[robot]), direction));
                } else if moves <= left {
                    let distances =
                        distances - bound.distance(position[robot]) + bound.distance(piece);
                    let score = (BOUND_WEIGHT * moves + distances).min(SCORES as u32 - 1) as u16;
                    let robot = robot as u8;
                    self.candidates.push(Candidate {
                        parent,
                        piece,
                        robot,
                        score,
                    });
                }
            });
            if let Some(last) = last {
                return Ok(Some((parent, last)));
            }
            budget.spend(4 * puzzle.robots())?;
        }
        Ok(None)
    }

    /// A counting sort of the candidates, by score.
    #[inline(never)]
    fn rank(&mut self) {
        let mut places = [0_u32; SCORES];
        for candidate in &self.candidates {
            places[usize::from(candidate.score)] += 1;
        }
        let mut total = 0;
        for place in &mut places {
            total += mem::replace(place, total);
        }
        self.ranked
            .resize(self.candidates.len(), Candidate::default());
        for &candidate in &self.candidates {
            let place = &mut places[usize::from(candidate.score)];
            self.ranked[*place as usize] = candidate;
            *place += 1;
        }
    }

    /// Keeps the best new positions, the novel ones first, and returns their ids.
    #[inline(never)]
    fn keep(&mut self, width: usize, budget: &mut Budget) -> Limited<Range<Id>> {
        let (puzzle, first) = (self.puzzle, self.kept.len());
        let child = &mut Pieces::default()[..puzzle.robots()];
        for must_be_novel in [true, false] {
            for &Candidate {
                parent,
                piece,
                robot,
                score,
            } in &self.ranked
            {
                if (self.kept.len() - first) as usize == width {
                    break;
                }
                let position = self.kept.get(parent);
                if !must_be_novel
                    || self.pairs.add(
                        puzzle,
                        position,
                        robot.into(),
                        piece,
                        self.novelty.class(score),
                    )
                {
                    puzzle.make_move(position, robot.into(), piece, child);
                    self.kept.intern(child, parent, budget)?;
                }
                budget.spend(1)?;
            }
        }
        Ok(first..self.kept.len())
    }
}
