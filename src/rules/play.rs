//! A game in progress: moves made one by one, each under every rule.

use super::{Course, Move, Refusal, Turns, course::Step};
use crate::{Board, Cell, Direction, Robot, Rules};

/// Long runs of open floor are measured once, from every so many cells.
const MILESTONE: usize = 64;

#[derive(Clone)]
pub(crate) struct Play<'a> {
    pub board: &'a Board,
    /// The rules in force.
    pub rules: Rules,
    pub robots: [Option<Cell>; Robot::COUNT],
    pub turns: [Turns; Robot::COUNT],
    courses: [Option<Course<'a>>; Robot::COUNT],
    /// For each direction, one more than the open steps from each milestone, or 0 if not measured.
    runs: [Vec<u32>; 4],
}

impl<'a> Play<'a> {
    /// `rules` are those of the call, which override the board's.
    pub fn new(board: &'a Board, rules: Rules) -> Self {
        let mut courses = [None; Robot::COUNT];
        for (robot, _) in board.robots() {
            courses[robot.index()] = Some(Course::new(board, robot, rules));
        }
        Self {
            board,
            rules: rules.on_board(board),
            robots: board.robots,
            turns: Default::default(),
            courses,
            runs: Default::default(),
        }
    }

    pub fn is_solved(&self) -> bool {
        self.robot_on(self.board.goal)
            .is_some_and(|robot| self.rules.is_win(robot, self.turns[robot.index()]))
    }

    pub fn robot_on(&self, cell: Cell) -> Option<Robot> {
        let index = self.robots.iter().position(|&at| at == Some(cell))?;
        Some(Robot::from_index(index))
    }

    /// Makes a move. It is `None` if it moves nothing, as for a robot that is not on the board.
    /// A move that is refused, or moves nothing, changes nothing.
    pub fn slide(&mut self, robot: Robot, direction: Direction) -> Result<Option<Move>, Refusal> {
        let index = robot.index();
        let (Some(from), Some(course)) = (self.robots[index], self.courses[index]) else {
            return Ok(None);
        };
        let start = Step {
            cell: from,
            heading: direction,
        };
        let (end, deflections) = self.follow(&course, start)?;
        if end.cell == from {
            return Ok(None);
        }
        let turns = self.turns[index].after_move(direction, end.heading);
        let (change, is_goal) = ([self.turns[index], turns], end.cell == self.board.goal);
        let by_rule = self.rules.refusal(robot, direction, change, is_goal);
        if let Some(refusal) = by_rule.or(course.floor(end.cell).refusal()) {
            return Err(refusal);
        }
        self.turns = self.turns.map(Turns::after_waiting);
        (self.robots[index], self.turns[index]) = (Some(end.cell), turns);
        Ok(Some(Move {
            robot,
            direction,
            from,
            to: end.cell,
            deflections,
        }))
    }

    /// As [`Board::via`], but many long moves take no longer than it took to make them.
    #[cfg(all(feature = "js", target_arch = "wasm32"))]
    pub fn via(&mut self, slide: Move) -> impl Iterator<Item = Cell> {
        let course = Course::new(self.board, slide.robot, self.rules);
        course.via(slide, |cell, heading| self.open_steps(cell, heading))
    }

    /// Where a slide ends, and how often it is turned on the way.
    fn follow(&mut self, course: &Course, start: Step) -> Result<(Step, u32), Refusal> {
        let (mut at, mut deflections) = (start, 0);
        loop {
            at.cell = self.skip_open_floor(course, at);
            let is_free =
                |step: &Step| step.cell == start.cell || self.robot_on(step.cell).is_none();
            let Some(next) = course.step(at.cell, at.heading).filter(is_free) else {
                return Ok((at, deflections));
            };
            deflections += u32::from(next.heading != at.heading);
            if course.ends_slide(next.cell) {
                return Ok((next, deflections));
            }
            if next == start {
                return Err(Refusal::Endless);
            }
            at = next;
        }
    }

    /// The last cell straight ahead before anything that could stop or turn the robot.
    fn skip_open_floor(&mut self, course: &Course, Step { cell, heading }: Step) -> Cell {
        let pieces = self.robots.iter().chain([&course.sticky_goal]).flatten();
        let nearest = pieces
            .filter_map(|&piece| cell.steps_to(piece, heading))
            .min();
        let most = nearest.map_or(usize::MAX, |steps| steps - 1);
        cell.moved(heading, self.open_steps(cell, heading).min(most))
    }

    /// Counts open floor cell by cell as far as a milestone, which knows the rest.
    fn open_steps(&mut self, from: Cell, heading: Direction) -> usize {
        let grid = &self.board.grid;
        let near = grid.open_steps(from, heading, MILESTONE);
        if near < MILESTONE {
            return near;
        }
        let (along, across, lines) = match heading {
            Direction::Up | Direction::Down => (from.row, from.col, grid.width()),
            Direction::Left | Direction::Right => (from.col, from.row, grid.height()),
        };
        let (milestone, steps) = match heading {
            Direction::Up | Direction::Left => (along / MILESTONE, along % MILESTONE),
            _ => (along / MILESTONE + 1, MILESTONE - along % MILESTONE),
        };
        let runs = &mut self.runs[heading as usize];
        runs.resize(grid.len() / MILESTONE + lines, 0);
        let run = &mut runs[milestone * lines + across];
        if *run == 0 {
            *run = 1 + grid.open_steps(from.moved(heading, steps), heading, usize::MAX) as u32;
        }
        steps + *run as usize - 1
    }
}
