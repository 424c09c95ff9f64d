//! Finds cells that are spread out: `R . D`, `R,,D` or `| R | . | D |`.

use crate::notation::Span;
use crate::notation::characters::{count, is_delimiter, is_digit, is_space};
use crate::notation::pasted::words::{Kind, classify, words};

/// A run of short words with the same delimiter between them all.
#[derive(Clone, Default)]
pub struct Spread {
    pub span: Span,
    pub delimiter: Option<u8>,
    pub words: u32,
    /// The cells other than helpers.
    pub marks: u32,
    /// Several empty fields end its line.
    pub is_padded: bool,
}

/// The delimiter that a gap between two words consists of, spaces aside.
pub fn delimiter_of(gap: &[u8]) -> Option<u8> {
    let strong = gap.iter().copied().find(|byte| !byte.is_ascii_whitespace());
    let delimiter = strong.unwrap_or(if gap.contains(&b'\t') { b'\t' } else { b' ' });
    let is_pure = gap
        .iter()
        .all(|&byte| byte == delimiter || byte.is_ascii_whitespace());
    (is_pure && (is_delimiter(delimiter) || delimiter == b' ')).then_some(delimiter)
}

impl Spread {
    /// The run with the most cells.
    pub fn find(text: &[u8], span: Span) -> Option<Self> {
        let (mut best, mut run) = (Self::default(), Self::default());
        // The previous word, while it is short, and whether it is a mark.
        let mut previous: Option<(Span, u32)> = None;
        let (mut ends_quoted, mut is_empty) = (false, true);
        for word in words(text, span.clone()) {
            is_empty = false;
            let (kind, tally) = classify(text, &word);
            if kind != Kind::Single && tally.digits < tally.width {
                previous = None;
                continue;
            }
            let (outer, marks) = (word.outer(), tally.marks());
            let link = previous
                .and_then(|last| Some((delimiter_of(&text[last.0.end..outer.start])?, last)));
            match link {
                Some((delimiter, _)) if run.delimiter == Some(delimiter) => {}
                Some((delimiter, (last, marks))) => {
                    (run.span.start, run.delimiter) = (last.start, Some(delimiter));
                    (run.words, run.marks) = (1, marks);
                }
                None => (run, run.span.start) = (Self::default(), outer.start),
            }
            run.span.end = outer.end;
            run.words += 1;
            run.marks += marks;
            if (run.marks, run.words) >= (best.marks, best.words) {
                (best, ends_quoted) = (run.clone(), word.is_quoted);
            }
            previous = Some((outer, marks));
        }
        if is_empty {
            let start = span.start + text[span.clone()].iter().position(|&byte| byte != b' ')?;
            delimiter_of(&text[start..span.end])?;
            best.span = start..start;
        } else if best.words == 0 {
            return None;
        }
        if best.is_numbered_field(text, &span) {
            (best.span.start, best.delimiter) = (best.span.end - 1, None);
        }
        best.take_in_empty_fields(text, &span, ends_quoted);
        Some(best)
    }

    /// `9 R,,` is a number and three fields, and not two cells and a margin.
    fn is_numbered_field(&self, text: &[u8], line: &Span) -> bool {
        let [first @ (b',' | b';'), rest @ ..] = &text[self.span.end..line.end] else {
            return false;
        };
        rest.trim_ascii_start().first() == Some(first)
            && self.words == 2
            && self.delimiter.is_some_and(is_space)
            && is_digit(text[self.span.start])
            && is_space(text[self.span.end - 2])
    }

    fn take_in_empty_fields(&mut self, text: &[u8], line: &Span, ends_quoted: bool) {
        let head = &text[line.start..self.span.start];
        let tail = &text[self.span.end..line.end];
        if self.delimiter.is_none() {
            let is_filler = |byte: &&u8| is_space(**byte) || is_delimiter(**byte);
            let right = tail.iter().take_while(is_filler);
            let around = right
                .chain(head.iter().rev().take_while(is_filler))
                .copied();
            self.delimiter = around
                .filter(|&byte| byte != b' ')
                .max_by_key(|&byte| byte != b'\t');
            // The last comma of a list adds nothing.
            if ends_quoted && head.trim_ascii().is_empty() && tail.trim_ascii() == b"," {
                self.delimiter = Some(b' ');
            }
        }
        let Some(delimiter) = self.delimiter.filter(|&delimiter| delimiter != b' ') else {
            // A lone cell fits in with rows that have no delimiter.
            self.delimiter = self.delimiter.or(ends_quoted.then_some(b' '));
            return;
        };
        let is_filler = |byte: &&u8| is_space(**byte) || **byte == delimiter;
        let left = head.iter().rev().take_while(is_filler).count();
        let right = tail.iter().take_while(is_filler).count();
        self.is_padded = right == tail.len() && count(tail, delimiter) > 1;
        self.span = self.span.start - left..self.span.end + right;
        let fields = &text[self.span.clone()];
        if let [b'|', .., b'|'] = fields.trim_ascii() {
            let start = self.span.end - fields.trim_ascii_start().len();
            self.span = start + 1..start + fields.trim_ascii().len() - 1;
        }
    }
}
