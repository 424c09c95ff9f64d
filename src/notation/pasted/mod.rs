//! Finds the boards in normalised text, whatever surrounds them.
//!
//! ```text
//! scan      cuts the text into strings, lists, drawings and lines; each may give rows
//! chain     keeps neighbouring rows together, and cuts where a second board starts
//! extent    decides which rows at the ends are the board's, and which are titles or answers
//! block     reads those rows, and weighs how surely they are meant as a board
//! table     tries them with and without what may be labels; two valid readings are an error
//! finds     collects the boards, and refuses rows that are left over beside one
//! ```
//!
//! Doubt always counts towards a row: a wrong guess then ends in an error, not in another board.

mod block;
mod chain;
mod extent;
mod finds;
mod gap;
mod kind;
mod line;
mod list;
mod margin;
mod row;
mod scan;
mod sketch;
mod spread;
mod style;
mod table;
mod tally;
mod words;

use super::{Found, fault::Read};

/// `space` tells what the legend has made of a space at some place.
pub fn read(text: &[u8], space: &dyn Fn(usize) -> u8, only_one: bool) -> Read<Vec<Found>> {
    let mut chain = chain::Chain::new(text, space, finds::Finds::new(text, only_one));
    scan::scan(text, &mut chain)?;
    chain.finds.finish()
}
