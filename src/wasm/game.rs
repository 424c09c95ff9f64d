//! The functions that `js/game.js` calls. That file has the layouts of the numbers.

use wasm_bindgen::prelude::*;

use super::{Outcome, errors, output};
use crate::{Cell, Color, Game, Tile};

fn color_number(color: Option<Color>) -> u32 {
    color.map_or(Color::ALL.len() as u32, |color| color as u32)
}

fn piece_numbers(cell: Cell, color: Option<Color>) -> [u32; 3] {
    [cell.row as u32, cell.col as u32, color_number(color)]
}

fn piece(numbers: &[u32]) -> (Cell, Option<Color>) {
    let cell = Cell::new(numbers[0] as usize, numbers[1] as usize);
    (cell, Color::ALL.get(numbers[2] as usize).copied())
}

fn tiles(numbers: &[u32]) -> [Tile; 4] {
    std::array::from_fn(|index| Tile::from_digit(numbers[index] as u8))
}

fn game(numbers: &[u32]) -> Outcome<Game> {
    let robots: Vec<_> = (numbers[8..].chunks(3).map(piece))
        .filter_map(|(cell, color)| Some((color?, cell)))
        .collect();
    let (deflectors, target) = (numbers[4] != 0, piece(&numbers[5..]));
    Ok(Game::new(tiles(numbers), &robots, target, deflectors)?)
}

#[wasm_bindgen(js_name = parseGame)]
pub fn parse_game(id: &str) -> Outcome<Vec<u32>> {
    let game = crate::parse_game(id).map_err(|error| errors::in_text(&error, id))?;
    let mut numbers = game.tiles().map(|tile| tile.digit().into()).to_vec();
    numbers.push(game.has_deflectors().into());
    numbers.extend(piece_numbers(game.target(), game.target_color()));
    for (color, cell) in game.robots() {
        numbers.extend(piece_numbers(cell, Some(color)));
    }
    Ok(numbers)
}

#[wasm_bindgen(js_name = formatGame)]
pub fn format_game(numbers: &[u32]) -> Outcome<String> {
    Ok(crate::format_game(&game(numbers)?)?)
}

#[wasm_bindgen(js_name = gameBoard)]
pub fn game_board(numbers: &[u32]) -> Outcome<JsValue> {
    Ok(output::board(&crate::game_board(&game(numbers)?)))
}

#[wasm_bindgen(js_name = gameTiles)]
pub fn game_tiles() -> String {
    let mut text = String::new();
    for tile in Tile::all() {
        let deflectors = if tile.has_deflectors() { "1" } else { "0" };
        let words = [tile.id(), tile.color().as_str(), deflectors];
        for word in words.into_iter().chain(tile.editions()) {
            text.extend([word, " "]);
        }
        text.push('\n');
    }
    text
}

#[wasm_bindgen(js_name = gameTargets)]
pub fn game_targets(numbers: &[u32]) -> Vec<u32> {
    let mut targets = Vec::new();
    for target in crate::game_targets(tiles(numbers)) {
        targets.extend(piece_numbers(target.cell(), target.color()));
        targets.push(target.shape() as u32);
    }
    targets
}
