//! The robots' names.

use std::fmt;

const ROBOT: char = crate::alphabet::ROBOT as char;

/// `R`, which must reach the goal, or one of its helpers `1` to `9`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Robot(u8);

impl Robot {
    /// The robot that must reach the goal.
    pub const R: Self = Self(0);

    pub(crate) const COUNT: usize = 10;

    /// The robot with this label: `R`, or a digit from `1` to `9`.
    pub const fn from_label(label: char) -> Option<Self> {
        match label {
            ROBOT => Some(Self::R),
            '1'..='9' => Some(Self(label as u8 - b'0')),
            _ => None,
        }
    }

    /// `R`, or a helper's digit.
    pub const fn label(self) -> char {
        match self.0 {
            0 => ROBOT,
            number => (b'0' + number) as char,
        }
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self::from_index)
    }

    pub(crate) const fn from_index(index: usize) -> Self {
        Self(index as u8)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for Robot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.label())
    }
}
