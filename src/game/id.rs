//! Game IDs, in the format of the solver `DriftingDroids`. Every character is a hexadecimal digit.
//!
//! ```text
//! 0765+42+2E21BD0F+93 deflectors
//! |    || |        |  only when they are in play
//! |    || |        the target's row and column
//! |    || each robot's row and column: red, green, blue, yellow, silver
//! |    |the target's color: that robot's place in this order, from 0, or F for any
//! |    the number of robots
//! the tiles, clockwise from the top left
//! ```

use super::{Game, Piece, Tile, game_board, invalid};
use crate::{Board, BoardError, Cell, Color, Detail};

const WORD: &str = "deflectors";
const ANY_COLOR: u8 = 0xF;
const LONGEST_LINE: usize = 64;
const LONGEST_QUOTE: usize = 24;

/// The text between two separators, and its byte offset.
#[derive(Clone, Copy)]
struct Group<'a> {
    text: &'a str,
    offset: usize,
}

fn groups(id: &str) -> impl Iterator<Item = Group<'_>> {
    let pieces = id.split(|c: char| c == '+' || c.is_whitespace());
    pieces.filter(|text| !text.is_empty()).map(|text| Group {
        text,
        offset: text.as_ptr().addr() - id.as_ptr().addr(),
    })
}

impl Group<'_> {
    fn error(self, part: &str, advice: &str) -> BoardError {
        let found: String = self.text.chars().take(LONGEST_QUOTE).collect();
        let message = if found.is_empty() {
            format!("The game ID ends before {part}. {advice}")
        } else {
            format!("The game ID has \"{found}\" for {part}. {advice}")
        };
        self.blame(invalid(message))
    }

    fn blame(self, error: BoardError) -> BoardError {
        let found = Detail::Text(self.text.chars().take(LONGEST_QUOTE).collect());
        error.with_offset(self.offset).with_found(found)
    }

    fn digits(self, part: &str, count: usize) -> Result<Vec<u8>, BoardError> {
        let digits = self.text.chars().map(|c| Some(c.to_digit(16)? as u8));
        let digits = digits.take(count + 1).collect::<Option<Vec<u8>>>();
        digits.filter(|all| all.len() == count).ok_or_else(|| {
            let advice = format!("Give {count} digits there, each 0 to 9 or A to F.");
            let expected = Detail::Count(count as u64);
            self.error(part, &advice).with_expected(expected)
        })
    }

    /// A part of a group of digits.
    fn slice(self, start: usize, length: usize) -> Self {
        Self {
            text: &self.text[start..start + length],
            offset: self.offset + start,
        }
    }
}

fn cell_of(digits: &[u8]) -> Cell {
    Cell::new(digits[0].into(), digits[1].into())
}

/// The number of robots, and the target's color.
fn read_cast(group: Group) -> Result<(usize, Option<Color>), BoardError> {
    let digits = group.digits("the number of robots and the target's color", 2)?;
    let count = usize::from(digits[0]);
    if !(1..=Color::ALL.len()).contains(&count) {
        let advice = "Give 4, or 5 with the silver robot.";
        return Err(group.slice(0, 1).error("the number of robots", advice));
    }
    let color = Color::ALL[..count].get(usize::from(digits[1])).copied();
    if color.is_none() && digits[1] != ANY_COLOR {
        let advice =
            "Give a robot that is in the game (0 red, 1 green, 2 blue, 3 yellow), or F for any.";
        return Err(group.slice(1, 1).error("the target's color", advice));
    }
    Ok((count, color))
}

/// Reads a game ID, such as `0765+42+2E21BD0F+93`. Either case is read, and a space may stand for
/// `+`. The tiles' deflectors are in play when the word `deflectors` follows.
///
/// # Errors
///
/// When a part is missing or damaged, or puts a piece where it cannot be. The message names the
/// part, and the offset points at it.
pub fn parse_game(id: &str) -> Result<Game, BoardError> {
    let mut groups = groups(id);
    let end = Group {
        text: "",
        offset: id.trim_end().len(),
    };
    let [tiles, cast, cells, target, word, rest] = [(); 6].map(|()| groups.next().unwrap_or(end));

    let tiles = tiles.digits("the tiles", 4)?;
    let (count, target_color) = read_cast(cast)?;
    let places = cells.digits("the robots' cells", 2 * count)?;
    let target_cell = cell_of(&target.digits("the target's cell", 2)?);
    let deflectors = word.text.eq_ignore_ascii_case(WORD);
    let extra = if deflectors { rest } else { word };
    if !extra.text.is_empty() {
        return Err(extra.error(
            "its ending",
            "Only the word \"deflectors\" may follow an ID.",
        ));
    }

    let game = Game {
        tiles: std::array::from_fn(|index| Tile::from_digit(tiles[index])),
        robots: std::array::from_fn(|index| places.chunks(2).nth(index).map(cell_of)),
        target: target_cell,
        target_color,
        deflectors,
    };
    game.check().map_err(|(piece, error)| match piece {
        Piece::Robot(color) => cells.slice(2 * color as usize, 2).blame(error),
        Piece::Target => target.blame(error),
    })?;
    Ok(game)
}

/// The game's ID, which [`parse_game`] reads back.
///
/// # Errors
///
/// When the robots skip a color, such as red and blue without green. An ID cannot say that.
pub fn format_game(game: &Game) -> Result<String, BoardError> {
    let count = game.robots().count();
    if let Some(gap) = game.robots[..count].iter().position(Option::is_none) {
        return Err(invalid(format!(
            "A game ID cannot skip the {} robot. Add it.",
            Color::ALL[gap]
        )));
    }
    let digits_of = |cell: Cell| [cell.row as u8, cell.col as u8];
    let color = game.target_color.map_or(ANY_COLOR, |color| color as u8);
    let cells: Vec<u8> = game.robots().flat_map(|(_, at)| digits_of(at)).collect();
    let parts: [&[u8]; 4] = [
        &game.tiles.map(Tile::digit),
        &[count as u8, color],
        &cells,
        &digits_of(game.target),
    ];
    let mut id = String::new();
    for part in parts {
        if !id.is_empty() {
            id.push('+');
        }
        id.extend(
            part.iter()
                .map(|&n| char::from(b"0123456789ABCDEF"[usize::from(n)])),
        );
    }
    if game.deflectors {
        id.extend([" ", WORD]);
    }
    Ok(id)
}

/// Whether a line is within a slip or two of an ID. Spaces alone join many other things, such as a
/// date, so they ask for a closer match than `+` does.
fn resembles_id(line: &str) -> bool {
    let mut texts: Vec<&str> = groups(line).map(|group| group.text).collect();
    let is_word = |text: &str| {
        text.get(..4)
            .is_some_and(|s| s.eq_ignore_ascii_case(&WORD[..4]))
    };
    if texts.last().is_some_and(|last| is_word(last)) {
        texts.pop();
    }
    let characters = || texts.iter().flat_map(|text| text.chars());
    let slips = characters().filter(|c| !c.is_ascii_hexdigit()).count();
    let has_cells = texts.iter().any(|text| text.len() >= 6);
    if !has_cells || !(13..=21).contains(&characters().count()) {
        return false;
    }
    if line.contains('+') {
        return (3..=5).contains(&texts.len()) && texts[0].len() <= 7 && slips <= 2;
    }
    let lengths = [4..=4, 2..=2, 8..=10, 2..=2];
    let fits = texts.iter().zip(lengths);
    let misfits = fits.filter(|(text, right)| !right.contains(&text.len()));
    texts.len() == 4 && misfits.count() + slips <= 1
}

/// The board of a line that is a game ID, or its error if it is a damaged one.
pub(crate) fn board_of_id(line: &str) -> Option<Result<Board, BoardError>> {
    if line.trim().len() > LONGEST_LINE || !line.contains(['+', ' ']) {
        return None;
    }
    let board = || parse_game(line).map(|game| game_board(&game));
    if resembles_id(line) {
        return Some(board());
    }
    // With one or two robots, an ID is too short to be known when it is damaged.
    let is_short_id = line.bytes().filter(|&byte| byte == b'+').count() == 3;
    is_short_id.then(board).filter(Result::is_ok)
}
