//! The line above a board that gives its size.

use crate::notation::Span;
use crate::notation::characters::{is_digit, is_letter, run_length};
use crate::notation::fault::{Problem, Read};
use crate::notation::pasted::row::{Origin, Row};
use crate::notation::pasted::words::line_around;

/// The two numbers of a line such as `5 7` or `5x7`, and where they are.
pub fn read(text: &[u8], span: &Span) -> Option<([usize; 2], Span)> {
    let span = line_around(text, span);
    let (start, line) = (span.start, &text[span]);
    let first = run_length(line, |byte| {
        !is_digit(byte) && !is_letter(byte) && byte != b'.'
    });
    let number = |at: usize| {
        let len = run_length(&line[at..], |byte| byte.is_ascii_digit());
        let digits = str::from_utf8(&line[at..at + len])
            .ok()
            .filter(|_| len <= 6)?;
        Some((digits.parse().ok()?, at + len))
    };
    let (height, at) = number(first)?;
    let (width, end) = number(at + run_length(&line[at..], |byte| b" \t,;xX*".contains(&byte)))?;
    let is_all = line[end..].iter().all(|byte| b" \t,;".contains(byte));
    is_all.then_some(([height, width], start + first..start + end))
}

/// Whether the row gives this size. Any other size is a fault, though contests give the width first
/// as often as the height.
pub fn check(text: &[u8], row: &Row, (height, width): (usize, usize)) -> Read<bool> {
    match read(text, &row.span).filter(|_| row.origin == Origin::Line) {
        Some((size, span)) if size != [height, width] && size != [width, height] => {
            Err(Problem::WrongHeader { height, width }.at(span))
        }
        size => Ok(size.is_some()),
    }
}
