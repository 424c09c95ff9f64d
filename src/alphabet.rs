//! Every cell that text can hold, and the byte that stands for it.
//!
//! Only `.`, `D`, `R`, `G` and `1` to `9` are cells by themselves. Any other cell is declared by a
//! legend, which turns its character into a byte outside ASCII. The reader treats all of those as
//! it does `D`, so a new kind of floor needs only a row in [`DECLARED`].

use crate::{
    Color::{Blue, Green, Red, Silver, Yellow},
    Robot,
    Slant::{Backslash, Slash},
    rules::Floor::{self, Deflector, Hole, Land},
};

pub const FLOOR: u8 = b'.';
pub const BLOCK: u8 = b'D';
pub const ROBOT: u8 = b'R';
pub const GOAL: u8 = b'G';
/// The cells that need no legend.
pub const PLAIN_CELLS: &str = ".DRG123456789";

/// A helper that has no number yet.
pub const HELPER: u8 = 0xa0;
/// The first of [`DECLARED`]. They end below `0xc0`, so no UTF-8 character starts with one.
const FIRST_DECLARED: u8 = HELPER + 1;

/// Each floor, its word in a legend, and the character that `format` draws it with. Those are
/// rare in prose, and need no escape in a string.
const DECLARED: [(Floor, &str, u8); 14] = [
    (Land, "land", b'_'),
    (Hole, "hole", b'o'),
    (Deflector(Slash, None), "slash", b'z'),
    (Deflector(Backslash, None), "backslash", b'Z'),
    (Deflector(Slash, Some(Red)), "red-slash", b'j'),
    (Deflector(Backslash, Some(Red)), "red-backslash", b'J'),
    (Deflector(Slash, Some(Green)), "green-slash", b'k'),
    (Deflector(Backslash, Some(Green)), "green-backslash", b'K'),
    (Deflector(Slash, Some(Blue)), "blue-slash", b'q'),
    (Deflector(Backslash, Some(Blue)), "blue-backslash", b'Q'),
    (Deflector(Slash, Some(Yellow)), "yellow-slash", b'v'),
    (Deflector(Backslash, Some(Yellow)), "yellow-backslash", b'V'),
    (Deflector(Slash, Some(Silver)), "silver-slash", b'w'),
    (Deflector(Backslash, Some(Silver)), "silver-backslash", b'W'),
];

/// What [`from_meaning`] accepts, for a message.
pub const MEANINGS: &str = ". D R G, 1 to 9, helper, land, hole, slash, backslash, \
    or a color's deflector such as red-slash";

/// The cell that the right side of a legend's entry names.
pub fn from_meaning(meaning: &str) -> Option<u8> {
    match meaning.as_bytes() {
        &[cell] => PLAIN_CELLS.as_bytes().contains(&cell).then_some(cell),
        b"helper" => Some(HELPER),
        _ => (DECLARED.iter().zip(FIRST_DECLARED..))
            .find_map(|(&(_, word, _), cell)| (word == meaning).then_some(cell)),
    }
}

/// Each floor that needs a legend, its word there, and the character that it is written with.
pub fn declared_floors() -> &'static [(Floor, &'static str, u8)] {
    &DECLARED
}

/// The floor that a cell draws, unless it draws a piece.
#[inline]
pub fn floor(cell: u8) -> Option<Floor> {
    match cell.to_ascii_uppercase() {
        FLOOR => Some(Floor::Open),
        BLOCK => Some(Floor::Block),
        _ => Some(
            DECLARED
                .get(usize::from(cell.checked_sub(FIRST_DECLARED)?))?
                .0,
        ),
    }
}

pub fn robot(cell: u8) -> Option<Robot> {
    Robot::from_label(cell.to_ascii_uppercase().into())
}

pub fn is_goal(cell: u8) -> bool {
    cell.to_ascii_uppercase() == GOAL
}

#[inline]
pub fn is_cell(byte: u8) -> bool {
    is_sure_cell(byte.to_ascii_uppercase()) || matches!(byte, b'1'..=b'9')
}

/// Digits and small letters are cells too, but as often numbers and names.
#[inline]
pub fn is_sure_cell(byte: u8) -> bool {
    const END: u8 = FIRST_DECLARED + DECLARED.len() as u8;
    matches!(byte, FLOOR | BLOCK | ROBOT | GOAL | HELPER..END)
}
