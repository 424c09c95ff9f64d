//! The rules and a breadth-first search, written as plainly as possible, to check the crate against.

use std::collections::{HashSet, VecDeque};

use ricochet_robot::{Board, Cell, Direction, Move};

pub struct Naive {
    /// For each cell and direction, the cell that one step leads to.
    steps: Vec<[Option<usize>; 4]>,
    width: usize,
    pub goal: usize,
    goal_stops: bool,
    /// `R` first.
    pub start: Vec<usize>,
}

impl Naive {
    pub fn new(board: &Board, goal_stops: bool) -> Self {
        let (height, width) = (board.height(), board.width());
        let index = |cell: Cell| cell.row() * width + cell.col();
        let blocks: HashSet<_> = board.blocks().map(index).collect();
        let walls: HashSet<_> = board
            .walls()
            .map(|wall| {
                let at = index(wall.cell());
                (
                    at,
                    at + if wall.side() == Direction::Right {
                        1
                    } else {
                        width
                    },
                )
            })
            .collect();
        let steps = (0..height * width).map(|at| {
            let (row, col) = (at / width, at % width);
            [
                (row > 0).then(|| at - width),
                (row + 1 < height).then_some(at + width),
                (col > 0).then(|| at - 1),
                (col + 1 < width).then_some(at + 1),
            ]
            .map(|next| {
                next.filter(|&next| {
                    !blocks.contains(&next) && !walls.contains(&(at.min(next), at.max(next)))
                })
            })
        });
        Self {
            steps: steps.collect(),
            width,
            goal: index(board.goal()),
            goal_stops,
            start: board.robots().map(|(_, cell)| index(cell)).collect(),
        }
    }

    pub fn index(&self, cell: Cell) -> usize {
        cell.row() * self.width + cell.col()
    }

    /// The cells of one slide, from its first to its last.
    pub fn track(&self, cells: &[usize], robot: usize, direction: Direction) -> Vec<usize> {
        let mut track = vec![cells[robot]];
        while let Some(next) = self.steps[track[track.len() - 1]][direction as usize] {
            if cells.contains(&next) {
                break;
            }
            track.push(next);
            if self.goal_stops && robot == 0 && next == self.goal {
                break;
            }
        }
        track
    }

    pub fn stop(&self, cells: &[usize], robot: usize, direction: Direction) -> usize {
        self.track(cells, robot, direction).pop().unwrap()
    }

    /// The fewest moves from `start`, when only the first `movers` robots may move.
    pub fn solve_from(&self, start: Vec<usize>, movers: usize) -> Option<usize> {
        let mut seen = HashSet::from([start.clone()]);
        let mut queue = VecDeque::from([(start, 0)]);
        while let Some((cells, moves)) = queue.pop_front() {
            if cells[0] == self.goal {
                return Some(moves);
            }
            for robot in 0..movers {
                for direction in Direction::ALL {
                    let mut next = cells.clone();
                    next[robot] = self.stop(&cells, robot, direction);
                    next[1..].sort_unstable();
                    if seen.insert(next.clone()) {
                        queue.push_back((next, moves + 1));
                    }
                }
            }
        }
        None
    }

    pub fn solve(&self) -> Option<usize> {
        self.solve_from(self.start.clone(), self.start.len())
    }

    /// Plays the moves, checking each one's robot and cells, and returns where the robots end.
    pub fn play(&self, board: &Board, moves: &[Move]) -> Vec<usize> {
        let mut cells = self.start.clone();
        for slide in moves {
            let robot = board
                .robots()
                .position(|(name, _)| name == slide.robot())
                .unwrap();
            assert_eq!(self.index(slide.from()), cells[robot], "{slide:?}\n{board}");
            cells[robot] = self.stop(&cells, robot, slide.direction());
            assert_eq!(self.index(slide.to()), cells[robot], "{slide:?}\n{board}");
            assert_ne!(slide.from(), slide.to());
        }
        cells
    }
}
