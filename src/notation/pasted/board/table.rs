//! The cells of a board's rows, and the ways to read them: an edge of numbers may be helpers or not.

use super::{size, style};
use crate::Board;
use crate::board::limits::{self, MAX_CELLS, MAX_SIDE};
use crate::notation::Span;
use crate::notation::characters::{BLANK, count, last_digit};
use crate::notation::exact::cells;
use crate::notation::fault::{Doubt, Fault, Problem, Read};
use crate::notation::legend::Legends;
use crate::notation::pasted::row::{Look, Origin, Row};
use crate::notation::pasted::words::{is_counting, line_around};

const TOP: u8 = 1;
const BOTTOM: u8 = 2;
const LEFT: u8 = 4;
const RIGHT: u8 = 8;

pub struct Table<'a> {
    text: &'a [u8],
    rows: &'a [Row],
    goal_line: Option<Span>,
    legends: Legends<'a>,
    /// One byte a cell, and where each row's are.
    cells: Vec<u8>,
    lines: Vec<Span>,
    /// The one list of cells is an array of rows.
    is_column: bool,
}

/// The part of the table that a reading takes as the board.
#[derive(Clone)]
pub struct Kept {
    pub rows: Span,
    pub cols: Span,
    edges: u8,
}

impl<'a> Table<'a> {
    pub fn new(
        text: &'a [u8],
        rows: &'a [Row],
        goal_line: Option<Span>,
        legends: Legends<'a>,
    ) -> Read<Self> {
        let total: u64 = rows.iter().map(|row| u64::from(row.width())).sum();
        if total > 2 * MAX_CELLS {
            limits::check_count(total, MAX_CELLS, "cells")?;
        }
        let is_column = matches!(rows, [row] if row.may_be_column);
        let (mut cells, mut lines) = (Vec::with_capacity(total as usize), Vec::new());
        for row in rows {
            let start = cells.len();
            row.write_cells(text, &mut cells);
            lines.push(start..cells.len());
        }
        if is_column {
            limits::check_count(total, MAX_SIDE, "rows")?;
            lines = (0..cells.len()).map(|at| at..at + 1).collect();
        }
        Ok(Self {
            text,
            rows,
            goal_line,
            legends,
            cells,
            lines,
            is_column,
        })
    }

    /// The only valid reading. Failing that, the fault of the one that leaves out the most.
    /// A size `above` that fits the whole table leaves no doubt.
    pub fn read(&self, above: Option<&Row>) -> (Read<Board>, Kept) {
        let whole = self.without(0);
        let size = (whole.rows.len(), whole.cols.len());
        let fits = |row| matches!(size::check(self.text, row, size), Ok(true));
        let mut best = (self.read_part(&whole), whole);
        let is_literal =
            best.0.is_ok() && (above.is_some_and(fits) || style::is_plain(self.text, self.rows));
        if is_literal || self.rows[0].origin != Origin::Line {
            return best;
        }
        for edges in 1..=(TOP | BOTTOM | LEFT | RIGHT) {
            let kept = self.without(edges);
            if !self.may_leave_out(&kept) {
                continue;
            }
            let result = self.read_part(&kept);
            if best.0.is_ok() && result.is_ok() {
                let index = usize::from(edges ^ best.1.edges == BOTTOM) * (self.rows.len() - 1);
                let row = &self.rows[index];
                let doubt = match row.look {
                    Look::Blank => Doubt::EmptyRow,
                    _ => Doubt::Numbers,
                };
                return (Err(doubt.about(&row.span, index)), kept);
            }
            if best.0.is_err() {
                best = (result, kept);
            }
        }
        best
    }

    fn without(&self, edges: u8) -> Kept {
        let has = |edge| usize::from(edges & edge != 0);
        let rows = has(TOP)..self.lines.len() - has(BOTTOM);
        let middle = self.lines.get(rows.start.midpoint(rows.end));
        let width = middle.map_or(0, Span::len);
        Kept {
            rows,
            cols: has(LEFT)..width.saturating_sub(has(RIGHT)),
            edges,
        }
    }

    fn may_leave_out(&self, kept: &Kept) -> bool {
        let leaves = |edge| kept.edges & edge != 0;
        !kept.rows.is_empty()
            && !kept.cols.is_empty()
            && (!leaves(TOP) || self.may_be_no_row(0, kept))
            && (!leaves(BOTTOM) || self.may_be_no_row(self.rows.len() - 1, kept))
            && (!leaves(LEFT) || self.are_row_labels(kept, <[u8]>::first))
            && (!leaves(RIGHT)
                || self.may_have_right_labels(kept) && self.are_row_labels(kept, <[u8]>::last))
    }

    /// Labels on the right of a table repeat any that are on its left.
    fn may_have_right_labels(&self, kept: &Kept) -> bool {
        let row = &self.rows[kept.rows.start];
        let margin =
            &self.text[line_around(self.text, &row.span).start.min(row.span.start)..row.span.start];
        let digit = |bytes: &[u8]| bytes.iter().rev().find_map(|&byte| last_digit(byte));
        let right = digit(&self.cells[self.lines[kept.rows.start].clone()]);
        row.delimiter.is_some() && digit(margin).is_none_or(|left| Some(left) == right)
    }

    /// Whether the first or last row may be column labels, a size, an answer or an empty heading.
    fn may_be_no_row(&self, index: usize, kept: &Kept) -> bool {
        let row = &self.rows[index];
        let cells = &self.cells[self.lines[index].clone()];
        if row.column_labels(self.text) == Some(kept.cols.len()) {
            return true;
        }
        let gap = self.rows[index.max(1)].gap;
        let is_narrow = row.width() as usize == kept.cols.len() && row.width() <= 2;
        let is_size = index == 0 && size::read(self.text, &row.span).is_some();
        match row.look {
            Look::Numbers => {
                let middle = &self.rows[kept.rows.start.midpoint(kept.rows.end).max(1)];
                let is_apart = gap.distance > middle.gap.distance;
                let is_padded =
                    cells.len() == kept.cols.len() && cells[1..].iter().all(|&cell| cell == BLANK);
                let is_caption = row.is_wordy && !self.rows[kept.rows.start].is_wordy;
                is_narrow || is_size || is_apart || is_padded || is_caption
            }
            // `2x3` may be the row `2.3`, mistyped.
            Look::Doubtful => {
                is_size && (row.width() as usize != kept.cols.len() || row.tally.has_bad_digit)
            }
            Look::Blank => {
                index == 0 && self.text[row.span.end..self.rows[1].span.start].contains(&b'-')
            }
            _ => false,
        }
    }

    fn are_row_labels(&self, kept: &Kept, end: fn(&[u8]) -> Option<&u8>) -> bool {
        let lines = self.lines[kept.rows.clone()].iter();
        let mut labels: Vec<u8> = lines
            .filter_map(|line| end(&self.cells[line.clone()]).copied())
            .collect();
        if self.rows[kept.rows.start].delimiter.is_none() {
            return labels.len() > 2 && labels[0] == b'1' && is_counting(&labels);
        }
        if labels.ends_with(b"21") || labels.ends_with(b"10") {
            labels.reverse();
        }
        (labels.len() > 1 || kept.edges & TOP != 0) && is_counting(&labels)
    }

    fn read_part(&self, kept: &Kept) -> Read<Board> {
        let right = usize::from(kept.edges & RIGHT != 0);
        let part = |line: &Span| {
            self.cells
                .get(line.start + kept.cols.start..line.end - right)
        };
        let lines = self.lines[kept.rows.clone()].iter();
        let mut lines: Vec<&[u8]> = lines.map(|line| part(line).unwrap_or_default()).collect();
        let blanks = check_blanks(&lines);
        lines.extend(self.goal_line.clone().map(|line| &self.text[line]));
        let is_table = self.rows.iter().any(|row| row.delimiter.is_some());
        let result =
            cells::read(&lines, is_table, self.legends).and_then(|board| blanks.map(|()| board));
        result.map_err(|fault| self.place(fault, kept))
    }

    /// From a place in the cells to one in the text.
    fn place(&self, fault: Fault, kept: &Kept) -> Fault {
        if let Some(line) = &self.goal_line
            && fault.line == kept.rows.len()
        {
            return fault.spanning(line.start + 1..line.end);
        }
        let (row, field) = if self.is_column {
            (&self.rows[0], fault.line)
        } else {
            let field = kept.cols.start + fault.span.start;
            (&self.rows[kept.rows.start + fault.line], field)
        };
        let field = fault.col.and_then(|_| row.fields(self.text).nth(field));
        fault.spanning(field.unwrap_or(row.span.clone()))
    }
}

/// Empty fields are floor, unless the table has another way to write it, or has only a stray
/// delimiter at the end of each row.
fn check_blanks(lines: &[&[u8]]) -> Read<()> {
    let blank_at =
        |(row, line): (usize, &&[u8])| Some((row, line.iter().position(|&cell| cell == BLANK)?));
    let Some((row, col)) = lines.iter().enumerate().find_map(blank_at) else {
        return Ok(());
    };
    let blanks = |line: &[u8]| count(line, BLANK);
    let has_dots = lines.iter().any(|line| line.contains(&b'.'));
    let expected = lines[row].len();
    let is_stray = (col == 0 || lines[row][col..].iter().all(|&cell| cell == BLANK))
        && lines
            .iter()
            .all(|line| line.get(col) == Some(&BLANK) && (has_dots || blanks(line) == 1));
    let found = expected - blanks(lines[row]);
    let problem = match (is_stray, has_dots) {
        (true, _) => Problem::Ambiguous(Doubt::EmptyColumn),
        (false, false) => return Ok(()),
        (false, true) if found == 0 => Problem::Ambiguous(Doubt::EmptyRow),
        (false, true) => Problem::MissingCell { found, expected },
    };
    Err(problem.in_cell(row, col))
}
