//! Finds the `@` lines of a text, and the paragraphs that they stand in.

use super::declaration::{Declaration, Keyword};
use crate::notation::{
    Span,
    characters::{fold, is_quote},
    markup,
};

pub struct Line<'a> {
    pub declaration: Declaration<'a>,
    /// What to leave out when looking for boards: the line, and its quotes or its comment mark.
    pub cut: Span,
}

/// Some text between empty lines that holds `@` lines.
pub struct Paragraph {
    pub span: Span,
    /// Which of the text's `@` lines.
    pub lines: Span,
    /// It holds nothing else.
    pub is_bare: bool,
}

/// A known word that starts a line or a string declares something, rightly or wrongly. Elsewhere
/// it may be prose, as in "see the @rules line", and counts only if all that follows it is right.
pub fn find_lines(text: &str) -> Vec<Line<'_>> {
    let mut lines: Vec<Line> = Vec::new();
    for at in memchr::memchr_iter(b'@', text.as_bytes()) {
        let Some(keyword) = Keyword::at_start_of(&text[at..]) else {
            continue;
        };
        let from = lines.last().map_or(0, |line| line.cut.end);
        let Some(before) = text.get(from..at) else {
            continue;
        };
        let end = at + length(&text[at..]);
        let declaration = Declaration {
            keyword,
            text: &text[at..end],
            offset: Some(at),
        };
        let quoted =
            quotes_around(before, &text[end..]).map(|(left, right)| at - left..end + right);
        let cut = quoted.or_else(|| Some(at - margin(before)?..end));
        let is_meant = cut.is_some() && text[at..].starts_with(keyword.as_str());
        let is_in_word = before.ends_with(|c: char| c.is_ascii_alphanumeric()) && cut.is_none();
        if is_meant || !is_in_word && declaration.is_well_formed() {
            let cut = cut.unwrap_or(at - (before.len() - before.trim_end_matches(' ').len())..end);
            lines.push(Line { declaration, cut });
        }
    }
    lines
}

fn is_line_break(character: char) -> bool {
    fold(character).0 == b'\n'
}

fn is_any_quote(character: char) -> bool {
    is_quote(fold(character).0)
}

/// Up to the end of the line, of the string or comment that holds it, or to the next `@` word.
fn length(line: &str) -> usize {
    let ends = |&(at, character): &(usize, char)| {
        let (rest, next) = (&line[at..], &line[at + character.len_utf8()..]);
        let follows_space = line[..at].ends_with(char::is_whitespace);
        let is_key = follows_space && next.starts_with('=');
        let closes_string =
            is_any_quote(character) && !(follows_space && next.starts_with(char::is_alphanumeric));
        is_line_break(character)
            || !is_key && (closes_string || markup::ends_line(rest.as_bytes()))
            || Keyword::at_start_of(rest).is_some()
    };
    let end = line.char_indices().skip(1).find(ends);
    end.map_or(line.len(), |(at, _)| at)
}

/// How far the quotes of a string reach on each side, with the comma that follows an item.
fn quotes_around(before: &str, after: &str) -> Option<(usize, usize)> {
    let open = before.strip_suffix(is_any_quote)?.trim_end_matches('\\');
    let close = after.trim_start_matches('\\').strip_prefix(is_any_quote)?;
    let close = close.strip_prefix(',').unwrap_or(close);
    Some((before.len() - open.len(), after.len() - close.len()))
}

/// The length of the indent and comment mark that `before` ends with, if they start their line.
fn margin(before: &str) -> Option<usize> {
    let is_blank = |c: char| matches!(fold(c), (b' ' | b'\t', _) | (_, 0));
    let mut rest = before.trim_end_matches(is_blank);
    // A longer run could be a row of cells.
    for _ in 0..=2 {
        let starts_line = rest.is_empty()
            || rest.ends_with(|c| is_line_break(c) || is_any_quote(c))
            || rest.ends_with("\\n");
        if starts_line {
            return Some(before.len() - rest.len());
        }
        rest = rest.strip_suffix(['/', '#', '>', '*', '-', '%', ';'])?;
        rest = rest.trim_end_matches(is_blank);
    }
    None
}

/// A line of spaces is empty unless `spaces_are_cells`.
pub fn find_paragraphs(text: &str, lines: &[Line], spaces_are_cells: bool) -> Vec<Paragraph> {
    let mut paragraphs = Vec::new();
    let (mut start, mut first) = (0, 0);
    let empty_lines = line_spans(text).filter(|line| {
        line.is_empty() || !spaces_are_cells && text[line.clone()].trim_start().is_empty()
    });
    for end in empty_lines.map(|line| line.start).chain([text.len()]) {
        let count = lines[first..].partition_point(|line| line.cut.start < end);
        if count > 0 {
            let (mut at, mut is_bare) = (start, true);
            let cuts = lines[first..first + count].iter().map(|line| &line.cut);
            for cut in cuts.chain([&(end..end)]) {
                is_bare &= text[at..cut.start].trim_start().is_empty();
                at = cut.end;
            }
            paragraphs.push(Paragraph {
                span: start..end,
                lines: first..first + count,
                is_bare,
            });
        }
        (start, first) = (end, first + count);
    }
    paragraphs
}

/// Each line, without its `\n`, `\r\n` or `\r`.
pub fn line_spans(text: &str) -> impl Iterator<Item = Span> {
    let (bytes, mut at) = (text.as_bytes(), 0);
    std::iter::from_fn(move || {
        let (start, rest) = (at, bytes.get(at..)?);
        let len = memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len());
        at += len + 1 + usize::from(rest[len..].starts_with(b"\r\n"));
        Some(start..start + len)
    })
}
