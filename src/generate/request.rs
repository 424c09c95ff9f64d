//! What to generate, and why it may fail.

use std::{error::Error, fmt};

use super::Template;
use crate::{ArgumentError, Robot, Rules, SearchLimitError, board::limits};

/// What stops the robots on a generated board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Style {
    /// Blocks, as in an ice puzzle.
    #[default]
    Blocks,
    /// Walls, as in the board game: corners, stubs on the rim and a blocked centre.
    Walls,
}

impl Style {
    /// `"blocks"` or `"walls"`.
    pub const fn as_str(self) -> &'static str {
        ["blocks", "walls"][self as usize]
    }
}

/// The board that [`generate`](crate::generate()) should find.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Request {
    pub(super) height: usize,
    pub(super) width: usize,
    pub(super) moves: usize,
    pub(super) seed: u64,
    pub(super) helpers: usize,
    pub(super) style: Style,
    pub(super) no_dead_ends: bool,
    pub(super) unique: bool,
    pub(super) rules: Rules,
    pub(super) template: Option<Template>,
}

impl Request {
    /// A board of blocks, without helpers, whose shortest solution has exactly `moves` moves.
    ///
    /// One seed gives one board on every platform, within one version of this crate.
    pub fn new(height: usize, width: usize, moves: usize, seed: &str) -> Self {
        // FNV-1a, since the standard library's hashers may differ between platforms.
        let seed = seed.bytes().fold(0xcbf2_9ce4_8422_2325, |hash: u64, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
        });
        Self {
            height,
            width,
            moves,
            seed,
            helpers: 0,
            style: Style::Blocks,
            no_dead_ends: false,
            unique: false,
            rules: Rules::new(),
            template: None,
        }
    }

    /// A board drawn in part, whose shortest solution has exactly `moves` moves. The template
    /// takes the place of the size, the [style](Self::style) and the [helpers](Self::helpers).
    ///
    /// ```
    /// use ricochet_robot::{Request, SearchOptions, Template, generate, solve};
    ///
    /// let template = Template::from_rows(&["DDR?DD", "D????D", "D????G"])?;
    /// let board = generate(&Request::from_template(template, 4, "1"), SearchOptions::new())?;
    /// assert_eq!(solve(&board, SearchOptions::new())?, Some(4));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_template(template: Template, moves: usize, seed: &str) -> Self {
        let request = Self::new(template.grid.height(), template.grid.width(), moves, seed);
        Self {
            template: Some(template),
            ..request
        }
    }

    /// Adds up to nine helpers. From five moves on, every shortest solution moves one.
    pub fn helpers(mut self, count: usize) -> Self {
        self.helpers = count;
        self
    }

    /// Chooses blocks or walls.
    pub fn style(mut self, style: Style) -> Self {
        self.style = style;
        self
    }

    /// Keeps the goal reachable from every cell where `R` can rest. Not with helpers.
    pub fn no_dead_ends(mut self, wanted: bool) -> Self {
        self.no_dead_ends = wanted;
        self
    }

    /// Allows only one shortest solution, as [`solutions`](crate::solutions()) counts them.
    pub fn unique(mut self, wanted: bool) -> Self {
        self.unique = wanted;
        self
    }

    /// The rules to solve the board under, which it then carries. They override a template's.
    pub fn rules(mut self, rules: Rules) -> Self {
        self.rules = rules;
        self
    }

    /// The rules that the board is to carry.
    pub(super) fn carried_rules(&self) -> Rules {
        let drawn = self.template.as_ref().map(|template| template.rules);
        self.rules.over(drawn.unwrap_or_default()).only_on()
    }

    pub(crate) fn check(&self) -> Result<(), ArgumentError> {
        let refuse = |message| Err(ArgumentError::new(message));
        if self.height == 0 || self.width == 0 {
            return refuse("The height and the width must be at least 1.");
        }
        if self.helpers >= Robot::COUNT {
            return refuse("A board can have at most 9 helpers.");
        }
        if self.template.is_some() && (self.helpers > 0 || self.style != Style::Blocks) {
            return refuse("A template takes no helpers and no style. Draw them in it.");
        }
        let has_helpers =
            self.helpers > 0 || self.template.as_ref().is_some_and(Template::has_helpers);
        if has_helpers && self.no_dead_ends {
            return refuse("Dead ends can be ruled out only on a board without helpers.");
        }
        let (height, width) = (self.height as u64, self.width as u64);
        let check_turning = |()| {
            let cells = height * width * u64::from(self.carried_rules().has_must_turn());
            limits::check_count(cells, limits::MAX_CELLS_WITH_RAYS, "cells with must-turn")
        };
        limits::check_size(height, width, self.helpers > 0)
            .and_then(check_turning)
            .map_err(|error| ArgumentError::new(error.to_string()))
    }
}

/// Why [`generate`](crate::generate()) returned no board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GenerateError {
    /// A value in the request is out of range.
    Argument(ArgumentError),
    /// The search met a limit, or found no such board.
    Limit(SearchLimitError),
}

impl fmt::Display for GenerateError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Argument(error) => error.fmt(f),
            Self::Limit(error) => error.fmt(f),
        }
    }
}

impl Error for GenerateError {}
