//! The check that stands behind all the guessing. A board's rows follow one pattern, a margin and
//! then cells, and whatever follows that pattern beside or amid them is a row too.
//!
//! ```text
//!  8: D...R
//!  9: .D..G
//! 10: ..,.D     the same pattern but for one slip, so a row, whatever it was taken for
//! ```

use super::size;
use crate::alphabet::is_cell;
use crate::notation::Span;
use crate::notation::characters::{
    GOAL_UNDER, count, is_digit, is_letter, is_opening, is_quote, is_space, is_word, run_length,
};
use crate::notation::fault::{Doubt, Problem, Read, unknown_cell};
use crate::notation::pasted::row::{Origin, Row};
use crate::notation::pasted::words::{Tally, before, byte_at, is_number, line_around, trim};

/// Some of a board's rows, as a model for other text.
struct Pattern<'a> {
    text: &'a [u8],
    board: &'a [Row],
    /// From the first cell to the last.
    cells: Span,
    /// The distance from one cell to the next.
    pitch: usize,
    /// The cells with their margins.
    line: Span,
}

/// The first `labels` fields of each row are no cells, and `is_settled` says whether the lines
/// above and below have been tried as rows already.
pub fn check(text: &[u8], rows: &[Row], labels: usize, is_settled: [bool; 2]) -> Read<()> {
    let pattern = |first, last| Pattern::of(text, rows, first..last + 1, labels);
    let last = rows.len() - 1;
    for index in (1..=last).filter(|&index| rows[index].gap.line_breaks > 0) {
        if let [Some(above), Some(below)] = [index - 1, index].map(|row| pattern(row, row)) {
            above.check_label_is_no_cell(&below, index)?;
            below.check_label_is_no_cell(&above, index - 1)?;
            above.check_no_line_is_dropped(index)?;
        }
    }
    let is_one_line = rows[1..].iter().all(|row| row.gap.line_breaks == 0);
    for (side, edge, inner) in [(0, 0, 1), (1, last, last)] {
        let Some(row) = pattern(edge, edge).filter(|_| !is_settled[side]) else {
            continue;
        };
        let (index, spacing) = (edge + side, rows[inner.min(last)].gap.line_breaks);
        if last > 0 && spacing == 0 {
            let joint = &text[rows[inner - 1].span.end..rows[inner].span.start];
            let span = &rows[edge].span;
            row.check_is_no_row(span.start, row.next_in_line(span, joint, index), index)?;
        }
        let whole = pattern(0, last).filter(|_| is_one_line);
        let (line, spacing) = whole.map_or((row, spacing), |line| (line, 1));
        let check =
            |spacing| line.check_is_no_row(line.line.start, line.next_line(spacing, index), index);
        check(spacing)?;
        // One line has no spacing to go by. Past an empty line, sound cells are another board's.
        if is_one_line
            && let Err(fault) = check(2)
            && matches!(fault.problem, Problem::UnknownCell)
        {
            return Err(fault);
        }
    }
    Ok(())
}

impl<'a> Pattern<'a> {
    /// Empty fields leave too little of a pattern to go by.
    fn of(text: &'a [u8], board: &'a [Row], rows: Span, labels: usize) -> Option<Self> {
        let (top, end) = (&board[rows.start], board[rows.end - 1].span.end);
        let mut fields = top.fields(text).skip(labels);
        let first = fields.next().filter(|_| top.tally.blanks == 0)?.start;
        Some(Self {
            text,
            board,
            cells: first..text[..end].iter().rposition(|&byte| is_word(byte))? + 1,
            pitch: fields.next().map_or(1, |second| second.start - first),
            line: line_around(text, &(top.span.start..end)),
        })
    }

    /// `2 ,.,G` below `1 R,.,D` has lost a cell, and not gained a helper.
    fn check_label_is_no_cell(&self, other: &Self, index: usize) -> Read<()> {
        let (_, end, is_numbered) =
            self.follow(self.line.start, other.line.start, self.cells.start);
        if is_numbered && end > other.cells.start {
            return Err(Doubt::Numbers.about(&other.cells, index));
        }
        Ok(())
    }

    /// `////` between `R...` and `...G` is a row, and not an empty comment.
    fn check_no_line_is_dropped(&self, index: usize) -> Read<()> {
        let next = &self.board[index];
        if next.origin != Origin::Line || self.pitch > 1 || self.line != self.cells {
            return Ok(());
        }
        let between = trim(self.text, self.line.end..next.span.start);
        let marks = &self.text[between.clone()];
        if marks.len() == self.line.len() && marks.iter().all(u8::is_ascii_punctuation) {
            return Err(unknown_cell(index, 0, between.start));
        }
        Ok(())
    }

    /// Where row `index` would start in a line whose rows have `joint` between them.
    fn next_in_line(&self, row: &Span, joint: &[u8], index: usize) -> Option<usize> {
        let text = self.text;
        if index > 0 {
            return Some(text.len() - text[row.end..].strip_prefix(joint)?.len());
        }
        let end = text[..row.start].strip_suffix(joint)?.len();
        Some(end.checked_sub(row.len())?).filter(|&start| !is_word(before(text, start)))
    }

    /// Where the line of row `index` would start, with at most `spacing` line breaks between.
    fn next_line(&self, spacing: u32, index: usize) -> Option<usize> {
        let (text, is_before) = (self.text, index == 0);
        let between = if is_before {
            text[..self.line.start].trim_ascii_end().len()..self.line.start
        } else {
            self.line.end..text.len() - text[self.line.end..].trim_ascii_start().len()
        };
        let breaks = count(&text[between.clone()], b'\n');
        (1..=spacing as usize).contains(&breaks).then(|| {
            let above = || memchr::memrchr(b'\n', &text[..between.start]).map_or(0, |at| at + 1);
            if is_before { above() } else { between.end }
        })
    }

    /// Refuses the text at `theirs`, which would be row `index`, if it is one slip from a row.
    fn check_is_no_row(&self, ours: usize, theirs: Option<usize>, index: usize) -> Read<()> {
        let (text, cells, Some(theirs)) = (self.text, &self.cells, theirs) else {
            return Ok(());
        };
        let (our, their, is_numbered) = self.follow(ours, theirs, cells.end);
        let is_answer = our < cells.start && is_number(self.rest_of_line(theirs));
        if is_answer || our <= cells.start && byte_at(text, their) == GOAL_UNDER {
            return Ok(());
        }
        // A short line is too common a thing to be a row that lacks a cell, unless it is numbered.
        let is_cell_at = |at| is_cell(byte_at(text, at));
        let lacking =
            usize::from(is_numbered) * self.pitch + usize::from(!is_numbered && !is_cell_at(our));
        // Nothing is wrong, or a character is, or they have a character or a cell more, or less.
        for (lost, added) in [(0, 0), (1, 1), (0, 1), (0, self.pitch), (lacking, 0)] {
            let (reached, mut end, _) = self.follow(our + lost, their + added, cells.end);
            let start = our
                .checked_sub(cells.start)
                .map_or(end.saturating_sub(cells.len()), |len| their - len);
            // A slip may have cut our row short.
            if lost + added == 0 && !byte_at(text, cells.end).is_ascii_whitespace() {
                end += run_length(&text[end..], is_cell);
            }
            let is_one_line = || text.get(theirs..end).is_some_and(|it| !it.contains(&b'\n'));
            if reached >= cells.end && is_one_line() && self.may_be_row(&(start..end), is_numbered)
            {
                if added == 0 || is_cell_at(their) {
                    return Err(Doubt::OddRow.about(&(theirs..end), index));
                }
                let col = our.saturating_sub(cells.start) / self.pitch;
                return Err(unknown_cell(index, col, their));
            }
        }
        // The next number, and then mostly cells: a row, however many slips it has.
        let (reached, start, _) = self.follow(ours, theirs, cells.start);
        let rest = Tally::of_words(self.rest_of_line(start));
        if is_numbered && reached == cells.start && rest.dots > 1 && rest.sure() > rest.foreign {
            return Err(Doubt::OddRow.about(&(theirs..start), index));
        }
        Ok(())
    }

    fn rest_of_line(&self, from: usize) -> &[u8] {
        let end = line_around(self.text, &(from..from)).end;
        let rest = &self.text[from..end.max(from)];
        &rest[run_length(rest, |byte| is_space(byte) || is_quote(byte))..]
    }

    /// Goes through both texts while they agree, and through ours up to `end`. Any cell agrees with
    /// any other. In the margin, so do numbers and runs of spaces. Returns where each text has got
    /// to, and whether their margin has the number next to ours.
    fn follow(&self, mut ours: usize, mut theirs: usize, end: usize) -> (usize, usize, bool) {
        let (text, mut is_numbered) = (self.text, false);
        let is_indent: fn(u8) -> bool = |byte| is_space(byte) || is_opening(byte);
        let runs = |ours: usize, theirs: usize, test: fn(u8) -> bool| {
            let theirs = text.get(theirs..).unwrap_or_default();
            [&text[ours..self.cells.start], theirs].map(|text| run_length(text, test))
        };
        if ours == self.line.start {
            let indents = runs(ours, theirs, is_indent);
            (ours, theirs) = (ours + indents[0], theirs + indents[1]);
        }
        while ours < end {
            let pair = [text[ours], byte_at(text, theirs)];
            let both = |test: fn(u8) -> bool| ours < self.cells.start && pair.into_iter().all(test);
            let mut steps = [1, 1];
            if both(is_digit) {
                steps = runs(ours, theirs, is_digit);
                let [our, their] = [ours + steps[0], theirs + steps[1]].map(|end| text[end - 1]);
                is_numbered |= matches!(our.abs_diff(their), 1 | 9);
            } else if both(is_space) {
                steps = runs(ours, theirs, is_space);
            } else if pair[0] != pair[1] && !pair.into_iter().all(is_cell) || theirs >= text.len() {
                break;
            }
            (ours, theirs) = (ours + steps[0], theirs + steps[1]);
        }
        (ours, theirs, is_numbered)
    }

    /// Whether text that follows the pattern could be of this board, and is not just a short word.
    fn may_be_row(&self, span: &Span, is_numbered: bool) -> bool {
        let (text, tally) = (self.text, Tally::of_words(&self.text[span.clone()]));
        let tallies = || self.board.iter().map(|row| &row.tally);
        let both = |test: fn(&Tally) -> bool| test(&tally) && tallies().any(test);
        // `grid` is a title, since the board has its `r` and `g` already.
        let repeats_piece = both(|it| it.has_robot) || both(|it| it.has_goal);
        let has_marks = self.cells.len() > 1 && (tally.sure() > 0 || both(|it| it.smalls > 0));
        // `4;7` has two helpers, unless it is the board's size.
        let is_size = size::read(text, span).is_some_and(|it| it.0.contains(&self.board.len()));
        let has_helpers = tally.digits > 1 && !tally.has_bad_digit && span.len() > 2 && !is_size;
        let has_cells = has_marks || has_helpers || is_numbered && !span.is_empty();
        // `D - block` is a caption, unless our row has a remark that starts alike.
        let [ours, theirs] = [self.cells.end, span.end].map(|end| self.rest_of_line(end));
        let has_words = theirs.iter().any(|&byte| is_letter(byte) && !is_cell(byte));
        let is_caption = has_words && !ours.contains(&theirs[0]);
        let is_word_part = tally.foreign > 1 || is_word(byte_at(text, span.end));
        has_cells && !repeats_piece && !is_caption && !is_word_part
    }
}
