//! Keeps neighbouring rows together, and cuts where a second board starts.

mod finds;
mod gap;

use finds::Finds;

use super::board::{self, Trace, Weight, belongs, row_spacing, size};
use super::row::{Look, Row};
use super::sketch::Sketch;
use crate::board::limits;
use crate::notation::characters::count;
use crate::notation::exact::{MOST_LINES, drawing};
use crate::notation::fault::{Doubt, Problem, Read};
use crate::notation::normalise::LegendMap;
use crate::notation::{Found, Span};

pub struct Chain<'a> {
    text: &'a [u8],
    legends: LegendMap<'a>,
    finds: Finds<'a>,
    rows: Vec<Row>,
    /// A drawing waits here for a `goal under` line.
    drawing: Option<Sketch>,
    /// Where the last row, rule or drawing ended.
    end: usize,
    /// How many of the latest rows are equally wide and evenly spaced.
    run: u64,
    /// The latest rows with the robot and with the goal.
    robot: Option<usize>,
    goal: Option<usize>,
    /// A second robot or goal came with no gap to cut at, which the block will report.
    has_repeated_piece: bool,
    /// The rows were cut from a board of their width, so they must not be passed over.
    is_cut_from_board: bool,
}

impl<'a> Chain<'a> {
    pub fn new(text: &'a [u8], legends: LegendMap<'a>, only_one: bool) -> Self {
        Self {
            text,
            legends,
            finds: Finds::new(text, only_one),
            rows: Vec::new(),
            drawing: None,
            end: 0,
            run: 0,
            robot: None,
            goal: None,
            has_repeated_piece: false,
            is_cut_from_board: false,
        }
    }

    pub fn finish(mut self) -> Read<Vec<Found>> {
        self.flush(None)?;
        self.finds.finish()
    }

    pub fn push(&mut self, mut row: Row) -> Read<()> {
        // Line numbers and commas may come between a drawing and its `goal under` line.
        if !matches!(row.look, Look::Blank | Look::Numbers) {
            self.flush_drawing(None)?;
        }
        let last = self.rows.last();
        if last.is_some_and(|last| gap::is_remark(self.text, &row, last)) {
            return Ok(());
        }
        row.gap = gap::measure(self.text, last, self.end, &row);
        self.end = row.span.end;
        if row.look == Look::Walls {
            self.finds.check_not_part_of_drawing(&row.span)?;
        }
        if let Some(last) = last {
            if gap::is_table_rule(self.text, &row, last) {
                return Ok(());
            }
            if gap::abridges_list(&row, last) {
                return Err(Problem::Abridged.at(row.span));
            }
            if gap::ends_board(&row, last) {
                self.flush_rows(self.rows.len(), None)?;
                row.gap.joins_items = false;
            }
        }
        self.check_limits(&row)?;
        self.rows.push(row);
        self.note_pieces()?;
        if self.rows.len() > MOST_LINES {
            // Too many for a board. If they were only noise, the last few may yet start one.
            self.flush_rows(self.rows.len() - 8, None)?;
        }
        Ok(())
    }

    /// Stops at a run of like rows that is too large a board, whatever is left out as labels.
    fn check_limits(&mut self, row: &Row) -> Read<()> {
        let is_row = row.tally.is_nearly_row() && row.width() > 1 && row.stands_out();
        let is_like =
            |last: &Row| last.width() == row.width() && last.gap.distance == row.gap.distance;
        self.run *= u64::from(self.rows.last().is_some_and(is_like));
        self.run += u64::from(is_row);
        if self.run <= 2 {
            return Ok(());
        }
        let size = limits::check_size(self.run - 2, row.width().saturating_sub(2).into(), false);
        size.map_err(|error| Problem::Board(error).at(self.rows[0].span.clone()))
    }

    pub fn push_drawing(&mut self, sketch: Sketch) -> Read<()> {
        self.flush_drawing(None)?;
        let top = sketch.lines[0].clone();
        if let Some(last) = self.rows.last() {
            let breaks = count(&self.text[last.span.end..top.start], b'\n');
            let edges = last.span.start.saturating_sub(1)..=last.span.end;
            if breaks <= 1 && self.text[edges].contains(&b'|') && last.look != Look::Prose {
                return Err(Problem::UnfinishedDrawing.at(last.span.clone()));
            }
            let size = (sketch.lines.len() / 2, (top.len() - 1) / sketch.pitch);
            size::check(self.text, last, size)?;
        }
        self.flush_rows(self.rows.len(), None)?;
        self.end = sketch.span().end;
        self.drawing = Some(sketch);
        Ok(())
    }

    /// Ends the board in progress. `goal_line` is where its `goal under` stands.
    pub fn flush(&mut self, goal_line: Option<usize>) -> Read<()> {
        let goal_line = goal_line.map(|at| at..at + 2);
        if let Some(line) = &goal_line {
            self.end = line.end;
        }
        if self.drawing.is_some() {
            self.flush_drawing(goal_line)?;
            return self.flush_rows(self.rows.len(), None);
        }
        self.flush_rows(self.rows.len(), goal_line)
    }

    fn flush_drawing(&mut self, goal_line: Option<Span>) -> Read<()> {
        let Some(mut sketch) = self.drawing.take() else {
            return Ok(());
        };
        sketch.lines.extend(goal_line);
        let span = sketch.span();
        let cells = |line: &Span| &self.text[line.clone()];
        let lines: Vec<&[u8]> = sketch.lines.iter().map(cells).collect();
        let board =
            drawing::read(&lines, sketch.pitch, self.legends.at(span.start)).map_err(|fault| {
                let start = sketch.lines[fault.line].start;
                let span = start + fault.span.start..start + fault.span.end;
                fault.spanning(span)
            })?;
        let trace = Trace {
            span,
            weight: Weight::Sure,
            width: board.width() as u32,
            is_spread: true,
            is_drawing: true,
            may_be_stray: false,
        };
        self.finds.add((Ok(board), trace))
    }

    fn flush_rows(&mut self, count: usize, goal_line: Option<Span>) -> Read<()> {
        if let Some((result, mut trace)) = board::read(
            self.text,
            &self.rows[..count],
            goal_line.clone(),
            self.legends,
        ) {
            if self.is_cut_from_board {
                trace.weight = Weight::Sure;
            }
            self.finds.add((result, trace))?;
        } else if let Some(line) = goal_line {
            return Err(Problem::GoalUnderNothing.at(line.start + 1..line.end));
        }
        self.rows.drain(..count);
        self.run = 0;
        self.robot = self.robot.and_then(|row| row.checked_sub(count));
        self.goal = self.goal.and_then(|row| row.checked_sub(count));
        (self.has_repeated_piece, self.is_cut_from_board) = (false, false);
        Ok(())
    }

    /// Cuts the chain if the newest row repeats the robot or the goal.
    fn note_pieces(&mut self) -> Read<()> {
        let Some(row) = self.rows.last() else {
            return Ok(());
        };
        // `R.G`, `DRxD` or `rg`, but not the `R` of a sentence.
        let is_drawn =
            row.tally.is_nearly_clean() && row.tally.capitals > 1 || row.look == Look::Cells;
        let counts = row.is_telling() || is_drawn && !row.is_wordy;
        let (has_robot, has_goal) = (counts && row.tally.has_robot, counts && row.tally.has_goal);
        let repeats = has_robot && self.robot.is_some() || has_goal && self.goal.is_some();
        if repeats
            && !self.has_repeated_piece
            && let Some(anchor) = self.robot.max(self.goal)
        {
            self.cut(anchor)?;
        }
        let newest = Some(self.rows.len() - 1);
        self.robot = if has_robot { newest } else { self.robot };
        self.goal = if has_goal { newest } else { self.goal };
        Ok(())
    }

    /// The first board reaches at least to the row `anchor`, and the second has the newest row.
    fn cut(&mut self, anchor: usize) -> Read<()> {
        let rows = &self.rows;
        let [upper, lower] = [&rows[anchor], &rows[rows.len() - 1]];
        let fits = |row: &Row, is_close| {
            let is_spacer = row.look == Look::Blank && upper.tally.dots > 0;
            let is_like = |model| belongs(self.text, row, model, is_close);
            !is_spacer && (row.gap.joins_items || is_like(upper) || is_like(lower))
        };
        let spacing_of = |rows| row_spacing(rows, |row| fits(row, false));
        let spacing = spacing_of(&rows[..=anchor]).or_else(|| spacing_of(rows));
        // A board of one row has no spacing of its own.
        let is_row_above = |row: &Row| row.look == Look::Cells && row.width() == upper.width();
        let has_both = upper.tally.has_robot && upper.tally.has_goal;
        let is_alone = !lower.gap.joins_items && !rows[..anchor].last().is_some_and(is_row_above);
        let is_one_row = has_both && is_alone && anchor + 2 == rows.len();
        let spacing = spacing.filter(|&it| it == 0 || !is_one_row).unwrap_or(1);
        let is_row = |row: &Row| fits(row, row.gap.distance <= spacing);
        let is_seam = |&at: &usize| {
            is_row(&rows[at - 1]) && (rows[at].gap.distance > spacing || !is_row(&rows[at]))
        };
        let mut seams = (anchor + 1..rows.len()).filter(is_seam);
        let first = seams.next();
        let doubt = seams.next().and(first).map(|at| rows[at].span.clone());
        // With no gap after the anchor, an earlier board may be what lacks a piece.
        let Some(seam) = first.or_else(|| (2..=anchor).find(is_seam)) else {
            self.has_repeated_piece = true;
            return Ok(());
        };
        let is_alike = upper.width().abs_diff(lower.width()) <= 1 && lower.width() > 1;
        self.is_cut_from_board |= is_alike;
        self.flush_rows(seam, None)?;
        (self.has_repeated_piece, self.is_cut_from_board) = (first.is_none(), is_alike);
        doubt.map_or(Ok(()), |span| Err(Problem::Ambiguous(Doubt::Seam).at(span)))
    }
}
