//! The rows of the history file. Every later release must still read them.
//!
//! Each row says for itself whether it is of version 1 or 2. So a file of version 1
//! can be added to as it is, and a spreadsheet may sort the rows in any order.

use csv::{QuoteStyle, ReaderBuilder, StringRecord, WriterBuilder};

use super::round::Round;
use crate::text::clean;

pub const VERSION: u64 = 2;

/// The format and its version, then the names of the columns. The newest is first.
pub const HEADERS: [&str; 2] = [
    "hangman history 2\ntime\tanswer\ttries\tscore\tresult\tlist\tmode\tguesses\tformat\n",
    "hangman history 1\ntime\tanswer\ttries\tscore\tresult\n",
];

/// The columns of both versions, and those that version 2 adds.
const FIRST_COLUMNS: [&str; 5] = ["time", "answer", "tries", "score", "result"];
const LATER_COLUMNS: [&str; 4] = ["list", "mode", "guesses", "format"];

/// The last cell of a row of version 2, which shows that the row is whole.
const ROW_END: &str = "v2";

/// Version 2 gives times to the microsecond. That keeps quick rounds in order when
/// they are sorted, and tells a row that was cut short from one of version 1.
const PRECISE_TIME: &str = "2026-12-01T09:00:00.000000Z";

/// What a spreadsheet may put between cells.
pub const DELIMITERS: [u8; 3] = *b"\t;,";

pub fn reader(delimiter: u8) -> ReaderBuilder {
    let mut builder = ReaderBuilder::new();
    builder
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true);
    builder
}

/// The version that a row states, if it is the one that does.
pub fn version_in(row: &StringRecord) -> Option<u64> {
    row.iter()
        .find_map(|cell| cell.trim().strip_prefix("hangman history ")?.parse().ok())
}

/// Whether a row has the tries, score and result of a round, in whichever columns.
pub fn has_result(row: &StringRecord) -> bool {
    let cells: Vec<&str> = row.iter().collect();
    let is_number = |cell: &str| cell.parse::<u32>().is_ok();
    cells.windows(3).any(|three| {
        is_number(three[0]) && is_number(three[1]) && matches!(three[2], "won" | "lost")
    })
}

/// Where the columns are. A teacher may have put others among them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Columns {
    first: [usize; FIRST_COLUMNS.len()],
    later: [usize; LATER_COLUMNS.len()],
}

impl Default for Columns {
    fn default() -> Self {
        Self {
            first: [0, 1, 2, 3, 4],
            later: [5, 6, 7, 8],
        }
    }
}

impl Columns {
    /// `None` unless `row` has the names. Where it lacks those of version 2,
    /// they come after all that it has.
    pub fn named_in(row: &StringRecord) -> Option<Self> {
        let after_names = row
            .iter()
            .enumerate()
            .filter(|(_, cell)| !cell.is_empty())
            .last()?
            .0
            + 1;
        let later = [0, 1, 2, 3].map(|offset| after_names + offset);
        Some(Self {
            first: positions(FIRST_COLUMNS, row)?,
            later: positions(LATER_COLUMNS, row).unwrap_or(later),
        })
    }

    /// The round in a row, and its time as written, which is for the caller to read.
    /// `None` if the row is no round, or was cut short.
    pub fn read<'r>(&self, row: &'r StringRecord) -> Option<(Round, &'r str)> {
        let cell = |index: usize| row.get(index).unwrap_or_default().trim();
        let [time, answer, tries, score, result] = self.first.map(cell);
        let mut round = Round {
            answer: from_text_cell(answer),
            tries: tries.parse().ok()?,
            score: score.parse().ok()?,
            ..Round::default()
        };
        if result != result_of(&round) || round.score > round.tries {
            return None;
        }
        if let Some(later) = self.later_in(row) {
            let [list, way, guesses, _] = later.map(cell);
            round.list = from_text_cell(list);
            round.set_way(way);
            round.guesses = from_text_cell(guesses);
        } else if time.len() == PRECISE_TIME.len() && time.ends_with('Z') {
            return None;
        }
        Some((round, time))
    }

    /// The later columns of a row of version 2. Under the names of version 1 they
    /// may have been moved, but the row's end shows where to.
    fn later_in(&self, row: &StringRecord) -> Option<[usize; 4]> {
        let is_end = |index: &usize| row.get(*index).is_some_and(|cell| cell.trim() == ROW_END);
        if self.later.last().is_some_and(is_end) {
            return Some(self.later);
        }
        let end = (Self::default().later[3]..row.len()).find(is_end)?;
        Some([end - 3, end - 2, end - 1, end])
    }

    /// A whole line, with `\n` at its end.
    pub fn write(&self, round: &Round, delimiter: u8) -> csv::Result<String> {
        let values = [
            format!("{:.6}", round.time),
            as_text_cell(&round.answer),
            round.tries.to_string(),
            round.score.to_string(),
            result_of(round).to_owned(),
            as_text_cell(&round.list),
            round.way(),
            as_text_cell(&round.guesses),
            ROW_END.to_owned(),
        ];
        let mut cells = Vec::new();
        for (&index, value) in self.first.iter().chain(&self.later).zip(values) {
            cells.resize(cells.len().max(index + 1), String::new());
            cells[index] = value;
        }
        // No cell holds a tab or starts with a quote, so between tabs none needs quoting.
        let quote_style = if delimiter == b'\t' {
            QuoteStyle::Never
        } else {
            QuoteStyle::Necessary
        };
        let mut line = Vec::new();
        WriterBuilder::new()
            .delimiter(delimiter)
            .quote_style(quote_style)
            .from_writer(&mut line)
            .write_record(cells)?;
        Ok(String::from_utf8_lossy(&line).into_owned())
    }
}

fn positions<const N: usize>(names: [&str; N], row: &StringRecord) -> Option<[usize; N]> {
    let mut positions = [0; N];
    for (position, name) in positions.iter_mut().zip(names) {
        *position = row
            .iter()
            .position(|cell| cell.trim().eq_ignore_ascii_case(name))?;
    }
    Some(positions)
}

fn result_of(round: &Round) -> &'static str {
    if round.is_won() { "won" } else { "lost" }
}

/// With an apostrophe in front, if a spreadsheet could otherwise take the text
/// for a formula, a quoted cell, a date or a truth value.
fn as_text_cell(text: &str) -> String {
    let needs_guard = text.starts_with(|c: char| !c.is_alphabetic())
        || text.contains(char::is_numeric)
        || ["true", "false"]
            .iter()
            .any(|truth| text.eq_ignore_ascii_case(truth));
    if needs_guard {
        format!("'{text}")
    } else {
        text.to_owned()
    }
}

fn from_text_cell(cell: &str) -> String {
    clean(cell.strip_prefix('\'').unwrap_or(cell)).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Game;
    use crate::history::Mode;

    #[test]
    fn a_round_reads_back_whole_and_no_part_of_its_line_passes_for_it() {
        let mut game = Game::new("'tis, \"so\"", 12).unwrap();
        for guess in ["t", "z", "=no, a|b;", "tis so"] {
            game.guess(guess);
        }
        let mode = Mode::Daily(jiff::civil::date(2026, 12, 25));
        let round = Round {
            time: Default::default(),
            rules: crate::game::Rules::Spelling,
            ..Round::of(&game, "week 3.txt", mode).unwrap()
        };
        assert_eq!(round.guesses, "t+|z-|=no, a b;-|tis so+");
        for delimiter in DELIMITERS {
            let read = |line: &str| {
                let row = reader(delimiter)
                    .from_reader(line.as_bytes())
                    .records()
                    .next()?
                    .unwrap();
                Some(Columns::default().read(&row)?.0)
            };
            let line = Columns::default().write(&round, delimiter).unwrap();
            assert_eq!(read(&line).as_ref(), Some(&round));
            for end in 0..line.len() - 1 {
                assert_eq!(read(&line[..end]), None, "{}", &line[..end]);
            }
        }
    }
}
