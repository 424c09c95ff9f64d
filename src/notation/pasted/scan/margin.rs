//! What surrounds the cells of a line: labels, comment marks, remarks and rules.

use crate::alphabet::is_sure_cell;
use crate::notation::Span;
use crate::notation::characters::{is_delimiter, is_space, run_length};
use crate::notation::pasted::row::Look;
use crate::notation::pasted::words::{Kind, Tally, classify, is_cell_word, words};

pub fn rule(line: &[u8]) -> Option<Look> {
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

/// A leading `#`, `*`, `-` or `%`.
pub fn comment_mark(text: &[u8], span: Span) -> Option<Span> {
    let first = words(text, span.clone())
        .next()
        .filter(|word| !word.is_quoted)?;
    let (start, word) = (first.span.start, &text[first.span]);
    let len = run_length(word, |byte| byte == word[0] && b"#*-%".contains(&byte));
    let follows_field = text[span.start..start]
        .iter()
        .any(|&byte| is_delimiter(byte) && !is_space(byte));
    let is_mark = match (&word[..len], &text[start + len..span.end]) {
        ([], _) => false,
        // `# # #` is a row of a board that is drawn with `#`.
        ([mark], [b' ', next, b' ', ..] | [b' ', next]) if mark == next => false,
        ([_], []) | (_, [b' ', ..]) => true,
        (b"#" | b"%" | b"--", _) => len < word.len() && Tally::of(&word[len..]).is_nearly_clean(),
        _ => false,
    };
    (is_mark && !follows_field).then_some(start..start + len)
}

/// Where a remark after the cells starts: `// top row`, `# top row`, `<- R`, `(start)`.
pub fn remark_start(text: &[u8], span: Span) -> usize {
    let opens_remark = |byte: &u8| b"/<#-:=>(%".contains(byte);
    let line = &text[span.clone()];
    if !line.iter().any(opens_remark) {
        return span.end;
    }
    let last_sure = line.iter().rposition(|&byte| is_sure_cell(byte));
    let last_sure = last_sure.map_or(0, |at| span.start + at);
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
