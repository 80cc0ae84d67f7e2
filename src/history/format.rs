//! The rows of the history file. Every later release must still read them.
//!
//! Each version only adds columns, and each row says for itself which it is of. So an
//! old file can be added to as it is, and a spreadsheet may sort the rows in any order.

use std::borrow::Cow;
use std::rc::Rc;

use csv::{ReaderBuilder, StringRecord};
use encoding_rs::Encoding;

use super::cell::{as_text_cell, from_text_cell, quoted, whole_number};
use super::climb::Level;
use super::mode::Mode;
use super::round::{Origin, Round, ShortHash, TestId, TestList, UNFINISHED};
use super::times::{self, Reading};

pub const VERSION: u64 = 5;

/// The first line is this and the version.
pub const TITLE: &str = "hangman history ";

/// The columns in their usual order. Version 1 ends at `result`, 2 at `format`, 3 at `hint`
/// and 4 at `list_filter`. The later names are ones that no teacher would give a column.
#[rustfmt::skip]
pub const NAMES: [&str; 16] = [
    "time", "answer", "tries", "score", "result", "list", "mode", "guesses", "format", "hint",
    "list_category", "list_filter", "game_level", "test_id", "test_list_size", "test_list_hash",
];

/// A round needs the first so many. A teacher may delete the others.
const NEEDED_COLUMNS: usize = 4;
const RESULT: usize = 4;
const LIST: usize = 5;
const FORMAT: usize = 8;

/// Since version 2, times are to the microsecond. That keeps quick rounds in order when
/// they are sorted, and tells a row that was cut short from one of version 1.
const PRECISE_TIME: &str = "2026-12-01T09:00:00.000000Z";

/// The `test_id` of spelling that is no test.
const NO_TEST: &str = "none";

/// What a spreadsheet may put between cells.
pub const DELIMITERS: [u8; 3] = *b"\t;,";

/// Why a row is no round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Damage {
    CutShort,
    NoNumbers,
    WrongResult,
}

pub fn reader(delimiter: u8) -> ReaderBuilder {
    let mut builder = ReaderBuilder::new();
    builder
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true);
    builder
}

/// Whether a row has the cells of a round, wherever its columns are. Its text is then
/// whatever a player typed, and must not be taken for the version or the header.
pub fn looks_like_round(row: &StringRecord) -> bool {
    let is_format = |cell: &str| {
        cell.strip_prefix('v')
            .is_some_and(|it| it.parse::<u8>().is_ok())
    };
    let is_time = |cell: &str| times::read(cell) != Reading::Unreadable;
    let numbers = row.iter().filter_map(whole_number).count();
    numbers >= 2 && row.iter().any(|cell| is_format(cell) || is_time(cell))
}

/// The version that a row states, if it is the one that does.
pub fn version_in(row: &StringRecord) -> Option<u64> {
    row.iter()
        .find_map(|cell| cell.trim().strip_prefix(TITLE)?.parse().ok())
}

/// Whether a row is blank, or is the version or the header, even one that was cut short.
pub fn is_filler(row: &StringRecord) -> bool {
    let is_header_start = NAMES.concat().starts_with(row.as_slice());
    row.iter()
        .all(|cell| cell.trim().is_empty() || cell.starts_with("sep="))
        || is_header_start
        || version_in(row).is_some()
        || Places::named_in(row, None).is_some()
}

/// A column that every round needs, if `row` is a header without it.
pub fn missing_column(row: &StringRecord) -> Option<&'static str> {
    let has = |name: &&str| row.iter().any(|cell| cell.trim() == *name);
    let is_header = NAMES.into_iter().filter(has).count() >= NEEDED_COLUMNS;
    NAMES[..NEEDED_COLUMNS]
        .iter()
        .copied()
        .find(|name| is_header && !has(name))
}

/// Where each of [`NAMES`] is. A teacher may have moved them, and put others among them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Places {
    places: [Option<usize>; NAMES.len()],
    /// The first place after all that have a name.
    end: usize,
    /// Whether every row since version 1 should have its format.
    expects_format: bool,
}

impl Default for Places {
    fn default() -> Self {
        Self {
            places: std::array::from_fn(Some),
            end: NAMES.len(),
            expects_format: true,
        }
    }
}

impl Places {
    /// `None` unless `row` names the columns that a round needs. `version` is the file's.
    pub fn named_in(row: &StringRecord, version: Option<u64>) -> Option<Self> {
        let exactly = |name| row.iter().position(|cell| cell.trim() == name);
        let in_any_case = |name| {
            row.iter()
                .position(|cell| cell.trim().eq_ignore_ascii_case(name))
        };
        // Among our names in lower case, `Score` or `Hint` is a column of the teacher's own.
        let mut places = NAMES.map(exactly);
        if places[..NEEDED_COLUMNS].contains(&None) {
            places = NAMES.map(|name| exactly(name).or(in_any_case(name)));
        }
        if places[..NEEDED_COLUMNS].contains(&None) {
            return None;
        }
        let (last, _) = row
            .iter()
            .enumerate()
            .filter(|(_, cell)| !cell.is_empty())
            .last()?;
        let is_version_1 = version == Some(1) && places[LIST].is_none();
        Some(Self {
            places,
            end: last + 1,
            expects_format: is_version_1 || places[FORMAT].is_some(),
        })
    }

    /// Whether they have only the names that a quiz of any other program might have.
    pub fn are_commonplace(&self) -> bool {
        self.count() == NEEDED_COLUMNS
    }

    /// The number of cells in a row.
    pub fn width(&self) -> usize {
        self.end
    }

    /// How many of ours there are.
    pub fn count(&self) -> usize {
        self.places.iter().flatten().count()
    }

    /// The same with any missing later column added at the end. A deleted `format` stays
    /// out, or else every earlier row would seem cut short.
    pub fn completed(&self) -> Self {
        let mut columns = self.clone();
        for (index, place) in columns.places.iter_mut().enumerate().skip(LIST) {
            if place.is_none() && (index != FORMAT || self.expects_format) {
                *place = Some(columns.end);
                columns.end += 1;
            }
        }
        columns
    }

    /// The round in a row, and its time as written, which is for the caller to read.
    /// The round shares the `last_origin` if its own is the same, and otherwise replaces it.
    pub fn read<'r>(
        &self,
        row: &'r StringRecord,
        last_origin: &mut Rc<Origin>,
    ) -> Result<(Round, &'r str), Damage> {
        let cells = self
            .places_in(row)
            .map(|place| match place.and_then(|at| row.get(at)) {
                None | Some("") => "",
                Some(cell) => cell.trim(),
            });
        let [
            time,
            answer,
            tries,
            score,
            result,
            list,
            way,
            guesses,
            format,
            hint,
            category,
            filter,
            level,
            test,
            list_size,
            list_hash,
        ] = cells;
        let names = [list, category, filter].map(from_text_cell);
        let last_names = [
            &last_origin.list,
            &last_origin.category,
            &last_origin.filter,
        ];
        // Unlike `==`, this does not call `memcmp` on empty text, which is slow.
        let is_same = |(name, last): (&Cow<str>, &String)| name.bytes().eq(last.bytes());
        if !names.iter().zip(last_names).all(is_same) {
            let [list, category, filter] = names.map(Cow::into_owned);
            *last_origin = Rc::new(Origin {
                list,
                category,
                filter,
            });
        }
        let mut round = Round {
            answer: from_text_cell(answer).into_owned(),
            tries: whole_number(tries).ok_or(Damage::NoNumbers)?,
            score: whole_number(score).ok_or(Damage::NoNumbers)?,
            origin: Rc::clone(last_origin),
            hint: ShortHash::from_text(hint),
            guesses: from_text_cell(guesses).into_owned(),
            level: whole_number(level)
                .and_then(|level| Level::all().find(|it| level == u32::from(it.number()))),
            test: match ShortHash::from_text(test) {
                Some(id) => TestId::Of(id),
                None if test == NO_TEST => TestId::None,
                None => TestId::Unsaid,
            },
            test_list: test_list(list_size, list_hash),
            ..Round::default()
        };
        round.set_way(way);

        let is_whole = match format {
            "v2" | "v3" | "v4" | "v5" => true,
            _ => !self.expects_format || time.len() != PRECISE_TIME.len() || !time.ends_with('Z'),
        };
        let fits = self.places[RESULT].is_none() || result.eq_ignore_ascii_case(result_of(&round));
        if !is_whole {
            Err(Damage::CutShort)
        } else if round.score > round.tries || !fits {
            Err(Damage::WrongResult)
        } else {
            Ok((round, time))
        }
    }

    /// Rows of version 2 were added to files of version 1 with no names for their
    /// later columns. Those may since have been moved, but the `v2` shows where to.
    fn places_in(&self, row: &StringRecord) -> [Option<usize>; NAMES.len()] {
        let mut places = self.places;
        let is_end = |at: &usize| row.get(*at).is_some_and(|cell| cell.trim() == "v2");
        if !places[FORMAT].as_ref().is_some_and(is_end)
            && let Some(end) = (FORMAT..row.len()).find(is_end)
        {
            for (index, place) in places.iter_mut().enumerate().take(FORMAT + 1).skip(LIST) {
                *place = Some(end - FORMAT + index);
            }
        }
        places
    }

    /// The row that names the columns.
    pub fn header(&self, delimiter: u8) -> String {
        self.line(NAMES.map(str::to_owned), delimiter)
    }

    /// The row for a round, in a file that has this `encoding`.
    pub fn write(&self, round: &Round, delimiter: u8, encoding: &'static Encoding) -> String {
        let values = [
            format!("{:.6}", round.time),
            as_text_cell(&round.answer),
            round.tries.to_string(),
            round.score.to_string(),
            result_of(round).to_owned(),
            as_text_cell(&round.origin.list),
            round.way(),
            as_text_cell(&round.guesses),
            format!("v{VERSION}"),
            or_empty(round.hint.map(ShortHash::text)),
            as_text_cell(&round.origin.category),
            as_text_cell(&round.origin.filter),
            or_empty(round.level),
            match round.test {
                TestId::Unsaid => String::new(),
                TestId::None => NO_TEST.to_owned(),
                TestId::Of(id) => id.text(),
            },
            or_empty(round.test_list.map(|list| list.size)),
            or_empty(round.test_list.map(|list| list.fingerprint.text())),
        ];
        self.line(values.map(|cell| quoted(cell, encoding)), delimiter)
    }

    /// A whole line, with `\n` at its end.
    fn line(&self, values: [String; NAMES.len()], delimiter: u8) -> String {
        let mut cells = vec![String::new(); self.end];
        for (place, value) in self.places.iter().zip(values) {
            if let Some(place) = place {
                cells[*place] = value;
            }
        }
        cells.join(&char::from(delimiter).to_string()) + "\n"
    }
}

fn test_list(size: &str, hash: &str) -> Option<TestList> {
    Some(TestList {
        size: whole_number(size)?,
        fingerprint: ShortHash::from_text(hash)?,
    })
}

fn or_empty(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

fn result_of(round: &Round) -> &'static str {
    match round.mode {
        Mode::Known => "known",
        Mode::TestBegun(..) => "begun",
        _ if round.is_unfinished => UNFINISHED,
        _ if round.is_won() => "won",
        _ => "lost",
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Game;

    #[test]
    fn a_round_reads_back_whole_and_is_none_until_its_format_is_written() {
        let mut game = Game::new("'tis, \"so\"", 12).unwrap();
        for guess in ["t", "z", "=no, a|b;", "tis so"] {
            game.guess(guess);
        }
        let mode = Mode::Daily(jiff::civil::date(2026, 12, 25));
        let origin = Origin {
            list: "week 3.txt".to_owned(),
            ..Origin::default()
        };
        let round = Round {
            time: Default::default(),
            ..Round::of(&game.state(), "Old", origin.into(), mode)
        };
        assert_eq!(round.guesses, "t+|z-|=no, a b;-|tis so+");
        for delimiter in DELIMITERS {
            let read = |line: &str| {
                let row = reader(delimiter)
                    .from_reader(line.as_bytes())
                    .records()
                    .next()?
                    .unwrap();
                Some(Places::default().read(&row, &mut Rc::default()).ok()?.0)
            };
            let line = Places::default().write(&round, delimiter, encoding_rs::UTF_8);
            assert_eq!(read(&line).as_ref(), Some(&round));
            for end in 0..=line.rfind("v5").unwrap() + 1 {
                assert_eq!(read(&line[..end]), None, "{}", &line[..end]);
            }
        }
    }
}
