//! One climb: from a random board, keep each change that is no step back.

use super::{Dice, Template, rating::Conditions, reach::Nearest};
use crate::{
    Board, Cell, Move, Robot, Rules,
    rules::{Floor, Play},
    search::budget::{Budget, Limited},
};

/// A helper starts at most this many cells from `R`, each way, or it would be of no use.
const HELPERS_MARGIN: usize = 12;

/// `None` after `patience` changes without a gain.
pub(super) fn climb(
    conditions: &Conditions,
    patience: usize,
    nearest: &mut Nearest,
    dice: &mut Dice,
    budget: &mut Budget,
) -> Limited<Option<Board>> {
    let Conditions {
        request, template, ..
    } = conditions;
    let mut grid = template.grid.clone();
    conditions.scenery.scatter(&mut grid, dice, budget)?;
    let mut best = template.board(grid, dice);
    let (mut shortfall, mut places, mut to_spoil) = (usize::MAX, Vec::new(), None::<Vec<Move>>);

    let mut stalled = 0;
    while stalled < patience {
        stalled += 1;
        budget.spend(1)?;
        let mut board = best.clone();
        if shortfall != usize::MAX {
            change(&mut board, &places, conditions, dice);
        }
        if !seat_robots(&mut board, template, dice) {
            continue;
        }
        budget.count_positions(1);
        if (to_spoil.as_ref()).is_some_and(|moves| solves(moves, &board, conditions.rules)) {
            budget.spend(32 + board.grid.len() / 64)?;
            continue;
        }
        let Some(rating) = conditions.rate(&mut board, dice, budget)? else {
            continue;
        };
        if let Some(moves) = rating.moves {
            nearest.note(moves);
            budget.report_longest(moves.min(request.moves))?;
        }
        let new_shortfall = rating.shortfall(request);
        if new_shortfall == 0 {
            return Ok(Some(board));
        }
        if new_shortfall < shortfall {
            stalled = 0;
        }
        if new_shortfall <= shortfall {
            (best, shortfall) = (board, new_shortfall);
            (places, to_spoil) = (rating.places, rating.to_spoil);
        }
    }
    Ok(None)
}

fn solves(moves: &[Move], board: &Board, rules: Rules) -> bool {
    let mut play = Play::new(board, rules);
    (moves.iter()).all(|slide| play.slide(slide.robot(), slide.direction()).is_ok())
        && play.is_solved()
}

fn change(board: &mut Board, places: &[[Cell; 2]], conditions: &Conditions, dice: &mut Dice) {
    let template = conditions.template;
    let near = match dice.pick(places) {
        Some(place) if !dice.one_in(4) => Some(dice.cell_around(place, 1, &board.grid)),
        _ => None,
    };
    let near = near.filter(|&cell| template.is_choice(cell));
    let near = near.unwrap_or_else(|| template.random_choice(dice));
    let robots = template.loose_robots;
    if robots > 0 && dice.one_in(if robots == 1 { 10 } else { 2 }) {
        let is_taken = board.robots.contains(&Some(near));
        board.robots[dice.below(robots)] = (!is_taken && dice.one_in(2)).then_some(near);
    } else {
        conditions.scenery.change(&mut board.grid, near, dice);
    }
}

fn is_seat(board: &Board, cell: Cell) -> bool {
    board.grid.floor(cell) == Floor::Open && !board.robots.contains(&Some(cell))
}

/// Finds a random free cell for each robot that has none, or stands on a block.
fn seat_robots(board: &mut Board, template: &Template, dice: &mut Dice) -> bool {
    const TRIES: usize = 64;
    for robot in 0..template.loose_robots {
        if board.robots[robot].is_none_or(|cell| board.grid.is_block(cell)) {
            let cells = (0..TRIES).map(|_| match Robot::from_index(robot) {
                Robot::R => template.random_seat(dice),
                _ => dice.cell_around([board.start(); 2], HELPERS_MARGIN, &board.grid),
            });
            board.robots[robot] = { cells }.find(|&cell| is_seat(board, cell));
            if board.robots[robot].is_none() {
                return false;
            }
        }
    }
    true
}
