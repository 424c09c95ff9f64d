//! Collects the boards, and refuses rows that are left over beside one.

use crate::notation::characters::count;
use crate::notation::fault::{Doubt, Fault, Problem, Read, check_room};
use crate::notation::pasted::board::{Outcome, Trace, Weight};
use crate::notation::{Found, Span};

const NEAR_LINES: usize = 4;

#[derive(Default)]
pub struct Finds<'a> {
    text: &'a [u8],
    only_one: bool,
    boards: Vec<Found>,
    /// What the text holds if no sure board turns up.
    likely_boards: Vec<Found>,
    likely_fault: Option<Fault>,
    last_board: Option<Trace>,
    /// The latest few, oldest first.
    strays: Vec<Trace>,
    /// Why the likely boards cannot be trusted.
    objection: Option<Fault>,
}

impl<'a> Finds<'a> {
    pub fn new(text: &'a [u8], only_one: bool) -> Self {
        Self {
            text,
            only_one,
            ..Self::default()
        }
    }

    pub fn add(&mut self, (result, trace): Outcome) -> Read<()> {
        let weight = trace.weight;
        match (result, weight) {
            (result, Weight::Sure) => {
                let board = result?;
                check_room(self.boards.len(), self.only_one, &trace.span)?;
                self.boards.push((board, trace.span.clone()));
                self.last_board = Some(trace);
            }
            (Ok(board), Weight::Likely) if self.boards.is_empty() => {
                match check_room(self.likely_boards.len(), self.only_one, &trace.span) {
                    Ok(()) => self.likely_boards.push((board, trace.span.clone())),
                    Err(fault) => _ = self.objection.get_or_insert(fault),
                }
                self.last_board = Some(trace);
            }
            (result, _) => {
                if weight == Weight::Likely && self.likely_fault.is_none() {
                    self.likely_fault = result.err();
                }
                if trace.may_be_stray {
                    if self.strays.len() == NEAR_LINES {
                        self.strays.remove(0);
                    }
                    self.strays.push(trace);
                }
            }
        }
        self.check_strays()
    }

    /// A row of the board's width, a few lines from it, may have been cut off by a remark.
    fn check_strays(&mut self) -> Read<()> {
        let Some(board) = &self.last_board else {
            return Ok(());
        };
        let is_cut_off = |stray: &&Trace| {
            let off_by = board.width.abs_diff(stray.width);
            board.is_spread == stray.is_spread
                && (off_by == 0 || off_by == 1 && stray.width > 3)
                && are_near(self.text, &board.span, &stray.span)
        };
        let Some(stray) = self.strays.iter().find(is_cut_off) else {
            return Ok(());
        };
        let fault = Problem::Ambiguous(Doubt::OddRow).at(stray.span.clone());
        if !self.boards.is_empty() {
            return Err(fault);
        }
        self.objection.get_or_insert(fault);
        Ok(())
    }

    /// Refuses a line of walls right after a drawing, which must have been cut short.
    pub fn check_not_part_of_drawing(&self, line: &Span) -> Read<()> {
        match &self.last_board {
            Some(board) if board.is_drawing && are_near(self.text, &board.span, line) => {
                Err(Problem::UnfinishedDrawing.at(line.clone()))
            }
            _ => Ok(()),
        }
    }

    pub fn finish(self) -> Read<Vec<Found>> {
        if !self.boards.is_empty() {
            return Ok(self.boards);
        }
        let fault = self.likely_fault.filter(|_| self.likely_boards.is_empty());
        self.objection.or(fault).map_or(Ok(self.likely_boards), Err)
    }
}

fn are_near(text: &[u8], one: &Span, other: &Span) -> bool {
    const BYTES: usize = 400;
    let between = text.get(one.end.min(other.end)..one.start.max(other.start));
    between.is_none_or(|between| between.len() <= BYTES && count(between, b'\n') <= NEAR_LINES)
}
