//! The ends of the easier games, where the watched robots keep the rules: searches from the goal.

use std::mem;

use super::{
    roles::{Collision, Roles},
    strips::{FAR, Matrix},
};
use crate::{
    Direction,
    search::{
        budget::{Budget, Limited},
        rays::Rays,
    },
};

const BITS: usize = u64::BITS as usize;

/// The moves that `R` needs from each spot with no helper on the board.
pub(super) fn alone(roles: &Roles) -> Vec<u8> {
    let mut moves = vec![FAR; roles.len()];
    let mut queue = vec![roles.goal];
    moves[roles.goal] = 0;
    let mut head = 0;
    while let Some(&to) = queue.get(head) {
        head += 1;
        let earlier = moves[to].saturating_add(1);
        for rays in &roles.r {
            let reach = |from: usize, _| {
                let from = roles.spots[from] as usize;
                if earlier < moves[from] {
                    moves[from] = earlier;
                    queue.push(from);
                }
            };
            rays.origins(roles.cells[to] as usize, |_| false, reach);
        }
    }
    moves
}

/// The moves that one helper (row) and `R` (column) need, if the helper may leave at any time.
///
/// It searches breadth first, and takes a slide back for 64 spots of the other robot at once.
pub(super) fn with_helper(
    roles: &Roles,
    alone: &[u8],
    collisions: &[Collision],
    budget: &mut Budget,
) -> Limited<Matrix> {
    let spots = roles.len();
    let mut moves = Matrix::new(spots, spots, budget)?;
    let (mut r, mut helper) = (Mover::new(spots, budget)?, Mover::new(spots, budget)?);
    let longest_alone = alone.iter().filter(|&&moves| moves < FAR).max();
    for count in 0..FAR {
        for spot in (0..spots).filter(|&spot| alone[spot] == count) {
            for other in (0..spots).filter(|&other| other != spot) {
                r.reached[spot * r.words + other / BITS] |= 1 << (other % BITS);
            }
        }
        let found = r.settle(&mut helper, |r, helper| *moves.at_mut(helper, r) = count)
            + helper.settle(&mut r, |helper, r| *moves.at_mut(helper, r) = count);
        if found == 0 && Some(&count) > longest_alone {
            break;
        }
        r.take_slides_back(roles, &roles.r, collisions);
        helper.take_slides_back(roles, &roles.helper, collisions);
        budget.spend((found + r.level.len()) / 4)?;
    }
    Ok(moves)
}

/// Sets of placings of two robots, as one of them sees them: a row for each of its own spots, with
/// a bit for each spot of the other.
struct Mover {
    /// The length of a row.
    words: usize,
    seen: Vec<u64>,
    level: Vec<u64>,
    /// One move of its own before the last level.
    reached: Vec<u64>,
}

// These stay out of line because engines swap in optimised code only between calls.
impl Mover {
    fn new(spots: usize, budget: &mut Budget) -> Limited<Self> {
        let words = spots.div_ceil(BITS);
        Ok(Self {
            words,
            seen: budget.filled(0, spots * words)?,
            level: budget.filled(0, spots * words)?,
            reached: budget.filled(0, spots * words)?,
        })
    }

    #[inline]
    fn add(&mut self, word: usize, bits: u64) {
        self.seen[word] |= bits;
        self.level[word] |= bits;
    }

    /// Puts what it has newly reached on both robots' level. Calls `found` with its own spot and
    /// the other's for each placing, and counts them.
    #[inline(never)]
    fn settle(&mut self, other: &mut Self, mut found: impl FnMut(usize, usize)) -> usize {
        let (words, mut count) = (self.words, 0);
        for word in 0..self.reached.len() {
            let mut new = mem::take(&mut self.reached[word]) & !self.seen[word];
            if new == 0 {
                continue;
            }
            self.add(word, new);
            let (own, first) = (word / words, word % words * BITS);
            while new != 0 {
                let spot = first + new.trailing_zeros() as usize;
                new &= new - 1;
                other.add(spot * words + own / BITS, 1 << (own % BITS));
                found(own, spot);
                count += 1;
            }
        }
        count
    }

    /// Uses the level up.
    #[inline(never)]
    fn take_slides_back(&mut self, roles: &Roles, role: &[&Rays], collisions: &[Collision]) {
        for rays in role {
            for (stop, &cell) in roles.cells.iter().enumerate() {
                for heading in Direction::ALL {
                    if rays.stops_alone(cell as usize, heading) {
                        for word in 0..self.words {
                            self.take_back(roles, rays, (stop, heading), word, u64::MAX);
                        }
                    }
                }
            }
            for &Collision {
                blocker,
                stop,
                heading,
            } in collisions
            {
                let (word, bit) = (blocker / BITS, 1 << (blocker % BITS));
                self.take_back(roles, rays, (stop, heading), word, bit);
            }
        }
        self.level.fill(0);
    }

    /// Takes back the slides that end so, with the other robot on one of these spots of a word.
    #[inline]
    fn take_back(
        &mut self,
        roles: &Roles,
        rays: &Rays,
        (stop, heading): (usize, Direction),
        word: usize,
        others: u64,
    ) {
        let mut others = others & self.level[stop * self.words + word];
        if others == 0 {
            return;
        }
        for (from, _) in roles.ahead(rays, stop, heading.opposite()) {
            // No slide starts on the other robot, or beyond it.
            others &= !(u64::from(from / BITS == word) << (from % BITS));
            self.reached[from * self.words + word] |= others;
        }
    }
}
