//! Results as plain JavaScript objects, in the shapes of `js/types.d.ts`.

use js_sys::{Int32Array, Uint8Array, Uint32Array};
use serde::{Serialize, Serializer, ser::SerializeStruct};
use serde_wasm_bindgen::preserve;
use wasm_bindgen::JsValue;

use super::Outcome;
use crate::{Board, Cell, Exploration, Move, Progress, Replay, Robot, Wall};

const LABELS: [&str; Robot::COUNT] = ["R", "1", "2", "3", "4", "5", "6", "7", "8", "9"];

pub(super) fn encode(value: &impl Serialize) -> Outcome<JsValue> {
    Ok(serde_wasm_bindgen::to_value(value)?)
}

/// A string that is made once and then shared, as serde does with the names of variants.
struct Name(&'static str);

impl Serialize for Name {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_unit_variant("Name", 0, self.0)
    }
}

/// An array of what an iterator yields, so that millions of blocks are never collected in Rust.
struct List<F>(F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for List<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

// Positions are `u32`: serde sends `usize` through a slower check for large numbers.
#[derive(Serialize)]
struct CellObject {
    row: u32,
    col: u32,
}

impl From<Cell> for CellObject {
    fn from(cell: Cell) -> Self {
        Self {
            row: cell.row as u32,
            col: cell.col as u32,
        }
    }
}

#[derive(Serialize)]
struct WallObject {
    row: u32,
    col: u32,
    side: Name,
}

impl From<Wall> for WallObject {
    fn from(wall: Wall) -> Self {
        let CellObject { row, col } = wall.cell.into();
        Self {
            row,
            col,
            side: Name(wall.side.as_str()),
        }
    }
}

#[derive(Serialize)]
struct MoveObject {
    robot: Name,
    direction: Name,
    from: CellObject,
    to: CellObject,
}

fn move_list(moves: &[Move]) -> impl Serialize {
    List(|| {
        moves.iter().map(|slide| MoveObject {
            robot: Name(LABELS[slide.robot().index()]),
            direction: Name(slide.direction().as_str()),
            from: slide.from().into(),
            to: slide.to().into(),
        })
    })
}

struct RobotsObject<'a>(&'a Board);

impl Serialize for RobotsObject<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut robots = serializer.serialize_struct("Robots", Robot::COUNT)?;
        for (robot, cell) in self.0.robots() {
            robots.serialize_field(LABELS[robot.index()], &CellObject::from(cell))?;
        }
        robots.end()
    }
}

#[derive(Serialize)]
struct BoardObject<'a, Blocks, Walls> {
    height: usize,
    width: usize,
    robots: RobotsObject<'a>,
    goal: CellObject,
    blocks: Blocks,
    walls: Walls,
}

fn board_object(board: &Board) -> impl Serialize {
    BoardObject {
        height: board.height(),
        width: board.width(),
        robots: RobotsObject(board),
        goal: board.goal.into(),
        blocks: List(|| board.blocks().map(CellObject::from)),
        walls: List(|| board.walls().map(WallObject::from)),
    }
}

pub(super) fn board(board: &Board) -> Outcome<JsValue> {
    encode(&board_object(board))
}

pub(super) fn length(moves: Option<usize>) -> i32 {
    moves.map_or(-1, |moves| (moves as u32).cast_signed())
}

pub(super) fn path(moves: Option<Vec<Move>>) -> Outcome<JsValue> {
    moves.map_or(Ok(JsValue::NULL), |moves| encode(&move_list(&moves)))
}

pub(super) fn replay(replay: &Replay) -> Outcome<JsValue> {
    #[derive(Serialize)]
    struct Object<B, M> {
        board: B,
        moves: M,
        solved: bool,
    }
    encode(&Object {
        board: board_object(replay.board()),
        moves: move_list(replay.moves()),
        solved: replay.solved(),
    })
}

/// The arrays are copies that JavaScript owns, not views of the module's memory.
pub(super) fn exploration(board: &Board, exploration: &Exploration) -> Outcome<JsValue> {
    #[derive(Serialize)]
    struct Object {
        height: usize,
        width: usize,
        #[serde(with = "preserve")]
        distance: Int32Array,
        #[serde(with = "preserve")]
        parent: Int32Array,
        #[serde(with = "preserve")]
        order: Uint32Array,
        #[serde(with = "preserve")]
        passed: Uint8Array,
        verdict: Name,
    }
    encode(&Object {
        height: board.height(),
        width: board.width(),
        distance: exploration.distance().into(),
        parent: exploration.parent().into(),
        order: exploration.order().into(),
        passed: exploration.passed().into(),
        verdict: Name(exploration.verdict().as_str()),
    })
}

pub(super) fn progress(progress: Progress) -> Outcome<JsValue> {
    #[derive(Serialize)]
    #[serde(rename_all = "camelCase")]
    struct Object {
        at_least: usize,
        positions: u64,
    }
    encode(&Object {
        at_least: progress.at_least(),
        positions: progress.positions(),
    })
}
