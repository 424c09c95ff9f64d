//! Reads the rows of one board.

use super::{
    super::{
        Span,
        characters::{count, is_letter},
        fault::{Doubt, Problem, Read},
    },
    extent::{extent, model},
    finds::{Outcome, Weight},
    row::{Look, Origin, Row},
    style,
    table::Table,
    words::{line_around, names_around, run_length},
};
use crate::{Board, BoardErrorCode};

/// `None` if the rows are only prose.
pub fn read(text: &[u8], rows: &[Row], goal_line: Option<Span>) -> Option<Outcome> {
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
    let rows = &mut rows[range];
    style::restore_marks(text, rows);
    let weight = weigh(text, rows, goal_line.is_some());
    let span = rows[0].span.start..goal_line.as_ref().unwrap_or(&rows[rows.len() - 1].span).end;
    let mut result = read_rows(text, rows, above.as_ref(), goal_line);
    if let Err(fault) = &mut result
        && matches!(fault.problem, Problem::Board(_))
    {
        fault.span = span.clone();
    }
    let is_scrap = rows.iter().all(|row| {
        !row.tally.has_robot && !row.tally.has_goal || !row.is_wordy && row.origin == Origin::Line
    }) && like.tally.is_nearly_clean()
        && like.tally.sure() > 0
        && (!like.is_wordy || like.is_telling())
        && (like.width() > 1 || like.origin == Origin::Line);
    Some(Outcome {
        result,
        weight,
        span,
        model: like,
        is_scrap,
    })
}

fn read_rows(
    text: &[u8],
    rows: &[Row],
    above: Option<&Row>,
    goal_line: Option<Span>,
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
    let table = Table::new(text, rows, goal_line)?;
    let (result, kept) = table.read();
    let lacks_piece = |problem: &Problem| matches!(problem, Problem::Board(error) if matches!(error.code(), BoardErrorCode::NoRobot | BoardErrorCode::NoGoal));
    let header = if kept.rows.start > 0 {
        rows.first()
    } else {
        above
    };
    if let Some(header) =
        header.filter(|header| header.column_labels(text) != Some(kept.cols.len()))
        && result
            .as_ref()
            .err()
            .is_none_or(|fault| lacks_piece(&fault.problem))
    {
        check_header(text, header, (kept.rows.len(), kept.cols.len()))?;
    }
    let board = result?;
    style::check_neighbours(text, rows)?;
    style::check_alike(text, rows.get(kept.rows).unwrap_or(rows))?;
    Ok(board)
}

/// The two numbers of a line such as `5 7` or `5x7`, and where they are.
pub fn header(text: &[u8], row: &Row) -> Option<([usize; 2], Span)> {
    let span = line_around(text, &row.span);
    let (start, line) = (span.start, &text[span]);
    let first = run_length(line, |byte| {
        !byte.is_ascii_digit() && !is_letter(byte) && byte != b'.'
    });
    let number = |at: usize| {
        let len = run_length(&line[at..], |byte| byte.is_ascii_digit());
        let digits = line[at..at + len]
            .iter()
            .map(|digit| usize::from(digit - b'0'));
        (1..=6).contains(&len).then(|| {
            (
                digits.fold(0, |number, digit| number * 10 + digit),
                at + len,
            )
        })
    };
    let (height, at) = number(first)?;
    let (width, end) = number(at + run_length(&line[at..], |byte| b" \t,;xX*".contains(&byte)))?;
    let is_all = line[end..].iter().all(|byte| b" \t,;".contains(byte));
    (is_all && row.origin == Origin::Line).then_some(([height, width], start + first..start + end))
}

/// Contests give the width first as often as the height.
pub fn check_header(text: &[u8], row: &Row, (height, width): (usize, usize)) -> Read<()> {
    match header(text, row) {
        Some((size, span)) if size != [height, width] && size != [width, height] => {
            Err(Problem::WrongHeader { height, width }.at(span))
        }
        _ => Ok(()),
    }
}

/// How sure it is that the rows are meant as a board. Code and prose are full of `"R", "G"`.
fn weigh(text: &[u8], rows: &[Row], has_goal_line: bool) -> Weight {
    let count = |test: &dyn Fn(&Row) -> bool| rows.iter().filter(|row| test(row)).count();
    let first = &rows[0];
    let is_column = count(&|row| row.width() > 1) == 0 || rows.len() == 1 && first.may_be_column;
    let has_capitals = count(&|row| row.tally.capitals > 0) > 0;
    let has_floor = count(&|row| row.tally.dots > 0 || row.tally.blanks > 0 && has_capitals) > 0;
    let has_pieces = count(&|row| row.tally.has_robot) > 0 && count(&|row| row.tally.has_goal) > 0;
    let is_bare = first.origin == Origin::Line;
    let name = |row: &Row| names_around(text, &row.span)[0];
    // The same name before each of several rows, as in `row 1:`, is a margin rather than prose.
    let has_margin = rows.len() > 1
        && !is_column
        && has_floor
        && count(&|row| row.look == Look::Cells) > 0
        && !name(first).is_empty()
        && count(&|row| name(row) == name(first)) == rows.len();
    let is_wordy = if is_bare {
        count(&|row| row.is_wordy) == rows.len() && !has_margin
    } else {
        first.is_wordy
            || names_around(text, &first.span)
                .iter()
                .any(|name| !name.is_empty())
    };
    if has_goal_line {
        return Weight::Sure;
    }
    if rows.len() > 1 && !is_column {
        let is_solid = |row: &Row| {
            let tally = &row.tally;
            let is_row = tally.resembles_row()
                && (tally.sure() > 0 || tally.foreign == 0)
                && row.look != Look::Prose;
            is_row && (!row.is_wordy || row.is_telling())
        };
        let is_sure =
            count(&is_solid) > 1 && (has_floor || has_pieces && (has_capitals || !is_wordy));
        return match (is_sure, is_wordy) {
            (true, _) => Weight::Sure,
            (false, true) if is_bare && !(has_pieces && has_capitals) => Weight::Prose,
            _ => Weight::Likely,
        };
    }
    let is_spread = is_column || first.delimiter.is_some();
    let is_clean = count(&|row| row.look == Look::Doubtful) == 0;
    let is_whole_text = text.trim_ascii().len() == first.span.len();
    if is_wordy && is_bare && is_spread {
        Weight::Prose
    } else if has_pieces
        && (!is_wordy && (is_clean || has_floor)
            || !is_spread && has_floor && has_capitals && is_clean)
        || !is_wordy
            && !is_spread
            && first.is_telling()
            && first.look == Look::Cells
            && first.width() > 3
    {
        Weight::Sure
    } else if !is_bare && !is_spread && first.is_telling()
        || has_capitals && (has_pieces && is_clean || !is_wordy && (is_clean || has_floor))
        || has_floor && is_clean && (has_pieces || is_whole_text)
    {
        Weight::Likely
    } else {
        Weight::Prose
    }
}
