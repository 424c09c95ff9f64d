//! Words and quoted strings.

mod kind;
mod tally;

pub use kind::{Kind, classify, is_cell_word};
pub use tally::{Tally, is_counting, is_number};

use crate::notation::Span;
use crate::notation::characters::{
    GOAL_UNDER, is_closing, is_letter, is_opening, is_quote, is_space, is_word, run_length,
    run_length_back,
};

#[derive(Clone)]
pub struct Word {
    /// Without its quotes.
    pub span: Span,
    pub is_quoted: bool,
}

impl Word {
    pub fn outer(&self) -> Span {
        let quote = usize::from(self.is_quoted);
        self.span.start - quote..self.span.end + quote
    }
}

pub fn words(text: &[u8], span: Span) -> impl Iterator<Item = Word> {
    let (text, mut at) = (&text[..span.end], span.start);
    std::iter::from_fn(move || {
        loop {
            let start = at;
            let is_quoted = !is_word(*text.get(start)?);
            let span = if is_quoted {
                string_at(text, start)
            } else {
                Some(start..start + run_length(&text[start..], is_word))
            };
            at = span.as_ref().map_or(start, |span| span.end) + usize::from(is_quoted);
            if let Some(span) = span {
                return Some(Word { span, is_quoted });
            }
        }
    })
}

/// The byte before `at`. The text starts as a line does.
pub fn before(text: &[u8], at: usize) -> u8 {
    at.checked_sub(1).map_or(b'\n', |at| text[at])
}

/// The byte at `at`. The text ends as a line does.
pub fn byte_at(text: &[u8], at: usize) -> u8 {
    text.get(at).copied().unwrap_or(b'\n')
}

pub fn skip_spaces(text: &[u8], at: usize) -> usize {
    at + run_length(&text[at..], is_space)
}

pub fn skip_spaces_back(text: &[u8], at: usize) -> usize {
    at - run_length_back(&text[..at], is_space)
}

/// The span with its margins, as far as a margin can plausibly reach, and without padding.
pub fn line_around(text: &[u8], span: &Span) -> Span {
    const REACH: usize = 64;
    let is_margin = |byte| byte != b'\n';
    let head = run_length_back(
        &text[span.start.saturating_sub(REACH)..span.start],
        is_margin,
    );
    let tail = run_length(&text[span.end..text.len().min(span.end + REACH)], is_margin);
    trim(text, span.start - head..span.end + tail)
}

/// The content of the string that opens at `at`.
///
/// Quotes pair up by what is near them alone, so that an apostrophe or a string nested in another
/// upsets nothing further on. A string holds no line break, bracket or other quote.
pub fn string_at(text: &[u8], at: usize) -> Option<Span> {
    let quote = text[at];
    if !is_quote(quote) || follows_word(text, at) {
        return None;
    }
    let start = at + 1;
    let ends = |byte| {
        is_quote(byte) || is_opening(byte) || is_closing(byte) || matches!(byte, b'\n' | GOAL_UNDER)
    };
    let end = start + run_length(&text[start..], |byte| !ends(byte));
    let content = &text[start..end];
    let next = byte_at(text, end + 1);
    let is_string = match content {
        [] => before(text, at) != quote && next != quote && !is_word(next),
        [b' '] => !is_word(next),
        // What lies between two strings: `", "` or `" + "`.
        [b',' | b';' | b'+' | b' ' | b':', ..] => content.iter().any(|&byte| is_word(byte)),
        _ => true,
    };
    (byte_at(text, end) == quote && is_string).then_some(start..end)
}

/// Whether a quote at `at` ends a word, which a prefix as in `b"..."` or `u8"..."` is not.
fn follows_word(text: &[u8], at: usize) -> bool {
    let is_part = |byte: &&u8| byte.is_ascii_alphanumeric() || **byte == b'.';
    let len = text[..at].iter().rev().take(3).take_while(is_part).count();
    !matches!(
        &text[at - len..at],
        b"" | b"b" | b"f" | b"r" | b"u" | b"L" | b"br" | b"u8"
    )
}

/// The nearest name on the line before a span and after it. They tell `add("R.")` from `print("..")`.
pub fn names_around<'a>(text: &'a [u8], span: &Span) -> [&'a [u8]; 2] {
    const REACH: usize = 48;
    let is_filler = |byte| !is_letter(byte) && byte != b'\n' && !is_quote(byte);
    let quotes = usize::from(is_quote(before(text, span.start)));
    let head = &text[span.start.saturating_sub(REACH)..span.start - quotes];
    let end = head.len() - run_length_back(head, is_filler);
    let start = end - run_length_back(&head[..end], is_letter);
    let quotes = usize::from(is_quote(byte_at(text, span.end)));
    let tail = &text[span.end + quotes..text.len().min(span.end + REACH)];
    let tail = &tail[run_length(tail, is_filler)..];
    [&head[start..end], &tail[..run_length(tail, is_letter)]]
}

pub fn trim(text: &[u8], span: Span) -> Span {
    let rest = text[span.clone()].trim_ascii_start();
    let start = span.end - rest.len();
    start..start + rest.trim_ascii_end().len()
}

/// Whether a comment that runs to the end of the line starts at `at`.
pub fn starts_comment(text: &[u8], at: usize) -> bool {
    let next = byte_at(text, at + 1);
    match text[at] {
        b'/' => next == b'/',
        b'#' => {
            before(text, at).is_ascii_whitespace() && !matches!(next, b'0'..=b'9' | b'[' | b'(')
        }
        _ => false,
    }
}
