//! Finds the cells in a line.

use super::margin::{comment_mark, remark_start, rule};
use super::spread::Spread;
use crate::alphabet::is_cell;
use crate::board::limits::{self, MAX_SIDE};
use crate::notation::Span;
use crate::notation::characters::{is_delimiter, is_digit};
use crate::notation::fault::{Problem, Read};
use crate::notation::pasted::row::{Look, Origin, Row};
use crate::notation::pasted::words::{Kind, Word, byte_at, classify, is_cell_word, trim, words};

/// What a pass over the words of a line finds.
#[derive(Default)]
struct Survey {
    /// The word most like a row, and how many of its characters are cells.
    main: Option<(Word, Kind, u32)>,
    /// From the first word that is surely cells to the last.
    cells: Option<Span>,
    cell_words: u32,
    prose_words: u32,
}

/// Hands over whatever in `span` may be a row: mostly one thing, but a line may list several.
pub fn read(
    text: &[u8],
    span: Span,
    origin: Origin,
    emit: &mut dyn FnMut(Row) -> Read<()>,
) -> Read<()> {
    check_width(text, &span, origin)?;
    if let Some(row) = without_margins(text, &span, origin) {
        return emit(row);
    }
    let whole = trim(text, span.clone());
    if let Some(look) = rule(&text[whole.clone()]) {
        return emit(Row {
            look,
            ..Row::new(text, whole, None, origin)
        });
    }
    let end = remark_start(text, span.clone());
    let mark = comment_mark(text, span.start..end).filter(|_| origin == Origin::Line);
    let body = mark.as_ref().map_or(span.start, |mark| mark.end)..end;
    let survey = Survey::of(text, body.clone());
    let spread = Spread::find(text, body.clone());
    let is_spread = |spread: &Spread| match &survey.main {
        None => true,
        Some((_, Kind::Row, cells)) => spread.marks > *cells,
        Some((main, Kind::Number, _)) => {
            let is_numbering =
                text[main.span.end - 1] == b'.' && main.span.end <= spread.span.start;
            // In `10 7` the helper is the cell, as it is in `9 7`.
            let is_first = main.span.start == trim(text, spread.span.clone()).start;
            let is_long = spread.is_padded || spread.words > 2 - u32::from(is_first);
            is_numbering || spread.marks > 0 || is_long
        }
        Some(_) => spread.marks > 0 || spread.words > 1,
    };
    let mut row = match (spread.filter(is_spread), &survey.main) {
        (Some(spread), _) => {
            // Cells outside the run are taken in, to be refused where they stand.
            let cells = survey.cells.unwrap_or(spread.span.clone());
            let span = spread.span.start.min(cells.start)..spread.span.end.max(cells.end);
            let mut row = Row::new(text, span, spread.delimiter, origin);
            row.is_wordy = survey.prose_words > 0 || row.width() == 1 && end < whole.end;
            row
        }
        (_, Some((main, kind, _))) => {
            if survey.cell_words > 1 || *kind == Kind::Row && has_twin(text, &body, main) {
                return read_pieces(text, body, main, survey.prose_words > 0, emit);
            }
            let mut row = Row::new(text, main.span.clone(), None, origin);
            row.is_wordy = survey.prose_words > u32::from(*kind == Kind::Prose);
            let first = words(text, body.start..main.outer().start).next();
            row.is_numbered = first.is_some_and(|word| is_digit(text[word.span.start]));
            if *kind == Kind::Prose && (row.is_wordy || row.tally.foreign <= 1) {
                row.look = Look::Prose;
            }
            row
        }
        _ => return Ok(()),
    };
    row.mark = mark.map(|mark| mark.start);
    if row.is_wordy && row.tally.foreign > 1 {
        row.look = Look::Prose;
    }
    emit(row)
}

/// Refuses a huge line as soon as its start holds too wide a row.
fn check_width(text: &[u8], span: &Span, origin: Origin) -> Read<()> {
    let end = span.start + 8 * MAX_SIDE as usize;
    if span.end <= end {
        return Ok(());
    }
    read(text, span.start..end, origin, &mut |row| {
        let is_sure = row.is_telling() && !row.is_wordy && row.look == Look::Cells;
        let width = u64::from(row.width().saturating_sub(2)) * u64::from(is_sure);
        limits::check_size(1, width, false).map_err(|error| Problem::Board(error).at(row.span))
    })
}

/// The short way for a line of cells alone, with one delimiter between them all or none.
fn without_margins(text: &[u8], span: &Span, origin: Origin) -> Option<Row> {
    let line = &text[span.clone()];
    let delimiter = line
        .get(1)
        .copied()
        .filter(|&byte| byte == b' ' || is_delimiter(byte));
    let pitch = 1 + usize::from(delimiter.is_some());
    let is_regular =
        |field: &[u8]| is_cell(field[0]) && (field.len() == 1 || Some(field[1]) == delimiter);
    let is_regular =
        line.last().is_some_and(|&last| is_cell(last)) && line.chunks(pitch).all(is_regular);
    let is_name = matches!(byte_at(text, span.end), b'(' | b'[');
    (is_regular && !is_name).then(|| Row::new(text, span.clone(), delimiter, origin))
}

impl Survey {
    fn of(text: &[u8], span: Span) -> Self {
        let mut survey = Self::default();
        let mut best = (false, i64::MIN);
        for word in words(text, span) {
            let (kind, tally) = classify(text, &word);
            survey.prose_words += u32::from(kind == Kind::Prose);
            if is_cell_word(kind, &tally) {
                let outer = word.outer();
                survey.cells =
                    Some(survey.cells.map_or(outer.start, |cells| cells.start)..outer.end);
                survey.cell_words += 1;
            }
            let cells = tally.width - tally.foreign;
            let rank = (
                kind == Kind::Row,
                i64::from(cells + tally.sure()) - i64::from(tally.foreign),
            );
            // A line number such as `10.` gives way to whatever follows it.
            let is_numbering =
                kind == Kind::Number && survey.main.is_none() && text[word.span.end - 1] == b'.';
            let rank = if is_numbering { (false, 0) } else { rank };
            if tally.width > 1 && rank >= best {
                (best, survey.main) = (rank, Some((word, kind, cells)));
            }
        }
        survey
    }
}

/// Whether the word is as long as the row `main` and like it enough to be another, as `5.6` is.
fn is_twin(text: &[u8], word: &Word, main: &Word) -> bool {
    let (kind, tally) = classify(text, word);
    let is_label = word.span.start < main.span.start && text[word.span.end - 1] == b'.';
    let is_numbering = kind == Kind::Number && (tally.dots == 0 || is_label);
    let has_marks = (tally.dots > 0 || tally.capitals > 1) && tally.resembles_row();
    let has_helpers = kind == Kind::Row && tally.digits > 0;
    word.span.len() == main.span.len() && !is_numbering && (has_marks || has_helpers)
}

fn has_twin(text: &[u8], span: &Span, main: &Word) -> bool {
    let mut others = words(text, span.clone()).filter(|word| word.span != main.span);
    span.len() > 2 * main.span.len() && others.any(|word| is_twin(text, &word, main))
}

/// A line of several rows, or a row that some character has split.
fn read_pieces(
    text: &[u8],
    span: Span,
    main: &Word,
    is_wordy: bool,
    emit: &mut dyn FnMut(Row) -> Read<()>,
) -> Read<()> {
    for word in words(text, span) {
        let (kind, tally) = classify(text, &word);
        let fits =
            word.span.len() == main.span.len() && kind != Kind::Prose || is_twin(text, &word, main);
        if fits || is_cell_word(kind, &tally) {
            emit(Row {
                is_wordy,
                ..Row::new(text, word.span, None, Origin::Line)
            })?;
        }
    }
    Ok(())
}
