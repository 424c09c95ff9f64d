//! Checks for a table whose floor is left empty, where a row may be no more than its delimiters.

use crate::alphabet::is_cell;
use crate::notation::Span;
use crate::notation::characters::{
    is_closing, is_letter, is_opening, is_quote, is_word, last_digit, run_length, run_length_back,
};
use crate::notation::fault::{Doubt, Read, unknown_cell};
use crate::notation::pasted::row::{Origin, Row};
use crate::notation::pasted::words::{before, byte_at, line_around, skip_spaces, skip_spaces_back};

/// `is_settled` says whether the lines above and below have been tried as rows already.
pub fn check(text: &[u8], rows: &[Row], is_settled: [bool; 2]) -> Read<()> {
    check_outer_fields(text, rows)?;
    let is_fields = |row: &Row| row.tally.dots == 0 && row.origin == Origin::Line;
    let delimiter = rows[0].delimiter.unwrap_or(b' ');
    if delimiter == b' ' || !rows.iter().all(is_fields) {
        return Ok(());
    }
    for (side, row) in [0, rows.len() - 1].into_iter().enumerate() {
        if !is_settled[side]
            && let Some(line) = line_beside(text, &rows[row], side)
            && has_fields(&text[line.clone()], delimiter, rows[row].width())
        {
            return Err(Doubt::OddRow.about(&line, row + side));
        }
    }
    check_no_label_is_a_cell(text, rows)
}

/// The line above (`side` 0) or below, as far as any quote around the rows.
fn line_beside(text: &[u8], row: &Row, side: usize) -> Option<Span> {
    let ours = line_around(text, &row.span);
    let is_inside = |byte| byte != b'\n' && !is_quote(byte);
    if side == 0 {
        let above = text[..skip_spaces_back(text, ours.start)].strip_suffix(b"\n")?;
        return Some(above.len() - run_length_back(above, is_inside)..above.len());
    }
    let below = text[skip_spaces(text, ours.end)..].strip_prefix(b"\n")?;
    let start = text.len() - below.len();
    Some(start..start + run_length(below, is_inside))
}

/// Whether a line has `width` fields, and is no caption or rule. One delimiter is too common a thing
/// to go by. Column labels have one empty field, the first.
fn has_fields(line: &[u8], delimiter: u8, width: u32) -> bool {
    let (mut fields, mut is_labels, mut is_empty) = (1, true, true);
    for &byte in line {
        if byte == delimiter {
            is_labels &= is_empty == (fields == 1);
            (fields, is_empty) = (fields + 1, true);
        } else if is_letter(byte) && !is_cell(byte) || byte == b'-' {
            return false;
        } else {
            is_empty &= byte == b' ';
        }
    }
    fields == width && width > 2 && (!is_labels || is_empty)
}

/// `2 ,,D` beside `1 R,,G` starts with floor, and not with a helper.
fn check_no_label_is_a_cell(text: &[u8], rows: &[Row]) -> Read<()> {
    let numbers = |row: usize| numbers_at(text, rows[row].span.start);
    for below in 1..rows.len() {
        for [index, other] in [[below - 1, below], [below, below - 1]] {
            if let ([None, Some(first)], [Some(label), _]) = (numbers(index), numbers(other))
                && matches!(first.abs_diff(label), 1 | 9)
            {
                return Err(Doubt::Numbers.about(&rows[index].span, index));
            }
        }
    }
    Ok(())
}

/// The last digits of a number before a row, and of one that it starts with.
fn numbers_at(text: &[u8], row_start: usize) -> [Option<u8>; 2] {
    let start = skip_spaces(text, row_start);
    let len = run_length(&text[start..], |byte| last_digit(byte).is_some());
    [skip_spaces_back(text, start), start + len].map(|end| last_digit(before(text, end)))
}

/// Where floor is left empty, the `(` of `D,G,(` would pass for a margin beside an empty field. But
/// a row beside it has a real margin too, unless it is a bracket or a quote around all rows, or
/// ends their statement.
fn check_outer_fields(text: &[u8], rows: &[Row]) -> Read<()> {
    let last = rows.len() - 1;
    let outside = |row: &Row| {
        let left = skip_spaces_back(text, row.span.start).wrapping_sub(1);
        [left, skip_spaces(text, row.span.end)]
    };
    let may_wrap = |&byte: &u8| is_quote(byte) || is_opening(byte) || is_closing(byte);
    // Looking outwards keeps a text of many boards linear.
    let has_partner = |side| match side {
        0 => text[rows[last].span.end..].iter().any(may_wrap),
        _ => text[..rows[0].span.start].iter().rev().any(may_wrap),
    };
    for (index, row) in rows.iter().enumerate() {
        if row.tally.blanks == 0 || row.origin != Origin::Line {
            continue;
        }
        let others = [index + last, index + 1].map(|other| outside(&rows[other % rows.len()]));
        let mut fields = row.fields(text);
        let ends = [fields.next(), fields.last()];
        for (side, at) in outside(row).into_iter().enumerate() {
            let mark = byte_at(text, at);
            let is_alone =
                byte_at(text, [at.wrapping_sub(1), at.wrapping_add(1)][side]).is_ascii_whitespace();
            let wraps = index == side * last && may_wrap(&mark) && has_partner(side);
            let is_shared = others.iter().any(|it| byte_at(text, it[side]) == mark);
            let is_own = !is_shared && mark != b';' && !wraps;
            let is_empty = ends[side].as_ref().is_some_and(Span::is_empty);
            if is_empty && mark.is_ascii_punctuation() && !is_word(mark) && is_alone && is_own {
                return Err(unknown_cell(index, side * (row.width() as usize - 1), at));
            }
        }
    }
    Ok(())
}
