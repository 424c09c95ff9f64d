//! Seeded random boards.

use rand::{RngExt, seq::IteratorRandom};
use rand_pcg::Pcg32;
use ricochet_robot::{Board, Cell, Direction, Robot, Rules, SearchOptions};

use crate::naive::Naive;

pub fn options(goal_stops: bool) -> SearchOptions<'static> {
    SearchOptions::new().rules(Rules::new().goal_stops(goal_stops))
}

pub fn naive(board: &Board, goal_stops: bool) -> Naive {
    Naive::new(board, Rules::new().goal_stops(goal_stops))
}

/// Blocks, walls, both or neither, at any density. A robot may start on the goal, and the helpers
/// have any labels. There are fewer helpers if the board has no room for them.
pub fn random_board(rng: &mut Pcg32, height: usize, width: usize, helpers: usize) -> Board {
    let [blocks, walls] = [(); 2].map(|()| [0.0, 0.005, 0.03, 0.1, 0.25][rng.random_range(0..5)]);
    let mut builder = Board::builder(height, width).unwrap();
    let mut floor = Vec::new();
    for cell in (0..height).flat_map(|row| (0..width).map(move |col| Cell::new(row, col))) {
        if !floor.is_empty() && rng.random_bool(blocks) {
            builder.block(cell);
        } else {
            floor.push(cell);
        }
        if rng.random_bool(walls) {
            builder.wall(cell, Direction::ALL[rng.random_range(0..4)]);
        }
    }
    builder.goal(floor[rng.random_range(0..floor.len())]);
    let mut labels = vec!['R'];
    while labels.len() <= helpers {
        labels.extend(
            ('1'..='9')
                .filter(|label| !labels.contains(label))
                .choose(rng),
        );
    }
    for label in labels.into_iter().take(floor.len()) {
        let cell = floor.swap_remove(rng.random_range(0..floor.len()));
        builder.robot(Robot::from_label(label).unwrap(), cell);
    }
    builder.build().unwrap()
}

/// The same board with its goal elsewhere.
pub fn with_goal(board: &Board, goal: Cell) -> Board {
    let mut builder = Board::builder(board.height(), board.width()).unwrap();
    for cell in board.blocks() {
        builder.block(cell);
    }
    for wall in board.walls() {
        builder.wall(wall.cell(), wall.side());
    }
    for (robot, cell) in board.robots() {
        builder.robot(robot, cell);
    }
    builder.goal(goal);
    builder.build().unwrap()
}
