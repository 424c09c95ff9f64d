//! Reads a text: its `@` lines first, then its boards, and last which lines are whose.
//!
//! A legend holds in its paragraph. Lines that have no board in their paragraph hold for the whole
//! text, if they come before its first board or it has only one.

use super::{
    Found, Span,
    exact::{
        self,
        declaration::{Additions, Keyword},
        outline::{self, Line, Paragraph},
    },
    fault::{Problem, Read},
    header, ids,
    legend::{Legend, Legends},
    normalise::{LegendMap, Source, Zone, number_lettered_lines},
    pasted,
    reading::{Reading, whose_line},
};
use crate::{Board, BoardError, BoardErrorCode};

type Boards = Result<Vec<Board>, BoardError>;

struct Reader<'a> {
    text: &'a str,
    option: &'a Legend,
    only_one: bool,
    lines: &'a [Line<'a>],
    paragraphs: &'a [Paragraph],
}

/// Where a paragraph's legend holds.
#[derive(Clone, Copy, PartialEq)]
enum Reach {
    Paragraph,
    /// For a board with empty lines between its rows, or a legend under the text's title.
    WholeText,
}

pub fn read(text: &str, option: &Legend, only_one: bool) -> Boards {
    if option.len() == 0
        && let Some(result) = exact::read_clean_text(text.as_bytes(), Legends::default())
            .or_else(|| ids::read_bare(text).map(Ok))
    {
        return Ok(vec![result?]);
    }
    let lines = outline::find_lines(text);
    let mut paragraphs = Vec::new();
    if !lines.is_empty() {
        let maps_space = |line: &Line| {
            line.declaration
                .text
                .as_bytes()
                .windows(6)
                .any(|word| word == b"space=")
        };
        let spaces_are_cells = option.get(' ').is_some() || lines.iter().any(maps_space);
        paragraphs = outline::find_paragraphs(text, &lines, spaces_are_cells);
    }
    let read = |reach, only_one| {
        let reader = Reader {
            text,
            option,
            only_one,
            lines: &lines,
            paragraphs: &paragraphs,
        };
        reader.read(reach)
    };
    let result = read(Reach::Paragraph, only_one);
    if result.is_ok() || !lines.iter().any(is_legend) {
        return result;
    }
    let second = || read(Reach::WholeText, only_one);
    // A reading for one board stops at the next, so only readings for all can tell which holds.
    let holds = |reach| read(reach, false).is_ok();
    if only_one && !holds(Reach::Paragraph) && holds(Reach::WholeText) {
        return second();
    }
    or_else(result, second)
}

/// Tries a second reading. If both fail, the one that came further knows best what is wrong.
fn or_else<T>(
    first: Result<T, BoardError>,
    second: impl FnOnce() -> Result<T, BoardError>,
) -> Result<T, BoardError> {
    use BoardErrorCode::{SeveralBoards, TooLarge};
    match first {
        Err(error) if !matches!(error.code(), SeveralBoards | TooLarge) => {
            second().map_err(|other| {
                if other.offset() > error.offset() {
                    other
                } else {
                    error
                }
            })
        }
        _ => first,
    }
}

fn is_legend(line: &Line) -> bool {
    line.declaration.keyword == Keyword::Legend
}

impl Reader<'_> {
    fn read(&self, reach: Reach) -> Boards {
        let mut shared = Legend::default();
        let mut own = vec![Legend::default(); self.paragraphs.len()];
        for (paragraph, own) in self.paragraphs.iter().zip(&mut own) {
            let is_shared = paragraph.is_bare || reach == Reach::WholeText;
            let legend = if is_shared { &mut shared } else { own };
            for line in &self.lines[paragraph.lines.clone()] {
                line.declaration.extend_legend(legend)?;
            }
        }
        let legends = |paragraph: Option<usize>| {
            let own = paragraph.map(|index| &own[index]);
            Legends([Some(self.option), own, Some(&shared)])
        };
        let zones = self.zones(legends);
        let mut reading = self.find_boards(&zones);
        if reading.is_err()
            && let Some(zones) = header::spare_headers(self.text, &zones)
        {
            reading = or_else(reading, || self.find_boards(&zones));
        }
        self.apply_lines(reading?, reach, legends)
    }

    /// The text without its `@` lines, in stretches that each have one legend.
    fn zones<'a>(&self, legends: impl Fn(Option<usize>) -> Legends<'a>) -> Vec<Zone<'a>> {
        let (mut zones, mut start) = (Vec::new(), 0);
        let mut end_zone = |cut: &Span, paragraph| {
            zones.push(Zone {
                span: start..cut.start,
                legends: legends(paragraph),
            });
            start = cut.end;
        };
        for (index, Paragraph { span, lines, .. }) in self.paragraphs.iter().enumerate() {
            end_zone(&(span.start..span.start), None);
            for line in &self.lines[lines.clone()] {
                end_zone(&line.cut, Some(index));
            }
            end_zone(&(span.end..span.end), Some(index));
        }
        end_zone(&(self.text.len()..self.text.len()), None);
        zones
    }

    fn find_boards(&self, zones: &[Zone]) -> Result<Reading, BoardError> {
        let source = Source {
            text: self.text,
            zones,
            is_pasted: true,
        };
        let mut bytes = Vec::new();
        let starts = source.normalise_zones(&mut bytes);
        let legends = LegendMap {
            zones,
            starts: &starts,
        };
        let read_clean = || exact::read_clean_text(&bytes, legends.at(content(&bytes).start));
        let clean = (!self.lines.is_empty()).then(read_clean);
        let boards = match clean.flatten() {
            Some(board) => Ok(vec![(board?, content(&bytes))]),
            None => self.find_rows_or_ids(&mut bytes, legends),
        };
        match boards {
            Ok(boards) => Ok(Reading {
                bytes,
                boards,
                starts,
            }),
            Err(fault) => {
                drop(bytes);
                Err(fault.into_error(source))
            }
        }
    }

    /// An ID beside a drawn board is only its caption.
    fn find_rows_or_ids(&self, bytes: &mut [u8], legends: LegendMap) -> Read<Vec<Found>> {
        number_lettered_lines(bytes);
        let drawn = pasted::read(bytes, legends, self.only_one);
        match &drawn {
            Ok(boards) if !boards.is_empty() => return drawn,
            Err(fault) if fault.is_past_limit() => return drawn,
            _ => {}
        }
        let games = ids::take(bytes, self.only_one);
        let has_games = !games.as_ref().is_ok_and(Vec::is_empty);
        let has_rows = || !pasted::read(bytes, legends, true).is_ok_and(|rest| rest.is_empty());
        if has_games && !has_rows() {
            games
        } else {
            drawn
        }
    }

    fn apply_lines<'a>(
        &self,
        reading: Reading,
        reach: Reach,
        legends: impl Fn(Option<usize>) -> Legends<'a>,
    ) -> Boards {
        let (mut for_all, mut for_one) = (Additions::default(), Vec::new());
        let mut may_share = reading.boards.len() <= 1;
        for (index, paragraph) in self.paragraphs.iter().enumerate() {
            let around = reading.place(paragraph.span.start)..reading.place(paragraph.span.end);
            for line in &self.lines[paragraph.lines.clone()] {
                let owner = reading.owner(reading.place(line.cut.end), &around, line)?;
                may_share |= is_legend(line) && owner.is_none();
                let covers = |board: usize| {
                    let span = &reading.boards[board].1;
                    around.start <= span.start && span.end <= around.end
                };
                let has_reached = match reach {
                    Reach::Paragraph => paragraph.is_bare || owner.is_some_and(covers),
                    Reach::WholeText => may_share,
                };
                if is_legend(line) && !has_reached {
                    // With no offset, it gives way to any other error.
                    let mut line = line.declaration;
                    line.offset = None;
                    return Err(whose_line(line));
                }
                match owner {
                    Some(board) => for_one.push((board, line.declaration, index)),
                    None => for_all.add(line.declaration, legends(Some(index)))?,
                }
            }
        }
        let mut for_one = for_one.into_iter().peekable();
        let finish = |(at, (board, _)): (usize, Found)| {
            let mut additions = for_all.clone();
            while let Some((_, line, paragraph)) = for_one.next_if(|line| line.0 <= at) {
                additions.add(line, legends(Some(paragraph)))?;
            }
            additions.apply(board)
        };
        reading.boards.into_iter().enumerate().map(finish).collect()
    }
}

/// All but the empty lines at the ends.
fn content(bytes: &[u8]) -> Span {
    bytes.len() - bytes.trim_ascii_start().len()..bytes.trim_ascii_end().len()
}

pub fn empty(text: &str) -> BoardError {
    let source = Source {
        text,
        zones: &[],
        is_pasted: true,
    };
    Problem::Empty.at(0..0).into_error(source)
}
