//! Pastes in every mix of a cell style and a margin, with one slip or none.

use rand::{RngExt, seq::IndexedRandom};
use rand_pcg::Pcg64;

/// A row (`$` is its cells), a cell, and what comes between cells. The last is in lower case.
const STYLES: [[&str; 3]; 7] = [
    ["$", "$", ""],
    ["$", "$", " "],
    ["$", "$", ","],
    ["$", "$", "\t"],
    ["\"$\"", "$", ""],
    ["$", "\"$\"", ","],
    ["$", "$", ""],
];

/// `$` is the row, `%` its number, `~` that number right-aligned, and `^` its letter.
const MARGINS: [&str; 28] = [
    "$",
    "    $",
    "% $",
    "%  $",
    "~ $",
    "%. $",
    "%) $",
    "%: $",
    "%\t$",
    "~ | $",
    "[%] $",
    "(%) $",
    "^ $",
    "^: $",
    "^) $",
    "Row %: $",
    "row % $",
    "%행: $",
    "- $",
    "* $",
    "• $",
    "> $",
    "// $",
    "# $",
    "-- $",
    "$ // note",
    "$  # row %",
    "%: $  <- here",
];

/// Every punctuation mark and letter that is no cell.
pub fn random_slip(rng: &mut Pcg64) -> char {
    let is_mark = rng.random();
    let is_slip = |c: &char| {
        let is_letter = c.is_alphabetic() && !"DRGdrg".contains(*c);
        if is_mark {
            c.is_ascii_punctuation() && *c != '.'
        } else {
            is_letter
        }
    };
    let slips: Vec<char> = ('!'..='~').chain(['é', '가']).filter(is_slip).collect();
    *slips.choose(rng).unwrap()
}

/// The rows in a random style and margin. Their numbers often gain a digit on the way.
pub fn random_paste(rng: &mut Pcg64, rows: &[String]) -> String {
    let style = rng.random_range(0..STYLES.len());
    let [whole, each, between] = STYLES[style];
    let margin = MARGINS.choose(rng).unwrap();
    let first = *[0, 1, 1, 8, 9, 98].choose(rng).unwrap();
    let write = |(row, (number, letter)): (&String, (usize, char))| {
        let is_lower = style == STYLES.len() - 1;
        let row = if is_lower {
            row.to_lowercase()
        } else {
            row.clone()
        };
        let cells: Vec<String> = row
            .chars()
            .map(|cell| each.replace('$', &cell.to_string()))
            .collect();
        margin
            .replace('%', &number.to_string())
            .replace('~', &format!("{number:3}"))
            .replace('^', &letter.to_string())
            .replace('$', &whole.replace('$', &cells.join(between)))
    };
    let lines: Vec<String> = rows.iter().zip((first..).zip('A'..)).map(write).collect();
    lines.join("\n")
}
