//! The lengths of the easier games, for every placing of their robots.
//!
//! Each game has one collision in which the last watched helper stops another robot. Before it the
//! robots stop anywhere and ignore each other, so their moves simply add up. After it comes a game
//! from [`exact`]. With two helpers, `b` stops either `R` or `a`:
//!
//! ```text
//!   R ~~~~> --> [stop][b] <~~~~ b          a ~~~~> --> [stop][b] <~~~~ b
//!   a ~~~~> anywhere                       R ~~~~> anywhere
//!
//!   ~~~~> a walk: any moves, which may stop anywhere       --> one slide
//!
//!   length = the arrival on `stop` + the walk of b + the third robot's walk and the exact game
//! ```
//!
//! The first and the last term are small tables, made beforehand. So for one spot of `a`, the row
//! for `b` standing still as a blocker is a few sums of whole rows, and [`Lanes::spread`] then adds
//! the walk of `b` to all rows at once.

use super::{
    database::Database,
    exact,
    lanes::Lanes,
    roles::{Collision, Roles},
    strips::{COLUMNS, FAR, Matrix, Strip},
};
use crate::search::{
    budget::{Budget, Limited},
    rays::Rays,
};

/// The moves that end in a collision, for a robot that starts on each spot of a band of `walks`.
fn arrival(roles: &Roles, role: &[&Rays], collision: Collision, walks: &[Strip]) -> Strip {
    let mut least = Strip::FAR;
    for rays in role {
        for (from, _) in roles.ahead(rays, collision.stop, collision.heading.opposite()) {
            least = least.min(walks[from]);
        }
    }
    least.plus(1)
}

/// The game with one helper.
pub(super) fn pairs(roles: &Roles, database: &mut Database, budget: &mut Budget) -> Limited<()> {
    let mut lanes = Lanes::new(roles);
    let alone = exact::alone(roles);
    let mut collisions = roles.collisions();
    collisions.retain(|collision| alone[collision.stop] < FAR);
    let mut walks = budget.filled(Strip::FAR, roles.len())?;
    let mut rows = budget.filled(Strip::FAR, roles.len())?;
    for (band, alone_in_band) in alone.chunks(COLUMNS).enumerate() {
        lanes.walks(band, &mut walks, budget)?;
        // The helper may not be needed at all.
        let mut unaided = Strip::FAR;
        unaided.bytes_mut()[..alone_in_band.len()].copy_from_slice(alone_in_band);
        rows.fill(unaided);
        for &collision in &collisions {
            let moves = arrival(roles, &roles.r, collision, &walks).plus(alone[collision.stop]);
            rows[collision.blocker] = rows[collision.blocker].min(moves);
            budget.spend(1)?;
        }
        lanes.spread(&mut rows, budget)?;
        database.lower(None, band, &rows);
    }
    Ok(())
}

/// The game with two helpers.
pub(super) fn triples(roles: &Roles, database: &mut Database, budget: &mut Budget) -> Limited<()> {
    let mut lanes = Lanes::new(roles);
    let terms = Terms::new(roles, &mut lanes, budget)?;
    let mut rows = budget.filled(Strip::FAR, roles.len())?;
    let mut of_a = Vec::new();
    for a in 0..roles.len() {
        of_a.clear();
        of_a.extend(
            terms
                .collisions
                .iter()
                .enumerate()
                .map(|(index, collision)| {
                    [
                        terms.arrivals.at(index, a),
                        terms.after_helper_walks.at(a, collision.stop),
                    ]
                }),
        );
        for band in 0..terms.exact.bands() {
            terms.with_b_still(a, &of_a, band, &mut rows);
            lanes.spread(&mut rows, budget)?;
            database.lower(Some(a), band, &rows);
            budget.spend(rows.len() / 2)?;
        }
    }
    Ok(())
}

/// The small tables of the game with two helpers.
struct Terms {
    collisions: Vec<Collision>,
    /// By collision, and by the spot of the robot that arrives.
    arrivals: Matrix,
    /// The exact game by `a` and `R`: as it is, after a walk of `a`, and after a walk of `R`.
    exact: Matrix,
    after_helper_walks: Matrix,
    after_r_walks: Matrix,
}

impl Terms {
    fn new(roles: &Roles, lanes: &mut Lanes, budget: &mut Budget) -> Limited<Self> {
        let (spots, collisions) = (roles.len(), roles.collisions());
        let alone = exact::alone(roles);
        let exact = exact::with_helper(roles, &alone, &collisions, budget)?;
        // Where `a` saves nothing, `b` is the only helper watched, and the exact game covers that.
        let mut after_helper_walks = Matrix::new(spots, spots, budget)?;
        for (r, &alone) in alone.iter().enumerate() {
            for a in (0..spots).filter(|&a| exact.at(a, r) < alone) {
                *after_helper_walks.at_mut(a, r) = exact.at(a, r);
            }
        }
        let mut by_r = after_helper_walks.transposed(budget)?;
        let mut arrivals = Matrix::new(collisions.len(), spots, budget)?;
        let mut walks = budget.filled(Strip::FAR, spots)?;
        for band in 0..exact.bands() {
            lanes.spread(after_helper_walks.band_mut(band), budget)?;
            lanes.spread(by_r.band_mut(band), budget)?;
            lanes.walks(band, &mut walks, budget)?;
            for (row, &collision) in arrivals.band_mut(band).iter_mut().zip(&collisions) {
                *row = arrival(roles, &roles.anyone, collision, &walks);
            }
        }
        let after_r_walks = by_r.transposed(budget)?;
        Ok(Self {
            collisions,
            arrivals,
            exact,
            after_helper_walks,
            after_r_walks,
        })
    }

    /// Writes a band of the game for one spot of `a`, with a row for each spot that `b` stays on.
    /// `of_a` has, for each collision, the arrival of `a` and the game after `R` arrives instead.
    #[inline(never)]
    fn with_b_still(&self, a: usize, of_a: &[[u8; 2]], band: usize, rows: &mut [Strip]) {
        // `b` may not be needed at all.
        rows.fill(self.exact.band(band)[a]);
        let after_r_walks = self.after_r_walks.band(band);
        let terms = self.arrivals.band(band).iter().zip(of_a);
        for (collision, (r_arrives, &[a_arrives, after_r])) in self.collisions.iter().zip(terms) {
            let stops_a = after_r_walks[collision.stop].plus(a_arrives);
            let row = &mut rows[collision.blocker];
            *row = row.min(stops_a.min(r_arrives.plus(after_r)));
        }
    }
}
