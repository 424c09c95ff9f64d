//! Every place where a lone robot can come to rest, and the moves between them.

use std::mem::replace;

use crate::{
    Board, Cell, Direction, Robot, Rules,
    rules::{Course, Turns},
    search::budget::{Budget, Limited},
};

const NONE: u32 = u32::MAX;
/// Room for so many is made at once, which spares small boards the growing.
pub(super) const USUAL_RESTS: usize = 1024;

struct Rest {
    cell: Cell,
    /// Under must-turn, the way that the robot came decides where it may go.
    turns: Turns,
    /// Another rest on the same cell.
    twin: u32,
    /// The last of the moves that lead here.
    arrival: u32,
    moves: usize,
    /// How many shortest routes lead here, up to 255.
    routes: u8,
}

struct Arrival {
    from: u32,
    earlier: u32,
}

pub(super) struct Rests {
    /// As a breadth-first search finds them.
    all: Vec<Rest>,
    arrivals: Vec<Arrival>,
    winners: Vec<usize>,
}

impl Rests {
    /// Those within `most_moves`. Play goes on past the goal.
    pub fn new(
        board: &Board,
        rules: Rules,
        most_moves: usize,
        budget: &mut Budget,
    ) -> Limited<Self> {
        let grid = &board.grid;
        let course = Course::new(board, Robot::R, rules);
        let mut last_on_cell = vec![NONE; grid.len()];
        last_on_cell[grid.index(board.start())] = 0;
        let room = grid.len().min(USUAL_RESTS);
        let mut all = Vec::with_capacity(room);
        all.push(Rest {
            cell: board.start(),
            turns: Turns::default(),
            twin: NONE,
            arrival: NONE,
            moves: 0,
            routes: 1,
        });
        let (mut arrivals, mut winners) = (Vec::with_capacity(2 * room), Vec::new());
        for from in 0..NONE {
            let Some(&Rest {
                cell,
                turns,
                moves,
                routes,
                ..
            }) = all.get(from as usize)
            else {
                break;
            };
            budget.spend(6)?;
            if cell == board.goal && rules.is_win(Robot::R, turns) {
                winners.push(from as usize);
            }
            for direction in Direction::ALL.into_iter().filter(|_| moves < most_moves) {
                let Some((cell, turns)) = slide(board, &course, rules, (cell, turns), direction)
                else {
                    continue;
                };
                let last = &mut last_on_cell[grid.index(cell)];
                let mut to = *last;
                while to != NONE && all[to as usize].turns != turns {
                    to = all[to as usize].twin;
                }
                if to == NONE {
                    to = all.len() as u32;
                    all.push(Rest {
                        cell,
                        turns,
                        twin: replace(last, to),
                        arrival: NONE,
                        moves: moves + 1,
                        routes: 0,
                    });
                }
                let rest = &mut all[to as usize];
                if rest.moves == moves + 1 {
                    rest.routes = rest.routes.saturating_add(routes);
                }
                let earlier = replace(&mut rest.arrival, arrivals.len() as u32);
                arrivals.push(Arrival { from, earlier });
            }
        }
        Ok(Self {
            all,
            arrivals,
            winners,
        })
    }

    /// How many solutions have this length, which must be the shortest. It may count too few past 255.
    pub fn solutions(&self, moves: usize) -> usize {
        let winners = self.winners.iter().map(|&index| &self.all[index]);
        (winners.filter(|rest| rest.moves == moves))
            .map(|rest| usize::from(rest.routes))
            .sum()
    }

    /// The cells of those from which the goal is out of reach.
    pub fn dead_ends(mut self) -> impl Iterator<Item = Cell> {
        let mut can_win = vec![false; self.all.len()];
        while let Some(rest) = self.winners.pop() {
            if !replace(&mut can_win[rest], true) {
                let mut next = self.all[rest].arrival;
                while let Some(arrival) = self.arrivals.get(next as usize) {
                    self.winners.push(arrival.from as usize);
                    next = arrival.earlier;
                }
            }
        }
        let rests = self.all.into_iter().zip(can_win);
        rests.filter_map(|(rest, can_win)| (!can_win).then_some(rest.cell))
    }
}

/// Where a move leads, if it is allowed and moves the robot.
#[inline]
fn slide(
    board: &Board,
    course: &Course,
    rules: Rules,
    (from, before): (Cell, Turns),
    direction: Direction,
) -> Option<(Cell, Turns)> {
    let (to, heading) = if board.grid.is_plain() {
        let steps = course.plain_length(from, direction);
        (from.moved(direction, steps), direction)
    } else {
        let end = course.trail(from, direction).last();
        (end.filter(|end| course.can_rest(end.cell))).map(|end| (end.cell, end.heading))?
    };
    let after = before.after_move(direction, heading);
    let refusal = rules.refusal(Robot::R, direction, [before, after], to == board.goal);
    let remembered = if rules.has_must_turn() { after } else { before };
    (to != from && refusal.is_none()).then_some((to, remembered))
}
