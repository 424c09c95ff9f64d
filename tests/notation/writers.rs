//! Random boards, and the many ways to write one down.

use rand::{RngExt, seq::IndexedRandom};
use rand_pcg::Pcg64;
use ricochet_robot::{Board, Cell, Direction, Robot};

#[derive(Clone, Copy, PartialEq)]
pub enum Extras {
    None,
    Helpers,
    /// Helpers, walls and a robot on the goal.
    All,
}

pub fn random_board(rng: &mut Pcg64, least: usize, extras: Extras) -> Board {
    let most = *[4, 4, 7, 13].choose(rng).unwrap();
    loop {
        let (height, width) = (
            rng.random_range(least..=most),
            rng.random_range(least..=most),
        );
        let helpers = if extras == Extras::None {
            0
        } else {
            rng.random_range(0..6)
        };
        let blocks = rng.random_range(0..=height * width / 2);
        let walls = if extras == Extras::All && rng.random() {
            height * width
        } else {
            0
        };
        let labels: Vec<char> = (0..helpers).map(|_| rng.random_range('1'..='9')).collect();
        let mut cell = || Cell::new(rng.random_range(0..height), rng.random_range(0..width));
        let mut builder = Board::builder(height, width).unwrap();
        builder.robot(Robot::R, cell()).goal(cell());
        for label in labels {
            builder.robot(Robot::from_label(label).unwrap(), cell());
        }
        for _ in 0..blocks {
            builder.block(cell());
        }
        for wall in 0..walls {
            builder.wall(cell(), Direction::ALL[wall % 4]);
        }
        if let Ok(board) = builder.build()
            && (extras == Extras::All || board.robots().all(|(_, cell)| cell != board.goal()))
        {
            return board;
        }
    }
}

/// What comes first, each row (`$` is its text and `%` its number), between rows, and last.
type Frame = [&'static str; 4];

/// These suit rows and the lines of a drawing alike.
const LINES: &[Frame] = &[
    ["", "$", "\n", ""],
    ["\u{feff}\r\n", "$", "\r\n", "\r\n"],
    ["", "$", "\n\n", ""],
    ["", "    $  ", "\n", ""],
    ["Example 1\n", "$", "\n", "\nThat takes 7 moves."],
    ["입출력 예 #1\n\n", "$", "\n", "\n\n\"R\"은 로봇입니다."],
    ["```text\n", "$", "\n", "\n```"],
    ["", "// $", "\n", ""],
    ["", "# $", "\n", ""],
    ["", "> $", "\n", ""],
    ["/*\n", " * $", "\n", "\n */"],
    ["board:\n", "  - $", "\n", ""],
    ["", "%: $", "\n", ""],
    ["<pre>", "$", "<br>", "</pre>"],
    ["board = \"\"\"\n", "$", "\n", "\n\"\"\""],
    ["\"", "$", "\\n", "\""],
    ["[", "\"$\"", ", ", "]"],
    ["[\n", "  '$',", "\n", "\n]"],
    ["solution(new String[]{", "\"$\"", ",", "});"],
    ["입력값 〉 [", "“$”", ", ", "]\n기댓값 〉 7"],
];

const ROWS: &[Frame] = &[
    ["", "%  $", "\n", ""],
    ["", "row %: $", "\n", ""],
    ["", "$  // note", "\n", ""],
    ["", "$", " ", ""],
    ["[", "$", ", ", "]"],
    ["", "board.push_back(\"$\");", "\n", ""],
    ["", "board[%] = \"$\";", "\n", ""],
    ["vec![", "\"$\".into()", ", ", "]"],
    ["[\n", "\"$\", # row %", "\n", "\n]"],
    ["s = \"[", "\\\"$\\\"", ", ", "]\""],
];

/// Each with its cell (`$`) and what comes between cells.
const CELLS: &[(Frame, &str, &str)] = &[
    (["", "$", "\n", ""], "$", " "),
    (["Example 1\n", "$", "\n", "\n7"], "$", "\t"),
    (["", "$", "\r\n", "\r\n"], "$", ","),
    (["", "$", "\n", ""], "\"$\"", ";"),
    (["", "# $", "\n", ""], "$", " "),
    (["", "%: $", "\n", ""], "$", " "),
    (["", "| $ |", "\n", ""], "$", " | "),
    (["[", "[$]", ", ", "]"], "'$'", ", "),
    (["[", "[$]", "\n ", "]"], "'$'", " "),
    (["[", "[$]", ", ", "]"], "$", ", "),
    (["char[][] board = {\n", "  {$},", "\n", "\n};"], "'$'", ","),
    (
        ["<table>", "<tr>$</tr>", "\n", "</table>"],
        "<td>$</td>",
        "",
    ),
];

fn frame([first, each, between, last]: Frame, rows: &[String]) -> String {
    let write = |(index, row): (usize, &String)| {
        each.replace('%', &(index + 1).to_string())
            .replace('$', row)
    };
    let rows: Vec<String> = rows.iter().enumerate().map(write).collect();
    [first, &rows.join(between), last].concat()
}

/// The lines in every form that suits them.
pub fn every_form(lines: &[String]) -> Vec<String> {
    let mut forms: Vec<String> = LINES.iter().map(|&form| frame(form, lines)).collect();
    let plain = lines.join("\n");
    let full_width = |c: char| {
        char::from_u32(c as u32 + 0xfee0)
            .filter(|_| c > ' ')
            .unwrap_or(c)
    };
    forms.extend([
        plain.to_lowercase(),
        plain.replace("...", "…"),
        plain.chars().map(full_width).collect(),
    ]);
    if plain.contains(['+', ' ']) {
        return forms;
    }
    forms.push(format!(
        "{} {}\n{plain}",
        lines.len(),
        lines[0].chars().count()
    ));
    forms.extend(ROWS.iter().map(|&form| frame(form, lines)));
    for &(form, each, between) in CELLS {
        let spread = |row: &String| {
            let cells = row.chars().map(|cell| each.replace('$', &cell.to_string()));
            cells.collect::<Vec<_>>().join(between)
        };
        forms.push(frame(form, &lines.iter().map(spread).collect::<Vec<_>>()));
    }
    forms
}
