//! A judge's header, such as `2 4 3 10`, holds numbers even if the legend makes cells of digits.

use super::{Span, exact::outline::line_spans, legend::Legends, normalise::Zone};
use crate::alphabet;

/// The zones with no legend on each header, if there is one that the legend would change.
pub fn spare_headers<'a>(text: &str, zones: &[Zone<'a>]) -> Option<Vec<Zone<'a>>> {
    let mut spared = Vec::new();
    for &Zone { ref span, legends } in zones {
        let mut start = span.start;
        for header in headers(&text[span.clone()], legends) {
            spared.push(Zone {
                span: start..span.start + header.start,
                legends,
            });
            start = span.start + header.end;
            spared.push(Zone {
                span: span.start + header.start..start,
                legends: Legends::default(),
            });
        }
        spared.push(Zone {
            span: start..span.end,
            legends,
        });
    }
    (spared.len() > zones.len()).then_some(spared)
}

/// The lines of numbers that no single slip could have made of a row like those beside them.
fn headers(text: &str, legends: Legends) -> Vec<Span> {
    let is_mapped = |character| legends.get(character).is_some();
    let mut headers = Vec::new();
    if !" 0123456789".contains(is_mapped) {
        return headers;
    }
    let mut lines = line_spans(text).filter(|line| !line.is_empty()).peekable();
    let mut row_above = None;
    while let Some(span) = lines.next() {
        let line = &text[span.clone()];
        let numbers = line.split_ascii_whitespace();
        let is_numbers = line
            .bytes()
            .all(|c| c.is_ascii_digit() || c == b' ' || c == b'\t');
        let count = if is_numbers { numbers.count() } else { 0 };
        // A size is compared with its board later. Other numbers may not be the board's floor.
        let draws_floor = |c: char| c != ' ' && legends.get(c).and_then(alphabet::floor).is_some();
        let may_be_header = count == 2 || count > 0 && !line.contains(draws_floor);
        let is_like = |row: &Span| text[row.clone()].chars().count().abs_diff(line.len()) <= 1;
        // A short number may well be as long as the number on the next line.
        let is_short = count == 1 && line.len() <= 3;
        let is_like_next = lines.peek().is_none_or(|next| is_like(next) && !is_short);
        if may_be_header && !is_like_next && !row_above.as_ref().is_some_and(is_like) {
            headers.extend(line.contains(is_mapped).then_some(span));
            row_above = None;
        } else {
            row_above = Some(span);
        }
    }
    headers
}
