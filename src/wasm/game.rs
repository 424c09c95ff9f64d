//! The board game's positions, tiles and targets.

use serde::{Deserialize, Serialize, de::IgnoredAny};
use wasm_bindgen::prelude::*;

use super::{
    Outcome, board, errors,
    fault::Fault,
    host,
    numbers::Coordinate,
    places::{CellObject, Place},
    source,
    strict::{self, Raw},
    to_js,
    words::{ByName, Word},
};
use crate::{Cell, Color, Game, Tile};

#[derive(Deserialize, Serialize)]
struct GameObject<Tiles> {
    tiles: Tiles,
    robots: ByName<Color, CellObject>,
    target: GoalObject,
    deflectors: Option<bool>,
}

/// The target in play. One of `gameTargets` serves as it is, with its shape.
#[derive(Deserialize, Serialize)]
struct GoalObject {
    row: Coordinate,
    col: Coordinate,
    color: Word<Option<Color>>,
    #[serde(skip_serializing, rename = "shape")]
    _shape: IgnoredAny,
}

#[derive(Serialize)]
struct TargetObject {
    row: usize,
    col: usize,
    color: Word<Option<Color>>,
    shape: &'static str,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct TileObject {
    id: &'static str,
    color: Word<Color>,
    editions: Vec<&'static str>,
    has_deflectors: bool,
}

fn read_tiles(value: &JsValue) -> Result<[Tile; 4], Fault> {
    let fault = || Fault::wrong_type("four tile ids").about(value);
    let list = strict::array(value).ok().filter(|list| list.length() == 4);
    let tiles = strict::read_items(list.ok_or_else(fault)?, |id| {
        Ok(strict::read::<Word<Tile>>(id)?.0)
    })?;
    tiles.try_into().map_err(|_| fault())
}

fn read_game(value: &JsValue) -> Outcome<Game> {
    if !host::is_record(value) {
        return Err((Fault::wrong_type("an object").about(value)).in_argument("The game"));
    }
    let game: GameObject<Raw> = strict::read(value).map_err(|fault| fault.in_board("game"))?;
    let tiles =
        read_tiles(&game.tiles.0).map_err(|fault| fault.in_member("tiles").in_board("game"))?;
    let robots: Vec<_> = (game.robots.0.iter())
        .map(|&(color, place)| (color, place.cell()))
        .collect();
    let GoalObject {
        row, col, color, ..
    } = game.target;
    let target = (Cell::new(row.0, col.0), color.0);
    let deflectors = game.deflectors.unwrap_or_default();
    Ok(Game::new(tiles, &robots, target, deflectors)?)
}

#[wasm_bindgen(js_name = parseGame)]
pub fn parse_game(id: &JsValue) -> Outcome<JsValue> {
    let id = source::text(id, "The game ID")?;
    let game = crate::parse_game(&id).map_err(|error| errors::in_text(&error, &id))?;
    let robots = game.robots().map(|(color, cell)| (color, cell.into()));
    let CellObject { row, col } = game.target().into();
    Ok(to_js(&GameObject {
        tiles: game.tiles().map(Word),
        robots: ByName(robots.collect()),
        target: GoalObject {
            row,
            col,
            color: Word(game.target_color()),
            _shape: IgnoredAny,
        },
        deflectors: Some(game.has_deflectors()),
    }))
}

#[wasm_bindgen(js_name = formatGame)]
pub fn format_game(game: &JsValue) -> Outcome<JsValue> {
    Ok(crate::format_game(&read_game(game)?)?.into())
}

#[wasm_bindgen(js_name = gameBoard)]
pub fn game_board(game: &JsValue) -> Outcome<JsValue> {
    Ok(board::write(&crate::game_board(&read_game(game)?)))
}

#[wasm_bindgen(js_name = gameTiles)]
pub fn game_tiles() -> JsValue {
    let tiles = Tile::all().map(|tile| TileObject {
        id: tile.id(),
        color: Word(tile.color()),
        editions: tile.editions().collect(),
        has_deflectors: tile.has_deflectors(),
    });
    to_js(&tiles.collect::<Vec<_>>())
}

#[wasm_bindgen(js_name = gameTargets)]
pub fn game_targets(tiles: &JsValue) -> Outcome<JsValue> {
    let tiles = read_tiles(tiles).map_err(|fault| fault.in_board("tiles"))?;
    let targets = (crate::game_targets(tiles).into_iter()).map(|target| TargetObject {
        row: target.cell().row,
        col: target.cell().col,
        color: Word(target.color()),
        shape: target.shape().as_str(),
    });
    Ok(to_js(&targets.collect::<Vec<_>>()))
}
