//! Markdown's emphasis, as in `| **R** | . |`. It may set off cells, or the labels beside them.

use super::words::{Tally, before, byte_at, is_number, skip_spaces, skip_spaces_back, words};
use crate::alphabet::is_cell;
use crate::notation::characters::{is_letter, run_length, run_length_back};
use crate::notation::fault::{Problem, Read};
use crate::notation::{Found, Span};

/// A text with spaces in place of its marks of emphasis.
pub struct Unmarked {
    pub text: Vec<u8>,
    /// All that was emphasised.
    cells: Tally,
}

impl Unmarked {
    /// `None` if nothing that could be cells is emphasised.
    pub fn of(text: &[u8]) -> Option<Self> {
        memchr::memchr3(b'*', b'_', b'~', text)?;
        let (mut unmarked, mut start) = (None, 0);
        for bytes in text.split(|&byte| byte == b'\n') {
            let line = start..start + bytes.len();
            start = line.end + 1;
            if is_prose(bytes) {
                continue;
            }
            for word in words(text, line) {
                let Some(content) = emphasised(text, &word.span) else {
                    continue;
                };
                let this = unmarked.get_or_insert_with(|| Self {
                    text: text.to_vec(),
                    cells: Tally::default(),
                });
                this.text[word.span].fill(b' ');
                for at in content {
                    this.text[at] = text[at];
                    this.cells.add(text[at]);
                }
            }
        }
        unmarked
    }

    /// Emphasis may be all that tells labels from helpers. So boards that were found with the marks
    /// in place stand, unless the marks hid some of their cells.
    pub fn choose(&self, marked: Read<Vec<Found>>, unmarked: Read<Vec<Found>>) -> Read<Vec<Found>> {
        let extends = |((board, span), (part, inner)): (&Found, &Found)| {
            let is_wider = board.width() > part.width() && self.cells.sure() > 0;
            let overlaps = span.start < inner.end && inner.start < span.end;
            overlaps && (board.height() > part.height() || is_wider)
        };
        let hid_cells = match (&marked, &unmarked) {
            (Err(fault), _) => !fault.is_past_limit(),
            (Ok(parts), _) if parts.is_empty() => true,
            (Ok(parts), Ok(boards)) => boards.iter().zip(parts).any(extends),
            // No label is a dot.
            (Ok(_), Err(fault)) => {
                self.cells.dots > 0 && !matches!(fault.problem, Problem::SeveralBoards)
            }
        };
        if hid_cells { unmarked } else { marked }
    }
}

fn is_prose(line: &[u8]) -> bool {
    let is_foreign = |byte| is_letter(byte) && !is_cell(byte);
    let is_in_word = |pair: &[u8]| is_letter(pair[0]) && is_foreign(pair[1]);
    line.windows(2).any(is_in_word)
}

/// What stands between the marks of a word, if it is one field or nearly a row.
fn emphasised(text: &[u8], word: &Span) -> Option<Span> {
    let bytes = &text[word.clone()];
    let mark = *bytes.first().filter(|byte| b"*_~".contains(byte))?;
    let len = run_length(bytes, |byte| byte == mark);
    if len == bytes.len() || run_length_back(bytes, |byte| byte == mark) != len {
        return None;
    }
    let content = word.start + len..word.end - len;
    let is_field = before(text, skip_spaces_back(text, word.start)) == b'|'
        || byte_at(text, skip_spaces(text, word.end)) == b'|';
    // Outside a table, `_R._` is likelier a row that is drawn with other characters.
    let is_emphasis = mark == b'*' && len == 2 || is_field && content.len() == 1;
    let (cells, tally) = (&text[content.clone()], Tally::of(&text[content.clone()]));
    // `**12**` and `**Q1.**` are headings.
    let is_row = tally.is_nearly_clean() && tally.sure() > tally.foreign && !is_number(cells);
    (is_emphasis && (cells.len() == 1 || is_row)).then_some(content)
}
