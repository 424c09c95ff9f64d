//! What a word is likely to be.

use super::{Tally, Word, byte_at, is_number};

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// Several cells, with one slip at most.
    Row,
    /// One character, or none in quotes.
    Single,
    Number,
    Prose,
    Other,
}

pub fn classify(text: &[u8], word: &Word) -> (Kind, Tally) {
    let bytes = &text[word.span.clone()];
    let tally = Tally::of(bytes);
    let is_name = !word.is_quoted
        && match byte_at(text, word.span.end) {
            b'(' | b'[' => tally.has_foreign_letter || tally.smalls > 0,
            b':' | b'=' => tally.dots == 0 && byte_at(text, word.span.end + 1) != b'\n',
            _ => false,
        };
    let kind = match bytes {
        [_] if is_name && tally.digits == 0 => Kind::Other,
        [] | [_] => Kind::Single,
        _ if is_number(bytes) => Kind::Number,
        // The one common title that is a slip away from a row.
        _ if is_name || bytes.eq_ignore_ascii_case(b"grid") => Kind::Prose,
        _ if tally.is_nearly_clean() => Kind::Row,
        _ if tally.has_foreign_letter => Kind::Prose,
        _ => Kind::Other,
    };
    (kind, tally)
}

pub fn is_cell_word(kind: Kind, tally: &Tally) -> bool {
    match kind {
        Kind::Row => tally.foreign == 0 || tally.sure() > 0,
        Kind::Single => tally.sure() > 0,
        _ => false,
    }
}
