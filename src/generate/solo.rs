//! Rating a board without helpers. One search rates every cell as the goal, and the best gets it.

use super::{Dice, Rating, Site};
use crate::{
    Board, Cell, Direction, Exploration, Robot, Rules,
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
    site: &Site,
    dice: &mut Dice,
    budget: &mut Budget,
) -> Limited<Option<Rating>> {
    let Site {
        request,
        rules,
        scenery,
    } = site;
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
            (course.trail(grid.cell(from), direction)).for_each(|step| offer(step.cell));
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

/// The resting cells from which the goal is out of reach: a search backwards from it.
fn dead_ends(
    board: &Board,
    rules: Rules,
    exploration: &Exploration,
    budget: &mut Budget,
) -> Limited<Vec<Cell>> {
    let grid = &board.grid;
    let course = Course::new(board, Robot::R, Rules::new());
    let mut can_win = vec![false; grid.len()];
    can_win[grid.index(board.goal)] = true;
    let mut winners = vec![board.goal];
    while let Some(to) = winners.pop() {
        budget.spend(4)?;
        for direction in Direction::ALL {
            if course.step(to, direction).is_some() && !(rules.has_goal_stops() && to == board.goal)
            {
                continue;
            }
            for from in course.trail(to, direction.opposite()).map(|step| step.cell) {
                let index = grid.index(from);
                if exploration.distance()[index] >= 0
                    && !std::mem::replace(&mut can_win[index], true)
                {
                    winners.push(from);
                }
            }
        }
    }
    let rests = exploration.order().iter().map(|&index| index as usize);
    Ok(rests
        .filter(|&index| !can_win[index])
        .map(|index| grid.cell(index))
        .collect())
}
