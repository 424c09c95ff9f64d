//! One line that starts with a known `@` word, and what such lines say about a board.
//!
//! ```text
//! @legend S=R #=D space=land z=red-slash
//! @colors R=red 1=green
//! @land under R G
//! @rules goal-stops must-turn any-robot
//! ```

use crate::{
    Board, BoardError, BoardErrorCode, Color, Detail, Robot, Rules,
    alphabet::{self, GOAL},
    notation::{
        characters::run_length_back,
        fault::{LONGEST_QUOTE, quote, too_many},
        legend::{Legend, Legends},
    },
};

/// Far more than any board needs.
const MOST_ENTRIES: usize = 1000;

type Switch = (&'static str, fn(Rules) -> bool, fn(Rules, bool) -> Rules);

/// Each rule's word, and how to ask for it and set it.
pub const RULES: [Switch; 3] = [
    ("goal-stops", Rules::has_goal_stops, Rules::goal_stops),
    ("must-turn", Rules::has_must_turn, Rules::must_turn),
    ("any-robot", Rules::has_any_robot, Rules::any_robot),
];

#[derive(Clone, Copy, PartialEq)]
pub enum Keyword {
    Legend,
    Colors,
    Land,
    Rules,
}

impl Keyword {
    pub const ALL: [Self; 4] = [Self::Legend, Self::Colors, Self::Land, Self::Rules];

    /// The one that the text starts with, in either case.
    pub fn at_start_of(text: &str) -> Option<Self> {
        let bytes = text.as_bytes();
        Self::ALL.into_iter().find(|keyword| {
            let word = keyword.as_str().as_bytes();
            let goes_on = |byte: &u8| byte.is_ascii_alphanumeric() || b"-_.(/".contains(byte);
            let is_spelt = |head: &[u8]| head.eq_ignore_ascii_case(word);
            bytes.get(..word.len()).is_some_and(is_spelt)
                && !bytes.get(word.len()).is_some_and(goes_on)
        })
    }

    pub fn as_str(self) -> &'static str {
        ["@legend", "@colors", "@land", "@rules"][self as usize]
    }

    fn advice(self) -> String {
        match self {
            Self::Legend => format!(
                "Write entries such as #=D or space=land: one character, then {}.",
                alphabet::MEANINGS
            ),
            Self::Colors => {
                "Write entries such as R=red or 1=green, in red, green, blue, yellow or silver."
                    .into()
            }
            Self::Land => "Name the pieces that stand on land, as in @land under R G 1.".into(),
            Self::Rules => "Name some of goal-stops, must-turn and any-robot.".into(),
        }
    }
}

/// A line from its `@` on, or one word of it.
#[derive(Clone, Copy)]
pub struct Declaration<'a> {
    pub keyword: Keyword,
    pub text: &'a str,
    /// Where it starts, when the input is one text.
    pub offset: Option<usize>,
}

/// What one word says. Pieces are named as they are drawn, which only the legend can resolve.
enum Entry {
    Meaning(char, u8),
    Color(char, Color),
    LandUnder(char),
    Rule(fn(Rules, bool) -> Rules),
}

impl<'a> Declaration<'a> {
    /// An item of an array, if it is such a line.
    pub fn of_item(item: &'a str) -> Option<Self> {
        let text = item.trim_start();
        Some(Self {
            keyword: Keyword::at_start_of(text)?,
            text,
            offset: None,
        })
    }

    pub fn is_well_formed(self) -> bool {
        self.for_each_entry(|_, _| Ok(())).is_ok()
    }

    /// Checks the line, and adds its entries to `legend` if it has any.
    pub fn extend_legend(self, legend: &mut Legend) -> Result<(), BoardError> {
        self.for_each_entry(|entry, word| {
            let Entry::Meaning(from, cell) = entry else {
                return Ok(());
            };
            if legend.get(from).is_some_and(|other| other != cell) {
                return Err(word.error(
                    "gives that character a second meaning",
                    "Keep one, or leave an empty line between two boards.",
                ));
            }
            legend.set(from, cell);
            if legend.len() > MOST_ENTRIES {
                return Err(too_many(legend.len(), MOST_ENTRIES, "entries in a legend"));
            }
            Ok(())
        })
    }

    fn for_each_entry(
        self,
        mut take: impl FnMut(Entry, Self) -> Result<(), BoardError>,
    ) -> Result<(), BoardError> {
        let wrong = |word: Self, fault| word.error(fault, &self.keyword.advice());
        let mut rest = self;
        let mut next_word = || rest.take_word();
        let head = next_word().unwrap_or(self);
        let mut word = next_word();
        if head.text.len() != self.keyword.as_str().len() {
            return Err(wrong(head, "is not understood"));
        }
        if self.keyword == Keyword::Land
            && let Some(first) = word
        {
            if first.text != "under" {
                return Err(wrong(first, "is not understood"));
            }
            word = next_word();
        }
        if word.is_none() {
            return Err(wrong(head, "declares nothing"));
        }
        while let Some(this) = word {
            let entry = this.entry().ok_or_else(|| wrong(this, "is not understood"));
            take(entry?, this)?;
            word = next_word();
        }
        Ok(())
    }

    /// Removes the first word. Commas may follow it, as in a list or in a spreadsheet's row.
    fn take_word(&mut self) -> Option<Self> {
        loop {
            self.skip(self.text.len() - self.text.trim_start().len());
            let len = self.text.find(char::is_whitespace);
            let (mut word, len) = (*self, len.unwrap_or(self.text.len()));
            self.skip(len);
            let commas = run_length_back(&word.text.as_bytes()[..len], |byte| {
                byte == b',' || byte == b';'
            });
            word.text = &word.text[..len - commas];
            if len == 0 || !word.text.is_empty() {
                return (len > 0).then_some(word);
            }
        }
    }

    fn skip(&mut self, len: usize) {
        self.text = &self.text[len..];
        self.offset = self.offset.map(|offset| offset + len);
    }

    fn entry(self) -> Option<Entry> {
        let mut characters = self.text.chars();
        let (key, rest) = match self.text.strip_prefix("space") {
            Some(rest) if self.keyword == Keyword::Legend => (' ', rest),
            _ => (characters.next()?, characters.as_str()),
        };
        // An emoji often brings a variation selector, which the rows are read without.
        let rest = rest.strip_prefix('\u{fe0f}').unwrap_or(rest);
        let value = rest.strip_prefix('=');
        match self.keyword {
            Keyword::Legend => Some(Entry::Meaning(key, alphabet::from_meaning(value?)?)),
            Keyword::Colors => (Color::ALL.into_iter())
                .find(|color| Some(color.as_str()) == value)
                .map(|color| Entry::Color(key, color)),
            Keyword::Land => rest.is_empty().then_some(Entry::LandUnder(key)),
            Keyword::Rules => (RULES.iter())
                .find(|rule| rule.0 == self.text)
                .map(|rule| Entry::Rule(rule.2)),
        }
    }

    fn error(self, fault: &str, advice: &str) -> BoardError {
        self.error_with(BoardErrorCode::InvalidBoard, fault, advice)
    }

    pub fn error_with(self, code: BoardErrorCode, fault: &str, advice: &str) -> BoardError {
        let found: String = self.text.chars().take(LONGEST_QUOTE).collect();
        let (quoted, keyword) = (quote(&found), self.keyword.as_str());
        let message = format!("In the {keyword} line, {quoted} {fault}. {advice}");
        let error = BoardError::new(code, message).with_found(Detail::Text(found));
        self.locate(error)
    }

    fn locate(self, error: BoardError) -> BoardError {
        match self.offset {
            Some(offset) => error.with_offset(offset),
            None => error,
        }
    }
}

/// What lines other than `@legend` add to a board that has been read.
#[derive(Clone, Default)]
pub struct Additions<'a> {
    /// Each once, with the word that says it.
    facts: Vec<(Fact, Declaration<'a>)>,
    rules: Rules,
    last_line: Option<Declaration<'a>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Fact {
    Color(Robot, Color),
    LandUnderRobot(Robot),
    LandUnderGoal,
}

impl<'a> Additions<'a> {
    pub fn add(&mut self, line: Declaration<'a>, legends: Legends) -> Result<(), BoardError> {
        if line.keyword == Keyword::Legend {
            return Ok(());
        }
        self.last_line = Some(line);
        let piece = |label: char| {
            let is_piece = |&cell: &u8| cell == GOAL || alphabet::robot(cell).is_some();
            let own = u8::try_from(label).unwrap_or_default();
            legends.get(label).filter(is_piece).unwrap_or(own)
        };
        line.for_each_entry(|entry, word| {
            let robot = |label| alphabet::robot(piece(label)).ok_or_else(|| names_nothing(word));
            let fact = match entry {
                Entry::Color(label, color) => Fact::Color(robot(label)?, color),
                Entry::LandUnder(label) if alphabet::is_goal(piece(label)) => Fact::LandUnderGoal,
                Entry::LandUnder(label) => Fact::LandUnderRobot(robot(label)?),
                Entry::Rule(set) => {
                    self.rules = set(self.rules, true);
                    return Ok(());
                }
                Entry::Meaning(..) => return Ok(()),
            };
            if self.facts.iter().all(|known| known.0 != fact) {
                self.facts.push((fact, word));
            }
            Ok(())
        })
    }

    pub fn apply(&self, board: Board) -> Result<Board, BoardError> {
        let Some(last_line) = self.last_line else {
            return Ok(board);
        };
        let (robots, goal, rules) = (board.robots, board.goal, self.rules.on_board(&board));
        let mut builder = board.into_builder();
        let mut is_colored = [false; Robot::COUNT];
        for &(fact, word) in &self.facts {
            let cell = |robot: Robot| robots[robot.index()].ok_or_else(|| names_nothing(word));
            match fact {
                Fact::LandUnderGoal => builder.land(goal),
                Fact::LandUnderRobot(robot) => builder.land(cell(robot)?),
                Fact::Color(robot, color) => {
                    cell(robot)?;
                    if std::mem::replace(&mut is_colored[robot.index()], true) {
                        return Err(word.error("gives that robot a second color", "Keep one."));
                    }
                    builder.color(robot, color)
                }
            };
        }
        builder.rules(rules);
        builder.build().map_err(|error| last_line.locate(error))
    }
}

fn names_nothing(word: Declaration) -> BoardError {
    let advice = "Name one as it is drawn, or a helper by its number.";
    word.error("names no robot of the board", advice)
}
