//! The robots that take part in a search, grouped by how they slide.

use std::ops::Range;

use super::budget::{Budget, Limited};
use crate::{
    Robot,
    rules::{Course, Play, Rays},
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
        let mut allowance = BOARD_ALLOWANCE;
        let mut courses: Vec<Course> = Vec::new();
        let mut kinds = Vec::new();
        let mut members: Vec<Member> = Vec::new();
        for &name in robots {
            let course = Course::new(play.board, name, play.rules);
            let kind = courses.iter().position(|other| other.is_like(&course));
            let kind = kind.unwrap_or(kinds.len());
            if kind == kinds.len() {
                let bytes = play.board.grid.len() * Rays::BYTES_PER_CELL;
                budget.claim(bytes.saturating_sub(allowance))?;
                allowance = allowance.saturating_sub(bytes);
                kinds.push(Rays::new(&course, &mut |work| budget.spend(work))?);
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
