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
    strips::{Addend, COLUMNS, Matrix, Strip},
};
use crate::search::{
    budget::{Budget, Limited},
    rays::Rays,
};

/// Calls `found` with each collision, and the moves before the slide that ends in it, from each
/// spot of a band of `walks`. The same collision may come again, with other moves.
#[inline]
fn for_each_arrival(
    roles: &Roles,
    role: &[&Rays],
    walks: &[Strip],
    mut found: impl FnMut(Collision, Strip),
) {
    for rays in role {
        // The spot of the step before, and the least walk to a start of a slide that gets there.
        let (mut stop, mut behind) = (None, Strip::FAR);
        for step in rays.steps() {
            if step.begins_track() {
                (stop, behind) = (None, Strip::FAR);
            }
            let spot = step
                .is_allowed()
                .then(|| roles.spots[step.cell() as usize] as usize);
            if let Some((stop, ends_slide)) = stop {
                if let Some(blocker) = spot {
                    found(
                        Collision {
                            blocker,
                            stop,
                            heading: step.heading(),
                        },
                        behind,
                    );
                }
                behind = if ends_slide {
                    walks[stop]
                } else {
                    behind.min(walks[stop])
                };
            }
            if spot.is_none() && step.ends_slide() {
                behind = Strip::FAR;
            }
            stop = spot.map(|spot| (spot, step.ends_slide()));
        }
    }
}

/// The game with one helper.
pub(super) fn pairs(roles: &Roles, database: &mut Database, budget: &mut Budget) -> Limited<()> {
    let mut lanes = Lanes::new(roles);
    let alone = exact::alone(roles);
    let mut walks = budget.filled(Strip::FAR, roles.len())?;
    let mut rows = budget.filled(Strip::FAR, roles.len())?;
    for (band, alone_in_band) in alone.chunks(COLUMNS).enumerate() {
        lanes.walks(band, &mut walks, budget)?;
        // The helper may not be needed at all.
        let mut unaided = Strip::FAR;
        unaided.bytes_mut()[..alone_in_band.len()].copy_from_slice(alone_in_band);
        rows.fill(unaided);
        for_each_arrival(
            roles,
            &roles.r,
            &walks,
            |Collision { blocker, stop, .. }, moves| {
                rows[blocker] = rows[blocker].min(moves.plus(alone[stop].saturating_add(1)));
            },
        );
        budget.spend(roles.r.len() * roles.len())?;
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
        of_a.extend(terms.stops.iter().enumerate().map(|(index, &stop)| {
            [
                terms.arrivals.at(index, a),
                terms.after_helper_walks.at(a, stop),
            ]
            .map(Addend::new)
        }));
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
    /// Each collision's stop. A blocker has four in a row, of which some may never happen.
    stops: Vec<usize>,
    /// By collision, and by the spot of the robot that arrives.
    arrivals: Matrix,
    /// The exact game by `a` and `R`: as it is, after a walk of `a`, and after a walk of `R`.
    exact: Matrix,
    after_helper_walks: Matrix,
    after_r_walks: Matrix,
}

impl Terms {
    fn new(roles: &Roles, lanes: &mut Lanes, budget: &mut Budget) -> Limited<Self> {
        let spots = roles.len();
        let alone = exact::alone(roles);
        let exact = exact::with_helper(roles, &alone, &roles.collisions(), budget)?;
        // Where `a` saves nothing, `b` is the only helper watched, and the exact game covers that.
        let mut after_helper_walks = Matrix::new(spots, spots, budget)?;
        for (r, &alone) in alone.iter().enumerate() {
            for a in (0..spots).filter(|&a| exact.at(a, r) < alone) {
                *after_helper_walks.at_mut(a, r) = exact.at(a, r);
            }
        }
        let mut by_r = after_helper_walks.transposed(budget)?;
        let mut arrivals = Matrix::new(4 * spots, spots, budget)?;
        let mut stops = vec![0; 4 * spots];
        let mut walks = budget.filled(Strip::FAR, spots)?;
        for band in 0..exact.bands() {
            lanes.spread(after_helper_walks.band_mut(band), budget)?;
            lanes.spread(by_r.band_mut(band), budget)?;
            lanes.walks(band, &mut walks, budget)?;
            let rows = arrivals.band_mut(band);
            for_each_arrival(roles, &roles.anyone, &walks, |collision, moves| {
                let index = 4 * collision.blocker + collision.heading as usize;
                (stops[index], rows[index]) = (collision.stop, rows[index].min(moves.plus(1)));
            });
        }
        let after_r_walks = by_r.transposed(budget)?;
        Ok(Self {
            stops,
            arrivals,
            exact,
            after_helper_walks,
            after_r_walks,
        })
    }

    /// Writes a band of the game for one spot of `a`, with a row for each spot that `b` stays on.
    /// `of_a` has, for each collision, the arrival of `a` and the game after `R` arrives instead.
    #[inline(never)]
    fn with_b_still(&self, a: usize, of_a: &[[Addend; 2]], band: usize, rows: &mut [Strip]) {
        // `b` may not be needed at all.
        let without_b = &self.exact.band(band)[a];
        let after_r_walks = self.after_r_walks.band(band);
        let collisions = (self.stops.as_chunks::<4>().0.iter())
            .zip(self.arrivals.band(band).as_chunks::<4>().0)
            .zip(of_a.as_chunks::<4>().0);
        for (row, ((stops, r_arrives), of_a)) in rows.iter_mut().zip(collisions) {
            let after_r_walks = stops.map(|stop| &after_r_walks[stop]);
            // A vector at a time, or engines would load the whole of all eight, and run out of registers.
            for (part, least) in row.0.iter_mut().enumerate() {
                *least = (0..4).fold(without_b.0[part], |least, side| {
                    let [a_arrives, after_r] = of_a[side];
                    let stops_a = a_arrives.added_to(after_r_walks[side].0[part]);
                    least
                        .min(stops_a)
                        .min(after_r.added_to(r_arrives[side].0[part]))
                });
            }
        }
    }
}
