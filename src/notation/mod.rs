//! Boards as text.

use crate::{Board, BoardError, BoardErrorCode, Cell, Direction, Robot};

/// Reads a board from text.
///
/// # Errors
///
/// When the text is not a board.
pub fn parse(text: &str) -> Result<Board, BoardError> {
    parse_rows(&text.lines().collect::<Vec<_>>())
}

/// Reads a board from its rows, or from the lines of its wall drawing.
///
/// # Errors
///
/// When the rows are not a board.
pub fn parse_rows(rows: &[&str]) -> Result<Board, BoardError> {
    let first = rows
        .first()
        .ok_or(BoardError::new(BoardErrorCode::Empty, "There is no board."))?;
    let step = if first.starts_with('+') { 2 } else { 1 };
    let mut builder = Board::builder(rows.len() / step, first.len() / step)?;
    for (y, line) in rows.iter().enumerate() {
        if line.len() != first.len() {
            let message = format!("Row {} differs in length from the first.", y + 1);
            return Err(BoardError::new(BoardErrorCode::RaggedRows, message).in_row(y));
        }
        for (x, mark) in line.chars().enumerate() {
            let cell = Cell::new(y / step, x / step);
            match (mark, Robot::from_label(mark)) {
                (_, Some(robot)) => builder.robot(robot, cell),
                ('D', _) => builder.block(cell),
                ('G', _) => builder.goal(cell),
                ('|', _) if step == 2 && x + 1 < line.len() => builder.wall(cell, Direction::Left),
                ('-', _) if step == 2 && y + 1 < rows.len() => builder.wall(cell, Direction::Up),
                ('.', _) => continue,
                ('+' | '-' | '|' | ' ', _) if step == 2 => continue,
                _ => {
                    let message = format!("There is an unknown character at {cell}.");
                    return Err(BoardError::new(BoardErrorCode::UnknownCell, message).at(cell));
                }
            };
        }
    }
    builder.build()
}
