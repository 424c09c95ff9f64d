//! The boards of `tests/rules.jsonl`, whose answers come from a plain search of every sequence.

use ricochet_robot::{Board, Cell, Color, Direction, Robot, Rules, Slant};
use serde_json::Value;

pub struct Recorded {
    pub board: Board,
    pub moves: Option<usize>,
    /// How many distinct shortest solutions it has, where that was counted.
    pub solutions: Option<usize>,
}

pub fn recorded() -> Vec<Recorded> {
    let count = |value: &Value| value.as_u64().map(|count| count as usize);
    let read = |line| {
        let fields: Value = serde_json::from_str(line).unwrap();
        Recorded {
            board: board(&fields["board"]),
            moves: count(&fields["moves"]),
            solutions: count(&fields["solutions"]),
        }
    };
    include_str!("../rules.jsonl").lines().map(read).collect()
}

fn rules(fields: &Value) -> Rules {
    Rules::new()
        .goal_stops(fields["goalStops"] == true)
        .must_turn(fields["mustTurn"] == true)
        .any_robot(fields["anyRobot"] == true)
}

fn board(fields: &Value) -> Board {
    let number = |value: &Value| value.as_u64().unwrap() as usize;
    let cell = |value: &Value| Cell::new(number(&value["row"]), number(&value["col"]));
    let color = |name: &Value| Color::ALL.into_iter().find(|color| name == color.as_str());
    let list = |key: &str| fields[key].as_array().into_iter().flatten();

    let mut builder = Board::builder(number(&fields["height"]), number(&fields["width"])).unwrap();
    builder.goal(cell(&fields["goal"]));
    builder.rules(rules(&fields["rules"]));
    for (label, place) in fields["robots"].as_object().unwrap() {
        let robot = Robot::from_label(label.parse().unwrap()).unwrap();
        builder.robot(robot, cell(place));
        if let Some(color) = color(&fields["colors"][label]) {
            builder.color(robot, color);
        }
    }
    for block in list("blocks") {
        builder.block(cell(block));
    }
    for land in list("land") {
        builder.land(cell(land));
    }
    for hole in list("holes") {
        builder.hole(cell(hole));
    }
    for wall in list("walls") {
        let side = Direction::ALL
            .into_iter()
            .find(|side| wall["side"] == side.as_str());
        builder.wall(cell(wall), side.unwrap());
    }
    for deflector in list("deflectors") {
        let slants = [Slant::Slash, Slant::Backslash];
        let slant = slants[usize::from(deflector["slant"] == "\\")];
        builder.deflector(cell(deflector), slant, color(&deflector["color"]));
    }
    builder.build().unwrap()
}
