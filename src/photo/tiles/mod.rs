//! Lays the board on its walls, and names its tiles or refuses it.

pub mod print;
mod walls;

use ricochet_robot::Tile;

use crate::grid::Grid;
use crate::numbers::{best, median, ramp, square};
use crate::perspective::{Perspective, Point, board_corners, clockwise};
use crate::picture::Picture;
use crate::{CELLS, PITCH};
use print::{Edge, LAYOUTS, Layout, edges_in};
use walls::Walls;

const HALF: usize = CELLS / 2;
/// How many cells the board's middle may be from that of the cells that were seen.
const SEARCH: i32 = 5;
/// A tile's walls are at least this much plainer than its other edges, on the scale of [`Walls`].
const LEAST_CONTRAST: f32 = 0.08;
/// The share of a tile's walls that must be seen. Robots and glare hide the rest.
const LEAST_SEEN: f32 = 0.72;
/// How many more walls must be seen of a tile than of any other.
const LEAST_LEAD: f32 = 3.0;
/// How many walls may seem to be where the tile has none.
const MOST_STRAYS: f32 = 15.0;

/// A board in the picture.
pub struct Board {
    pub perspective: Perspective,
    pub tiles: [Tile; 4],
}

impl Board {
    /// The board whose cells are those of a grid.
    pub fn on_grid(picture: &Picture, grid: &Grid) -> Option<Self> {
        let walls = Walls::around(picture, &grid.plane, grid.middle, HALF + SEARCH as usize);
        let centred = walls.crossing().add_scalar(-(HALF as f32));
        let origins = square(-SEARCH - 1..=SEARCH).map(|(x, y)| Point::new(x as f32, y as f32));
        let (origin, _) = best(origins.map(|step| centred + step), |origin| {
            fit(|edge| walls.at(edge, origin + edge.middle))
        })?;
        Self::settled(picture, &grid.plane.starting_at(origin), &[1])
    }

    /// The board whose corners are within about a cell of these.
    pub fn near(picture: &Picture, rough: &Perspective) -> Option<Self> {
        Self::settled(picture, rough, &[8, 5, 3, 2, 1])
    }

    /// Moves the corners to fit the walls, by steps of each of these sizes in pixels, and reads.
    fn settled(picture: &Picture, plane: &Perspective, steps: &[u32]) -> Option<Self> {
        let middle = Point::repeat(HALF as f32);
        let walls = Walls::around(picture, plane, middle, HALF + 1);
        let corners = steps.iter().fold(board_corners(), |corners, &step| {
            climb(&walls.blurred(step), corners, step as f32 / PITCH as f32)
        });
        let perspective = Perspective::of_corners(clockwise(corners.map(|at| plane.at(at))))?;
        let walls = Walls::around(picture, &perspective, middle, HALF + 1);
        let [a, b, c, d] = [0, 1, 2, 3].map(|quarter| tile_in(&walls, quarter));
        Some(Self {
            perspective,
            tiles: [a?, b?, c?, d?],
        })
    }
}

/// How well the best four tiles fit, given how much each edge looks like a wall.
fn fit(wall_at: impl Fn(&Edge) -> f32) -> f32 {
    let mean = |it: &Layout| it.walls.iter().map(&wall_at).sum::<f32>() / it.walls.len() as f32;
    let quarters = LAYOUTS.iter();
    (quarters.map(|layouts| layouts.iter().map(mean).fold(0.0, f32::max))).sum()
}

/// Moves one corner or one side at a time, while that makes the walls fit better.
fn climb(walls: &Walls, mut corners: [Point; 4], step: f32) -> [Point; 4] {
    const MOST_MOVES: usize = 12;
    let fit_of = |corners: &[Point; 4]| {
        Perspective::of_corners(*corners).map_or(0.0, |plane| {
            fit(|edge| walls.at(edge, plane.at(edge.middle)))
        })
    };
    let groups = [
        0b1, 0b10, 0b100, 0b1000, 0b11, 0b110, 0b1100, 0b1001, 0b1111,
    ];
    let ways = [Point::x(), -Point::x(), Point::y(), -Point::y()];
    let mut score = fit_of(&corners);
    for _ in 0..MOST_MOVES {
        let moved = |group: u8, way: Point| {
            std::array::from_fn(|index| corners[index] + way * step * f32::from(group >> index & 1))
        };
        let moves = groups.iter().flat_map(|&it| ways.map(|way| moved(it, way)));
        match best(moves, fit_of) {
            Some(better) if better.1 > score => (corners, score) = better,
            _ => break,
        }
    }
    corners
}

/// The tile in a quarter, if its walls leave no doubt.
fn tile_in(walls: &Walls, quarter: usize) -> Option<Tile> {
    let layouts = &LAYOUTS[quarter];
    let floor = median(edges_in(quarter).map(|edge| walls.near(&edge)));
    let typical = |layout: &Layout| median(layout.walls.iter().map(|edge| walls.near(edge)));
    let contrast = layouts.iter().map(typical).fold(0.0, f32::max) - floor;
    if contrast < LEAST_CONTRAST {
        return None;
    }
    let seen = |edge: &Edge| ramp((walls.near(edge) - floor) / contrast, 0.2, 0.6);
    let count = |layout: &Layout| layout.walls.iter().map(seen).sum::<f32>();
    let (layout, found) = best(layouts, |layout| count(layout))?;
    let rivals = layouts.iter().filter(|rival| rival.tile != layout.tile);
    let lead = found - rivals.map(count).fold(0.0, f32::max);
    let strays = edges_in(quarter).map(|edge| seen(&edge)).sum::<f32>() - found;
    let is_whole = found >= LEAST_SEEN * layout.walls.len() as f32;
    (is_whole && lead >= LEAST_LEAD && strays <= MOST_STRAYS).then_some(layout.tile)
}
