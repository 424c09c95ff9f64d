//! Reads the rows of one board.

mod blanks;
mod extent;
mod pattern;
pub mod size;
mod style;
mod table;
mod weight;

pub use extent::{belongs, row_spacing};
use extent::{extent, model};
use table::Table;
pub use weight::Weight;

use super::row::{Look, Origin, Row};
use crate::Board;
use crate::notation::Span;
use crate::notation::characters::count;
use crate::notation::fault::{Doubt, Fault, Problem, Read};
use crate::notation::legend::Legends;
use crate::notation::normalise::LegendMap;

pub type Outcome = (Read<Board>, Trace);

/// Where some rows were, and what they looked like.
pub struct Trace {
    pub span: Span,
    pub weight: Weight,
    pub width: u32,
    pub is_spread: bool,
    pub is_drawing: bool,
    /// If they are no board, they could be rows of one nearby.
    pub may_be_stray: bool,
}

/// `None` if the rows are only prose.
pub fn read(
    text: &[u8],
    rows: &[Row],
    goal_line: Option<Span>,
    legends: LegendMap,
) -> Option<Outcome> {
    let like = &rows[model(rows)?];
    let (delimiter, like_start) = (like.delimiter, like.span.start);
    // A line of tabs is an empty line, unless tabs stand between the cells.
    let is_kept =
        |row: &&Row| row.look != Look::Blank || row.delimiter == delimiter || row.gap.joins_items;
    let mut rows: Vec<Row> = rows.iter().filter(is_kept).cloned().collect();
    let like = rows.iter().position(|row| row.span.start == like_start)?;
    let range = extent(text, &rows, like);
    let above = range.start.checked_sub(1).map(|at| rows[at].clone());
    let like = rows[like].clone();
    let has_numbers =
        like.look != Look::Numbers && rows.iter().any(|row| row.look == Look::Numbers);
    let rows = &mut rows[range];
    style::restore_marks(text, rows);
    let weight = if goal_line.is_some() {
        Weight::Sure
    } else {
        weight::weigh(text, rows)
    };
    let span = rows[0].span.start..goal_line.as_ref().unwrap_or(&rows[rows.len() - 1].span).end;
    let mut result = read_rows(
        text,
        rows,
        above.as_ref(),
        goal_line,
        legends.at(like_start),
    );
    if let Err(fault) = &mut result {
        fault.is_beside_numbers = has_numbers;
        if matches!(fault.problem, Problem::Board(_)) {
            fault.span = span.clone();
        }
    }
    let trace = Trace {
        span,
        weight,
        width: like.width(),
        is_spread: like.delimiter.is_some(),
        is_drawing: false,
        may_be_stray: may_be_stray(rows, &like),
    };
    Some((result, trace))
}

/// `..D`, or `...` in a line of its own, but not `the R.D above`.
fn may_be_stray(rows: &[Row], model: &Row) -> bool {
    let is_bare = |row: &Row| !row.is_wordy && row.origin == Origin::Line;
    let has_piece_in_code = rows
        .iter()
        .any(|row| row.tally.has_piece() && !is_bare(row));
    let is_character = model.width() <= 1 && model.origin != Origin::Line;
    model.tally.is_nearly_row() && model.stands_out() && !has_piece_in_code && !is_character
}

fn read_rows(
    text: &[u8],
    rows: &[Row],
    above: Option<&Row>,
    goal_line: Option<Span>,
    legends: Legends,
) -> Read<Board> {
    style::check_nothing_skipped(text, rows)?;
    if let [row] = rows
        && row.origin == Origin::List
        && row.delimiter.is_some()
    {
        let cells = &text[row.span.clone()];
        let lines = count(cells, b'\n') + 1;
        if row.may_be_column && lines > 1 && lines < row.width() as usize {
            return Err(Problem::Ambiguous(Doubt::LineBreaks).at(row.span.clone()));
        }
    }
    let table = Table::new(text, rows, goal_line, legends)?;
    let (result, kept) = table.read(above);
    let kept_rows = rows.get(kept.rows.clone()).unwrap_or(rows);
    // Any other fault is more exact than those below, and a lost row explains a missing piece.
    if result.as_ref().err().is_none_or(Fault::lacks_piece) {
        let header = if kept.rows.start > 0 {
            rows.first()
        } else {
            above
        };
        let header = header.filter(|row| row.column_labels(text) != Some(kept.cols.len()));
        let size = (kept.rows.len(), kept.cols.len());
        let has_size = header.map_or(Ok(false), |header| size::check(text, header, size))?;
        let is_sound = |row: &Row| {
            row.tally.foreign + row.tally.blanks == 0 || row.column_labels(text).is_some()
        };
        let is_settled = [
            has_size || kept.rows.start > 0 && is_sound(&rows[0]),
            kept.rows.end < rows.len() && is_sound(&rows[rows.len() - 1]),
        ];
        pattern::check(text, kept_rows, kept.cols.start, is_settled)?;
        blanks::check(text, kept_rows, is_settled)?;
    }
    let board = result?;
    style::check_no_walls_between(text, kept_rows)?;
    style::check_alike(text, kept_rows)?;
    Ok(board)
}
