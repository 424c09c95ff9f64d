//! Writing a board as text.

use std::fmt::{self, Write};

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
    cells[board.grid.index(board.goal)] = GOAL;
    let mut on_goal = None;
    for (robot, cell) in board.robots() {
        cells[board.grid.index(cell)] = robot.label() as u8;
        if cell == board.goal {
            on_goal = Some(robot);
        }
    }
    let legend = draw_declared_floors(board, &mut cells);
    let rows = cells.chunks(board.width());
    let mut lines = if board.walls().next().is_some() {
        draw_walls(board, rows)
    } else {
        rows.map(|row| String::from_utf8_lossy(row).into_owned())
            .collect()
    };
    lines.extend(on_goal.map(|robot| format!("goal under {robot}")));
    let [colors, land, rules] = list_additions(board);
    for (keyword, words) in Keyword::ALL.iter().zip(&[legend, colors, land, rules]) {
        if !words.is_empty() {
            lines.push(format!("{}{words}", keyword.as_str()));
        }
    }
    lines
}

/// Returns the legend's entries for what it drew, each after a space.
fn draw_declared_floors(board: &Board, cells: &mut [u8]) -> String {
    let mut entries = String::new();
    for &(floor, word, mark) in declared_floors().iter().filter(|_| !board.grid.is_plain()) {
        let (tile, mut is_drawn) = (floor.to_tile(), false);
        for cell in cells.iter_mut().filter(|cell| **cell == tile) {
            (*cell, is_drawn) = (mark, true);
        }
        if is_drawn {
            _ = write!(entries, " {}={word}", char::from(mark));
        }
    }
    entries
}

/// What follows `@colors`, `@land` and `@rules`.
fn list_additions(board: &Board) -> [String; 3] {
    let [mut colors, mut land, mut rules] = [const { String::new() }; 3];
    let mut note_land = |label: char, cell| {
        if board.grid.floor(cell) == Floor::Land {
            let lead = if land.is_empty() { " under" } else { "" };
            _ = write!(land, "{lead} {label}");
        }
    };
    for (robot, cell) in board.robots() {
        note_land(robot.label(), cell);
        if let Some(color) = board.color(robot) {
            _ = write!(colors, " {robot}={color}");
        }
    }
    if !board.robots.contains(&Some(board.goal)) {
        note_land(GOAL.into(), board.goal);
    }
    for &(word, is_on, _) in &RULES {
        if is_on(board.rules) {
            _ = write!(rules, " {word}");
        }
    }
    [colors, land, rules]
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
