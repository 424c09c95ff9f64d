//! The robots that take part in a search, grouped by how they slide.

use std::ops::Range;

use super::{
    budget::{Budget, Limited},
    rays::Rays,
};
use crate::{
    Robot,
    rules::{Course, Play},
};

/// Rays up to this size count as part of the board, and not against the memory limit. It is enough
/// for any plain board with helpers.
const BOARD_ALLOWANCE: usize = 6 << 20;

pub(super) struct Roster {
    pub kinds: Vec<Rays>,
    /// Those that may take the goal first, and each group together.
    pub members: Vec<Member>,
}

pub(super) struct Member {
    pub name: Robot,
    /// Its index in [`Roster::kinds`].
    pub kind: usize,
    /// The members that it is interchangeable with, itself included.
    pub group: Range<usize>,
}

impl Roster {
    /// `robots` must start with those that may take the goal.
    pub fn new(play: &Play, robots: &[Robot], budget: &mut Budget) -> Limited<Self> {
        let exits = play.board.grid.exits();
        let mut allowance = BOARD_ALLOWANCE;
        let mut courses: Vec<Course> = Vec::new();
        let mut kinds = Vec::new();
        let mut members: Vec<Member> = Vec::new();
        for &name in robots {
            let course = Course::new(play.board, name, play.rules);
            let kind = courses.iter().position(|other| other.is_like(&course));
            let kind = kind.unwrap_or(kinds.len());
            if kind == kinds.len() {
                let allowed = allowance.min(Rays::bytes_without_loops(play.board.grid.len()));
                allowance -= allowed;
                budget.refund(allowed);
                kinds.push(Rays::new(&course, &exits, budget)?);
                courses.push(course);
            }
            let may_take = |robot| play.rules.lets_take_goal(robot);
            let is_twin = |it: &Member| it.kind == kind && may_take(it.name) == may_take(name);
            let first = members.iter().position(is_twin).unwrap_or(members.len());
            let end = first + members.iter().filter(|it| is_twin(it)).count();
            let group = first..end;
            members.insert(end, Member { name, kind, group });
            for member in &mut members[first..=end] {
                member.group = first..end + 1;
            }
            for member in &mut members[end + 1..] {
                member.group = member.group.start + 1..member.group.end + 1;
            }
        }
        Ok(Self { kinds, members })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Board, Cell, Rules, SearchLimitCode, SearchOptions, Slant};

    fn error_of(board: &Board, budget: &mut Budget) -> Option<SearchLimitCode> {
        let roster = Roster::new(&Play::new(board, Rules::new()), &[Robot::R], budget);
        roster.err().map(|error| error.code)
    }

    /// The clock is read as work is counted, so work that is not counted would overrun a limit.
    #[test]
    fn clearing_the_rays_counts_as_work_even_with_no_track_to_lay() {
        let mut rows = vec!["D".repeat(1000); 1000];
        rows[0].replace_range(..2, "RG");
        let budget = &mut Budget::new(SearchOptions::new());
        budget.limit_work(1);
        let error = error_of(&crate::parse_rows(&rows).unwrap(), budget);
        assert_eq!(error, Some(SearchLimitCode::NotFound));
        assert!(budget.work() < 20_000, "{}", budget.work());
    }

    #[test]
    fn loops_count_against_the_memory_limit() {
        let mut builder = Board::builder(300, 300).unwrap();
        builder.robot(Robot::R, Cell::new(5, 5));
        builder.goal(Cell::new(6, 6));
        for (row, col, error) in [
            (0, 0, None),
            (0, 2, None),
            (2, 0, None),
            (2, 2, Some(SearchLimitCode::MemoryLimit)),
        ] {
            let slant = [Slant::Backslash, Slant::Slash][usize::from(row == col)];
            builder.deflector(Cell::new(row, col), slant, None);
            let budget = &mut Budget::new(SearchOptions::new().memory_limit(1 << 20));
            assert_eq!(error_of(&builder.clone().build().unwrap(), budget), error);
        }
    }
}
