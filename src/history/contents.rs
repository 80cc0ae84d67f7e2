//! From the text of a history to its rounds, however a spreadsheet has saved it.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::rc::Rc;

use anyhow::Result;
use csv::StringRecord;
use jiff::{SignedDuration, Timestamp};

use super::dialect::Dialect;
use super::format::{self, Damage, Places};
use super::round::{Origin, Round};
use super::times::{self, BadTime, Reading, now};
use crate::text::{counted, unify_line_ends};

/// The clocks of two computers may differ by this much.
const CLOCK_SLACK: SignedDuration = SignedDuration::from_hours(1);

/// The time that a round from the future is given. It is before any other.
pub const DATED_IN_THE_FUTURE: Timestamp = Timestamp::constant(-1, 0);

/// What a file holds.
#[derive(Debug, Default)]
pub struct History {
    pub path: PathBuf,
    /// Oldest first.
    pub rounds: Vec<Round>,
    /// How some rounds stood before their end, oldest first. Most were finished later.
    pub unfinished: Vec<Round>,
    /// What the user should be told about the file, a line each.
    pub notices: Vec<String>,
    pub is_missing: bool,
}

/// The rounds of `text`, oldest first, and the notices that it draws.
pub fn parse(text: String, dialect: Dialect) -> Result<(Vec<Round>, Vec<String>)> {
    // The `csv` crate counts lines by `\n`, and an old Mac ends them with `\r`.
    let text = unify_line_ends(text.into())?;
    let mut parser = Parser {
        dialect,
        ..Parser::default()
    };
    let mut reader = format::reader(parser.dialect.delimiter).from_reader(text.as_bytes());
    let mut row = StringRecord::new();
    while reader.read_record(&mut row)? {
        let start = row.position().map_or(0, |start| start.byte() as usize);
        let source = &text[start..reader.position().byte() as usize];
        // The reader passes over blank lines on its way to a row.
        let blank_lines = source.len() - source.trim_start_matches('\n').len();
        let line = row.position().map_or(0, csv::Position::line) + blank_lines as u64;
        if parser.has_open_quote(&row) {
            parser.take_unquoted(source.trim_start_matches('\n'), line);
        } else {
            parser.take(&row, line);
        }
    }
    Ok(parser.finish())
}

#[derive(Default)]
struct Parser {
    dialect: Dialect,
    rounds: Vec<Round>,
    /// The line that each round is on.
    lines: Vec<u64>,
    /// The rounds whose times are not clear by themselves, by their indices.
    unclear_times: Vec<(usize, Reading)>,
    last_origin: Rc<Origin>,
    damaged_lines: BTreeMap<Damage, Vec<u64>>,
}

impl Parser {
    fn take(&mut self, row: &StringRecord, line: u64) {
        let mut read = self.dialect.columns.read(row, &mut self.last_origin);
        // Version 2 added rounds in the usual columns if the header had been sorted away.
        if read.is_err() && row.iter().any(|cell| cell == "v2") {
            read = Places::default().read(row, &mut self.last_origin).or(read);
        }
        match read {
            Ok((mut round, time)) => {
                match times::read(time) {
                    Reading::Clear(time) => round.time = time,
                    unclear => self.unclear_times.push((self.rounds.len(), unclear)),
                }
                self.rounds.push(round);
                self.lines.push(line);
            }
            Err(_) if format::is_filler(row) => {}
            Err(damage) => self.damaged_lines.entry(damage).or_default().push(line),
        }
    }

    /// Whether a quote in a damaged line has swallowed the rounds below it. A
    /// teacher's note may have several lines too, but no results.
    fn has_open_quote(&self, row: &StringRecord) -> bool {
        let delimiter = char::from(self.dialect.delimiter);
        let has_result = |cell: &str| {
            cell.split([delimiter, '\n'])
                .any(|part| matches!(part.trim_matches('"'), "won" | "lost"))
        };
        row.as_slice().contains('\n')
            && row
                .iter()
                .any(|cell| cell.contains('\n') && has_result(cell))
    }

    fn take_unquoted(&mut self, source: &str, first_line: u64) {
        let delimiter = char::from(self.dialect.delimiter);
        for (line, text) in (first_line..).zip(source.lines()) {
            let row = text
                .split(delimiter)
                .map(|cell| cell.trim_matches('"'))
                .collect();
            self.take(&row, line);
        }
    }

    fn finish(mut self) -> (Vec<Round>, Vec<String>) {
        let latest = now().saturating_add(CLOCK_SLACK).unwrap_or(Timestamp::MAX);
        let [mut ambiguous, mut unreadable, mut future, mut garbled] = [const { Vec::new() }; 4];
        let mut time_above = Timestamp::UNIX_EPOCH;
        let (indices, readings): (Vec<usize>, Vec<Reading>) =
            self.unclear_times.into_iter().unzip();
        let mut settled = indices.into_iter().zip(times::settle(&readings)).peekable();
        for (index, (round, &line)) in self.rounds.iter_mut().zip(&self.lines).enumerate() {
            let unclear = settled.next_if(|&(at, _)| at == index);
            let time = unclear.map_or(Ok(round.time), |(_, time)| time);
            match time {
                Ok(time) if time > latest => future.push(line),
                Ok(time) => time_above = time,
                Err(BadTime::Ambiguous) => ambiguous.push(line),
                Err(BadTime::Unreadable) => unreadable.push(line),
            }
            round.time = time.unwrap_or(time_above);
            if !round.answer.is_ascii() && round.answer.contains(char::REPLACEMENT_CHARACTER) {
                garbled.push(line);
            }
        }
        self.rounds.sort_by_key(|round| round.time);
        // Rounds from the future become the oldest, so that they hold no word back.
        self.rounds.rotate_right(future.len());
        for round in &mut self.rounds[..future.len()] {
            round.time = DATED_IN_THE_FUTURE;
        }

        let undated = "Each is taken for the day of the row above, so words may come back \
            at the wrong time. In the spreadsheet, show the dates as 2026-12-25 and save again";
        let mut notices = Vec::new();
        for (damage, lines) in &self.damaged_lines {
            let cause = match damage {
                Damage::NoNumbers if !self.dialect.has_header => {
                    "No row names the columns. Put back a header with time, answer, tries and score"
                }
                Damage::NoNumbers => {
                    "Its tries or its score is not a whole number. Mend it or delete it"
                }
                Damage::CutShort => {
                    "It was cut short, or has lost its format. Delete it, or put v5 under format"
                }
                Damage::WrongResult => {
                    "Its result does not fit its tries and its score. Mend it or delete it"
                }
            };
            let damaged = counted(lines.len(), "damaged line");
            notices.push(format!(
                "skipped {damaged}, from line {}. {cause}",
                lines[0]
            ));
        }
        for (lines, fault, outcome) in [
            (
                ambiguous,
                "a time whose date could have the day or the month first",
                undated,
            ),
            (unreadable, "a time that cannot be read", undated),
            (
                future,
                "a date in the future",
                "Each is taken to be long ago. Check the computer's clock",
            ),
            (
                garbled,
                "a damaged letter in the answer",
                "Save the file from the spreadsheet as UTF-8",
            ),
        ] {
            if let Some(first) = lines.first() {
                let rounds = counted(lines.len(), "round");
                notices.push(format!(
                    "{rounds} with {fault}, from line {first}. {outcome}"
                ));
            }
        }
        (self.rounds, notices)
    }
}
