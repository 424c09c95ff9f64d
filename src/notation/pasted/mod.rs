//! Finds the boards in normalised text, whatever surrounds them.
//!
//! ```text
//! scan    cuts the text into strings, lists, drawings and lines, each of which may give rows
//! group   keeps neighbouring rows together, cuts where a second board starts, and collects boards
//! board   decides which rows of a group are the board's, reads them, and checks their pattern
//! ```
//!
//! Each stage calls only the next, and all share `row`, `sketch` and `words`. Doubt counts towards
//! a row, so that a wrong guess ends in an error; `board::pattern` catches those that did not.

mod board;
mod group;
mod row;
mod scan;
mod sketch;
mod words;

use super::Found;
use super::fault::Read;

/// `space` tells what the legend has made of a space at some place.
pub fn read(text: &[u8], space: &dyn Fn(usize) -> u8, only_one: bool) -> Read<Vec<Found>> {
    let mut chain = group::Chain::new(text, space, only_one);
    scan::scan(text, &mut chain)?;
    chain.finish()
}
