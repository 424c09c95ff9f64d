//! The colors of robots and deflectors.

use std::fmt;

/// The color of a robot or a deflector.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Color {
    Red,
    Green,
    Blue,
    Yellow,
    Silver,
}

impl Color {
    /// Red, green, blue, yellow, silver.
    pub const ALL: [Self; 5] = [
        Self::Red,
        Self::Green,
        Self::Blue,
        Self::Yellow,
        Self::Silver,
    ];

    /// Its name in lower case, such as `"red"`.
    pub const fn as_str(self) -> &'static str {
        ["red", "green", "blue", "yellow", "silver"][self as usize]
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}
