//! How much like a row some characters are.

use crate::alphabet::{FLOOR, ROBOT, is_goal, is_sure_cell};
use crate::notation::characters::{BLANK, LONG_NUMBER, is_letter, is_word, last_digit};

#[derive(Clone, Copy, Default)]
#[expect(clippy::struct_excessive_bools, reason = "independent observations")]
pub struct Tally {
    pub width: u32,
    pub dots: u32,
    /// `D`, `R`, `G` and the cells that a legend declares.
    pub capitals: u32,
    /// `d`, `r` and `g`.
    pub smalls: u32,
    pub digits: u32,
    pub blanks: u32,
    /// Whatever is none of those.
    pub foreign: u32,
    pub has_robot: bool,
    pub has_goal: bool,
    pub has_foreign_letter: bool,
    /// A foreign letter that is no ASCII capital, as in prose.
    pub has_prose_letter: bool,
    /// Two different foreign characters.
    pub is_varied: bool,
    /// A zero or a repeated digit, which helpers cannot be.
    pub has_bad_digit: bool,
    helpers: u16,
    last_foreign: u8,
}

impl Tally {
    pub fn of(cells: &[u8]) -> Self {
        let mut tally = Self::default();
        for &cell in cells {
            tally.add(cell);
        }
        tally
    }

    /// Without whatever stands between words.
    pub fn of_words(text: &[u8]) -> Self {
        let mut tally = Self::default();
        text.iter()
            .filter(|&&byte| is_word(byte))
            .for_each(|&byte| tally.add(byte));
        tally
    }

    #[inline]
    pub fn add(&mut self, cell: u8) {
        self.width += 1;
        if cell == FLOOR {
            self.dots += 1;
        } else {
            self.add_rare(cell);
        }
    }

    fn add_rare(&mut self, cell: u8) {
        match cell {
            _ if is_sure_cell(cell) => self.capitals += 1,
            _ if is_sure_cell(cell.to_ascii_uppercase()) => self.smalls += 1,
            BLANK => self.blanks += 1,
            b'0'..=b'9' | LONG_NUMBER.. => {
                let bit = 1 << if cell < LONG_NUMBER { cell - b'0' } else { 0 };
                self.digits += 1;
                self.has_bad_digit |= (self.helpers | 1) & bit != 0;
                self.helpers |= bit;
            }
            _ => {
                let is_any_letter = is_letter(cell) && !cell.is_ascii();
                self.is_varied |= is_any_letter || self.foreign > 0 && cell != self.last_foreign;
                self.foreign += 1;
                self.last_foreign = cell;
                self.has_foreign_letter |= is_letter(cell);
                self.has_prose_letter |= is_letter(cell) && !cell.is_ascii_uppercase();
            }
        }
        self.has_robot |= cell.to_ascii_uppercase() == ROBOT;
        self.has_goal |= is_goal(cell);
    }

    /// The cells that are rarely anything else.
    pub fn sure(&self) -> u32 {
        self.dots + self.capitals
    }

    /// The cells other than helpers and blanks.
    pub fn marks(&self) -> u32 {
        self.sure() + self.smalls
    }

    pub fn has_piece(&self) -> bool {
        self.has_robot || self.has_goal
    }

    /// Some sure cells, and one slip at most.
    pub fn is_nearly_row(&self) -> bool {
        self.is_nearly_clean() && self.sure() > 0
    }

    /// Cells with one slip at most.
    pub fn is_nearly_clean(&self) -> bool {
        self.foreign == 0 || self.foreign == 1 && self.width >= 3
    }

    /// Whether this is a damaged row, given that it is as wide as the board and next to it.
    pub fn resembles_row(&self) -> bool {
        self.foreign <= 1
            || self.sure() + self.blanks >= self.width.div_ceil(3)
            || !self.has_foreign_letter
            || !self.is_varied
    }
}

/// `7`, `-1`, `1.` or `3.14`
pub fn is_number(word: &[u8]) -> bool {
    let word = word.strip_prefix(b"-").unwrap_or(word);
    word.first().is_some_and(u8::is_ascii_digit)
        && word.iter().all(|&byte| matches!(byte, b'0'..=b'9' | b'.'))
        && !word.windows(2).any(|pair| pair == b"..")
}

/// Whether the cells count up in ones as labels do, by their last digit, or through the alphabet.
pub fn is_counting(cells: &[u8]) -> bool {
    let follows = |pair: &[u8]| match (last_digit(pair[0]), last_digit(pair[1])) {
        (Some(first), Some(second)) => (first + 1) % 10 == second,
        // Only letters that start their lines have become numbers.
        (None, Some(_)) => {
            pair[0].is_ascii_uppercase() && pair[1] == LONG_NUMBER + (pair[0] - b'A' + 1) % 10
        }
        _ => cells[0].eq_ignore_ascii_case(&b'a') && pair[0].wrapping_add(1) == pair[1],
    };
    let is_label = |&cell: &u8| last_digit(cell).is_some() || cell.eq_ignore_ascii_case(&b'a');
    // The alphabet runs out, and then goes on with `AA`.
    let cells = if cells.first() == Some(&b'A') {
        &cells[..cells.len().min(26)]
    } else {
        cells
    };
    cells.first().is_some_and(is_label) && cells.windows(2).all(follows)
}
