//! The quarter boards, read from their drawings in `tiles.txt`.

use std::sync::{LazyLock, OnceLock};

use super::CELLS;
use crate::{Cell, Color, Direction, Slant};

const DRAWINGS: &str = include_str!("tiles.txt");
const SIDES: usize = 16;
const TILE_CELLS: usize = CELLS / 2;
/// The file starts with a key. Each tile is then a caption and a drawing, and an empty line.
const KEY_LINES: usize = 8;
const TILE_LINES: usize = 2 * TILE_CELLS + 2;

/// One side of one of the game's quarter boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tile(u8);

/// The shape of a target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Shape {
    /// A moon in some editions.
    Circle,
    /// A sun or a gear in some editions.
    Triangle,
    /// A planet in some editions.
    Square,
    /// A star in some editions.
    Hexagon,
    /// The target that any robot may take.
    Vortex,
}

impl Shape {
    /// Its name in lower case, such as `"circle"`.
    pub const fn as_str(self) -> &'static str {
        ["circle", "triangle", "square", "hexagon", "vortex"][self as usize]
    }
}

/// A target that is printed on a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Target {
    cell: Cell,
    color: Option<Color>,
    shape: Shape,
}

/// Something that is printed on a tile.
#[derive(Clone, Copy)]
pub(super) enum Mark {
    Wall(Cell, Direction),
    Block(Cell),
    Deflector(Cell, Slant, Option<Color>),
    Target(Target),
}

impl Tile {
    /// The 16 sides, in the order of their digits in a game ID.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..SIDES as u8).map(Self)
    }

    /// The side with this [id](Self::id).
    pub fn from_id(id: &str) -> Option<Self> {
        Self::all().find(|tile| tile.id() == id)
    }

    /// Its color and a letter, such as `"green-a"`.
    pub fn id(self) -> &'static str {
        self.caption().next().unwrap_or_default()
    }

    /// A real board has one tile of each color.
    pub fn color(self) -> Color {
        [Color::Green, Color::Blue, Color::Red, Color::Yellow][usize::from(self.0 % 4)]
    }

    /// The editions that have it: `"1999"`, `"third"`, `"2003"` or `"2013"`.
    pub fn editions(self) -> impl Iterator<Item = &'static str> {
        self.caption().skip(2)
    }

    /// Whether deflectors are printed on it.
    pub fn has_deflectors(self) -> bool {
        let marks = self.marks(0);
        marks.iter().any(|mark| matches!(mark, Mark::Deflector(..)))
    }

    pub(crate) const fn from_digit(digit: u8) -> Self {
        Self(digit)
    }

    pub(crate) const fn digit(self) -> u8 {
        self.0
    }

    /// The caption, then the drawing.
    fn lines(self) -> &'static [&'static str] {
        static LINES: LazyLock<Vec<&str>> = LazyLock::new(|| DRAWINGS.lines().collect());
        &LINES[KEY_LINES + usize::from(self.0) * (TILE_LINES + 1)..][..TILE_LINES]
    }

    fn caption(self) -> impl Iterator<Item = &'static str> {
        self.lines()[0].split(' ')
    }

    /// What is printed on it, when it lies this many quarter turns clockwise from the top left.
    fn marks(self, turns: usize) -> &'static [Mark] {
        static MARKS: [[OnceLock<Vec<Mark>>; 4]; SIDES] =
            [const { [const { OnceLock::new() }; 4] }; SIDES];
        MARKS[usize::from(self.0)][turns].get_or_init(|| self.read_marks(turns))
    }

    fn read_marks(self, turns: usize) -> Vec<Mark> {
        let lines = self.lines();
        let at = |line: usize, column: usize| lines[line + 1].as_bytes().get(column).copied();
        let mut marks = Vec::new();
        for (row, col) in (0..TILE_CELLS * TILE_CELLS).map(|i| (i / TILE_CELLS, i % TILE_CELLS)) {
            let (line, column) = (2 * row + 1, 3 * col + 1);
            let cell = (0..turns).fold(Cell::new(row, col), |cell, _| turned(cell));
            if at(line, column + 2) == Some(b'|') {
                marks.push(Mark::Wall(cell, CLOCKWISE[turns]));
            }
            if at(line + 1, column) == Some(b'-') {
                marks.push(Mark::Wall(cell, CLOCKWISE[(turns + 1) % 4]));
            }
            let signs = at(line, column).zip(at(line, column + 1));
            marks.extend(signs.and_then(|(letter, sign)| mark_in(cell, letter, sign, turns)));
        }
        marks
    }
}

const CLOCKWISE: [Direction; 4] = [
    Direction::Right,
    Direction::Down,
    Direction::Left,
    Direction::Up,
];

const fn turned(cell: Cell) -> Cell {
    Cell::new(cell.col, CELLS - 1 - cell.row)
}

fn mark_in(cell: Cell, letter: u8, sign: u8, turns: usize) -> Option<Mark> {
    let color = Color::ALL
        .into_iter()
        .find(|color| color.as_str().as_bytes()[0] == letter.to_ascii_lowercase());
    let slant = |first: usize| [Slant::Slash, Slant::Backslash][(first + turns) % 2];
    let shape = match sign {
        b'X' => return Some(Mark::Block(cell)),
        b'/' => return Some(Mark::Deflector(cell, slant(0), color)),
        b'\\' => return Some(Mark::Deflector(cell, slant(1), color)),
        b'o' => Shape::Circle,
        b'^' => Shape::Triangle,
        b'#' => Shape::Square,
        b'*' => Shape::Hexagon,
        b'@' => Shape::Vortex,
        _ => return None,
    };
    Some(Mark::Target(Target { cell, color, shape }))
}

/// Everything that is printed on four tiles, given clockwise from the top left.
pub(super) fn marks_on(tiles: [Tile; 4]) -> impl Iterator<Item = Mark> {
    (0..4).flat_map(move |turns| tiles[turns].marks(turns).iter().copied())
}

/// The targets printed on four tiles, given clockwise from the top left. They come tile by tile.
pub fn game_targets(tiles: [Tile; 4]) -> Vec<Target> {
    let targets = marks_on(tiles).filter_map(|mark| match mark {
        Mark::Target(target) => Some(target),
        _ => None,
    });
    targets.collect()
}

impl Target {
    /// Where it is.
    pub const fn cell(self) -> Cell {
        self.cell
    }

    /// The color of the robot that must reach it. The vortex has none.
    pub const fn color(self) -> Option<Color> {
        self.color
    }

    /// Its shape.
    pub const fn shape(self) -> Shape {
        self.shape
    }
}
