//! Rating a board with helpers, by solving it.

use super::{
    Dice,
    rating::{Conditions, Rating, WORK_PER_BOARD},
};
use crate::{
    Board, Cell, Rules, explore,
    rules::Play,
    search::{
        budget::{Budget, Limited},
        path_within,
    },
};

/// From this length on, every shortest solution must move a helper.
const SHORTEST_WITH_TEAMWORK: usize = 5;

/// If the solution is too long, plays its first moves: what is left is a shortest solution too.
/// That is not so under must-turn, where the position does not tell who has turned.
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
    budget.spend(64 + 2 * grid.len())?;
    let is_home = |&cell: &Cell| !grid.is_block(cell) && scenery.suits_goal(grid, cell);
    if !is_home(&board.goal) || dice.one_in(6) {
        // On a large board, nearly every cell is too far away, so often keep to those in R's reach.
        let is_near = |moves: i32| {
            usize::try_from(moves).is_ok_and(|moves| moves.saturating_sub(2) <= request.moves)
        };
        let reach = dice.one_in(2).then(|| explore(board, Rules::new()));
        let homes: Vec<_> = (0..grid.len())
            .filter(|&index| {
                reach
                    .as_ref()
                    .is_none_or(|reach| is_near(reach.distance()[index]))
            })
            .map(|index| grid.cell(index))
            .filter(is_home)
            .collect();
        let Some(goal) = dice.pick(&homes) else {
            return Ok(None);
        };
        board.goal = goal;
    }

    let most_moves = request
        .moves
        .saturating_add((!rules.has_must_turn()).into());
    let solved = budget.attempt(WORK_PER_BOARD, most_moves, |budget| {
        path_within(&Play::new(board, *rules), budget)
    })?;
    let Some(path) = solved
        .flatten()
        .filter(|path| !rules.has_must_turn() || path.len() <= most_moves)
    else {
        return Ok(None);
    };
    let (played, path) = path.split_at(path.len().saturating_sub(request.moves));
    for slide in played {
        board.robots[slide.robot().index()] = Some(slide.to());
    }

    let goal = board.grid.index(board.goal);
    // `explore` ignores must-turn, so this may be too few, which only makes the test stricter.
    let alone = usize::try_from(explore(board, *rules).distance()[goal]);
    let lacks_teamwork =
        request.moves >= SHORTEST_WITH_TEAMWORK && alone.is_ok_and(|alone| alone <= path.len());
    let hides_goal = request.moves > 0 && board.robots.contains(&Some(board.goal));
    Ok(Some(Rating {
        moves: path.len(),
        flaws: usize::from(lacks_teamwork) + usize::from(hides_goal),
        places: path
            .iter()
            .map(|slide| (slide.from(), slide.to()))
            .collect(),
    }))
}
