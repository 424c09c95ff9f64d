//! What lies between two rows, and how far apart it sets them.

use super::{
    super::characters::{COMMENT_END, COMMENT_START, is_closing, is_letter, is_opening, is_quote},
    row::{Origin, Row},
    words::{before, byte_at, names_around},
};

#[derive(Clone, Copy, Default)]
#[expect(clippy::struct_excessive_bools, reason = "independent observations")]
pub struct Gap {
    pub line_breaks: u32,
    /// 0 within a line of bare rows, 1 between neighbours, and more for each thing in between.
    pub distance: u32,
    /// The rows are neighbouring items of one list.
    pub joins_items: bool,
    /// The rows cannot be in one board.
    pub separates: bool,
    pub has_comma: bool,
    pub closings: u32,
    openings: u32,
    has_name: bool,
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

impl Gap {
    /// `from` is where the previous row ends, or the table rule below it.
    pub fn measure(text: &[u8], previous: Option<&Row>, from: usize, row: &Row) -> Self {
        let mut gap = Self::default();
        let skips_comments = !previous.is_some_and(|previous| previous.is_commented);
        let (mut in_line_comment, mut in_block_comment, mut has_quote) = (false, false, false);
        for at in from..row.span.start {
            match text[at] {
                b'\n' => (gap.line_breaks, in_line_comment) = (gap.line_breaks + 1, false),
                byte @ (COMMENT_START | COMMENT_END) => in_block_comment = byte == COMMENT_START,
                _ if in_block_comment || in_line_comment => {}
                b',' => gap.has_comma = true,
                // A line number, as in `2)`.
                b')' if gap.line_breaks > 0
                    && gap.openings == 0
                    && before(text, at).is_ascii_digit() => {}
                byte => {
                    in_line_comment = skips_comments && starts_comment(text, at);
                    gap.openings += u32::from(is_opening(byte));
                    gap.closings += u32::from(is_closing(byte));
                    gap.has_name |= is_letter(byte);
                    has_quote |= is_quote(byte);
                }
            }
        }
        gap.distance = gap.line_breaks;
        let Some(previous) = previous else {
            return gap;
        };
        if previous.origin == Origin::Line && row.origin == Origin::Line {
            gap.distance += u32::from(has_quote);
            gap.separates = gap.line_breaks == 0 && gap.has_name && !has_quote;
        } else {
            gap.measure_items(text, previous, row);
        }
        gap.distance += u32::from(previous.is_commented != row.is_commented);
        gap
    }

    fn measure_items(&mut self, text: &[u8], previous: &Row, row: &Row) {
        let are_items = previous.origin != Origin::Line && row.origin != Origin::Line;
        let starts_statement = self.line_breaks > 0 && !self.has_comma && are_items;
        self.distance = self.line_breaks.max(1) + self.closings + u32::from(starts_statement);
        let are_wrapped_alike = || {
            let [ours, theirs] = [row, previous].map(|row| names_around(text, &row.span));
            (0..2).any(|side| !ours[side].is_empty() && ours[side] == theirs[side])
        };
        // The rows of a board lie at one depth, so a gap that closes more than the last ends it.
        let ends_list = previous.gap.joins_items && self.closings > previous.gap.closings;
        self.separates =
            self.openings != self.closings || ends_list || self.has_name && !are_wrapped_alike();
        self.joins_items = are_items
            && !self.separates
            && !self.has_name
            && (self.has_comma || previous.is_listed && row.is_listed && self.closings == 0);
    }
}
