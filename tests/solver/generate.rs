//! `generate`.

use std::collections::HashSet;

use ricochet_robot::{
    Board, Cell, Direction, GenerateError, Request, Rules, SearchLimitCode, Style, explore, format,
    generate, solve,
};

use crate::{boards::options, naive::Naive};

fn boards(request: impl Fn(&str) -> Request, goal_stops: bool) -> impl Iterator<Item = Board> {
    (0..6).map(move |seed| generate(&request(&seed.to_string()), options(goal_stops)).unwrap())
}

/// Both styles under both rules.
fn variants() -> impl Iterator<Item = (Style, bool)> {
    [Style::Blocks, Style::Walls]
        .into_iter()
        .flat_map(|style| [(style, false), (style, true)])
}

#[test]
fn the_shortest_solution_is_exactly_as_long_as_asked() {
    for (style, goal_stops) in variants() {
        for (height, width, moves) in [
            (1, 1, 0),
            (1, 6, 1),
            (2, 9, 2),
            (9, 9, 0),
            (6, 7, 5),
            (12, 12, 16),
            (9, 40, 30),
        ] {
            for board in boards(
                |seed| Request::new(height, width, moves, seed).style(style),
                goal_stops,
            ) {
                assert_eq!(
                    (board.height(), board.width(), board.robots().count()),
                    (height, width, 1)
                );
                assert_eq!(
                    Naive::new(&board, goal_stops).solve(),
                    Some(moves),
                    "{board}"
                );
            }
        }
    }
}

#[test]
fn helpers_must_move_from_five_moves_on() {
    for (style, goal_stops) in variants() {
        for (helpers, moves) in [(1, 0), (1, 9), (2, 5), (2, 8), (3, 6), (9, 2)] {
            let request = |seed: &str| {
                Request::new(8, 8, moves, seed)
                    .style(style)
                    .helpers(helpers)
            };
            for board in boards(request, goal_stops) {
                let naive = Naive::new(&board, goal_stops);
                assert_eq!(
                    (naive.start.len(), naive.solve()),
                    (helpers + 1, Some(moves)),
                    "{board}"
                );
                assert!(
                    moves < 5 || naive.solve_from(naive.start.clone(), 1) != Some(moves),
                    "{board}"
                );
            }
        }
    }
}

#[test]
fn no_dead_ends_keeps_the_goal_in_reach() {
    for (style, goal_stops) in variants() {
        let request = |seed: &str| {
            Request::new(12, 12, 14, seed)
                .style(style)
                .no_dead_ends(true)
        };
        for board in boards(request, goal_stops) {
            let naive = Naive::new(&board, goal_stops);
            assert_eq!(naive.solve(), Some(14));
            for &rest in explore(&board, Rules::new().goal_stops(goal_stops)).order() {
                assert!(
                    naive.solve_from(vec![rest as usize], 1).is_some(),
                    "{rest}\n{board}"
                );
            }
        }
    }
}

#[test]
fn walls_look_like_the_board_game() {
    for board in boards(
        |seed| {
            Request::new(16, 16, 12, seed)
                .style(Style::Walls)
                .helpers(3)
        },
        false,
    ) {
        assert_eq!(solve(&board, options(false)), Ok(Some(12)));
        let centre = [(7, 7), (7, 8), (8, 7), (8, 8)].map(|(row, col)| Cell::new(row, col));
        assert!(board.blocks().eq(centre));

        let walls: HashSet<_> = board
            .walls()
            .map(|wall| (wall.cell().row(), wall.cell().col(), wall.side()))
            .collect();
        let is_corner = |row: usize, col: usize| {
            [row - 1, row]
                .iter()
                .any(|&row| walls.contains(&(row, col, Direction::Down)))
                && [col - 1, col]
                    .iter()
                    .any(|&col| walls.contains(&(row, col, Direction::Right)))
        };
        assert!(is_corner(board.goal().row(), board.goal().col()), "{board}");
        let mut corners = 0;
        for (top, left) in [(1, 1), (1, 8), (8, 1), (8, 8)] {
            let in_quarter = (0..49)
                .filter(|at| is_corner(top + at / 7, left + at % 7))
                .count();
            assert!((3..=4).contains(&in_quarter), "{board}");
            corners += in_quarter;
        }
        let stubs = walls.iter().filter(|(row, col, side)| match side {
            Direction::Right => row % 15 == 0,
            _ => col % 15 == 0,
        });
        assert_eq!(
            (stubs.count(), walls.len()),
            (8, 8 + 2 * corners),
            "{board}"
        );
    }
}

#[test]
fn seeds_give_different_boards() {
    let different: HashSet<_> = boards(|seed| Request::new(10, 10, 12, seed), false).collect();
    assert_eq!(different.len(), 6);
}

/// The package's tests read the same file, so that a seed means the same natively and in wasm.
#[test]
fn seeds_give_the_recorded_boards() {
    let cases: Vec<serde_json::Value> =
        serde_json::from_str(include_str!("../seeds.json")).unwrap();
    assert!(cases.len() >= 4);
    for case in cases {
        let fields = &case["options"];
        let count = |name: &str| fields[name].as_u64().unwrap_or(0) as usize;
        let request = Request::new(
            count("height"),
            count("width"),
            count("moves"),
            fields["seed"].as_str().unwrap(),
        )
        .helpers(count("helpers"))
        .style(if fields["style"] == "walls" {
            Style::Walls
        } else {
            Style::Blocks
        })
        .no_dead_ends(fields["noDeadEnds"] == true);
        let board = generate(&request, options(fields["goalStops"] == true)).unwrap();
        assert_eq!(serde_json::json!(format(&board)), case["board"], "{fields}");
    }
}

#[test]
fn an_impossible_request_is_not_found() {
    for request in [
        Request::new(3, 3, 50, ""),
        Request::new(2, 2, 3, ""),
        Request::new(1, 2, 1, "").helpers(2),
    ] {
        let Err(GenerateError::Limit(error)) = generate(&request, options(false)) else {
            panic!("{request:?}");
        };
        assert_eq!(
            (error.code(), error.at_least()),
            (SearchLimitCode::NotFound, 0)
        );
    }
}

#[test]
fn a_request_out_of_range_is_refused() {
    let request = |height, width| Request::new(height, width, 3, "");
    for request in [
        request(0, 5),
        request(usize::MAX, usize::MAX),
        request(5, 5).helpers(10),
        request(300, 300).helpers(1),
        request(5, 5).helpers(1).no_dead_ends(true),
    ] {
        assert!(matches!(
            generate(&request, options(false)),
            Err(GenerateError::Argument(_))
        ));
    }
}
