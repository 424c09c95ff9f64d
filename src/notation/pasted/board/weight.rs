//! How sure it is that some rows are meant as a board. Code and prose are full of `"R", "G"`.

use crate::notation::pasted::row::{Look, Origin, Row};
use crate::notation::pasted::words::names_around;

#[derive(Clone, Copy, PartialEq)]
pub enum Weight {
    Prose,
    /// It counts only in a text with nothing surer.
    Likely,
    Sure,
}

pub fn weigh(text: &[u8], rows: &[Row]) -> Weight {
    let first = &rows[0];
    let is_column =
        rows.iter().all(|row| row.width() <= 1) || rows.len() == 1 && first.may_be_column;
    let is_grid = rows.len() > 1 && !is_column;
    let has_capitals = rows.iter().any(|row| row.tally.capitals > 0);
    let has_floor = rows
        .iter()
        .any(|row| row.tally.dots > 0 || row.tally.blanks > 0 && has_capitals);
    let has_pieces =
        rows.iter().any(|row| row.tally.has_robot) && rows.iter().any(|row| row.tally.has_goal);
    let is_bare = first.origin == Origin::Line;
    let name = |row: &Row| names_around(text, &row.span)[0];
    // The same name before each of several rows, as in `row 1:`, is a margin rather than prose.
    let is_named_alike = !name(first).is_empty() && rows.iter().all(|row| name(row) == name(first));
    let has_margin =
        is_grid && has_floor && is_named_alike && rows.iter().any(|row| row.look == Look::Cells);
    let is_wordy = if is_bare {
        rows.iter().all(|row| row.is_wordy) && !has_margin
    } else {
        first.is_wordy || names_around(text, &first.span) != [b""; 2]
    };
    if is_grid {
        // `R.` above `.G`, or `RD` above `DG`.
        let is_drawn = rows.iter().filter(|row| is_solid(row)).count() > 1
            && (has_floor || has_pieces && (has_capitals || !is_wordy));
        // `Walk the dog.` above `Feed the dog.`
        let is_rhyme = is_wordy && is_bare && !(has_pieces && has_capitals);
        return choose(is_drawn, !is_rhyme);
    }
    let is_spread = is_column || first.delimiter.is_some();
    let is_clean = rows.iter().all(|row| row.look != Look::Doubtful);
    if is_wordy && is_bare && is_spread {
        return Weight::Prose;
    }
    // `R.G` or `RxG.`, with no words beside it.
    let stands_alone = !is_wordy && (is_clean || has_floor);
    // `Try R..G first.`
    let is_plain_word = !is_spread && has_floor && has_capitals && is_clean;
    // `..D..`
    let is_lone_row = !is_wordy
        && !is_spread
        && first.is_telling()
        && first.look == Look::Cells
        && first.width() > 3;
    // `solve(".D.")`
    let is_row_in_code = !is_bare && !is_spread && first.is_telling();
    // `c in ('R', 'G')`
    let lists_pieces = is_clean && has_pieces && (has_capitals || has_floor);
    let is_whole_text = is_clean && has_floor && text.trim_ascii().len() == first.span.len();
    choose(
        has_pieces && (stands_alone || is_plain_word) || is_lone_row,
        is_row_in_code || lists_pieces || has_capitals && stands_alone || is_whole_text,
    )
}

fn choose(is_sure: bool, is_likely: bool) -> Weight {
    match (is_sure, is_likely) {
        (true, _) => Weight::Sure,
        (false, true) => Weight::Likely,
        (false, false) => Weight::Prose,
    }
}

fn is_solid(row: &Row) -> bool {
    let has_cells = row.tally.resembles_row() && (row.tally.sure() > 0 || row.tally.foreign == 0);
    has_cells && row.look != Look::Prose && row.stands_out()
}
