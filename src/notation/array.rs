//! Reads an array of rows or a matrix of cells. Neither holds prose, so each item is a row.

use super::{
    Legend, Span,
    alphabet::GOAL_UNDER,
    check_length,
    fault::{Fault, Problem},
    literal::{self, MOST_LINES},
    normalise::Source,
};
use crate::{
    Board, BoardError,
    board::limits::{self, MAX_SIDE},
};

/// The rows that are not empty, normalised.
struct Rows<'a> {
    legend: &'a Legend,
    bytes: Vec<u8>,
    items: Vec<Row>,
}

struct Row {
    /// Its index in the input.
    index: usize,
    padded: Span,
    cells: Span,
}

pub fn read_rows<'a>(
    count: usize,
    row: &dyn Fn(usize) -> &'a str,
    legend: &Legend,
) -> Result<Board, BoardError> {
    check_length(&mut (0..count).map(row))?;
    if legend.is_empty()
        && let Some(result) = literal::read(&mut (0..count).map(|index| row(index).as_bytes()))
    {
        return result;
    }
    let mut rows = Rows::new(legend);
    for index in 0..count {
        let start = rows.bytes.len();
        rows.append(row(index));
        let padded = &rows.bytes[start..];
        let first = rows.bytes.len() - padded.trim_ascii_start().len();
        rows.end_row(
            index,
            start,
            first..first + padded.trim_ascii().len(),
            count,
        )?;
    }
    rows.read().map_err(|mut fault| {
        let Some(line) = rows.items.get(fault.line) else {
            return fault.into_error(source("", legend));
        };
        let padding = line.cells.start - line.padded.start;
        fault.span = fault.span.start + padding..fault.span.end + padding;
        fault.into_error(source(row(line.index), legend))
    })
}

pub fn read_matrix(matrix: &[&[&str]], legend: &Legend) -> Result<Board, BoardError> {
    check_length(&mut matrix.iter().flat_map(|row| row.iter().copied()))?;
    let mut rows = Rows::new(legend);
    for (index, cells) in matrix.iter().enumerate() {
        let start = rows.bytes.len();
        let cells = cells.strip_suffix(&["\r"]).unwrap_or(cells);
        if cells.len() <= "goal under R".len() {
            rows.append(&cells.concat());
        }
        if !matches!(rows.bytes[start..], [GOAL_UNDER, _]) {
            rows.bytes.truncate(start);
            for (col, cell) in cells.iter().enumerate() {
                if !rows.append_cell(cell) {
                    let fault = Problem::UnknownCell.in_cell(rows.items.len(), col);
                    return Err(fault
                        .spanning(0..cell.len())
                        .into_error(source(cell, legend)));
                }
            }
        }
        rows.end_row(index, start, start..rows.bytes.len(), matrix.len())?;
    }
    rows.read().map_err(|fault| {
        let line = rows.items.get(fault.line);
        let cells = line.map_or(&[][..], |line| matrix[line.index]);
        let is_goal_line = line.is_some_and(|line| rows.bytes[line.cells.start] == GOAL_UNDER);
        let cell = if is_goal_line {
            cells.last()
        } else {
            cells.get(fault.span.start)
        };
        let cell = cell.copied().unwrap_or_default();
        fault
            .spanning(0..cell.len())
            .into_error(source(cell, legend))
    })
}

fn source<'a>(text: &'a str, legend: &'a Legend) -> Source<'a> {
    Source {
        text,
        legend,
        is_pasted: false,
    }
}

impl<'a> Rows<'a> {
    fn new(legend: &'a Legend) -> Self {
        Self {
            legend,
            bytes: Vec::new(),
            items: Vec::new(),
        }
    }

    fn append(&mut self, text: &str) {
        source(text, self.legend).normalise(&mut self.bytes);
    }

    /// Whether the text was one character, padding aside.
    fn append_cell(&mut self, text: &str) -> bool {
        let start = self.bytes.len();
        self.append(text);
        if let &[cell] = self.bytes[start..].trim_ascii() {
            self.bytes.truncate(start);
            self.bytes.push(cell);
        }
        self.bytes.len() == start + 1
    }

    fn end_row(
        &mut self,
        index: usize,
        start: usize,
        cells: Span,
        count: usize,
    ) -> Result<(), BoardError> {
        if !cells.is_empty() {
            let padded = start..self.bytes.len();
            self.items.push(Row {
                index,
                padded,
                cells,
            });
        }
        if self.items.len() > MOST_LINES {
            limits::check_count(count as u64, MAX_SIDE, "rows")?;
        }
        Ok(())
    }

    fn read(&mut self) -> Result<Board, Fault> {
        if self.spaces_are_cells() {
            for row in &mut self.items {
                row.cells = row.padded.clone();
            }
        }
        let lines: Vec<&[u8]> = self
            .items
            .iter()
            .map(|row| &self.bytes[row.cells.clone()])
            .collect();
        literal::read_lines(&lines, self.legend.get(' ').unwrap_or(b' '))
    }

    /// `["R  ", "  G"]` draws its floor with spaces. Trimmed, it would be another board.
    fn spaces_are_cells(&self) -> bool {
        let Some(first) = self.items.first() else {
            return false;
        };
        let indent = |row: &Row| row.cells.start - row.padded.start;
        !self.bytes.contains(&b'.')
            && self
                .items
                .iter()
                .all(|row| row.padded.len() == first.padded.len())
            && self.items.iter().any(|row| indent(row) != indent(first))
    }
}
