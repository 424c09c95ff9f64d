//! Finds the robots. A robot's outline is tried on every cell, and scores the evidence that it
//! covers. The camera's place is only estimated, so others near it are tried too, at a cost.

mod camera;
mod scene;

use ricochet_robot::{Cell, Color};

use crate::numbers::{Field, best, square};
use crate::perspective::Point;
use crate::picture::Picture;
use crate::tiles::Board;
use crate::tiles::print::board_of;
use crate::{CELLS, PITCH};
use camera::{Camera, Run};
use scene::{Scene, WINDOW};

// Scores are areas, in cells. A robot seen from right above covers about 0.55.
/// The score at which a robot is as likely to be there as not.
const PRESENT: f32 = 0.16;
/// An answer is in doubt when another scores within this of it.
const DOUBT: f32 = 0.1;
/// The cost of standing a third of a cell off centre.
const OFF_CENTRE: f32 = 0.08;
/// The step between the leans that are tried, and the cost of one step, which grows as its square.
const LEAN_STEP: f32 = 0.2;
const LEAN_COST: f32 = 0.04;

/// Evidence, summed along each row so that a run takes two look-ups.
struct Sums(Field);

impl Sums {
    fn of(mut evidence: Field) -> Self {
        for mut row in evidence.column_iter_mut() {
            let mut sum = 0.0;
            for value in &mut row {
                sum += std::mem::replace(value, sum) / (PITCH * PITCH) as f32;
            }
        }
        Self(evidence)
    }

    fn under(&self, outline: &[Run], (x, y): (i32, i32)) -> f32 {
        let last = self.0.nrows() as i32 - 1;
        let at = |x: i32, y: i32| self.0[(x.clamp(0, last) as usize, y.clamp(0, last) as usize)];
        let sum = |run: &Run| at(x + run.end, y + run.y) - at(x + run.start, y + run.y);
        outline.iter().map(sum).sum()
    }

    /// The score of an outline that stands on a cell, at the best place within it.
    fn standing(&self, outline: &[Run], centre: Point) -> f32 {
        let pixel = WINDOW.pixel_of(centre);
        let score = |(dx, dy): (i32, i32)| {
            let cost = OFF_CENTRE * (dx * dx + dy * dy) as f32 / 4.0;
            self.under(outline, (pixel.x as i32 + 2 * dx, pixel.y as i32 + 2 * dy)) - cost
        };
        square(-2..=2).map(score).fold(f32::MIN, f32::max)
    }
}

/// Where a robot may be: on a cell, or not on the board.
type Answer = Option<Cell>;

/// One robot's evidence, and the places that have enough of it to be worth trying.
struct Search {
    sums: Sums,
    places: Vec<(Point, Answer)>,
}

impl Search {
    fn new(evidence: Field, places: &[(Point, Answer)]) -> Self {
        let has_some = |(centre, _): &(Point, Answer)| {
            let corner = WINDOW.pixel_of(centre.add_scalar(-0.5));
            let cell = evidence.view((corner.x as usize, corner.y as usize), (PITCH, PITCH));
            cell.iter().map(|value| value.max(0.0)).sum::<f32>() > 0.08 * cell.len() as f32
        };
        Self {
            places: places.iter().copied().filter(has_some).collect(),
            sums: Sums::of(evidence),
        }
    }

    fn answers(&self, camera: &Camera) -> Vec<(Answer, f32)> {
        let mut answers = vec![(None, PRESENT)];
        let scores: Vec<f32> = (self.places.iter())
            .map(|&(centre, _)| self.sums.standing(&camera.outline(centre), centre))
            .collect();
        for (&(centre, answer), &score) in self.places.iter().zip(&scores) {
            // Something that stands beside the board, or on its centre, may lean over a cell.
            let is_outdone = self.places.iter().zip(&scores).any(|(other, &rival)| {
                other.1.is_none() && rival > score && (other.0 - centre).amax() < 1.5
            });
            if answer.is_some() && !is_outdone {
                answers.push((answer, score));
            }
        }
        answers
    }
}

/// The board's cells and a ring around them, each with what it would mean for a robot to be there.
fn places_on(board: &Board) -> Vec<(Point, Answer)> {
    let blocks: Vec<Cell> = board_of(board.tiles).blocks().collect();
    let place = |(col, row): (i32, i32)| {
        let cell = Cell::new(row as usize, col as usize);
        let is_floor = cell.row().max(cell.col()) < CELLS && !blocks.contains(&cell);
        let centre = Point::new(col as f32, row as f32).add_scalar(0.5);
        (centre, is_floor.then_some(cell))
    };
    square(-1..=CELLS as i32).map(place).collect()
}

/// The robots that are seen, and the colors that are in doubt.
pub fn find(picture: &Picture, board: &Board) -> (Vec<(Color, Cell)>, Vec<Color>) {
    let (scene, places) = (Scene::new(picture, board), places_on(board));
    let searches = Color::ALL.map(|color| Search::new(scene.evidence(color), &places));
    let estimate = Camera::of(&board.perspective, picture.size());

    // Each answer's score is that of the best whole position that includes it.
    let mut totals: [Vec<(Answer, f32)>; 5] = Default::default();
    for (x, y) in square(-3..=3) {
        let camera = estimate.leaning(Point::new(x as f32, y as f32) * LEAN_STEP);
        let answers = searches.each_ref().map(|search| search.answers(&camera));
        let tops = (answers.each_ref()).map(|all| all.iter().map(|it| it.1).fold(0.0, f32::max));
        let total = tops.iter().sum::<f32>() - LEAN_COST * (x * x + y * y) as f32;
        for ((totals, answers), top) in totals.iter_mut().zip(answers).zip(tops) {
            totals
                .extend((answers.into_iter()).map(|(answer, score)| (answer, total - top + score)));
        }
    }

    let (mut robots, mut unsure) = (Vec::<(Color, Cell)>::new(), Vec::new());
    for (color, totals) in Color::ALL.into_iter().zip(&totals) {
        let is_free = |answer: Answer| robots.iter().all(|robot| Some(robot.1) != answer);
        let free = totals.iter().filter(|it| is_free(it.0));
        let (answer, score) = best(free, |it| it.1).map_or((None, 0.0), |it| *it.0);
        if totals
            .iter()
            .any(|it| it.0 != answer && it.1 > score - DOUBT)
        {
            unsure.push(color);
        }
        robots.extend(answer.map(|cell| (color, cell)));
    }
    (robots, unsure)
}
