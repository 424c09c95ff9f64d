//! What the must-turn rule remembers of one robot.

use crate::Direction;

/// ```text
/// | the way back: 2 bits | made the last move | has moved across | has moved up or down |
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Turns(u8);

const AXES: u8 = 0b11;
const MOVED_LAST: u8 = 0b100;

impl Turns {
    /// How many bits [`bits`](Self::bits) takes.
    pub const BITS: u32 = 5;
    /// A robot that has turned, and did not make the last move.
    pub const TURNED: Self = Self(AXES);

    #[inline]
    pub fn bits(self) -> u32 {
        self.0.into()
    }

    /// Reads the lowest [`BITS`](Self::BITS) bits.
    #[inline]
    pub fn from_bits(bits: u32) -> Self {
        Self(bits as u8 & ((1 << Self::BITS) - 1))
    }

    #[inline]
    pub fn has_turned(self) -> bool {
        self.0 & AXES == AXES
    }

    /// The direction in which this robot may not start the very next move.
    #[inline]
    pub fn way_back(self) -> Option<Direction> {
        (self.0 & MOVED_LAST != 0).then(|| Direction::ALL[usize::from(self.0 >> 3 & 3)])
    }

    /// After its own move, which starts in `direction` and ends with this `heading`.
    #[inline]
    pub fn after_move(self, direction: Direction, heading: Direction) -> Self {
        let axis = 1 << (direction as u8 / 2);
        Self(self.0 & AXES | axis | MOVED_LAST | (heading.opposite() as u8) << 3)
    }

    /// After another robot's move.
    #[inline]
    pub fn after_waiting(self) -> Self {
        Self(self.0 & AXES)
    }
}
