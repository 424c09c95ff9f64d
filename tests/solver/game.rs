//! `replay` and `explore`.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use ricochet_robot::{Direction, Robot, Rules, Verdict, explore, parse, replay};

use crate::{boards::random_board, naive::Naive};

#[test]
fn replay_agrees_with_the_naive_rules() {
    let rng = &mut Pcg32::seed_from_u64(1);
    for round in 0..2000 {
        let board = random_board(rng, 1 + round % 7, 1 + round % 5, round % 4);
        let goal_stops = rng.random();
        let naive = Naive::new(&board, goal_stops);
        let names: Vec<_> = board.robots().map(|(robot, _)| robot).collect();

        let (mut robots, mut moves, mut effective) = (naive.start.clone(), Vec::new(), 0);
        for _ in 0..12 {
            let (robot, direction) = (
                rng.random_range(0..names.len()),
                Direction::ALL[rng.random_range(0..4)],
            );
            let to = naive.stop(&robots, robot, direction);
            effective += usize::from(to != robots[robot]);
            robots[robot] = to;
            moves.push((names[robot], direction));
        }

        let played = replay(&board, moves, Rules::new().goal_stops(goal_stops)).unwrap();
        assert_eq!(
            Naive::new(played.board(), goal_stops).start,
            robots,
            "{board}"
        );
        assert_eq!(played.moves().len(), effective);
        assert_eq!(naive.play(&board, played.moves()), robots);
        assert_eq!(played.solved(), robots[0] == naive.goal);
    }
}

#[test]
fn replay_names_the_move_of_an_absent_robot() {
    let moves = [Robot::R, Robot::from_label('2').unwrap()].map(|robot| (robot, Direction::Up));
    let error = replay(&parse("R1G").unwrap(), moves, Rules::new()).unwrap_err();
    assert_eq!(
        error.to_string(),
        "moves[1] names robot 2, which is not on the board."
    );
}

#[test]
fn explore_agrees_with_a_naive_search() {
    let rng = &mut Pcg32::seed_from_u64(2);
    let mut verdicts = std::collections::HashSet::new();
    for round in 0..3000 {
        let board = random_board(rng, 1 + round % 13, 1 + round % 17, round % 3);
        let goal_stops = rng.random();
        let naive = Naive::new(&board, goal_stops);
        let cells = board.height() * board.width();

        let mut robots = naive.start.clone();
        let (mut distance, mut parent, mut passed) =
            (vec![-1; cells], vec![-1; cells], vec![0; cells]);
        let mut order = vec![robots[0]];
        (distance[robots[0]], passed[robots[0]]) = (0, 1);
        let mut head = 0;
        while let Some(&from) = order.get(head) {
            head += 1;
            robots[0] = from;
            for direction in Direction::ALL
                .into_iter()
                .filter(|_| !(goal_stops && from == naive.goal))
            {
                for cell in naive.track(&robots, 0, direction) {
                    passed[cell] = 1;
                }
                let to = naive.stop(&robots, 0, direction);
                if distance[to] < 0 {
                    (distance[to], parent[to]) = (distance[from] + 1, i32::try_from(from).unwrap());
                    order.push(to);
                }
            }
        }

        let found = explore(&board, Rules::new().goal_stops(goal_stops));
        assert_eq!(
            (found.distance(), found.parent(), found.passed()),
            (&*distance, &*parent, &*passed),
            "{board}"
        );
        assert!(found.order().iter().map(|&cell| cell as usize).eq(order));
        assert_eq!(
            found.verdict() == Verdict::Solvable,
            distance[naive.goal] >= 0
        );
        assert_eq!(
            found.verdict() == Verdict::NeverReaches,
            passed[naive.goal] == 0
        );
        verdicts.insert(found.verdict());
    }
    assert_eq!(verdicts.len(), 3);
}
