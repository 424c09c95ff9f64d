//! The ends of the easier games, where the watched robots keep the rules: searches from the goal.

use super::{
    roles::Roles,
    strips::{FAR, Matrix},
};
use crate::search::budget::{Budget, Limited};

/// The moves that `R` needs from each spot with no helper on the board.
pub(super) fn alone(roles: &Roles) -> Vec<u8> {
    let mut moves = vec![FAR; roles.len()];
    let mut queue = vec![roles.goal];
    moves[roles.goal] = 0;
    let mut head = 0;
    while let Some(&to) = queue.get(head) {
        head += 1;
        let earlier = moves[to].saturating_add(1);
        roles.origins(&roles.r, to, None, |from| {
            if earlier < moves[from] {
                moves[from] = earlier;
                queue.push(from);
            }
        });
    }
    moves
}

/// The moves that one helper (row) and `R` (column) need, if the helper may leave at any time.
pub(super) fn with_helper(roles: &Roles, alone: &[u8], budget: &mut Budget) -> Limited<Matrix> {
    let spots = roles.len();
    let mut moves = Matrix::new(spots, spots, budget)?;
    let (mut level, mut next) = (Vec::<[u16; 2]>::new(), Vec::new());
    for count in 0..FAR - 1 {
        for r in (0..spots).filter(|&r| alone[r] == count) {
            for helper in (0..spots).filter(|&helper| helper != r) {
                if moves.at(helper, r) == FAR {
                    *moves.at_mut(helper, r) = count;
                    level.push([r as u16, helper as u16]);
                }
            }
        }
        for pairs in level.chunks(1 << 10) {
            take_moves_back(roles, pairs, count + 1, &mut moves, &mut next);
            budget.spend(pairs.len())?;
        }
        level.clear();
        std::mem::swap(&mut level, &mut next);
    }
    Ok(moves)
}

// Out of line, because engines swap in optimised code only between calls.
#[inline(never)]
fn take_moves_back(
    roles: &Roles,
    pairs: &[[u16; 2]],
    count: u8,
    moves: &mut Matrix,
    next: &mut Vec<[u16; 2]>,
) {
    for pair in pairs {
        let [r, helper] = pair.map(usize::from);
        let mut reach = |r: usize, helper: usize| {
            let known = moves.at_mut(helper, r);
            if *known == FAR {
                *known = count;
                next.push([r as u16, helper as u16]);
            }
        };
        roles.origins(&roles.r, r, Some(helper), |from| reach(from, helper));
        roles.origins(&roles.helper, helper, Some(r), |from| reach(r, from));
    }
}
