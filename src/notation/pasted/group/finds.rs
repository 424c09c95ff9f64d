//! Collects the boards, and refuses rows that are left over beside one.

use crate::Board;
use crate::notation::{
    Found, Span,
    fault::{Doubt, Fault, Problem, Read, check_room},
    pasted::board::{Outcome, Weight},
};

const NEAR_LINES: usize = 4;

/// Where a board or some stray rows were, and its shape.
struct Trace {
    span: Span,
    width: u32,
    is_spread: bool,
    is_drawing: bool,
}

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
            boards: Vec::new(),
            likely_boards: Vec::new(),
            likely_fault: None,
            last_board: None,
            strays: Vec::new(),
            objection: None,
        }
    }

    pub fn add(&mut self, outcome: Outcome) -> Read<()> {
        let Outcome {
            result,
            weight,
            span,
            model,
            may_be_stray,
        } = outcome;
        let trace = Trace {
            span,
            width: model.width(),
            is_spread: model.delimiter.is_some(),
            is_drawing: false,
        };
        match (result, weight) {
            (result, Weight::Sure) => self.add_board(result?, trace),
            (Ok(board), Weight::Likely) if self.boards.is_empty() => {
                match check_room(self.likely_boards.len(), self.only_one, &trace.span) {
                    Ok(()) => self.likely_boards.push((board, trace.span.clone())),
                    Err(fault) => _ = self.objection.get_or_insert(fault),
                }
                self.last_board = Some(trace);
                self.check_strays()
            }
            (result, _) => {
                if weight == Weight::Likely && self.likely_fault.is_none() {
                    self.likely_fault = result.err();
                }
                if may_be_stray {
                    if self.strays.len() == NEAR_LINES {
                        self.strays.remove(0);
                    }
                    self.strays.push(trace);
                }
                self.check_strays()
            }
        }
    }

    pub fn add_drawing(&mut self, board: Board, span: Span) -> Read<()> {
        let trace = Trace {
            span,
            width: board.width() as u32,
            is_spread: true,
            is_drawing: true,
        };
        self.add_board(board, trace)
    }

    fn add_board(&mut self, board: Board, trace: Trace) -> Read<()> {
        check_room(self.boards.len(), self.only_one, &trace.span)?;
        self.boards.push((board, trace.span.clone()));
        self.last_board = Some(trace);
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
                && self.are_near(&board.span, &stray.span)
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
            Some(board) if board.is_drawing && self.are_near(&board.span, line) => {
                Err(Problem::UnfinishedDrawing.at(line.clone()))
            }
            _ => Ok(()),
        }
    }

    fn are_near(&self, one: &Span, other: &Span) -> bool {
        const BYTES: usize = 400;

        let between = self
            .text
            .get(one.end.min(other.end)..one.start.max(other.start))
            .unwrap_or_default();
        between.len() <= BYTES
            && between
                .iter()
                .filter(|&&byte| byte == b'\n')
                .nth(NEAR_LINES)
                .is_none()
    }

    pub fn finish(self) -> Read<Vec<Found>> {
        if !self.boards.is_empty() {
            return Ok(self.boards);
        }
        let fault = self.likely_fault.filter(|_| self.likely_boards.is_empty());
        self.objection.or(fault).map_or(Ok(self.likely_boards), Err)
    }
}
