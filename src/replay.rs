//! Playing a player's moves.

use crate::{ArgumentError, Board, Direction, Move, Refusal, Robot, Rules, rules::Play};

/// What came of playing some moves. See [`replay`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    board: Board,
    moves: Vec<Move>,
    refused: Vec<(usize, Refusal)>,
    solved: bool,
}

impl Replay {
    /// The position after the last move. It does not record which robots have turned: to search on
    /// under the must-turn rule, give the moves to `SearchOptions::after`.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The moves that moved something.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The moves that a rule forbids, which were not played: each one's index, and the rule.
    pub fn refused(&self) -> &[(usize, Refusal)] {
        &self.refused
    }

    /// Whether the last position is solved. Play may go on past the goal.
    pub fn solved(&self) -> bool {
        self.solved
    }
}

/// Plays moves, each a `(Robot, Direction)` pair or a [`Move`].
///
/// ```
/// use ricochet_robot::{Direction, Robot, Rules, parse, replay};
///
/// let board = parse("R..\n..G")?;
/// let moves = [(Robot::R, Direction::Right), (Robot::R, Direction::Down)];
/// assert!(replay(&board, moves, Rules::new())?.solved());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// When a move names a robot that the board does not have.
pub fn replay(
    board: &Board,
    moves: impl IntoIterator<Item = impl Into<(Robot, Direction)>>,
    rules: Rules,
) -> Result<Replay, ArgumentError> {
    let mut play = Play::new(board, rules);
    let (mut played, mut refused) = (Vec::new(), Vec::new());
    for (index, (robot, direction)) in moves.into_iter().map(Into::into).enumerate() {
        check_mover(board, robot, "moves", index)?;
        match play.slide(robot, direction) {
            Ok(slide) => played.extend(slide),
            Err(refusal) => refused.push((index, refusal)),
        }
    }
    Ok(Replay {
        board: Board {
            robots: play.robots,
            ..board.clone()
        },
        moves: played,
        refused,
        solved: play.is_solved(),
    })
}

/// Refuses the move at `list[index]` if the board lacks its robot.
pub(crate) fn check_mover(
    board: &Board,
    robot: Robot,
    list: &str,
    index: usize,
) -> Result<(), ArgumentError> {
    board.robot(robot).map(drop).ok_or_else(|| {
        ArgumentError::new(format!(
            "{list}[{index}] names robot {robot}, which is not on the board."
        ))
    })
}
