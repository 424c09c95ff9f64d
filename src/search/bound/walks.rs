//! The bound with no helper watched: the fewest moves for a robot that can stop anywhere.

use super::NEVER;
use crate::{
    Direction,
    rules::Turns,
    search::{
        budget::{Budget, Limited},
        rays::Rays,
    },
};

/// The moves to the goal from each cell, by a robot of any of these kinds. With `has_turns`, there
/// is a layer of cells for each value of [`Turns::missing_axes`].
#[inline(never)]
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
    // One more than there can be, since each cell is written before it is known to be new.
    let mut queue = vec![(0_u8, goal); layers * cells + 1];
    let (mut head, mut tail) = (0, 1);
    moves[goal as usize] = 0;
    while head < tail {
        let (missing, to) = queue[head];
        head += 1;
        let layer = usize::from(missing) * cells;
        let earlier = moves[layer + to as usize] + 1;
        let mut reach = |missing: u8, from: u32| {
            let known = &mut moves[usize::from(missing) * cells + from as usize];
            queue[tail] = (missing, from);
            tail += usize::from(*known == NEVER);
            *known = earlier.min(*known);
        };
        for (kind, rays) in kinds.iter().enumerate() {
            for back in Direction::ALL {
                let bit = |heading: Direction| 1 << (4 * kind + heading as usize);
                if swept[layer + to as usize] & bit(back) != 0 {
                    continue;
                }
                for step in rays.ahead(to as usize, back) {
                    let (from, heading) = (step.cell(), step.heading());
                    let swept = &mut swept[layer + from as usize];
                    if *swept & bit(heading) != 0 {
                        break;
                    }
                    if !step.ends_slide() {
                        *swept |= bit(heading);
                    }
                    if !step.is_allowed() {
                        continue;
                    }
                    reach(missing, from);
                    if has_turns {
                        // The move from there may be the robot's first on its axis.
                        reach(missing | Turns::axis(heading), from);
                    } else {
                        // Sweeping back from there would find nothing new.
                        *swept |= bit(heading.opposite());
                    }
                }
            }
        }
        budget.spend(1)?;
    }
    Ok(moves)
}
