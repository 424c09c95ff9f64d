//! Finding where a lone robot gets stuck, by a search backwards from the goal.
//!
//! It works on arrivals, not cells: under must-turn, the way a robot came decides where it may go.

use crate::{
    Board, Cell, Direction, Exploration, Robot, Rules,
    rules::{Course, Turns},
    search::budget::{Budget, Limited},
};

/// The resting cells on which some slide ends with the goal out of reach. The board is plain.
pub(super) fn dead_ends(
    board: &Board,
    rules: Rules,
    exploration: &Exploration,
    budget: &mut Budget,
) -> Limited<Vec<Cell>> {
    let grid = &board.grid;
    let course = Course::new(board, Robot::R, rules);
    let rests = exploration.order().iter().map(|&index| index as usize);
    let headings = |is_wanted: &dyn Fn(Direction) -> bool| {
        (Direction::ALL.into_iter()).fold(0, |bits, it| bits | u8::from(is_wanted(it)) << it as u8)
    };
    // For each direction, the arrivals that a move that way may follow.
    let may_follow = Direction::ALL.map(|direction| {
        headings(&|heading| {
            let turns = Turns::default().after_move(heading, heading);
            !rules.has_must_turn() || turns.way_back() != Some(direction)
        })
    });

    // A bit for each heading with which a slide can end on a cell, until that is known to win.
    let mut in_doubt = vec![0_u8; grid.len()];
    let arrivals = |cell| {
        let is_open = Direction::ALL.map(|side| course.step(cell, side).is_some());
        let stops = |heading: Direction| course.ends_slide(cell) || !is_open[heading as usize];
        headings(&|heading| stops(heading) && is_open[heading.opposite() as usize])
    };
    for rest in rests.clone() {
        in_doubt[rest] = arrivals(grid.cell(rest));
    }
    in_doubt[grid.index(board.goal)] = 0;
    let mut winners = vec![(board.goal, arrivals(board.goal))];
    while let Some((to, won)) = winners.pop() {
        budget.spend(4)?;
        for direction in Direction::ALL
            .into_iter()
            .filter(|&it| won >> it as u8 & 1 != 0)
        {
            for steps in 0..course.plain_length(to, direction.opposite()) {
                let from = to.moved(direction.opposite(), steps + 1);
                let won = in_doubt[grid.index(from)] & may_follow[direction as usize];
                if won != 0 {
                    in_doubt[grid.index(from)] ^= won;
                    winners.push((from, won));
                }
            }
        }
    }
    let stuck = rests.filter(|&rest| in_doubt[rest] != 0);
    Ok(stuck.map(|rest| grid.cell(rest)).collect())
}
