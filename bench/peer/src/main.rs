//! Times Kevin Cox's `ricochetrobots` on the boards that `bench/peer.js` sends, one a line: a
//! game ID, or else the goal, five robots with the one that must reach it first, then walls.

use std::{io, time::Instant};

use ricochetrobots::{Board, Direction, Game, Position, ROBOTS, Target, solve};

/// Reads `row,col` or `row,col,side`.
fn place(word: &str) -> (Position, &str) {
    let mut fields = word.split(',');
    let mut number = || {
        fields
            .next()
            .and_then(|field| field.parse().ok())
            .expect("a number")
    };
    let (row, col) = (number(), number());
    (Position::new(col, row), fields.next().unwrap_or(""))
}

fn game(line: &str) -> Game {
    if line.contains('+') {
        return Game::from_driftingdroids(line).expect("a game ID");
    }
    let places: Vec<_> = line.split(' ').map(place).collect();
    let mut board = Board::empty();
    for &(position, side) in &places[6..] {
        let direction = match side {
            "up" => Direction::N,
            "down" => Direction::S,
            "left" => Direction::W,
            _ => Direction::E,
        };
        board.set_wall(position, direction);
    }
    let target = Target {
        position: places[0].0,
        robot: Some(ROBOTS[0]),
    };
    Game::new(
        board,
        std::array::from_fn(|robot| places[1 + robot].0),
        target,
    )
}

fn main() -> io::Result<()> {
    for line in io::stdin().lines() {
        let game = game(&line?);
        let start = Instant::now();
        let moves = solve(game).len();
        let ms = start.elapsed().as_secs_f64() * 1000.0;
        println!(r#"{{"moves": {moves}, "ms": {ms}}}"#);
    }
    Ok(())
}
