//! Positions with known answers. `moves` is without the must-turn rule, and `mustTurn` with it.
//!
//! The `plain` answers are those of `DriftingDroids`, with an unsound shortcut of its must-turn search
//! switched off. The `deflect` ones are those of Kevin Cox's solver, confirmed by a plain search.
//! The `hardvortex` ones are the best of one search for each robot. Cox's solver confirms the
//! benchmark's each time that runs.

use ricochet_robot::{Rules, SearchOptions, format_game, game_board, parse_game, path, replay};
use serde_json::Value;

const POSITIONS: &str = include_str!("positions.jsonl");

fn check(lines: &str, is_wanted: impl Fn(&str) -> bool) -> usize {
    let mut count = 0;
    for line in lines.lines() {
        let position: Value = serde_json::from_str(line).unwrap();
        let [name, id] = ["id", "game"].map(|key| position[key].as_str().unwrap());
        if !is_wanted(name) {
            continue;
        }
        count += 1;
        let game = parse_game(id).unwrap();
        assert_eq!(format_game(&game).unwrap(), id);
        let board = game_board(&game);
        for (key, must_turn) in [("moves", false), ("mustTurn", true)] {
            let Some(expected) = position[key].as_i64() else {
                continue;
            };
            let rules = Rules::new().must_turn(must_turn);
            let found = path(&board, SearchOptions::new().rules(rules)).unwrap();
            let length = found.as_ref().map(Vec::len);
            assert_eq!(length, usize::try_from(expected).ok(), "{name}: {key}");
            let Some(moves) = found else { continue };
            let steps = moves.iter().map(|step| (step.robot(), step.direction()));
            let played = replay(&board, steps, rules).unwrap();
            assert!(played.solved() && played.moves() == moves, "{name}: {key}");
        }
    }
    count
}

#[test]
fn ordinary_positions_give_their_answers() {
    assert!(check(POSITIONS, |name| !name.starts_with("hard")) > 250);
}

#[test]
fn every_hard_position_gives_its_answer() {
    assert_eq!(check(POSITIONS, |name| name.starts_with("hard")), 71);
}

#[test]
fn the_benchmarks_hard_positions_give_their_answers() {
    assert_eq!(check(include_str!("../../bench/hard.jsonl"), |_| true), 56);
}
