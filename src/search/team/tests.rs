//! The bounds and the search, against true distances over every position of small boards.

use std::collections::HashMap;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::*;
use crate::{SearchOptions, board::Grid};

/// A board with at most `most_cells` cells and `robots` robots, all on the goal's side.
fn random_board(rng: &mut Pcg32, most_cells: usize, robots: usize) -> Board {
    loop {
        let height = rng.random_range(1..=6);
        let mut grid = Grid::new(height, rng.random_range(1..=most_cells / height));
        let cell = |rng: &mut Pcg32, grid: &Grid| grid.cell(rng.random_range(0..grid.len()));
        for _ in 0..rng.random_range(0..=grid.len() / 3) {
            let (place, side) = (cell(rng, &grid), Direction::ALL[rng.random_range(0..4)]);
            if rng.random_ratio(1, 4) {
                grid.set_block(place, true);
            } else {
                grid.set_wall(place, side, true);
            }
        }
        let goal = cell(rng, &grid);
        let distances = Distances::new(&Terrain::new(&grid), grid.index(goal));
        let mut free: Vec<_> = (0..grid.len())
            .filter(|&index| distances.connects(index) && index != grid.index(goal))
            .collect();
        if free.len() >= robots {
            let mut board = Board {
                grid,
                robots: [None; Robot::COUNT],
                colors: [None; Robot::COUNT],
                rules: Rules::new(),
                goal,
            };
            for robot in 0..robots {
                let index = free.swap_remove(rng.random_range(0..free.len()));
                board.robots[robot] = Some(board.grid.cell(index));
            }
            return board;
        }
    }
}

fn position(board: &Board) -> Vec<u32> {
    let mut cells: Vec<_> = board
        .robots()
        .map(|(_, cell)| board.grid.index(cell) as u32)
        .collect();
    cells[1..].sort_unstable();
    cells
}

/// Every position that can be reached from the board's, the start first, each with its successors.
fn game_graph(board: &Board, rules: Rules) -> Vec<(Vec<u32>, Vec<usize>)> {
    let mut graph = vec![(position(board), Vec::new())];
    let mut numbers = HashMap::from([(position(board), 0)]);
    let mut scratch = board.clone();
    let mut head = 0;
    while head < graph.len() {
        let cells = graph[head].0.clone();
        for (mover, direction) in
            (0..cells.len()).flat_map(|mover| Direction::ALL.map(|way| (mover, way)))
        {
            for (robot, &cell) in cells.iter().enumerate() {
                scratch.robots[robot] = Some(board.grid.cell(cell as usize));
            }
            let from = board.grid.cell(cells[mover] as usize);
            let to = scratch
                .slide(Robot::from_index(mover), from, direction, rules)
                .next_back();
            scratch.robots[mover] = to.or(Some(from));
            let number = *numbers.entry(position(&scratch)).or_insert_with(|| {
                graph.push((position(&scratch), Vec::new()));
                graph.len() - 1
            });
            graph[head].1.push(number);
        }
        head += 1;
    }
    graph
}

fn true_distances(graph: &[(Vec<u32>, Vec<usize>)], goal: usize) -> Vec<u32> {
    let mut distances: Vec<_> = graph
        .iter()
        .map(|(cells, _)| {
            if cells[0] as usize == goal {
                0
            } else {
                u32::MAX
            }
        })
        .collect();
    loop {
        let before = distances.clone();
        for (number, (_, successors)) in graph.iter().enumerate() {
            for &next in successors {
                distances[number] = distances[number].min(distances[next].saturating_add(1));
            }
        }
        if distances == before {
            return distances;
        }
    }
}

#[test]
fn each_bound_is_safe_and_each_finds_the_true_distance() {
    let rng = &mut Pcg32::seed_from_u64(1);
    let mut gains = [0; 3];
    for round in 0..600 {
        let (robots, most_cells) =
            [(2, 48), (3, 36), (4, 24), (5, 16), (7, 12), (10, 12)][round % 6];
        let board = random_board(rng, most_cells, robots);
        let rules = Rules::new().goal_stops(rng.random());
        let goal = board.grid.index(board.goal);
        let graph = game_graph(&board, rules);
        let truth = true_distances(&graph, goal);

        let terrain = Terrain::new(&board.grid);
        let mut bound = Bound::weakest(Distances::new(&terrain, goal));
        let puzzle = Puzzle {
            terrain,
            robots: position(&board),
            goal,
            goal_stops: rules.has_goal_stops(),
        };
        let budget = &mut Budget::new(SearchOptions::new());
        let mut weaker = vec![0; graph.len()];
        for (watched, gain) in gains.iter_mut().enumerate().take(robots) {
            if watched > 0 {
                bound = bound.stronger(&puzzle, budget).unwrap();
            }
            let context = format!("k = {watched}, {rules:?}\n{board}");
            let bounds: Vec<_> = graph.iter().map(|(cells, _)| bound.of(cells)).collect();
            for (number, (cells, successors)) in graph.iter().enumerate() {
                assert!(
                    bounds[number] <= truth[number],
                    "too high at {cells:?}, {context}"
                );
                let falls_slowly = |&next: &usize| bounds[number] <= bounds[next] + 1;
                assert!(
                    successors.iter().all(falls_slowly),
                    "falls fast at {cells:?}, {context}"
                );
                assert!(
                    bounds[number] >= weaker[number],
                    "weaker at {cells:?}, {context}"
                );
                *gain += usize::from(bounds[number] > weaker[number]);
            }
            weaker = bounds;

            let length = match puzzle.search(&bound, usize::MAX, budget).unwrap() {
                Outcome::Solved(slides) => slides.len() as u32,
                Outcome::Impossible => u32::MAX,
                Outcome::Unfinished => unreachable!("its patience has no end"),
            };
            assert_eq!(length, truth[0], "{context}");
        }
    }
    assert!(
        gains.iter().all(|&gain| gain > 1000),
        "each bound beats the last: {gains:?}"
    );
}
