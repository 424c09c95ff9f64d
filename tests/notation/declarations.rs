//! Boards with `@` lines.

use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg64;
use ricochet_robot::{
    Board, BoardErrorCode, Cell, Color, Detail, Rules, Slant, format, parse, parse_all,
    parse_matrix, parse_rows,
};

use crate::{
    properties::assert_none,
    writers::{Extras, random_board},
};

/// Each of land, holes, deflectors, colors and the three rules is in about half of them.
fn board_of_any_mix(rng: &mut Pcg64) -> Board {
    let plain = random_board(rng, 1, Extras::All);
    let mut builder = Board::builder(plain.height(), plain.width()).unwrap();
    let [has_land, has_holes, has_deflectors, has_colors] = rng.random::<[bool; 4]>();
    let color = |rng: &mut Pcg64| Color::ALL.get(rng.random_range(0..6)).copied();
    builder.goal(plain.goal());
    for wall in plain.walls() {
        builder.wall(wall.cell(), wall.side());
    }
    for (robot, cell) in plain.robots() {
        builder.robot(robot, cell);
        if let Some(color) = color(rng).filter(|_| has_colors) {
            builder.color(robot, color);
        }
    }
    for index in 0..plain.height() * plain.width() {
        let cell = Cell::new(index / plain.width(), index % plain.width());
        let is_free = cell != plain.goal() && plain.robots().all(|(_, other)| other != cell);
        let slant = *[Slant::Slash, Slant::Backslash].choose(rng).unwrap();
        match rng.random_range(0..5) {
            _ if plain.blocks().any(|block| block == cell) => builder.block(cell),
            0 if has_land => builder.land(cell),
            1 if has_holes && is_free => builder.hole(cell),
            2 if has_deflectors && is_free => builder.deflector(cell, slant, color(rng)),
            _ => continue,
        };
    }
    let rules = Rules::new().goal_stops(rng.random());
    builder.rules(rules.must_turn(rng.random()).any_robot(rng.random()));
    builder.build().unwrap()
}

#[test]
fn every_mix_of_floors_colors_and_rules_reads_back() {
    let mut rng = Pcg64::seed_from_u64(11);
    let mut failures = Vec::new();
    for round in 0..8000 {
        let board = match round % 2 {
            0 => board_of_any_mix(&mut rng),
            _ => random_board(&mut rng, 1, Extras::All),
        };
        let lines = format(&board);
        let matrix: Vec<Vec<&str>> = lines
            .iter()
            .map(|line| line.split_inclusive(|_| true).collect())
            .collect();
        let matrix: Vec<&[&str]> = matrix.iter().map(Vec::as_slice).collect();
        let reads = [
            parse_rows(&lines),
            parse_matrix(&matrix),
            parse(&board.to_string()),
            parse(&(lines.join("\r\n") + "\r\n")),
            parse(&serde_json::to_string(&lines).unwrap()),
            parse(&serde_json::to_string_pretty(&lines).unwrap()),
        ];
        for (way, read) in reads.into_iter().enumerate() {
            if read.as_ref() != Ok(&board) {
                failures.push(format!("{way} {lines:?}: {:?}", read.map(|it| format(&it))));
            }
        }
    }
    assert_none(failures);
}

#[test]
fn several_boards_each_keep_their_own_lines() {
    let mut rng = Pcg64::seed_from_u64(12);
    let mut failures = Vec::new();
    for round in 0..6000 {
        let boards = [(); 3].map(|()| match round % 2 {
            0 => board_of_any_mix(&mut rng),
            _ => random_board(&mut rng, 1, Extras::All),
        });
        let text = boards.each_ref().map(ToString::to_string).join("\n\n");
        let read = parse_all(&text);
        if read.as_deref() != Ok(&boards) {
            failures.push(format!("{text:?}: {:?}", read.map(|boards| boards.len())));
        }
    }
    assert_none(failures);
}

#[test]
fn a_wrong_word_is_named_with_its_place() {
    let text = "보드\nR.G\n@rules must-turn goal-stop";
    let error = parse(text).unwrap_err();
    assert_eq!(error.offset(), text.find("goal-stop"));
    assert_eq!(error.found(), Some(&Detail::Text("goal-stop".into())));
    assert!(error.to_string().contains("goal-stops, must-turn"));

    let error = parse_rows(&["R.G", "@colors 2=red"]).unwrap_err();
    assert_eq!(error.code(), BoardErrorCode::InvalidBoard);
    assert_eq!(error.offset(), None);
}

#[test]
fn an_error_in_the_rows_points_past_the_lines_above_them() {
    let text = "@legend S=R\n@rules goal-stops\nS..\n.xG";
    assert_eq!(parse(text).unwrap_err().offset(), text.find('x'));
}
