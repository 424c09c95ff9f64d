//! What holds for the printed tiles, which would show a slip in a drawing.

use std::collections::HashSet;

use ricochet_robot::{
    Board, Cell, Color, Direction, Game, Shape, Slant, Tile, game_board, game_targets,
};

fn board_of(tiles: [Tile; 4]) -> Board {
    let corner = Cell::new(0, 0);
    game_board(&Game::new(tiles, &[(Color::Red, corner)], (corner, None), true).unwrap())
}

fn tile(id: &str) -> Tile {
    Tile::from_id(id).unwrap()
}

#[test]
fn the_sides_are_named_in_the_order_of_their_digits() {
    for (digit, tile) in Tile::all().enumerate() {
        let side = ["a", "b", "c", "d"][digit / 4];
        assert_eq!(tile.id(), format!("{}-{side}", tile.color()));
        assert_eq!(tile.has_deflectors(), side == "d");
        let editions = [["1999", "third", "2013"].as_slice(), &["2003", "2013"]][digit / 8];
        assert_eq!(tile.editions().collect::<Vec<_>>(), editions);
    }
    assert_eq!(Tile::from_id("green"), None);
}

#[test]
fn every_real_board_has_17_different_targets() {
    let all: Vec<Tile> = Tile::all().collect();
    for sides in 0..256 {
        let tiles = std::array::from_fn(|color| all[color + 4 * (sides >> (2 * color) & 3)]);
        let targets = game_targets(tiles);
        let kinds: HashSet<_> = targets.iter().map(|t| (t.color(), t.shape())).collect();
        assert_eq!((targets.len(), kinds.len()), (17, 17));
        assert!(kinds.contains(&(None, Shape::Vortex)));
    }
}

#[test]
fn every_target_lies_in_a_corner_however_its_tile_is_turned() {
    for tile in Tile::all() {
        let board = board_of([tile; 4]);
        let walls: HashSet<_> = board.walls().map(|w| (w.cell(), w.side())).collect();
        for cell in game_targets([tile; 4]).iter().map(|target| target.cell()) {
            let left = Cell::new(cell.row(), cell.col() - 1);
            let above = Cell::new(cell.row() - 1, cell.col());
            let has = |at, side| walls.contains(&(at, side));
            assert!(has(cell, Direction::Right) != has(left, Direction::Right));
            assert!(has(cell, Direction::Down) != has(above, Direction::Down));
        }
        let centre = [(7, 7), (7, 8), (8, 7), (8, 8)].map(|(row, col)| Cell::new(row, col));
        assert!(board.blocks().eq(centre));
    }
}

#[test]
fn a_quarter_turn_swaps_the_slants() {
    let board = board_of(["green-d", "green-d", "red-a", "red-a"].map(tile));
    let green = board
        .deflectors()
        .filter(|d| d.color() == Some(Color::Green));
    let found: Vec<_> = green.map(|d| (d.cell(), d.slant())).collect();
    let expected = [
        (Cell::new(1, 4), Slant::Slash),
        (Cell::new(4, 14), Slant::Backslash),
    ];
    assert_eq!(found, expected);
}
