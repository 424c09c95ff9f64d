//! Writing a board as text.

use std::fmt;

use crate::{Board, Cell, Direction};

/// The board's rows, or its wall drawing when it has walls. It always reads back the same.
///
/// ```
/// let board = ricochet_robot::parse("R.D\n..G")?;
/// assert_eq!(ricochet_robot::format(&board), ["R.D", "..G"]);
/// # Ok::<(), ricochet_robot::BoardError>(())
/// ```
pub fn format(board: &Board) -> Vec<String> {
    let mut cells = board.grid.tiles().to_vec();
    cells[board.grid.index(board.goal)] = b'G';
    let mut on_goal = None;
    for (robot, cell) in board.robots() {
        cells[board.grid.index(cell)] = robot.label() as u8;
        if cell == board.goal {
            on_goal = Some(robot);
        }
    }
    let rows = cells.chunks(board.width());
    let mut lines = if board.walls().next().is_some() {
        draw_walls(board, rows)
    } else {
        rows.map(|row| String::from_utf8_lossy(row).into_owned())
            .collect()
    };
    lines.extend(on_goal.map(|robot| format!("goal under {robot}")));
    lines
}

fn draw_walls<'a>(board: &Board, rows: impl Iterator<Item = &'a [u8]>) -> Vec<String> {
    let is_closed =
        |cell, side| board.grid.neighbour(cell, side).is_none() || board.grid.has_wall(cell, side);
    let start_line = |first| {
        let mut line = String::with_capacity(2 * board.width() + 1);
        line.push(first);
        line
    };
    let mut lines = vec!["+-".repeat(board.width()) + "+"];
    for (row, marks) in rows.enumerate() {
        let (mut cells, mut below) = (start_line('|'), start_line('+'));
        for (col, &mark) in marks.iter().enumerate() {
            let edge = |side, wall| {
                if is_closed(Cell::new(row, col), side) {
                    wall
                } else {
                    ' '
                }
            };
            cells.extend([char::from(mark), edge(Direction::Right, '|')]);
            below.extend([edge(Direction::Down, '-'), '+']);
        }
        lines.extend([cells, below]);
    }
    lines
}

/// The lines of [`format`], with a line feed between them.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&format(self).join("\n"))
    }
}
