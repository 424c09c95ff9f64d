//! What lies between two rows, how far apart it sets them, and what only interrupts them.

use crate::notation::characters::{
    COMMENT_END, COMMENT_START, is_closing, is_digit, is_letter, is_opening, is_quote,
};
use crate::notation::pasted::row::{Gap, Look, Origin, Row};
use crate::notation::pasted::words::{before, names_around, starts_comment};

/// `from` is where the previous row ends, or the table rule below it.
pub fn measure(text: &[u8], previous: Option<&Row>, from: usize, row: &Row) -> Gap {
    let (mut gap, mut openings, mut has_name) = (Gap::default(), 0, false);
    let skips_comments = !previous.is_some_and(|previous| previous.is_commented);
    let (mut in_line_comment, mut in_block_comment, mut has_quote) = (false, false, false);
    for at in from..row.span.start {
        match text[at] {
            b'\n' => (gap.line_breaks, in_line_comment) = (gap.line_breaks + 1, false),
            byte @ (COMMENT_START | COMMENT_END) => in_block_comment = byte == COMMENT_START,
            _ if in_block_comment || in_line_comment => {}
            b',' => gap.has_comma = true,
            // A line number, as in `2)`.
            b')' if gap.line_breaks > 0 && openings == 0 && is_digit(before(text, at)) => {}
            byte => {
                in_line_comment = skips_comments && starts_comment(text, at);
                openings += u32::from(is_opening(byte));
                gap.closings += u32::from(is_closing(byte));
                has_name |= is_letter(byte);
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
        gap.separates = gap.line_breaks == 0 && has_name && !has_quote;
    } else {
        let are_items = previous.origin != Origin::Line && row.origin != Origin::Line;
        let starts_statement = gap.line_breaks > 0 && !gap.has_comma && are_items;
        gap.distance = gap.line_breaks.max(1) + gap.closings + u32::from(starts_statement);
        // The rows of a board lie at one depth, so a gap that closes more than the last ends it.
        let ends_list = previous.gap.joins_items && gap.closings > previous.gap.closings;
        let names_other = has_name && !are_wrapped_alike(text, previous, row);
        gap.separates = openings != gap.closings || ends_list || names_other;
        let is_one_list = gap.has_comma || previous.is_listed && row.is_listed && gap.closings == 0;
        gap.joins_items = are_items && is_one_list && !gap.separates && !has_name;
    }
    gap.distance += u32::from(previous.is_commented != row.is_commented);
    gap
}

/// `add("R.")` and `add(".G")`, or `"R.".into()` and `".G".into()`.
fn are_wrapped_alike(text: &[u8], one: &Row, other: &Row) -> bool {
    let [ours, theirs] = [one, other].map(|row| names_around(text, &row.span));
    (0..2).any(|side| !ours[side].is_empty() && ours[side] == theirs[side])
}

/// A comment between rows that are not commented out, unless it may be a row itself.
pub fn is_remark(text: &[u8], row: &Row, last: &Row) -> bool {
    if !row.is_commented || last.is_commented || last.look == Look::Prose {
        return false;
    }
    let between = &text[last.span.end..row.span.start];
    let same_line = || !between[..between.len().min(512)].contains(&b'\n');
    match row.look {
        Look::Numbers => last.origin != Origin::Line && row.origin == Origin::Line || same_line(),
        Look::Cells | Look::Doubtful if row.tally.is_nearly_clean() => {
            row.width() != last.width() && !row.is_telling() && (row.is_wordy || same_line())
        }
        _ => true,
    }
}

/// The `...` of `["R.", ".G", ...]`.
pub fn abridges_list(row: &Row, last: &Row) -> bool {
    let is_ellipsis = row.origin == Origin::Line && row.span.len() == 3 && row.tally.dots == 3;
    let is_item = last.origin != Origin::Line && last.look == Look::Cells && last.width() > 1;
    let row_closings = u32::from(last.origin == Origin::List && last.delimiter.is_some());
    is_ellipsis && is_item && row.gap.has_comma && row.gap.closings <= row_closings
}

/// One line of prose amid the rows is a damaged row. More than that ends the board.
pub fn ends_board(row: &Row, last: &Row) -> bool {
    let [ours, theirs] = [row, last].map(|row| matches!(row.look, Look::Prose | Look::Rule));
    let is_prose_break = ours && theirs || (ours || theirs) && row.gap.line_breaks > 1;
    row.gap.separates || is_prose_break && !row.gap.joins_items
}

/// `|---|---|` or `+---+---+`, right below a row of a table.
pub fn is_table_rule(text: &[u8], row: &Row, above: &Row) -> bool {
    let is_drawn = |part: &[u8]| part.is_empty() || part.iter().any(|byte| b"-=".contains(byte));
    let mut parts = text[row.span.clone()].split(|byte| b"|+".contains(byte));
    let is_in_table = above.delimiter == Some(b'|') && row.gap.line_breaks == 1;
    row.look == Look::Rule && is_in_table && parts.all(is_drawn)
}
