//! Finding a board whose shortest solution has a given length, by hill climbing.
//!
//! Only a change along the current solution can lengthen it, so most changes are made there. A
//! climb that stalls starts again, and later climbs give up some looks for more freedom. Effort is
//! counted in work, never in time, so that a seed always gives the same board.

mod blocks;
mod dead_ends;
mod dice;
mod rating;
mod request;
mod solo;
mod team;
mod walls;

pub use request::{GenerateError, Request, Style};

use crate::{
    Board, Cell, Robot, Rules, SearchLimitCode, SearchLimitError, SearchOptions,
    board::Grid,
    search::budget::{Budget, Limited},
};
use blocks::Blocks;
use dice::Dice;
use rating::Conditions;
use walls::Walls;

/// The work after which a request is given up: a few seconds.
const WORK: u64 = 50_000_000;
/// How many changes without a gain end the first climb. Each later climb is more patient.
const PATIENCE: usize = 300;
/// Thinning rates the board once for each block, which is too slow past this size.
const MOST_CELLS_TO_THIN: usize = 50 * 50;
const VAST: usize = 200 * 200;
/// About what the boards and tables of one rating take, for each cell.
const BYTES_PER_CELL: usize = 32;

/// A style of obstacles.
trait Scenery {
    /// Furnishes an empty grid.
    fn scatter(&self, grid: &mut Grid, dice: &mut Dice, budget: &mut Budget) -> Limited<()>;

    /// Makes one small change on or around a cell.
    fn change(&self, grid: &mut Grid, near: Cell, dice: &mut Dice);

    fn suits_goal(&self, grid: &Grid, cell: Cell) -> bool;

    /// Whether this cell holds a block that the board would look better without.
    fn is_clutter(&self, _: &Grid, _: Cell) -> bool {
        false
    }

    /// Tidies a finished board without changing how it plays.
    fn finish(&self, _: &mut Board, _: &mut Budget) -> Limited<()> {
        Ok(())
    }
}

/// A board whose shortest solution has exactly the moves requested.
///
/// Rules in `options` override the request's during the search, but the board does not carry them.
/// Progress reports count the boards tried, and give the longest solution so far as `at_least`.
///
/// ```
/// use ricochet_robot::{Request, SearchOptions, generate, solve};
///
/// let board = generate(&Request::new(10, 10, 12, "monday"), SearchOptions::new())?;
/// assert_eq!(solve(&board, SearchOptions::new())?, Some(12));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// When the request is out of range, a limit in `options` is met, or a fixed amount of work finds
/// no such board.
pub fn generate(request: &Request, options: SearchOptions<'_>) -> Result<Board, GenerateError> {
    request.check().map_err(GenerateError::Argument)?;
    generate_within(request, options.rules, &mut Budget::new(options)).map_err(GenerateError::Limit)
}

/// The request must have passed its check.
pub(crate) fn generate_within(
    request: &Request,
    rules: Rules,
    budget: &mut Budget,
) -> Limited<Board> {
    let cells = request.height * request.width;
    let rules = rules.over(request.rules);
    // A lone robot never rests on a cell twice in a shortest solution.
    let is_too_long = request.helpers == 0 && request.moves >= cells;
    let is_too_short = rules.has_must_turn() && request.moves < 2;
    let found = if request.helpers >= cells || is_too_long || is_too_short {
        Err(budget.give_up(SearchLimitCode::NotFound))
    } else {
        search(request, rules, budget)
    };
    found.map_err(|error| SearchLimitError {
        at_least: 0,
        ..error
    })
}

fn search(request: &Request, rules: Rules, budget: &mut Budget) -> Limited<Board> {
    let cells = request.height * request.width;
    budget.claim(cells * BYTES_PER_CELL)?;
    budget.limit_work(WORK);

    let dice = &mut Dice::new(request.seed);
    let mut climbs = 0;
    loop {
        let scenery = choose_scenery(request, climbs, dice);
        climbs += 1;
        let conditions = Conditions {
            request,
            rules,
            scenery,
        };
        if let Some(mut board) = climb(&conditions, climbs * PATIENCE, dice, budget)? {
            budget.limit_work(u64::MAX);
            if request.helpers == 0 && cells <= MOST_CELLS_TO_THIN {
                thin(&mut board, &conditions, dice, budget)?;
            }
            scenery.finish(&mut board, budget)?;
            board.rules = request.rules;
            return Ok(board);
        }
    }
}

/// The best-looking scenery that is likely to allow the length, after so many failed climbs.
fn choose_scenery(request: &Request, failures: usize, dice: &mut Dice) -> &'static dyn Scenery {
    // Random boards seldom need more moves than a third of their rim. On a vast board there is
    // time for only a few changes, so the start must be nearly long enough already.
    let is_vast = request.height * request.width > VAST;
    let ordinary = (2 * (request.height + request.width)).div_ceil(if is_vast { 12 } else { 3 });
    let ambition = (request.moves.saturating_sub(1) / ordinary).min(2);
    match (request.style, 2 * ambition + failures) {
        (Style::Walls, _) if request.helpers > 0 || ambition == 0 || failures < 8 => {
            &Walls { spacing: 4 }
        }
        (Style::Walls, _) => &Walls { spacing: 3 },
        (Style::Blocks, ..3) if dice.one_in(2) => &Blocks::Turned,
        (Style::Blocks, ..3) => &Blocks::Mirrored,
        (Style::Blocks, 3) => &Blocks::Loose,
        (Style::Blocks, _) => &Blocks::Packed,
    }
}

/// Takes away the clutter that the length does not depend on.
fn thin(
    board: &mut Board,
    conditions: &Conditions,
    dice: &mut Dice,
    budget: &mut Budget,
) -> Limited<()> {
    for index in 0..board.grid.len() {
        let cell = board.grid.cell(index);
        if conditions.scenery.is_clutter(&board.grid, cell) {
            let mut thinner = board.clone();
            thinner.grid.set_block(cell, false);
            let rating = conditions.rate(&mut thinner, dice, budget)?;
            if rating.is_some_and(|rating| rating.shortfall(conditions.request) == 0) {
                *board = thinner;
            }
        }
    }
    Ok(())
}

/// Starts from a random board, and keeps each change that is no step back.
fn climb(
    conditions: &Conditions,
    patience: usize,
    dice: &mut Dice,
    budget: &mut Budget,
) -> Limited<Option<Board>> {
    let Conditions {
        request, scenery, ..
    } = conditions;
    let mut grid = Grid::new(request.height, request.width);
    scenery.scatter(&mut grid, dice, budget)?;
    let goal = dice.cell(&grid);
    let mut best = Board {
        grid,
        robots: [None; Robot::COUNT],
        colors: [None; Robot::COUNT],
        rules: Rules::new(),
        goal,
    };
    let (mut shortfall, mut places) = (usize::MAX, Vec::new());

    let mut stalled = 0;
    while stalled < patience {
        stalled += 1;
        budget.spend(1)?;
        let mut board = best.clone();
        if shortfall != usize::MAX {
            change(&mut board, &places, conditions, dice);
        }
        if !seat_robots(&mut board, request.helpers, dice) {
            continue;
        }
        budget.count_positions(1);
        let Some(rating) = conditions.rate(&mut board, dice, budget)? else {
            continue;
        };
        budget.report_longest(rating.moves)?;
        let new_shortfall = rating.shortfall(request);
        if new_shortfall == 0 {
            return Ok(Some(board));
        }
        if new_shortfall < shortfall {
            stalled = 0;
        }
        if new_shortfall <= shortfall {
            (best, shortfall, places) = (board, new_shortfall, rating.places);
        }
    }
    Ok(None)
}

fn change(board: &mut Board, places: &[(Cell, Cell)], conditions: &Conditions, dice: &mut Dice) {
    let helpers = conditions.request.helpers;
    let near = match dice.pick(places) {
        Some((from, to)) if !dice.one_in(4) => dice.cell_around(from, to, &board.grid),
        _ => dice.cell(&board.grid),
    };
    if dice.one_in(if helpers == 0 { 10 } else { 2 }) {
        let is_taken = board.robots.contains(&Some(near));
        board.robots[dice.below(helpers + 1)] = (!is_taken && dice.one_in(2)).then_some(near);
    } else {
        conditions.scenery.change(&mut board.grid, near, dice);
    }
}

/// Finds a random free cell for each robot that has none, or stands on a block.
fn seat_robots(board: &mut Board, helpers: usize, dice: &mut Dice) -> bool {
    const TRIES: usize = 64;
    for robot in 0..=helpers {
        if board.robots[robot].is_none_or(|cell| board.grid.is_block(cell)) {
            let is_free =
                |&cell: &Cell| !board.grid.is_block(cell) && !board.robots.contains(&Some(cell));
            board.robots[robot] = (0..TRIES).map(|_| dice.cell(&board.grid)).find(is_free);
            if board.robots[robot].is_none() {
                return false;
            }
        }
    }
    true
}
