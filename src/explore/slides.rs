//! Following a lone robot's slides in linear time. One that joins an earlier slide shares its end,
//! so no step is followed twice.

use wide::u8x16;

use crate::{Cell, Direction, board::Grid, rules::Course};

/// A cell's marks have a bit for each direction in which a slide that leaves it is known to be
/// allowed, and above those, one for each in which it is known to be refused.
const ALLOWED: u8 = 0x0f;

const fn allowed(direction: Direction) -> u8 {
    1 << direction as u8
}

/// Both of a direction's bits.
const fn known(direction: Direction) -> u8 {
    0x11 << direction as u8
}

pub(super) struct Slides<'a> {
    grid: &'a Grid,
    course: Course<'a>,
    marks: Vec<u8>,
}

impl<'a> Slides<'a> {
    pub fn new(grid: &'a Grid, course: Course<'a>) -> Self {
        let marks = vec![0; grid.len()];
        Self {
            grid,
            course,
            marks,
        }
    }

    /// The index of the cell where a slide from an index ends, unless it is refused or joins an earlier one. Each
    /// cell must be asked about in all four directions.
    #[inline]
    pub fn new_end(&mut self, from: usize, direction: Direction) -> Option<usize> {
        let marks = &mut self.marks[from];
        if *marks & known(direction) != 0 {
            return None;
        }
        *marks |= allowed(direction);
        let from = self.grid.cell(from);
        if self.grid.is_plain() {
            Some(self.sweep(from, direction))
        } else {
            self.follow(from, direction)
        }
    }

    /// On a plain grid, every cell of a lane slides to the same two ends, so the way back is known
    /// too.
    #[inline]
    fn sweep(&mut self, from: Cell, direction: Direction) -> usize {
        let both_ways = allowed(direction) | allowed(direction.opposite());
        let (down, right) = direction.offsets();
        let stride = down.wrapping_mul(self.grid.width()).wrapping_add(right);
        let (marks, mut end) = (self.marks.as_mut_slice(), self.grid.index(from));
        for _ in 0..self.course.plain_length(from, direction) {
            end = end.wrapping_add(stride);
            marks[end] |= both_ways;
        }
        end
    }

    /// Marks each step as allowed, and takes that back if the slide is then refused.
    #[inline(never)]
    fn follow(&mut self, from: Cell, direction: Direction) -> Option<usize> {
        let Self { grid, course, .. } = *self;
        let (mut end, mut steps, mut joined) = (from, 0, None);
        for step in course.trail(from, direction) {
            end = step.cell;
            if course.ends_slide(end) {
                break;
            }
            let marks = &mut self.marks[grid.index(end)];
            if *marks & known(step.heading) != 0 {
                let is_endless = (end, step.heading) == (from, direction);
                joined = Some(*marks & allowed(step.heading) != 0 && !is_endless);
                break;
            }
            *marks |= allowed(step.heading);
            steps += 1;
        }
        if joined.unwrap_or_else(|| course.can_rest(end)) {
            return joined.is_none().then(|| grid.index(end));
        }
        self.marks[grid.index(from)] ^= known(direction);
        for step in course.trail(from, direction).take(steps) {
            self.marks[grid.index(step.cell)] ^= known(step.heading);
        }
        None
    }

    /// 1 for each cell that an allowed slide leaves, else 0.
    pub fn into_crossed(mut self) -> Vec<u8> {
        let (vectors, rest) = self.marks.as_chunks_mut();
        for marks in vectors {
            let allowed = u8x16::from_array(*marks) & u8x16::splat(ALLOWED);
            *marks = allowed.min(u8x16::splat(1)).to_array();
        }
        for marks in rest {
            *marks = u8::from(*marks & ALLOWED != 0);
        }
        self.marks
    }
}
