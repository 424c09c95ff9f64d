//! The rows of a board are all written alike. One that is not may be something else.

use crate::notation::characters::{count, is_letter, is_quote, run_length_back};
use crate::notation::fault::{Doubt, Problem, Read, unknown_cell};
use crate::notation::pasted::row::{Look, Origin, Row};
use crate::notation::pasted::words::{before, byte_at, names_around, skip_spaces_back, trim};

/// A `#` that only some rows start with is no comment mark, but a cell that we do not know.
pub fn restore_marks(text: &[u8], rows: &mut [Row]) {
    let Some(mark) = rows.iter().find_map(|row| row.mark) else {
        return;
    };
    let unmarked = rows.iter().find(|row| row.mark.is_none()).map(Row::width);
    let has_mark = |row: &Row| text[row.span.clone()].contains(&text[mark]);
    let is_drawn_with = rows.iter().any(has_mark);
    let is_alone = rows.len() == 1;
    for row in rows {
        let Some(start) = row.mark else { continue };
        let is_cell = match row.delimiter {
            Some(_) => is_drawn_with || unmarked == Some(row.width() + 1),
            None if before(text, row.span.start) == text[start] => {
                is_drawn_with || is_alone || unmarked.is_some()
            }
            None => false,
        };
        if is_cell {
            *row = Row {
                gap: row.gap,
                ..Row::new(text, start..row.span.end, row.delimiter, row.origin)
            };
        }
    }
}

/// Refuses characters that the search for rows stepped over, but that must have been cells.
pub fn check_nothing_skipped(text: &[u8], rows: &[Row]) -> Read<()> {
    let unknown = |row, col, at| Err(unknown_cell(row, col, at));
    let is_one_line = rows[1..].iter().all(|row| row.gap.distance == 0);
    let has_dots = rows.iter().any(|row| row.tally.dots > 0);
    let indent = |row: &Row| row.span.start - skip_spaces_back(text, row.span.start);
    let spaces = |row: &Row| count(&text[row.span.clone()], b' ');
    let has_margin = |row: &Row| row.is_numbered || row.is_wordy || row.mark.is_some();
    for (index, (previous, row)) in (1..).zip(rows.iter().zip(&rows[1..])) {
        let are_bare = previous.origin == Origin::Line && row.origin == Origin::Line;
        if are_bare && row.gap.line_breaks == 0 && !is_one_line {
            return unknown(index - 1, previous.width() as usize, previous.span.end);
        }
        // Without a dot anywhere, uneven spaces are likely the floor.
        let is_shifted = row.delimiter.unwrap_or(b' ') == b' ' && indent(row) != indent(previous);
        let is_spaced = row.delimiter == Some(b' ') && previous.delimiter == Some(b' ');
        let is_stretched = spaces(row) != spaces(previous) && row.width() == previous.width();
        let is_set_apart = row.origin == Origin::String || row.gap.distance != rows[1].gap.distance;
        let is_uneven = is_shifted || is_spaced && (is_stretched || is_set_apart);
        let may_be_floor = !has_dots && !is_one_line && row.origin != Origin::List;
        if is_uneven && may_be_floor && !has_margin(row) && !has_margin(previous) {
            let index = index - usize::from(indent(previous) > indent(row));
            let col = usize::from(indent(&rows[index]) == 0);
            let space = rows[index].span.start + 2 * col - 1;
            return unknown(index, col, space.min(text.len() - 1));
        }
    }
    Ok(())
}

/// Refuses a line of walls between two rows, which belongs to a drawing that lacks its rim. Marks to
/// the left of the cells are a margin, and those between the rows of a table are its rules.
pub fn check_no_walls_between(text: &[u8], rows: &[Row]) -> Read<()> {
    let is_wall = |byte: &u8| b"-|_=".contains(byte);
    let is_drawn = |byte: &u8| is_wall(byte) || b"+ \t".contains(byte);
    let is_bare = |row: &Row| row.origin == Origin::Line && row.delimiter != Some(b'|');
    let column = |row: &Row| run_length_back(&text[..row.span.start], |byte| byte != b'\n');
    for (index, (above, below)) in rows.iter().zip(rows.iter().skip(1)).enumerate() {
        let between = above.span.end..below.span.start;
        if !is_bare(above) || !is_bare(below) || count(&text[between.clone()], b'\n') < 2 {
            continue;
        }
        let margin = column(above).min(column(below));
        let ends = memchr::memchr_iter(b'\n', &text[between.clone()]).map(|at| between.start + at);
        for (previous, end) in ends.clone().zip(ends.skip(1)) {
            let marks = trim(text, end.min(previous + 1 + margin)..end);
            if text[marks.clone()].iter().all(is_drawn) && text[marks.clone()].iter().any(is_wall) {
                return Err(Problem::UnfinishedDrawing.at(marks).in_row(index));
            }
        }
    }
    Ok(())
}

/// Refuses a board that is valid, but would be just as valid without one of its rows.
pub fn check_alike(text: &[u8], rows: &[Row]) -> Read<()> {
    let doubt = |doubt: Doubt, index: usize| doubt.about(&rows[index].span, index);
    let (first, last) = (&rows[0], &rows[rows.len() - 1]);
    let is_one_line = rows[1..].iter().all(|row| row.gap.distance == 0);
    let is_uniform = |side: usize| {
        let name = |row: &Row| names_around(text, &row.span)[side];
        let is_alike = |row: &Row| row.is_wordy && name(row) == name(first);
        !name(first).is_empty() && rows.iter().all(is_alike)
    };
    let allows_words = is_one_line || is_uniform(0) || is_uniform(1);
    // A spreadsheet's title or footnote is often set off by an empty row.
    let is_padding = |&byte: &u8| Some(byte) == first.delimiter && byte != b'|';
    let is_padded = |line: &[u8]| line.last().is_some_and(is_padding);
    let above = text[..first.span.start].strip_suffix(b"\n");
    if first.look == Look::Blank && above.is_some_and(is_padded) {
        return Err(doubt(Doubt::EmptyRow, 0));
    }
    let mut below = text[last.span.end..].split(|&byte| byte == b'\n');
    if last.look == Look::Blank && below.nth(1).is_some_and(is_padded) {
        return Err(doubt(Doubt::EmptyRow, rows.len() - 1));
    }
    let middle = &rows[rows.len() / 2];
    for (index, row) in rows.iter().enumerate() {
        let is_odd = row.origin != middle.origin
            || row.is_commented != middle.is_commented
            || row.is_wordy && !allows_words && !(index == 0 && is_introduced(text, row));
        if is_odd {
            return Err(doubt(Doubt::OddRow, index));
        }
        // Cells that come one a line, in groups, are the rows of a wider board.
        if row.width() == 1 && index > 1 && row.gap.distance != last.gap.distance {
            return Err(doubt(Doubt::LineBreaks, index));
        }
    }
    Ok(())
}

/// `board: ...D..R`, with cells that no caption would have.
fn is_introduced(text: &[u8], row: &Row) -> bool {
    let sign = before(text, skip_spaces_back(text, row.span.start));
    let has_sign = !is_letter(sign) || before(text, row.span.start) == b'\t';
    let tally = &row.tally;
    has_sign
        && names_around(text, &row.span)[1].is_empty()
        && tally.dots > 0
        && (tally.capitals > 0 || tally.width > 3)
}

/// Whether the rows are just as `format` writes them, which always reads back literally.
pub fn is_plain(text: &[u8], rows: &[Row]) -> bool {
    let is_end = |byte| byte == b'\n' || is_quote(byte);
    let is_alone =
        |row: &Row| is_end(before(text, row.span.start)) && is_end(byte_at(text, row.span.end));
    let has_title = matches!(text[..rows[0].span.start], [.., last, b'\n'] if last != b'\n');
    let are_adjacent = rows[1..].iter().all(|row| row.gap.line_breaks == 1);
    let is_plain = |row: &Row| row.delimiter.is_none() && is_alone(row);
    !has_title && are_adjacent && rows.iter().all(is_plain)
}
