//! Playing a player's moves.

use crate::{ArgumentError, Board, Direction, Move, Robot, Rules};

/// What came of playing some moves. See [`replay`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    board: Board,
    moves: Vec<Move>,
}

impl Replay {
    /// The position after the last move.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The moves that moved something.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Whether `R` ends on the goal. Play may go on past it.
    pub fn solved(&self) -> bool {
        self.board.is_solved()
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
    let mut board = board.clone();
    let mut played = Vec::new();
    for (index, (robot, direction)) in moves.into_iter().map(Into::into).enumerate() {
        let Some(from) = board.robot(robot) else {
            return Err(ArgumentError::new(format!(
                "moves[{index}] names robot {robot}, which is not on the board."
            )));
        };
        if let Some(to) = board.slide(robot, from, direction, rules).next_back() {
            board.robots[robot.index()] = Some(to);
            played.push(Move::between(robot, from, to));
        }
    }
    Ok(Replay {
        board,
        moves: played,
    })
}
