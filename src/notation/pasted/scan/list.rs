//! Lists in brackets with nothing but items in them: `["R.", ".G"]`, `[R. .G]` or `['R', '.']`.

use super::line;
use super::spread::delimiter_of;
use crate::notation::Span;
use crate::notation::characters::{GOAL_UNDER, is_closing, is_opening, is_quote, is_word};
use crate::notation::fault::Read;
use crate::notation::pasted::row::{Origin, Row};
use crate::notation::pasted::words::{
    Kind, before, byte_at, classify, skip_spaces, skip_spaces_back, string_at, trim, words,
};

pub struct List {
    /// Between the brackets.
    pub span: Span,
    holds_cells: bool,
    has_strings: bool,
}

impl List {
    /// The list that opens at `open`, unless it is plainly something else, such as an index.
    pub fn at(text: &[u8], open: usize) -> Option<Self> {
        let (span, has_strings) = extent(text, open)?;
        let [mut singles, mut blanks, mut rows, mut others, mut marks] = [0; 5];
        for word in words(text, span.clone()).filter(|word| word.is_quoted == has_strings) {
            let (kind, tally) = classify(text, &word);
            marks += tally.marks();
            *match kind {
                Kind::Single if tally.blanks == tally.width => &mut blanks,
                Kind::Single => &mut singles,
                Kind::Row | Kind::Number if tally.marks() > 0 => &mut rows,
                _ => &mut others,
            } += 1;
        }
        let content = &text[span.clone()];
        let has_comma = content.contains(&b',');
        let is_blank = singles + rows + others == 0 && (blanks > 0 || has_comma);
        let holds_cells = singles > rows + others || is_blank;
        let is_list = if has_strings {
            holds_cells || rows > 0
        } else if byte_at(text, skip_spaces(text, span.start)) == b'\n' && !has_comma {
            // Lines that brackets happen to enclose.
            false
        } else if holds_cells {
            !is_aside(text, &span, singles, marks)
        } else {
            rows > 0 && 2 * rows >= singles + others
        };
        is_list.then_some(Self {
            span,
            holds_cells,
            has_strings,
        })
    }

    pub fn read(&self, text: &[u8], emit: &mut dyn FnMut(Row) -> Read<()>) -> Read<()> {
        if self.holds_cells {
            return emit(self.as_row(text));
        }
        for word in words(text, self.span.clone()) {
            let mut emit = |mut row: Row| {
                row.is_listed = true;
                emit(row)
            };
            if word.is_quoted {
                line::read(text, word.span, Origin::String, &mut emit)?;
            } else if !self.has_strings {
                emit(Row::new(text, word.span, None, Origin::List))?;
            } else if let (Kind::Row, tally) = classify(text, &word)
                && tally.sure() > 0
            {
                emit(Row::new(text, word.span, None, Origin::Line))?;
            }
        }
        Ok(())
    }

    fn as_row(&self, text: &[u8]) -> Row {
        let mut span = trim(text, self.span.clone());
        let content = &text[span.clone()];
        let delimiter = content
            .iter()
            .find_map(|&byte| delimiter_of(&[byte]).filter(|byte| !byte.is_ascii_whitespace()));
        if self.has_strings && content.ends_with(b",") {
            span.end -= 1;
        }
        let (open, close) = (text[self.span.start - 1], byte_at(text, self.span.end));
        let after = text.get(self.span.end + 1..).unwrap_or_default();
        let next = after
            .iter()
            .find(|&&byte| byte != b',' && !byte.is_ascii_whitespace());
        // Any call closes with a parenthesis, but an array of rows never holds characters.
        let is_nested = next == Some(&close) && (open != b'(' || content.starts_with(b"'"));
        Row {
            is_listed: true,
            may_be_column: !is_nested,
            ..Row::new(text, span, delimiter.or(Some(b' ')), Origin::List)
        }
    }
}

/// What lies between the brackets, if that is only words, and whether any is in quotes.
fn extent(text: &[u8], open: usize) -> Option<(Span, bool)> {
    let (mut at, mut has_strings) = (open + 1, false);
    loop {
        let byte = *text.get(at)?;
        if is_closing(byte) || is_quote(byte) && byte_at(text, at + 1) == GOAL_UNDER {
            return Some((open + 1..at, has_strings));
        }
        let is_comment = matches!(byte, b'#' | b'*' | b'-')
            && before(text, at).is_ascii_whitespace()
            && byte_at(text, at + 1) == b' ';
        if is_quote(byte) {
            let string =
                string_at(text, at).filter(|string| !text[string.clone()].starts_with(b"+-"))?;
            (at, has_strings) = (string.end, true);
        } else if is_comment || !(is_word(byte) || delimiter_of(&[byte]).is_some()) {
            return None;
        }
        at += 1;
    }
}

/// An index or a note, as in `board[0]`, `[1] "R."` or `R. (0, 0)`.
fn is_aside(text: &[u8], content: &Span, items: u32, marks: u32) -> bool {
    let open = content.start - 1;
    if items != 1 {
        return marks == 0 && text[open] == b'(' && before(text, open) == b' ';
    }
    let previous = before(text, skip_spaces_back(text, open));
    let is_nested = is_opening(previous) || is_closing(previous) || previous == b',';
    let next = byte_at(text, skip_spaces(text, text.len().min(content.end + 1)));
    let is_alone =
        text[open] == b'[' && !is_word(before(text, open)) && matches!(next, b'\n' | b',');
    !is_nested && !is_alone && (marks == 0 || is_word(before(text, open)) && text[open] == b'[')
}
