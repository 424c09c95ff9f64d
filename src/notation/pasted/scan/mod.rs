//! Walks through the text once, and hands on each string, list, drawing and line.

mod line;
mod list;
mod margin;
mod spread;

use std::mem::replace;

use list::List;

use super::group::Chain;
use super::row::{Look, Origin, Row};
use super::sketch::Sketch;
use super::words::{Tally, before, byte_at, starts_comment, string_at};
use crate::notation::Span;
use crate::notation::characters::{
    COMMENT_END, COMMENT_START, GOAL_UNDER, is_closing, is_opening, is_quote,
};
use crate::notation::fault::Read;

/// After `>>>`, a leading `...` may be Python's prompt.
#[derive(PartialEq)]
enum Session {
    None,
    Open,
    /// A bare `...` will end the loop that is being typed.
    InLoop,
}

struct Scanner<'a, 'b> {
    text: &'a [u8],
    chain: &'b mut Chain<'a>,
    /// Where the bare text starts that has not been handed on yet.
    bare: usize,
    /// A string or a list came earlier on the line.
    follows_item: bool,
    line_comment: Option<usize>,
    in_block_comment: bool,
    session: Session,
    /// No drawing starts before this.
    drawings_from: usize,
}

pub fn scan<'a>(text: &'a [u8], chain: &mut Chain<'a>) -> Read<()> {
    let mut scanner = Scanner {
        text,
        chain,
        bare: 0,
        follows_item: false,
        line_comment: None,
        in_block_comment: false,
        session: Session::None,
        drawings_from: 0,
    };
    let mut at = 0;
    while at < text.len() {
        at = scanner.step(at)?;
    }
    scanner.end_bare(text.len(), text.len())
}

impl Scanner<'_, '_> {
    /// Deals with the byte at `at`, and returns where to go on.
    fn step(&mut self, at: usize) -> Read<usize> {
        let text = self.text;
        match text[at] {
            b'\n' => {
                self.end_bare(at, at + 1)?;
                (self.follows_item, self.line_comment) = (false, None);
            }
            byte @ (COMMENT_START | COMMENT_END) => {
                self.end_bare(at, at + 1)?;
                self.in_block_comment = byte == COMMENT_START;
            }
            GOAL_UNDER if at + 1 < text.len() => {
                self.end_bare(at, at + 2)?;
                self.chain.flush(Some(at))?;
                return Ok(at + 2);
            }
            b'+' => return self.plus(at),
            b'>' if text[at..].starts_with(b">>> for ") => self.session = Session::InLoop,
            b'>' if text[at..].starts_with(b">>> ") => self.session = Session::Open,
            b'/' | b'#' if starts_comment(text, at) => _ = self.line_comment.get_or_insert(at),
            byte if is_quote(byte) => return self.quote(at),
            byte if is_opening(byte) => {
                if let Some(list) = List::at(text, at).filter(|list| !self.has_prompts(&list.span))
                {
                    self.start_item(at, list.span.end)?;
                    list.read(text, &mut |row| self.emit(row))?;
                    return Ok(list.span.end);
                }
            }
            _ => {}
        }
        Ok(at + 1)
    }

    fn quote(&mut self, at: usize) -> Read<usize> {
        let text = self.text;
        let Some(string) =
            string_at(text, at).filter(|string| !text[string.clone()].starts_with(b"+-"))
        else {
            let next = byte_at(text, at + 1);
            // An apostrophe is part of its sentence. Any other quote may hold lines of its own.
            if !(next.is_ascii_lowercase()
                && before(text, at).is_ascii_alphabetic()
                && text[at] == b'\'')
            {
                self.end_bare(at, at + 1)?;
                self.follows_item &=
                    is_quote(next) || is_closing(next) || matches!(next, b',' | b';');
            }
            return Ok(at + 1);
        };
        let end = string.end + 1;
        let is_key = byte_at(text, end) == b':' && Tally::of(&text[string.clone()]).dots == 0;
        if string.len() > 1 && !is_key {
            self.start_item(at, end)?;
            line::read(text, string, Origin::String, &mut |row| self.emit(row))?;
        }
        Ok(end)
    }

    fn plus(&mut self, at: usize) -> Read<usize> {
        // Only the first corner of a line can start a drawing.
        let is_first = self.drawings_from <= self.bare;
        let sketch = is_first.then(|| Sketch::at(self.text, at)).flatten();
        self.drawings_from = self
            .drawings_from
            .max(sketch.as_ref().map_or(at + 1, |sketch| sketch.span().end));
        let Some(sketch) = sketch.filter(|sketch| sketch.has_walls(self.text)) else {
            return Ok(at + 1);
        };
        let end = sketch.span().end;
        self.start_item(at, end)?;
        self.chain.push_drawing(sketch)?;
        Ok(end)
    }

    fn start_item(&mut self, start: usize, end: usize) -> Read<()> {
        self.follows_item = true;
        self.end_bare(start, end)
    }

    fn end_bare(&mut self, end: usize, next: usize) -> Read<()> {
        let span = replace(&mut self.bare, next)..end;
        if span.is_empty() || self.is_prompt(&span) {
            return Ok(());
        }
        if !self.follows_item {
            let is_index = matches!(
                self.text[span.clone()].trim_ascii(),
                [b'[', .., b']', b'=', b'>']
            );
            return if is_index {
                Ok(())
            } else {
                line::read(self.text, span, Origin::Line, &mut |row| self.emit(row))
            };
        }
        // Code around an item counts only where it looks like a row that has lost its quotes.
        let is_stray = |tally: &Tally| {
            tally.is_nearly_clean() && tally.sure() > tally.foreign && tally.width > 1
        };
        if Tally::of(&self.text[span.clone()]).sure() == 0 {
            return Ok(());
        }
        line::read(self.text, span, Origin::Line, &mut |row| {
            if matches!(row.look, Look::Cells | Look::Doubtful) && is_stray(&row.tally) {
                self.emit(row)
            } else {
                Ok(())
            }
        })
    }

    fn has_prompts(&self, span: &Span) -> bool {
        self.session != Session::None
            && self.text[span.clone()]
                .windows(5)
                .any(|part| part == b"\n... ")
    }

    fn is_prompt(&mut self, span: &Span) -> bool {
        let is_bracket = |&byte: &u8| is_closing(byte) || is_opening(byte);
        self.session != Session::None
            && before(self.text, span.start) == b'\n'
            && match self.text[span.clone()].trim_ascii() {
                b"..." => {
                    self.follows_item
                        || replace(&mut self.session, Session::Open) == Session::InLoop
                }
                line => {
                    line.starts_with(b"... ")
                        && (self.session == Session::InLoop || line.last().is_some_and(is_bracket))
                }
            }
    }

    fn emit(&mut self, mut row: Row) -> Read<()> {
        row.is_commented =
            self.in_block_comment || self.line_comment.is_some_and(|at| at < row.span.start);
        self.chain.push(row)
    }
}
