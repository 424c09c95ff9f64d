//! The lengths of the easier games, for every placing of their robots.
//!
//! Each game has one moment at which the last watched helper stops another robot. Before it the
//! robots stop anywhere and ignore each other, so their moves simply add up. After it comes a game
//! from [`exact`].

use wide::u8x16;

use super::{
    exact,
    lanes::Lanes,
    matrix::{FAR, Matrix, lower},
    roles::Roles,
};
use crate::{
    Direction,
    search::budget::{Budget, Limited},
};

/// The moves between any two cells for a robot that can stop anywhere.
fn walks(cells: usize, lanes: &mut Lanes, budget: &mut Budget) -> Limited<Matrix> {
    let mut walks = Matrix::square(cells, budget)?;
    for cell in 0..cells {
        *walks.at_mut(cell, cell) = 0;
    }
    lanes.spread(&mut walks, budget)?;
    Ok(walks)
}

/// The game with one helper: `R` picks the row and the helper the column.
pub(super) fn pairs(roles: &Roles, budget: &mut Budget) -> Limited<Matrix> {
    let cells = roles.cells;
    let mut lanes = Lanes::new(roles);
    let alone = exact::alone(roles);
    let mut table = Matrix::square(cells, budget)?;
    budget.with_temporary_memory(|budget| {
        let walks = walks(cells, &mut lanes, budget)?;
        for stop in (0..cells).filter(|&stop| alone[stop] < FAR) {
            for direction in Direction::ALL {
                let Some(blocker) = roles.r.blocker(stop, direction) else {
                    continue;
                };
                for from in roles.r.behind(stop, direction) {
                    lower(table.row_mut(from), walks.row(blocker), alone[stop] + 1);
                    budget.spend(1 + cells / 512)?;
                }
            }
        }
        lanes.spread(&mut table, budget)
    })?;
    for (r, &moves) in alone.iter().enumerate() {
        for value in table.row_mut(r) {
            *value = (*value).min(u8x16::splat(moves));
        }
    }
    Ok(table)
}

/// The game with two helpers: a square for each cell of `R`, in which either picks the row.
pub(super) fn triples(roles: &Roles, budget: &mut Budget) -> Limited<Matrix> {
    let cells = roles.cells;
    let mut lanes = Lanes::new(roles);
    let walks = walks(cells, &mut lanes, budget)?;
    let alone = exact::alone(roles);
    let exact = exact::with_helper(roles, &alone, budget)?;

    // `arrivals[direction][stop][from]`: walk from a cell, and end with a slide onto `stop`.
    let mut arrivals = Vec::new();
    for direction in Direction::ALL {
        let mut arrival = Matrix::square(cells, budget)?;
        for stop in 0..cells {
            for from in roles.anyone.behind(stop, direction) {
                lower(arrival.row_mut(stop), walks.row(from), 1);
            }
        }
        arrivals.push(arrival);
    }

    // The exact game by `[r][a]`, after a free walk of `R`, and after one of the helper `a`.
    let mut r_walks = Matrix::square(cells, budget)?;
    for (r, &alone) in alone.iter().enumerate() {
        // Where `a` saves nothing, `b` is the only helper watched, and the exact game covers that.
        for (kept, &moves) in r_walks.row_mut(r).iter_mut().zip(exact.row(r)) {
            *kept = moves | moves.simd_eq(u8x16::splat(alone));
        }
    }
    let mut square = Matrix::square(cells, budget)?;
    square.transpose(&r_walks);
    lanes.spread(&mut r_walks, budget)?;
    lanes.spread(&mut square, budget)?;
    let mut a_walks = Matrix::square(cells, budget)?;
    a_walks.transpose(&square);

    let mut table = Matrix::stack(&square, cells, budget)?;
    for r in 0..cells {
        for b in 0..cells {
            let row = square.row_mut(b);
            // `b` may not be needed at all.
            row.copy_from_slice(exact.row(r));
            for (direction, arrival) in Direction::ALL.into_iter().zip(&arrivals) {
                let Some(stop) = roles.anyone.blocker(b, direction.opposite()) else {
                    continue;
                };
                // On this cell, `b` stops `R`, or else `a`.
                let [before_r, after_a] =
                    [arrival.at(stop, r), r_walks.at(r, stop)].map(u8x16::splat);
                let by_a = a_walks.row(stop).iter().zip(arrival.row(stop));
                for (value, (after_r, before_a)) in row.iter_mut().zip(by_a) {
                    *value = (*value).min(
                        after_r
                            .saturating_add(before_r)
                            .min(before_a.saturating_add(after_a)),
                    );
                }
            }
        }
        lanes.spread(&mut square, budget)?;
        table.append_symmetric(&square);
        budget.spend(cells * cells / 64)?;
    }
    for matrix in arrivals
        .into_iter()
        .chain([walks, exact, r_walks, a_walks, square])
    {
        matrix.release(budget);
    }
    Ok(table)
}
