//! The straightened board, and what each of its pixels says for or against a robot of each color.

use imageproc::filter::median_filter;
use imageproc::geometric_transformations::{Border, Interpolation, warp_into_with};
use imageproc::image::RgbImage;
use ricochet_robot::{Cell, Color, game_targets};

use crate::numbers::{Field, median, ramp, square};
use crate::perspective::Point;
use crate::picture::{Picture, Window};
use crate::tiles::Board;
use crate::tiles::print::{board_of, centre_of, walls_of};
use crate::{CELLS, PITCH};

/// The cells of table that are kept on each side, for robots that lean over the edge.
const MARGIN: usize = 2;
pub const WINDOW: Window = Window {
    origin: Point::new(-(MARGIN as f32), -(MARGIN as f32)),
    cells: CELLS + 2 * MARGIN,
    pitch: PITCH,
};
const SIDE: usize = WINDOW.cells * PITCH;
const ON_BOARD: std::ops::Range<usize> = MARGIN * PITCH..(MARGIN + CELLS) * PITCH;
/// Half a wall's thickness, with some blur, in cells.
const HALF_WALL: f32 = 0.18;

/// For each colored robot, in degrees: the hues at which it starts, is plain, is still plain, and
/// ends. Red is given from below 0.
const HUES: [[f32; 4]; 4] = [
    [-50.0, -30.0, 14.0, 24.0],
    [62.0, 78.0, 160.0, 180.0],
    [180.0, 198.0, 265.0, 290.0],
    [16.0, 27.0, 58.0, 72.0],
];

pub struct Scene {
    /// How much each pixel has each robot's color, from 0 to 1.
    matches: [Field; 5],
    /// What that is worth, from 0 to 1: little where the print or the table has the color too.
    worths: [Field; 5],
    /// How much each pixel is of any colored robot.
    colored: Field,
    /// How much each pixel agrees with the floor's pattern: about 1 on average, and 0 on a robot.
    pattern: Field,
}

/// The color of bare floor at each pixel, which is the light that falls there.
fn light(picture: &Picture, board: &Board) -> RgbImage {
    const COARSE: usize = 3;
    let first = 0.5 / COARSE as f32;
    let window = Window {
        origin: Point::repeat(first),
        cells: CELLS,
        pitch: COARSE,
    };
    let floor = median_filter(&picture.colors(&board.perspective, window), 6, 6);
    let source = |x, y| {
        let pixel = window.pixel_of(WINDOW.place_of(x, y));
        (pixel.x, pixel.y)
    };
    let mut light = RgbImage::new(SIDE as u32, SIDE as u32);
    let (smooth, border) = (Interpolation::Bilinear, Border::Replicate);
    warp_into_with(&floor, source, smooth, border, &mut light);
    light
}

/// How much a color, as a share of the floor's, is that of each robot.
fn matches_of([red, green, blue]: [f32; 3]) -> [f32; 5] {
    let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
    let chroma = (most - least).max(f32::EPSILON);
    let hue = 60.0
        * if red >= most {
            (green - blue) / chroma
        } else if green >= most {
            2.0 + (blue - red) / chroma
        } else {
            4.0 + (red - green) / chroma
        };
    // The constant keeps noise in the dark from passing for color.
    let vivid = ramp(chroma / (most + 0.15), 0.17, 0.32);
    let [red, green, blue, yellow] =
        HUES.map(|[start, plain, still, end]| ramp(hue, start, plain).min(ramp(hue, end, still)));
    let silver = ramp(most, 0.8, 0.55) * (1.0 - vivid);
    [
        red * vivid,
        green * vivid,
        blue * vivid,
        yellow * vivid,
        silver,
    ]
}

/// A shadow keeps the floor's pattern, and a gray robot hides it. This is each pixel's term in the
/// regression of the fine detail on that of the typical cell.
fn pattern_in(brightness: &Field) -> Field {
    let detail = Field::from_fn(SIDE, SIDE, |x, y| {
        let at = |x: usize, y: usize| brightness[(x.min(SIDE - 1), y.min(SIDE - 1))];
        let (left, up) = (x.saturating_sub(2), y.saturating_sub(2));
        let around = (at(left, y) + at(x + 2, y) + at(x, up) + at(x, y + 2)) / 4.0;
        (at(x, y) - around) / (around + 0.05)
    });
    let typical = Field::from_fn(PITCH, PITCH, |x, y| {
        let cells = square(MARGIN..MARGIN + CELLS);
        median(cells.map(|(col, row)| detail[(col * PITCH + x, row * PITCH + y)]))
    });
    let energy = typical.norm_squared() / typical.len() as f32 + 1e-4;
    let limit = 2.0 * energy.sqrt();
    Field::from_fn(SIDE, SIDE, |x, y| {
        detail[(x, y)].clamp(-limit, limit) * typical[(x % PITCH, y % PITCH)] / energy
    })
}

/// Lowers a field to `value` within a rectangle, given in cells.
fn lower(field: &mut Field, centre: Point, reach: Point, value: f32) {
    let (from, to) = (
        WINDOW.pixel_of(centre - reach),
        WINDOW.pixel_of(centre + reach),
    );
    for y in from.y.ceil() as usize..=to.y as usize {
        for x in from.x.ceil() as usize..=to.x as usize {
            field[(x, y)] = field[(x, y)].min(value);
        }
    }
}

/// What a pixel of a robot's color is worth, given what is known to be there without the robot.
fn worth_of(color: Color, matches: &Field, board: &Board) -> Field {
    // Beyond each side, a color is worth as much as it is rare at that distance from the board.
    let rarity = |sum: f32| ramp(sum / SIDE as f32, 0.3, 0.1);
    let columns: Vec<f32> = (0..SIDE).map(|x| rarity(matches.row(x).sum())).collect();
    let rows: Vec<f32> = (0..SIDE).map(|y| rarity(matches.column(y).sum())).collect();
    let beyond = |at: usize, rarity: &[f32]| {
        if ON_BOARD.contains(&at) {
            1.0
        } else {
            rarity[at]
        }
    };
    let mut worth = Field::from_fn(SIDE, SIDE, |x, y| beyond(x, &columns).min(beyond(y, &rows)));

    let mut in_cell = |cell: Cell, reach: f32, value: f32| {
        lower(&mut worth, centre_of(cell), Point::repeat(reach), value);
    };
    let print = board_of(board.tiles);
    let is_silver = color == Color::Silver;
    for target in game_targets(board.tiles) {
        match target.color() {
            None => in_cell(target.cell(), 0.5, 0.6),
            Some(own) if own == color || is_silver => in_cell(target.cell(), 0.3, 0.6),
            Some(_) => {}
        }
    }
    for deflector in print.deflectors() {
        if deflector.color() == Some(color) || is_silver {
            in_cell(deflector.cell(), 0.5, 0.5);
        }
    }
    for block in print.blocks() {
        in_cell(block, 0.5 + HALF_WALL, if is_silver { 0.0 } else { 0.5 });
    }
    for wall in walls_of(&print).filter(|_| is_silver) {
        let along = if wall.is_upright {
            Point::y()
        } else {
            Point::x()
        };
        lower(
            &mut worth,
            wall.middle,
            (along / 2.0).add_scalar(HALF_WALL),
            0.15,
        );
    }
    worth
}

impl Scene {
    pub fn new(picture: &Picture, board: &Board) -> Self {
        let (view, light) = (
            picture.colors(&board.perspective, WINDOW),
            light(picture, board),
        );
        let mut matches = [(); 5].map(|()| Field::zeros(SIDE, SIDE));
        let mut brightness = Field::zeros(SIDE, SIDE);
        for (index, (seen, floor)) in view.pixels().zip(light.pixels()).enumerate() {
            let share = [0, 1, 2].map(|it| f32::from(seen[it]) / f32::from(floor[it]).max(1.0));
            brightness[index] = share.iter().sum::<f32>() / 3.0;
            for (field, value) in matches.iter_mut().zip(matches_of(share)) {
                field[index] = value;
            }
        }
        let worths = Color::ALL.map(|color| worth_of(color, &matches[color as usize], board));
        let colored = Field::from_fn(SIDE, SIDE, |x, y| {
            let sure = |it: usize| matches[it][(x, y)] * ramp(worths[it][(x, y)], 0.6, 1.0);
            (0..4).map(sure).sum::<f32>().min(1.0)
        });
        Self {
            matches,
            worths,
            colored,
            pattern: pattern_in(&brightness),
        }
    }

    /// What each pixel says of a robot that would cover it, from about -1 to 1. The color of
    /// another robot says little against it, since that one may stand in front.
    pub fn evidence(&self, color: Color) -> Field {
        let (matches, worths) = (&self.matches[color as usize], &self.worths[color as usize]);
        Field::from_fn(SIDE, SIDE, |x, y| {
            let at = (x, y);
            let against =
                (1.0 - matches[at] - 0.8 * self.colored[at]).max(0.2 * (1.0 - matches[at]));
            let shadow = if color == Color::Silver {
                2.0 * self.pattern[at]
            } else {
                0.0
            };
            matches[at] * worths[at] * (1.0 - shadow) - against
        })
    }
}
