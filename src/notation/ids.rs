//! Game IDs as board text.

use super::{
    Found,
    characters::{is_closing, is_opening, is_quote},
    fault::{Problem, Read, check_room},
};
use crate::{Board, game::board_of_id};

/// The short way, for a sound ID and nothing else. `None` leaves the text to the full reader.
pub fn read_bare(text: &str) -> Option<Board> {
    let board = board_of_id(text)?.ok()?;
    (!text.trim().contains(['\n', '\r'])).then_some(board)
}

/// Reads the IDs in normalised text, and blanks them out. Each fills a line, a string or an item,
/// or follows a colon.
pub fn take(text: &mut [u8], only_one: bool) -> Read<Vec<Found>> {
    let ends = |&byte: &u8| {
        matches!(byte, b'\n' | b':' | b',')
            || is_quote(byte)
            || is_opening(byte)
            || is_closing(byte)
    };
    let (mut at, mut games) = (0, Ok(Vec::new()));
    for piece in text.split_mut(ends) {
        let span = at..at + piece.len();
        at = span.end + 1;
        let Some(board) = str::from_utf8(piece).ok().and_then(board_of_id) else {
            continue;
        };
        piece.fill(b' ');
        games = games.and_then(|mut games: Vec<Found>| {
            check_room(games.len(), only_one, &span)?;
            let board = board.map_err(|error| {
                let start = span.start + error.offset().unwrap_or(0);
                Problem::Board(error).at(start..span.end)
            })?;
            games.push((board, span));
            Ok(games)
        });
    }
    games
}
