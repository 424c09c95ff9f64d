//! Finds the lines of a wall drawing, among margins or in the strings of a literal.

use super::words::{before, byte_at, trim};
use crate::notation::Span;
use crate::notation::characters::{
    COMMENT_END, GOAL_UNDER, is_letter, is_quote, is_rim, run_length, run_length_back,
};
use crate::notation::exact::{MOST_LINES, drawing};

pub struct Sketch {
    pub lines: Vec<Span>,
    pub pitch: usize,
}

impl Sketch {
    /// The lines from the top rim at `start` to the bottom one.
    pub fn at(text: &[u8], start: usize) -> Option<Self> {
        let pitch = drawing::pitch(&text[start..])?;
        let first = line_from(text, start, 0);
        let is_quoted = is_quote(before(text, start)) && is_quote(byte_at(text, first.end));
        let mut lines = vec![first.clone()];
        let (mut last, mut spacing) = (first.clone(), usize::MAX);
        while lines.len() <= MOST_LINES {
            let next = if is_quoted {
                next_string(text, last.end)
            } else {
                next_line(text, &last)
            };
            let Some((start, breaks)) = next else { break };
            let may_end =
                text[last.clone()].starts_with(b"+") && !text[last.clone()].contains(&b' ');
            let goes_on = text[start] == b'|' && breaks <= spacing;
            if may_end && !goes_on {
                break;
            }
            spacing = if lines.len() == 1 {
                breaks.max(1)
            } else {
                spacing
            };
            last = line_from(text, start, first.len());
            lines.push(last.clone());
        }
        Some(Self { lines, pitch })
    }

    pub fn span(&self) -> Span {
        self.lines[0].start..self.lines[self.lines.len() - 1].end
    }

    /// False for a lone rule, a frame, or a table with a line between all its columns.
    pub fn has_walls(&self, text: &[u8]) -> bool {
        let top = &text[self.lines[0].clone()];
        let is_even = top
            .iter()
            .enumerate()
            .all(|(x, &byte)| (byte == b'+') == (x % self.pitch == 0));
        let has_opening = |line: &Span| match &text[line.clone()] {
            line @ [b'+', ..] => line.contains(&b' '),
            line => line.iter().step_by(self.pitch).any(|&byte| byte == b' '),
        };
        self.lines.len() > 1 && (self.pitch == 2 || is_even && self.lines.iter().any(has_opening))
    }
}

fn stretch(text: &[u8], start: usize) -> Span {
    let ends = |byte| is_quote(byte) || matches!(byte, b'\n' | b'/' | COMMENT_END | GOAL_UNDER);
    start..start + run_length(&text[start..], |byte| !ends(byte))
}

/// Up to the last rim character, or as far as the other lines reach if that one is missing.
fn line_from(text: &[u8], start: usize, usual: usize) -> Span {
    let line = trim(text, stretch(text, start));
    let to_rim = line.len() - run_length_back(&text[line.clone()], |byte| !is_rim(byte));
    start..start + to_rim.max(usual.min(line.len())).max(1)
}

/// Where the drawing goes on in the next line that is not empty, and how many lines down that is.
fn next_line(text: &[u8], last: &Span) -> Option<(usize, usize)> {
    let to_line_end =
        |at: usize| at + run_length(&text[at..], |byte| byte != b'\n' && !is_quote(byte));
    let head = &text[last.start.saturating_sub(256)..last.start];
    let column = run_length_back(head, |byte| byte != b'\n');
    let mut start = to_line_end(last.end);
    for breaks in 1..=3 {
        text.get(start).filter(|&&byte| byte == b'\n')?;
        let line = start + 1..to_line_end(start + 1);
        start = line.end;
        let content = trim(text, line.clone());
        let bytes = &text[content.clone()];
        if bytes.is_empty() {
            continue;
        }
        if bytes.contains(&GOAL_UNDER) {
            break;
        }
        let aligned =
            Some(line.start + column).filter(|&at| column > 0 && at < line.end && is_rim(text[at]));
        let aligned = aligned.filter(|&at| {
            before(text, at) == before(text, last.start) && !text[line.start..at].contains(&b'+')
        });
        let margin = run_length(bytes, |byte| {
            !is_rim(byte) && !is_letter(byte) && byte != b'.'
        });
        let first_rim = is_rim(byte_at(bytes, margin)).then_some(content.start + margin);
        let has_gutter = text[last.start - column..last.start]
            .iter()
            .any(|&byte| is_letter(byte) || byte == b'|');
        let found = if has_gutter { aligned } else { first_rim };
        return Some((found.unwrap_or(content.start), breaks));
    }
    None
}

fn next_string(text: &[u8], from: usize) -> Option<(usize, usize)> {
    const REACH: usize = 200;
    let starts_line = |at: usize| {
        let is_concatenation =
            text[at] == b'+' && (is_quote(byte_at(text, at + 1)) || at == from + 1);
        is_rim(text[at]) && is_quote(text[at - 1]) && !is_concatenation
    };
    let reach = from + 1..text.len().min(from + REACH);
    let start = reach
        .take_while(|&at| text[at] != GOAL_UNDER)
        .find(|&at| starts_line(at))?;
    Some((start, 1))
}
