//! A judge's header, such as `2 4 3 10`, holds numbers even if the legend makes cells of digits.

use super::{
    Span,
    characters::{is_space, run_length},
    exact::outline::line_at,
    legend::Legends,
    normalise::Zone,
};
use crate::alphabet;

/// The zones with no legend on each header, if there is any.
pub fn spare_headers<'a>(text: &str, zones: &[Zone<'a>]) -> Option<Vec<Zone<'a>>> {
    let mut spared = Vec::new();
    for &Zone { ref span, legends } in zones {
        let (text, mut start) = (&text[..span.end], span.start);
        let mut end_zone = |end, legends| {
            spared.push(Zone {
                span: std::mem::replace(&mut start, end)..end,
                legends,
            });
        };
        let maps_numbers = b" 0123456789"
            .iter()
            .any(|&byte| legends.get(byte.into()).is_some());
        let (mut above, mut line) = (None, next_line(text, span.start).filter(|_| maps_numbers));
        while let Some(this) = line {
            line = next_line(text, this.end);
            if is_header(text, &this, [above.take(), line.clone()], legends) {
                end_zone(this.start, legends);
                end_zone(this.end, Legends::default());
            } else {
                above = Some(this);
            }
        }
        end_zone(span.end, legends);
    }
    (spared.len() > zones.len()).then_some(spared)
}

/// The first line from `at` on that is not empty.
fn next_line(text: &str, at: usize) -> Option<Span> {
    let breaks = run_length(&text.as_bytes()[at..], |byte| {
        byte == b'\n' || byte == b'\r'
    });
    Some(line_at(text, at + breaks)?.0).filter(|line| !line.is_empty())
}

/// Whether it holds numbers, and no single slip could have made it of a row like those beside it.
fn is_header(text: &str, line: &Span, [above, below]: [Option<Span>; 2], legends: Legends) -> bool {
    let (mut numbers, mut draws_floor, mut in_number) = (0, false, false);
    for &byte in &text.as_bytes()[line.clone()] {
        if !byte.is_ascii_digit() && !is_space(byte) {
            return false;
        }
        numbers += usize::from(!is_space(byte) && !in_number);
        in_number = !is_space(byte);
        draws_floor |= in_number && legends.get(byte.into()).and_then(alphabet::floor).is_some();
    }
    let is_like = |row: Span| text[row].chars().count().abs_diff(line.len()) <= 1;
    // A size is compared with its board later. Other numbers may not be the board's floor.
    let may_be_header = numbers == 2 || numbers > 0 && !draws_floor;
    // A short number may well be as long as the number on the next line.
    let is_short = numbers == 1 && line.len() <= 3;
    may_be_header
        && below.is_some_and(|row| is_short || !is_like(row))
        && !above.is_some_and(is_like)
}
