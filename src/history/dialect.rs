//! Whether a text is a history, and how a spreadsheet has laid it out.

use anyhow::{Result, bail, ensure};
use csv::StringRecord;
use memchr::memmem;

use super::format::{self, Columns, DELIMITERS, TITLE, VERSION};
use super::times::{self, Reading};

/// A file with no header is a history if most of so many first rows are rounds.
const ROWS_TRIED: usize = 20;

#[derive(Clone, Debug)]
pub struct Dialect {
    pub delimiter: u8,
    pub columns: Columns,
    /// If not, the columns are taken to be in their usual places.
    pub has_header: bool,
}

impl Default for Dialect {
    fn default() -> Self {
        Self {
            delimiter: b'\t',
            columns: Columns::default(),
            has_header: false,
        }
    }
}

impl Dialect {
    /// Sorting may have moved the version and the names anywhere in the `text`.
    pub fn of(text: &str) -> Result<Self> {
        let versions = rows_with(text, TITLE).filter_map(|(_, row)| format::version_in(&row));
        let version = versions.max();
        if version > Some(VERSION) {
            bail!(
                "is from a newer hangman and was left untouched; \
                 upgrade, or name another file with --history"
            );
        }
        // The ends of "answer" find a header in lower case, in title case and in capitals.
        // There may be several, as a file that gains columns gets another with more names.
        let headers = rows_with(text, "nswer").chain(rows_with(text, "NSWER"));
        let named = headers.filter_map(|(delimiter, row)| {
            Some(Self {
                delimiter,
                columns: Columns::named_in(&row, version)?,
                has_header: true,
            })
        });
        if let Some(dialect) = named.max_by_key(|dialect| dialect.columns.count()) {
            return Ok(dialect);
        }
        for (_, row) in rows_with(text, "time").chain(rows_with(text, "tries")) {
            if version.is_some()
                && let Some(name) = format::missing_column(&row)
            {
                bail!(
                    "has lost its column \"{name}\"; put that back, \
                     or name another file with --history"
                );
            }
        }
        let delimiter = DELIMITERS
            .into_iter()
            .find(|&delimiter| starts_with_rounds(text, delimiter));
        ensure!(
            delimiter.is_some() || version.is_some(),
            "is not a hangman history and was left untouched; name another file with --history"
        );
        Ok(Self {
            delimiter: delimiter.unwrap_or(b'\t'),
            ..Self::default()
        })
    }

    pub fn is_named_in_full(&self) -> bool {
        self.has_header && self.columns.count() == format::NAMES.len()
    }
}

/// Each line that holds `word`, as each delimiter splits it.
fn rows_with<'a>(text: &'a str, word: &'a str) -> impl Iterator<Item = (u8, StringRecord)> {
    let mut end = 0;
    let lines = memmem::find_iter(text.as_bytes(), word).filter_map(move |at| {
        if at < end {
            return None;
        }
        let start = text[..at]
            .rfind(['\n', '\r'])
            .map_or(0, |before| before + 1);
        end = text[at..]
            .find(['\n', '\r'])
            .map_or(text.len(), |length| at + length);
        Some(&text[start..end])
    });
    lines.flat_map(|line| {
        DELIMITERS
            .into_iter()
            .filter_map(|delimiter| Some((delimiter, rows(line, delimiter).next()?)))
    })
}

fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = StringRecord> {
    format::reader(delimiter)
        .from_reader(text.as_bytes())
        .into_records()
        .flatten()
}

fn starts_with_rounds(text: &str, delimiter: u8) -> bool {
    let is_round = |row: &StringRecord| {
        let read = Columns::default().read(row);
        read.is_ok_and(|(_, time)| times::read(time) != Reading::Unreadable)
    };
    let first_rows = rows(text, delimiter).take(ROWS_TRIED);
    let (rounds, others): (Vec<_>, Vec<_>) = first_rows
        .filter(|row| format::version_in(row).is_none())
        .partition(is_round);
    rounds.len() > others.len()
}
