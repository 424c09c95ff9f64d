//! The ends of the easier games, where the watched robots keep the rules: searches from the goal.

use super::{
    matrix::{FAR, Matrix},
    roles::Roles,
};
use crate::search::budget::{Budget, Limited};

/// The moves that `R` needs from each cell with no helper on the board.
pub(super) fn alone(roles: &Roles) -> Vec<u8> {
    let mut moves = vec![FAR; roles.cells];
    let mut queue = vec![roles.goal];
    moves[roles.goal] = 0;
    let mut head = 0;
    while let Some(&to) = queue.get(head) {
        head += 1;
        let earlier = moves[to].saturating_add(1);
        roles.r.origins(to, None, |from| {
            if earlier < moves[from] {
                moves[from] = earlier;
                queue.push(from);
            }
        });
    }
    moves
}

/// The moves that `R` (row) and one helper (column) need, if the helper may leave at any time.
pub(super) fn with_helper(roles: &Roles, alone: &[u8], budget: &mut Budget) -> Limited<Matrix> {
    let cells = roles.cells;
    let mut moves = Matrix::square(cells, budget)?;
    let (mut level, mut next) = (Vec::<[u16; 2]>::new(), Vec::new());
    for count in 0..FAR - 1 {
        for r in (0..cells).filter(|&r| alone[r] == count) {
            for helper in
                (0..cells).filter(|&helper| helper != r && roles.helper.0[0].can_rest(helper))
            {
                if moves.at(r, helper) == FAR {
                    *moves.at_mut(r, helper) = count;
                    level.push([r as u16, helper as u16]);
                }
            }
        }
        budget.spend(level.len())?;
        for pair in level.drain(..) {
            let [r, helper] = pair.map(usize::from);
            let mut reach = |r: usize, helper: usize| {
                let known = moves.at_mut(r, helper);
                if *known == FAR {
                    *known = count + 1;
                    next.push([r as u16, helper as u16]);
                }
            };
            roles.r.origins(r, Some(helper), |from| reach(from, helper));
            roles.helper.origins(helper, Some(r), |from| reach(r, from));
        }
        std::mem::swap(&mut level, &mut next);
    }
    Ok(moves)
}
