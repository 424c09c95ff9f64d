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
mod emphasis;
mod group;
mod row;
mod scan;
mod sketch;
mod words;

use super::Found;
use super::fault::Read;
use super::normalise::LegendMap;

pub fn read(text: &[u8], legends: LegendMap, only_one: bool) -> Read<Vec<Found>> {
    let as_written = find(text, legends, only_one);
    match emphasis::Unmarked::of(text) {
        Some(unmarked) => unmarked.choose(as_written, find(&unmarked.text, legends, only_one)),
        None => as_written,
    }
}

fn find(text: &[u8], legends: LegendMap, only_one: bool) -> Read<Vec<Found>> {
    let mut chain = group::Chain::new(text, legends, only_one);
    scan::scan(text, &mut chain)?;
    chain.finish()
}
