//! Decides which rows of a chain are the board's, and which are titles, sizes or answers.

use crate::notation::Span;
use crate::notation::characters::{UNDECODED, count, is_opening};
use crate::notation::pasted::row::{Gap, Look, Origin, Row};
use crate::notation::pasted::words::{before, names_around, skip_spaces_back};

/// The row that the others are compared with: the one most surely part of a board.
pub fn model(rows: &[Row]) -> Option<usize> {
    let mut best = (0, None);
    for (at, row) in rows.iter().enumerate() {
        let is_clean = row.look == Look::Cells;
        let rank = if row.look == Look::Prose {
            0
        } else if is_clean || row.tally.is_nearly_row() {
            2 + 8 * u32::from(row.stands_out())
                + 4 * u32::from(row.tally.has_piece())
                + 2 * u32::from(is_clean)
                + u32::from(row.width() > 1)
        } else {
            // Perhaps a board in other characters.
            let next = rows.get(at + 1);
            let is_repeated = next.is_some_and(|next| is_drawn_like(next, row));
            u32::from(is_repeated && is_drawn_like(row, row) && row.width() > 1)
        };
        if rank > best.0 {
            best = (rank, Some(at));
        }
    }
    best.1
}

fn is_drawn_like(row: &Row, model: &Row) -> bool {
    matches!(row.look, Look::Doubtful | Look::Numbers)
        && !row.is_wordy
        && (!row.tally.has_prose_letter || row.tally.sure() > 0 && row.tally.resembles_row())
        && row.width() == model.width()
        && row.is_laid_out_like(model)
}

/// How far apart neighbouring rows are: 2 if an empty line follows each, for one.
pub fn row_spacing(rows: &[Row], is_row: impl Fn(&Row) -> bool) -> Option<u32> {
    let pairs = rows.windows(2).filter(|pair| pair.iter().all(&is_row));
    pairs.map(|pair| pair[1].gap.distance).min()
}

/// From the first row that belongs to the last. Whatever lies between them has to be a row too.
pub fn extent(text: &[u8], rows: &[Row], model: usize) -> Span {
    let like = &rows[model];
    let spacing = row_spacing(rows, |row| belongs(text, row, like, false));
    let spacing = spacing.map_or(1, |spacing| spacing.max(1));
    let has_piece = |row: &Row| row.look == Look::Cells && row.tally.has_piece();
    let has_pieces = rows.iter().any(has_piece);
    let adjoins = |row: &Row, gap: Gap| {
        gap.joins_items
            || belongs(text, row, like, gap.distance <= spacing)
            || !has_pieces && is_drawn_like(row, like)
    };
    // Beyond something that is no row, only a plain case counts.
    let is_plain = |row: &Row| {
        let fits = row.tally.is_nearly_row() && row.width() == like.width();
        !row.is_wordy && row.look != Look::Prose && (fits || row.is_telling())
    };
    let (mut first, mut last) = (model, model);
    for (at, row) in rows.iter().enumerate().take(model).rev() {
        if first == at + 1 && adjoins(row, rows[first].gap) || is_plain(row) {
            first = at;
        }
    }
    for (at, row) in rows.iter().enumerate().skip(model + 1) {
        if last + 1 == at && adjoins(row, row.gap) || is_plain(row) {
            last = at;
        }
    }
    first..last + 1
}

/// Whether `row`, next to a board with rows like `model`, is one of them, sound or damaged.
pub fn belongs(text: &[u8], row: &Row, model: &Row, is_close: bool) -> bool {
    let tally = &row.tally;
    let off_by = row.width().abs_diff(model.width());
    let is_alike = row.is_laid_out_like(model);
    let is_labels = || {
        let row_labels = (model.tally.digits + model.tally.foreign).min(2);
        let count = row.column_labels(text).map(|count| count as u32);
        let fits = |count| (count..=count + row_labels).contains(&model.width());
        is_alike && row.delimiter.is_some() && count.is_some_and(fits)
    };
    match row.look {
        Look::Prose | Look::Doubtful if is_close && has_lost_ellipses(text, row, model) => true,
        Look::Prose | Look::Rule => false,
        Look::Walls => is_close,
        Look::Blank => {
            row.delimiter == model.delimiter
                && (off_by == 0 || is_close && (row.width() > 2 || model.tally.dots == 0))
        }
        Look::Numbers => is_labels() || is_alike && are_helpers(text, row, model, is_close),
        Look::Cells if row.is_wordy => {
            let is_plain = is_close || model.is_wordy || row.is_telling();
            let is_named_alike = model.is_wordy && is_close && name(text, row) == name(text, model);
            is_named_alike || off_by == 0 && is_plain || off_by == 1 && is_close && tally.dots > 1
        }
        Look::Cells => is_close || off_by <= 1 || row.is_telling(),
        Look::Doubtful if row.is_wordy => {
            off_by == 0 && is_alike && is_close && (tally.sure() > 0 || model.is_wordy)
        }
        Look::Doubtful => {
            let is_title = row.span.len() == 2 && text[row.span.start] == b'#' && tally.digits == 1;
            let is_damaged = match off_by {
                0 => tally.resembles_row(),
                1 => tally.is_nearly_row(),
                _ => false,
            };
            let is_mostly_cells = is_close && tally.sure() >= 3 && tally.sure() > tally.foreign;
            is_labels() || !is_title && (is_alike && is_damaged || is_mostly_cells)
        }
    }
}

/// Whether the row would be as wide as the board if what could not be decoded was `…`.
fn has_lost_ellipses(text: &[u8], row: &Row, model: &Row) -> bool {
    let (tally, lost) = (&row.tally, count(&text[row.span.clone()], UNDECODED) as u32);
    // With more of them before its one dot, it is a sentence.
    let has_cells = (1..=2 * tally.sure()).contains(&lost) && tally.foreign == lost;
    has_cells && !row.is_wordy && row.width() + 2 * lost == model.width()
}

/// Whether a row of digits is written as the board's rows are, and about as wide.
fn are_helpers(text: &[u8], row: &Row, model: &Row, is_close: bool) -> bool {
    let is_valid = !row.tally.has_bad_digit;
    // An answer such as `100`.
    let digits = &text[row.span.clone()];
    let is_round = row.delimiter.is_none()
        && row.tally.dots == 0
        && digits[0] != b'0'
        && digits.contains(&b'0');
    let has_labels = model.tally.has_bad_digit && model.delimiter.is_some();
    let fits = match row.width().abs_diff(model.width()) {
        0 => is_valid || has_labels || row.width() > 2 && !is_round,
        1 => is_valid && is_close && row.width() > 1 && model.width() > 1,
        _ => false,
    };

    let is_bare = row.origin == Origin::Line && model.origin == Origin::Line;
    let is_bracketed = model.origin == Origin::List && is_opening(before(text, row.span.start));
    let is_wrapped_alike = row.origin == model.origin || is_bracketed;
    let is_numbered_alike = !is_bare || row.is_numbered == model.is_numbered;
    // `row 3: 12` is a row, and `answer: 12` is none.
    let is_named_alike = name(text, row) == name(text, model) || row.gap.line_breaks == 0;
    // `board: 1.2` may be a first row.
    let is_introduced =
        row.tally.dots > 0 && before(text, skip_spaces_back(text, row.span.start)) == b':';
    let is_caption = row.is_wordy && !(model.is_wordy && is_named_alike || is_introduced);
    fits && row.tally.foreign == 0 && is_wrapped_alike && is_numbered_alike && !is_caption
}

fn name<'a>(text: &'a [u8], row: &Row) -> &'a [u8] {
    names_around(text, &row.span)[0]
}
