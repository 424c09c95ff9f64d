//! Writing a board as text.

use std::fmt;

use super::declaration::{Keyword, RULES};
use crate::{
    Board, Cell, Direction,
    alphabet::{GOAL, declared_floors},
    rules::Floor,
};

/// The board's rows, or its wall drawing when it has walls, then any `@` lines that it needs. It
/// always reads back the same.
///
/// ```
/// let board = ricochet_robot::parse("R.D\n..G")?;
/// assert_eq!(ricochet_robot::format(&board), ["R.D", "..G"]);
/// # Ok::<(), ricochet_robot::BoardError>(())
/// ```
pub fn format(board: &Board) -> Vec<String> {
    let mut cells = board.grid.tiles().to_vec();
    let legend = draw_declared_floors(board, &mut cells);
    cells[board.grid.index(board.goal)] = GOAL;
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
    let (mut colors, mut on_land, mut rules) = (String::new(), String::new(), String::new());
    let is_land = |cell| board.grid.floor(cell) == Floor::Land;
    for (robot, cell) in board.robots() {
        colors.extend(board.color(robot).map(|color| format!(" {robot}={color}")));
        on_land.extend(is_land(cell).then(|| format!(" {robot}")));
    }
    if on_goal.is_none() && is_land(board.goal) {
        on_land.extend([' ', GOAL.into()]);
    }
    for (word, is_on, _) in RULES {
        rules.extend(is_on(board.rules).then(|| format!(" {word}")));
    }
    for (keyword, lead, words) in [
        (Keyword::Legend, "", legend),
        (Keyword::Colors, "", colors),
        (Keyword::Land, " under", on_land),
        (Keyword::Rules, "", rules),
    ] {
        lines.extend((!words.is_empty()).then(|| format!("{}{lead}{words}", keyword.as_str())));
    }
    lines
}

/// Returns the legend's entries for what it drew, each after a space.
fn draw_declared_floors(board: &Board, cells: &mut [u8]) -> String {
    let mut is_drawn = vec![false; declared_floors().len()];
    for (cell, floor) in board.grid.special_floors() {
        let is_covered = cell == board.goal || board.robots.contains(&Some(cell));
        for (&(kind, _, mark), is_drawn) in declared_floors().iter().zip(&mut is_drawn) {
            if kind == floor && !is_covered {
                (cells[board.grid.index(cell)], *is_drawn) = (mark, true);
            }
        }
    }
    let drawn = declared_floors()
        .iter()
        .zip(is_drawn)
        .filter(|entry| entry.1);
    drawn.fold(String::new(), |entries, (&(_, word, mark), _)| {
        format!("{entries} {}={word}", char::from(mark))
    })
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
