//! The check that stands behind all the guessing. A board's rows follow one pattern, a margin and
//! then cells, and whatever follows that pattern beside or amid them is a row too.
//!
//! ```text
//!  8: D...R
//!  9: .D..G
//! 10: ..,.D     the same pattern but for one slip, so a row, whatever it was taken for
//! ```

use super::size;
use crate::{
    alphabet::is_cell,
    notation::{
        Span,
        characters::{count, is_digit, is_letter, is_opening, is_space, is_word, run_length},
        fault::{Doubt, Problem, Read},
        pasted::{
            row::{Origin, Row},
            words::{Tally, before, byte_at, line_around},
        },
    },
};

/// Some rows of a board, as a model for other text.
struct Pattern<'a> {
    text: &'a [u8],
    /// From the first cell to the last.
    cells: Span,
    /// The distance from one cell to the next.
    pitch: usize,
    /// The cells with their margins.
    line: Span,
}

/// How far their text has followed ours.
struct Match {
    ours: usize,
    theirs: usize,
    /// Their margin has the number next to ours.
    is_numbered: bool,
}

/// The first `labels` fields of each row are no cells, and `has_labels` says whether column labels
/// stand above and below.
pub fn check(text: &[u8], rows: &[Row], labels: usize, has_labels: [bool; 2]) -> Read<()> {
    let pattern = |rows| Pattern::of(text, rows, labels);
    for (index, pair) in rows.windows(2).enumerate() {
        if pair[1].gap.line_breaks > 0
            && let (Some(above), Some(below)) = (pattern(&pair[..1]), pattern(&pair[1..]))
        {
            above.check_label_is_no_cell(&below, index + 1)?;
            below.check_label_is_no_cell(&above, index)?;
            above.check_no_line_is_dropped(&pair[1], index + 1)?;
        }
    }
    let is_one_line = rows[1..].iter().all(|row| row.gap.line_breaks == 0);
    let last = rows.len() - 1;
    for (index, edge, pair) in [
        (0, 0, rows.first_chunk()),
        (last + 1, last, rows.last_chunk()),
    ] {
        if has_labels[index.min(1)] {
            continue;
        }
        let (mut line, mut spacing) = (&rows[edge..=edge], 1);
        if let Some([left, right]) = pair {
            spacing = right.gap.line_breaks;
            if spacing == 0
                && let Some(row) = pattern(line)
            {
                let next = row.next_in_line(
                    &line[0].span,
                    &text[left.span.end..right.span.start],
                    index == 0,
                );
                row.check_is_no_row(line[0].span.start, next, rows, index)?;
            }
        }
        if is_one_line {
            (line, spacing) = (rows, 1);
        }
        if let Some(line) = pattern(line) {
            line.check_is_no_row(
                line.line.start,
                line.next_line(spacing, index == 0),
                rows,
                index,
            )?;
        }
    }
    Ok(())
}

impl<'a> Pattern<'a> {
    /// Empty fields leave too little of a pattern to go by.
    fn of(text: &'a [u8], rows: &[Row], labels: usize) -> Option<Self> {
        let mut fields = rows[0].fields(text).skip(labels);
        let first = fields.next().filter(|_| rows[0].tally.blanks == 0)?.start;
        let span = rows[0].span.start..rows[rows.len() - 1].span.end;
        Some(Self {
            text,
            cells: first..text[..span.end].iter().rposition(|&byte| is_word(byte))? + 1,
            pitch: fields.next().map_or(1, |second| second.start - first),
            line: line_around(text, &span),
        })
    }

    /// `2 ,.,G` below `1 R,.,D` has lost a cell, and not gained a helper.
    fn check_label_is_no_cell(&self, other: &Self, index: usize) -> Read<()> {
        let margin = self.follow(self.line.start, other.line.start, self.cells.start);
        if margin.is_numbered && margin.theirs > other.cells.start {
            let doubt = Problem::Ambiguous(Doubt::Numbers);
            return Err(doubt.at(other.cells.clone()).in_row(index));
        }
        Ok(())
    }

    /// `////` between `R...` and `...G` is a row, and not an empty comment.
    fn check_no_line_is_dropped(&self, next: &Row, index: usize) -> Read<()> {
        let between = self
            .text
            .get(self.line.end..next.span.start)
            .unwrap_or_default();
        let marks = between.trim_ascii();
        let is_bare = next.origin == Origin::Line && self.pitch == 1 && self.line == self.cells;
        if is_bare && marks.len() == self.line.len() && marks.iter().all(u8::is_ascii_punctuation) {
            let at = next.span.start - between.trim_ascii_start().len();
            return Err(Problem::UnknownCell.in_cell(index, 0).spanning(at..at + 1));
        }
        Ok(())
    }

    /// Where one more row would start in a line whose rows have `joint` between them.
    fn next_in_line(&self, row: &Span, joint: &[u8], is_before: bool) -> Option<usize> {
        let text = self.text;
        if is_before {
            let start = text[..row.start]
                .strip_suffix(joint)?
                .len()
                .checked_sub(row.len());
            return start.filter(|&start| !is_word(before(text, start)));
        }
        Some(text.len() - text[row.end..].strip_prefix(joint)?.len())
    }

    /// Where the next line that is not empty starts, if it is at most `spacing` lines away.
    fn next_line(&self, spacing: u32, is_before: bool) -> Option<usize> {
        let text = self.text;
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
    fn check_is_no_row(
        &self,
        ours: usize,
        theirs: Option<usize>,
        rows: &[Row],
        index: usize,
    ) -> Read<()> {
        let (text, Some(theirs)) = (self.text, theirs) else {
            return Ok(());
        };
        let start = self.follow(ours, theirs, self.cells.start).theirs;
        let head = self.follow(ours, theirs, self.cells.end);
        // A slip in our margin means that it has swallowed cells.
        if head.ours < self.cells.start && !is_cell(byte_at(text, head.theirs)) {
            return Ok(());
        }
        // Nothing is wrong, a character is, either text has one too many, or they have a cell more.
        // A short line is too common a thing to be a row that lacks a cell, unless it is numbered.
        let lacking = if head.is_numbered {
            self.pitch
        } else {
            usize::from(!is_cell(byte_at(text, head.ours)))
        };
        for (lost, added) in [(0, 0), (1, 1), (0, 1), (0, self.pitch), (lacking, 0)] {
            let tail = self.follow(head.ours + lost, head.theirs + added, self.cells.end);
            let mut end = tail.theirs;
            // A slip may have cut our row short.
            if lost + added == 0 && !byte_at(text, self.cells.end).is_ascii_whitespace() {
                end += run_length(&text[end..], is_cell);
            }
            if tail.ours >= self.cells.end && self.may_be_row(start..end, head.is_numbered, rows) {
                let col = head.ours.saturating_sub(self.cells.start) / self.pitch;
                return Err(if added == 0 || is_cell(text[head.theirs]) {
                    Problem::Ambiguous(Doubt::OddRow)
                        .at(theirs..end)
                        .in_row(index)
                } else {
                    Problem::UnknownCell
                        .in_cell(index, col)
                        .spanning(head.theirs..head.theirs + 1)
                });
            }
        }
        Ok(())
    }

    /// Goes through both texts while they agree, and through ours up to `end`. Any cell agrees with
    /// any other. In the margin, so do numbers and runs of spaces.
    fn follow(&self, mut ours: usize, mut theirs: usize, end: usize) -> Match {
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
        Match {
            ours,
            theirs,
            is_numbered,
        }
    }

    /// Whether text that follows the pattern could be of this board, and is not just a short word.
    fn may_be_row(&self, span: Span, is_numbered: bool, rows: &[Row]) -> bool {
        let text = self.text;
        let Some(cells) = text
            .get(span.clone())
            .filter(|cells| !cells.contains(&b'\n'))
        else {
            return false;
        };
        let mut tally = Tally::default();
        cells
            .iter()
            .filter(|&&byte| is_word(byte))
            .for_each(|&byte| tally.add(byte));
        let any = |test: &dyn Fn(&Tally) -> bool| rows.iter().any(|row| test(&row.tally));
        // `grid` is a title, since the board has its `r` and `g` already.
        let repeats_piece =
            any(&|other| other.has_robot && tally.has_robot || other.has_goal && tally.has_goal);
        let has_marks = tally.sure() > 0 || tally.smalls > 0 && any(&|other| other.smalls > 0);
        let has_marks = has_marks && self.cells.len() > 1;
        // `4;7` has two helpers, unless it is the board's size.
        let is_size = size::read(text, &span).is_some_and(|(size, _)| size.contains(&rows.len()));
        let has_helpers = tally.digits > 1 && !tally.has_bad_digit && cells.len() > 2 && !is_size;
        let has_remark = |end: usize| {
            let rest = text
                .get(end..line_around(text, &(end..end)).end)
                .unwrap_or_default();
            rest.iter().any(|&byte| is_letter(byte) && !is_cell(byte))
        };
        let is_prose = tally.foreign > 1
            || is_word(byte_at(text, span.end))
            || has_remark(span.end) && !has_remark(self.cells.end);
        (has_marks || has_helpers || is_numbered && !cells.is_empty())
            && !repeats_piece
            && !is_prose
    }
}
