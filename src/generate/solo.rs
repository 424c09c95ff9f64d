//! Rating a board without helpers. One search rates every cell as the goal, and the best gets it.
//!
//! That search ignores must-turn. Among blocks and walls, a lone robot's shortest solution of two
//! moves or more turns at every move anyway, and no shorter one is ever asked for under that rule.

use super::{
    Dice,
    dead_ends::dead_ends,
    rating::{Conditions, Rating},
};
use crate::{
    Board, Cell, Direction, Robot, Rules,
    explore::explore_with,
    rules::Course,
    search::budget::{Budget, Limited},
};

/// A cell that could be the goal, and the cell that the last move to it starts from.
#[derive(Clone, Copy)]
struct Ending {
    goal: Cell,
    from: usize,
}

/// Moves the goal to a cell as near to the wanted length as any, without passing it.
pub(super) fn rate(
    board: &mut Board,
    conditions: &Conditions,
    dice: &mut Dice,
    budget: &mut Budget,
) -> Limited<Option<Rating>> {
    let Conditions {
        request,
        rules,
        scenery,
    } = conditions;
    let grid = &board.grid;
    let start = grid.index(board.start());
    budget.spend(16 + grid.len() / 16)?;

    let mut endings = vec![Ending {
        goal: board.start(),
        from: start,
    }];
    let mut is_offered = vec![false; grid.len()];
    is_offered[start] = true;
    let most_moves = if request.no_dead_ends {
        usize::MAX
    } else {
        request.moves
    };
    let course = Course::new(board, Robot::R, Rules::new());
    let exploration = explore_with(board, Rules::new(), most_moves, |from, direction, to| {
        let mut offer = |goal| {
            if !std::mem::replace(&mut is_offered[grid.index(goal)], true) {
                endings.push(Ending { goal, from });
            }
        };
        if rules.has_goal_stops() {
            let origin = grid.cell(from);
            (0..course.plain_length(origin, direction))
                .for_each(|step| offer(origin.moved(direction, step + 1)));
        } else {
            offer(grid.cell(to));
        }
        budget.spend(2)
    })?;

    // The search is breadth-first, so the endings come in order of length.
    let length = |ending: &Ending| {
        if ending.goal == board.start() {
            0
        } else {
            exploration.distance()[ending.from].unsigned_abs() as usize + 1
        }
    };
    endings
        .retain(|ending| length(ending) <= request.moves && scenery.suits_goal(grid, ending.goal));
    let Some(moves) = endings.last().map(length) else {
        return Ok(None);
    };
    let longest = &endings[endings.partition_point(|ending| length(ending) < moves)..];
    let is_inner = |ending: &&Ending| {
        Direction::ALL
            .iter()
            .all(|&side| grid.neighbour(ending.goal, side).is_some())
    };
    let inner: Vec<Ending> = longest.iter().filter(is_inner).copied().collect();
    let choices = if inner.is_empty() { longest } else { &inner };
    let ending = choices[dice.below(choices.len())];

    let mut route = vec![ending.goal];
    let earlier = |&cell: &usize| usize::try_from(exploration.parent()[cell]).ok();
    route.extend(std::iter::successors(Some(ending.from), earlier).map(|cell| grid.cell(cell)));
    let mut places: Vec<_> = route.windows(2).map(|pair| (pair[0], pair[1])).collect();
    board.goal = ending.goal;

    let dead_ends = if request.no_dead_ends {
        dead_ends(board, *rules, &exploration, budget)?
    } else {
        Vec::new()
    };
    if !dead_ends.is_empty() {
        places = dead_ends.iter().map(|&cell| (cell, cell)).collect();
    }
    Ok(Some(Rating {
        moves,
        flaws: dead_ends.len(),
        places,
    }))
}
