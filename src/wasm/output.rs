//! Results as numbers, of which `js/results.js` makes the objects. That file has the layouts.

use wasm_bindgen::prelude::*;

use crate::{Board, Cell, Color, Exploration, Move, Progress, Replay, Rules, rules::Play};

// The path is relative to the generated glue, in target/generated.
#[wasm_bindgen(raw_module = "../../js/results.js")]
extern "C" {
    #[wasm_bindgen(js_name = board)]
    fn make_board(
        height: usize,
        width: usize,
        goal: u32,
        rules: u8,
        robots: &[u32],
        blocks: &[u32],
        walls: &[u32],
        land: &[u32],
        holes: &[u32],
        deflectors: &[u32],
    ) -> JsValue;

    #[wasm_bindgen(js_name = moves)]
    fn make_moves(count: usize, numbers: &[u32]) -> JsValue;

    #[wasm_bindgen(js_name = replay)]
    fn make_replay(board: JsValue, moves: JsValue, solved: bool) -> JsValue;

    #[wasm_bindgen(js_name = addRefusal)]
    fn add_refusal(replay: &JsValue, index: usize, reason: &str);

    #[wasm_bindgen(js_name = exploration)]
    fn make_exploration(
        height: usize,
        width: usize,
        distance: &[i32],
        parent: &[i32],
        order: &[u32],
        passed: &[u8],
        verdict: &str,
    ) -> JsValue;

    #[wasm_bindgen(js_name = progress)]
    fn make_progress(at_least: usize, positions: f64, best: JsValue) -> JsValue;
}

/// No side is longer than 65,536, so a row and a column take 16 bits each.
fn packed(cell: Cell) -> u32 {
    (cell.row << 16 | cell.col) as u32
}

fn cells(cells: &mut dyn Iterator<Item = Cell>) -> Vec<u32> {
    cells.map(packed).collect()
}

fn things(things: &mut dyn Iterator<Item = (Cell, u32)>) -> Vec<u32> {
    let mut numbers = Vec::new();
    for (cell, detail) in things {
        numbers.extend([packed(cell), detail]);
    }
    numbers
}

fn colored(detail: u32, color: Option<Color>) -> u32 {
    detail | color.map_or(0, |color| color as u32 + 1) << 8
}

pub(super) fn board(board: &Board) -> JsValue {
    let rules = board.rules();
    let mut robots = (board.robots())
        .map(|(robot, cell)| (cell, colored(robot.index() as u32, board.color(robot))));
    let mut deflectors = (board.deflectors()).map(|deflector| {
        (
            deflector.cell,
            colored(deflector.slant as u32, deflector.color),
        )
    });
    make_board(
        board.height(),
        board.width(),
        packed(board.goal),
        u8::from(rules.has_goal_stops())
            | u8::from(rules.has_must_turn()) << 1
            | u8::from(rules.has_any_robot()) << 2,
        &things(&mut robots),
        &cells(&mut board.blocks()),
        &things(&mut board.walls().map(|wall| (wall.cell, wall.side as u32))),
        &cells(&mut board.land()),
        &cells(&mut board.holes()),
        &things(&mut deflectors),
    )
}

pub(super) fn length(moves: Option<usize>) -> i32 {
    moves.map_or(-1, |moves| (moves as u32).cast_signed())
}

fn straight(slide: Move) -> [u32; 3] {
    let head = (slide.robot().index() as u32) << 2 | slide.direction() as u32;
    [head, packed(slide.from()), packed(slide.to())]
}

/// Moves that no deflector has turned.
pub(super) fn straight_moves(moves: &[Move]) -> JsValue {
    let numbers: Vec<_> = moves.iter().copied().map(straight).collect();
    make_moves(moves.len(), numbers.as_flattened())
}

pub(super) fn moves(board: &Board, moves: &[Move]) -> JsValue {
    if board.grid.is_plain() {
        return straight_moves(moves);
    }
    let (mut play, mut numbers) = (Play::new(board, Rules::new()), Vec::new());
    for &slide in moves {
        let head = numbers.len();
        numbers.extend(straight(slide));
        for cell in play.via(slide) {
            numbers.push(packed(cell));
            numbers[head] += 1 << 6;
        }
    }
    make_moves(moves.len(), &numbers)
}

pub(super) fn replay(replay: &Replay) -> JsValue {
    let played = moves(replay.board(), replay.moves());
    let object = make_replay(board(replay.board()), played, replay.solved());
    for &(index, refusal) in replay.refused() {
        add_refusal(&object, index, refusal.as_str());
    }
    object
}

pub(super) fn exploration(board: &Board, exploration: &Exploration) -> JsValue {
    make_exploration(
        board.height(),
        board.width(),
        exploration.distance(),
        exploration.parent(),
        exploration.order(),
        exploration.passed(),
        exploration.verdict().as_str(),
    )
}

#[expect(
    clippy::cast_precision_loss,
    reason = "JavaScript's numbers are doubles"
)]
pub(super) fn number(count: u64) -> f64 {
    count as f64
}

pub(super) fn progress(progress: Progress, best: JsValue) -> JsValue {
    make_progress(progress.at_least(), number(progress.positions()), best)
}
