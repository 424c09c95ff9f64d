//! The bound with no helper watched: the fewest moves for a robot that can stop anywhere.

use super::NEVER;
use crate::{
    Direction,
    rules::{Rays, Turns},
    search::budget::{Budget, Limited},
};

/// The moves to the goal from each cell, by a robot of any of these kinds. With `has_turns`, there
/// is a layer of cells for each value of [`Turns::missing_axes`].
pub(super) fn to_goal(
    kinds: &[&Rays],
    cells: usize,
    goal: u32,
    has_turns: bool,
    budget: &mut Budget,
) -> Limited<Vec<u32>> {
    let layers = if has_turns { Turns::LAYERS } else { 1 };
    let mut moves = vec![NEVER; layers * cells];
    // A bit for each kind of robot and each heading that a sweep has crossed a cell with.
    let mut swept = vec![0_u32; layers * cells];
    let mut queue = Vec::with_capacity(layers * cells);
    queue.push((0_u8, goal));
    moves[goal as usize] = 0;
    let mut head = 0;
    while let Some(&(missing, to)) = queue.get(head) {
        head += 1;
        let layer = usize::from(missing) * cells;
        let earlier = moves[layer + to as usize] + 1;
        for (kind, rays) in kinds.iter().enumerate() {
            for back in Direction::ALL {
                for step in rays.ahead(to as usize, back) {
                    let (from, bit) = (step.cell(), 1 << (4 * kind + step.heading() as usize));
                    if swept[layer + from as usize] & bit != 0 {
                        break;
                    }
                    swept[layer + from as usize] |= bit;
                    if !step.is_allowed() {
                        continue;
                    }
                    // The move from there may or may not be the robot's first on its axis.
                    let axis = u8::from(has_turns) * Turns::axis(step.heading());
                    for before in [missing, missing | axis] {
                        let known = &mut moves[usize::from(before) * cells + from as usize];
                        if *known == NEVER {
                            *known = earlier;
                            queue.push((before, from));
                        }
                    }
                }
            }
        }
        budget.spend(1)?;
    }
    Ok(moves)
}
