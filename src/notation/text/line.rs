//! Finds the cells in a line, between its margins: comment marks, labels and remarks.

use super::{
    super::{
        Span,
        alphabet::{is_cell, is_delimiter, is_space, is_sure_cell},
        fault::Read,
    },
    row::{Look, Origin, Row},
    spread::Spread,
    tally::{Tally, is_number},
    words::{Word, byte_at, run_length, trim, words},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// Several cells, with one slip at most.
    Row,
    /// One character, or none in quotes.
    Single,
    Number,
    Prose,
    Other,
}

pub fn classify(text: &[u8], word: &Word) -> (Kind, Tally) {
    let bytes = &text[word.span.clone()];
    let tally = Tally::of(bytes);
    let is_name = !word.is_quoted
        && match byte_at(text, word.span.end) {
            b'(' | b'[' => tally.has_foreign_letter || tally.smalls > 0,
            b':' | b'=' => tally.dots == 0 && byte_at(text, word.span.end + 1) != b'\n',
            _ => false,
        };
    let kind = match bytes {
        [_] if is_name && tally.digits == 0 => Kind::Other,
        [] | [_] => Kind::Single,
        _ if is_number(bytes) => Kind::Number,
        // The one common title that is a slip away from a row.
        _ if is_name || bytes.eq_ignore_ascii_case(b"grid") => Kind::Prose,
        _ if tally.is_nearly_clean() => Kind::Row,
        _ if tally.has_foreign_letter => Kind::Prose,
        _ => Kind::Other,
    };
    (kind, tally)
}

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
    let (mark, start) = match origin {
        Origin::Line => comment_mark(text, span.start..end),
        _ => (None, span.start),
    };
    let body = start..end;
    let survey = Survey::of(text, body.clone());
    let spread = Spread::find(text, body.clone());
    let is_spread = match (&survey.main, &spread) {
        (None, _) => true,
        (Some((_, Kind::Row, cells)), Some(spread)) => spread.marks > *cells,
        (Some((main, Kind::Number, _)), Some(spread)) => {
            let is_numbering = text[main.span.end - 1] == b'.' && main.span.end < spread.span.start;
            is_numbering || spread.marks > 0 || spread.words > 2 || spread.is_padded
        }
        (Some(_), Some(spread)) => spread.marks > 0 || spread.words > 1,
        (Some(_), None) => false,
    };
    let mut row = match (spread, &survey.main) {
        (Some(spread), _) if is_spread => {
            // Cells outside the run are taken in, to be refused where they stand.
            let cells = survey.cells.unwrap_or(spread.span.clone());
            let span = spread.span.start.min(cells.start)..spread.span.end.max(cells.end);
            let mut row = Row::new(text, span, spread.delimiter, origin);
            row.is_wordy = survey.prose_words > 0 || row.width() == 1 && end < whole.end;
            row
        }
        (_, Some((main, kind, _))) => {
            let label = label(text, body.clone(), main);
            let is_label_cell = label.is_some_and(is_sure_cell);
            if survey.cell_words > 1 + u32::from(is_label_cell)
                || has_twin(text, body.clone(), main, *kind)
            {
                return read_pieces(text, body, main, survey.prose_words > 0, emit);
            }
            let mut row = Row::new(text, main.span.clone(), None, origin);
            row.is_wordy = survey.prose_words > u32::from(*kind == Kind::Prose);
            row.label = label;
            if *kind == Kind::Prose && (row.is_wordy || row.tally.foreign <= 1) {
                row.look = Look::Prose;
            }
            row
        }
        _ => return Ok(()),
    };
    row.mark = mark;
    if row.is_wordy && row.tally.foreign > 1 {
        row.look = Look::Prose;
    }
    emit(row)
}

/// The short way for a line of cells alone, with one delimiter between them all or none.
fn without_margins(text: &[u8], span: &Span, origin: Origin) -> Option<Row> {
    let line = &text[span.clone()];
    let delimiter = line
        .get(1)
        .copied()
        .filter(|&byte| byte == b' ' || is_delimiter(byte));
    let is_regular = match (delimiter, line) {
        (None, _) => !line.is_empty() && line.iter().all(|&byte| is_cell(byte)),
        (Some(delimiter), [pairs @ .., last]) => {
            is_cell(*last)
                && pairs
                    .chunks(2)
                    .all(|pair| matches!(*pair, [cell, next] if is_cell(cell) && next == delimiter))
        }
        (Some(_), []) => false,
    };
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

fn is_cell_word(kind: Kind, tally: &Tally) -> bool {
    match kind {
        Kind::Row => tally.foreign == 0 || tally.sure() > 0,
        Kind::Single => tally.sure() > 0,
        _ => false,
    }
}

/// Whether the word is as long as the row `main` and like it enough to be another, if damaged.
fn is_twin(text: &[u8], word: &Word, main: &Word) -> bool {
    let (kind, tally) = classify(text, word);
    let is_numbering = kind == Kind::Number
        && (tally.dots == 0
            || word.span.start < main.span.start && text[word.span.end - 1] == b'.');
    word.span.len() == main.span.len()
        && !is_numbering
        && ((tally.dots > 0 || tally.capitals > 1) && tally.resembles_row()
            || kind == Kind::Row && tally.digits > 0)
}

fn has_twin(text: &[u8], span: Span, main: &Word, kind: Kind) -> bool {
    kind == Kind::Row
        && span.len() > 2 * main.span.len()
        && words(text, span).any(|word| word.span != main.span && is_twin(text, &word, main))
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
        let fits = word.span.len() == main.span.len()
            && (kind != Kind::Prose || is_twin(text, &word, main));
        if fits || is_cell_word(kind, &tally) {
            emit(Row {
                is_wordy,
                ..Row::new(text, word.span, None, Origin::Line)
            })?;
        }
    }
    Ok(())
}

fn label(text: &[u8], span: Span, main: &Word) -> Option<u8> {
    let first = words(text, span.start..main.outer().start).next()?;
    match text[first.span] {
        [letter @ b'A'..=b'Z'] => Some(letter),
        [b'0'..=b'9', ..] => Some(b'0'),
        _ => None,
    }
}

fn rule(line: &[u8]) -> Option<Look> {
    let only = |bytes: &[u8]| line.iter().all(|byte| bytes.contains(byte));
    if line.len() < 3 || !only(b"+-=_~*|:/ ") || only(b"| ") || only(b"/ ") {
        return None;
    }
    let corners = line.iter().step_by(2).filter(|&&byte| byte == b'+').count();
    let is_wall_line = corners >= (line.len() / 2).max(2) && line != b"+---+" && only(b"+- ");
    Some(if is_wall_line {
        Look::Walls
    } else {
        Look::Rule
    })
}

/// The start of a leading `#`, `*`, `-` or `%`, and of what follows it.
fn comment_mark(text: &[u8], span: Span) -> (Option<usize>, usize) {
    let none = (None, span.start);
    let Some(first) = words(text, span.clone())
        .next()
        .filter(|word| !word.is_quoted)
    else {
        return none;
    };
    let (start, word) = (first.span.start, &text[first.span.clone()]);
    let len = run_length(word, |byte| {
        byte == word[0] && matches!(byte, b'#' | b'*' | b'-' | b'%')
    });
    let rest = &text[start + len..span.end];
    let is_mark = match (&word[..len], rest) {
        ([], _) => false,
        _ if text[span.start..start]
            .iter()
            .any(|&byte| is_delimiter(byte) && !is_space(byte)) =>
        {
            false
        }

        // `# # #` is a row of a board that is drawn with `#`.
        ([mark], [b' ', next, b' ', ..] | [b' ', next]) if mark == next => false,
        ([_], []) | (_, [b' ', ..]) => true,
        (b"#" | b"%" | b"--", _) => len < word.len() && Tally::of(&word[len..]).is_nearly_clean(),
        _ => false,
    };
    if is_mark {
        (Some(start), start + len)
    } else {
        none
    }
}

/// Where a remark after the cells starts: `// top row`, `# top row`, `<- R`, `(start)`.
fn remark_start(text: &[u8], span: Span) -> usize {
    let opens_remark = |byte: &u8| {
        matches!(
            byte,
            b'/' | b'<' | b'#' | b'-' | b':' | b'=' | b'>' | b'(' | b'%'
        )
    };
    let line = &text[span.clone()];
    if !line.iter().any(opens_remark) {
        return span.end;
    }
    let last_sure = line
        .iter()
        .rposition(|&byte| is_sure_cell(byte))
        .map_or(0, |at| span.start + at);
    // The end of the last word that may be cells, and whether any so far surely was.
    let (mut cells_end, mut is_sure) = (None, false);
    for word in words(text, span.clone()) {
        let (kind, tally) = classify(text, &word);
        let between = &text[cells_end.unwrap_or(word.span.start)..word.span.start];
        let between = &between[..between.len().min(64)];
        let is_marked = between.contains(&b'<') || between.windows(2).any(|pair| pair == b"//");
        let opens = between.iter().position(opens_remark);
        if let (Some(end), Some(opens)) = (cells_end, opens)
            && (is_sure && is_marked
                || kind == Kind::Prose && (is_sure || last_sure < word.span.start))
        {
            return end + opens;
        }
        let is_punctuation = tally.foreign == tally.width && !tally.has_foreign_letter;
        if kind != Kind::Prose && !is_punctuation {
            cells_end = Some(word.outer().end);
            is_sure |= is_cell_word(kind, &tally) && tally.sure() > 0;
        }
    }
    span.end
}
