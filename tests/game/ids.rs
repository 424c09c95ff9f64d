//! Reading and writing game IDs.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use ricochet_robot::{
    BoardErrorCode, Cell, Color, Detail, Game, Robot, Tile, format_game, game_board, parse_game,
};

const ID: &str = "0765+42+2E21BD0F+93";

#[test]
fn an_id_is_read_in_either_case_and_with_spaces() {
    let game = parse_game(ID).unwrap();
    let tiles = ["green-a", "yellow-b", "red-b", "blue-b"];
    assert_eq!(game.tiles().map(Tile::id), tiles);
    assert_eq!(
        game.robots().nth(3),
        Some((Color::Yellow, Cell::new(0, 15)))
    );
    assert_eq!(game.target(), Cell::new(9, 3));
    for text in ["0765 42 2e21bd0f 93", " 0765 + 42 + 2E21BD0F + 93\r\n"] {
        assert_eq!(parse_game(text).as_ref(), Ok(&game));
    }
}

#[test]
fn r_is_the_targets_robot_and_the_others_keep_their_order() {
    use Color::{Blue, Green, Red, Silver, Yellow};
    for (id, colors, is_vortex) in [
        (ID, [Blue, Red, Green, Yellow].as_slice(), false),
        ("0765+4F+2E21BD0F+93", &[Red, Green, Blue, Yellow], true),
        (
            "0765+54+2E21BD0F00+93",
            &[Silver, Red, Green, Blue, Yellow],
            false,
        ),
    ] {
        let board = game_board(&parse_game(id).unwrap());
        let found = board.robots().filter_map(|(robot, _)| board.color(robot));
        assert_eq!(found.collect::<Vec<_>>(), colors);
        assert!(board.rules().has_must_turn());
        assert_eq!(board.rules().has_any_robot(), is_vortex);
    }
}

#[test]
fn deflectors_are_in_play_only_with_the_word() {
    for (ending, count) in [("", 0), (" deflectors", 8), ("+Deflectors", 8)] {
        let game = parse_game(&format!("FCDE+50+5A53F8CF52+C4{ending}")).unwrap();
        assert_eq!(game_board(&game).deflectors().count(), count);
    }
}

#[test]
fn an_error_names_the_damaged_part_and_points_at_it() {
    for (id, part, offset, found) in [
        ("", "ends before the tiles", 0, ""),
        ("07G5+42+2E21BD0F+93", "for the tiles", 0, "07G5"),
        ("076é+42+2E21BD0F+93", "for the tiles", 0, "076é"),
        ("0765+62+2E21BD0F+93", "for the number of robots.", 5, "6"),
        ("0765+44+2E21BD0F+93", "for the target's color", 6, "4"),
        (
            "0765+52+2E21BD0F+93",
            "robots' cells. Give 10",
            8,
            "2E21BD0F",
        ),
        ("0765+42+2E21BD0F", "ends before the target's cell", 16, ""),
        ("0765+42+2E21BD0F+931", "for the target's cell", 17, "931"),
        (
            "0765+42+2E21BD0F+93 deflector",
            "its ending",
            20,
            "deflector",
        ),
        ("0765+42+2E2E210F+93", "green robot is on another", 10, "2E"),
        (
            "0765+42+2E21780F+93",
            "blue robot is on the centre",
            12,
            "78",
        ),
        ("0765+42+2E21BD0F+88", "target is on the centre", 17, "88"),
        (
            "C765+42+1421BD0F+93 deflectors",
            "red robot is on a deflector",
            8,
            "14",
        ),
    ] {
        let error = parse_game(id).unwrap_err();
        assert!(error.to_string().contains(part), "{id}: {error}");
        assert_eq!(error.code(), BoardErrorCode::InvalidBoard);
        assert_eq!(error.offset(), Some(offset), "{id}");
        assert_eq!(error.found(), Some(&Detail::Text(found.into())));
    }
}

#[test]
fn robots_may_skip_a_color_on_a_board_but_not_in_an_id() {
    let tiles = parse_game(ID).unwrap().tiles();
    let robots = [
        (Color::Blue, Cell::new(0, 0)),
        (Color::Silver, Cell::new(0, 1)),
    ];
    let game = Game::new(tiles, &robots, (Cell::new(1, 1), None), false).unwrap();
    assert_eq!(game_board(&game).color(Robot::R), Some(Color::Blue));
    assert!(format_game(&game).unwrap_err().to_string().contains("red"));
    assert!(Game::new(tiles, &robots, (Cell::new(1, 1), Some(Color::Red)), false).is_err());
    assert!(Game::new(tiles, &robots, (Cell::new(16, 1), None), false).is_err());
}

#[test]
fn a_changed_id_is_refused_or_has_a_board_and_reads_back() {
    let rng = &mut Pcg32::seed_from_u64(1);
    let characters: Vec<char> = "0123456789ABCDEF+ xé".chars().collect();
    let mut accepted = 0;
    for _ in 0..5000 {
        let mut id: Vec<char> = "FCDE+50+5A53F8CF52+C4 deflectors".chars().collect();
        for _ in 0..rng.random_range(1..4) {
            id[rng.random_range(0..22)] = characters[rng.random_range(0..characters.len())];
        }
        let id: String = id.into_iter().collect();
        match parse_game(&id) {
            Ok(game) => {
                assert_eq!(game_board(&game).goal(), game.target());
                assert_eq!(parse_game(&format_game(&game).unwrap()), Ok(game));
                accepted += 1;
            }
            Err(error) => assert!(id.is_char_boundary(error.offset().unwrap())),
        }
    }
    assert!(accepted > 1000);
}
