//! Whether a text is a history, and how a spreadsheet has laid it out.

use std::collections::BTreeSet;
use std::iter::successors;
use std::rc::Rc;

use anyhow::{Context, Result, bail, ensure};
use csv::StringRecord;
use memchr::memmem;

use super::format::{self, DELIMITERS, Damage, Places, TITLE, VERSION};
use super::times::{self, Reading};

/// So many first rows are looked at, to see whether a file holds rounds.
const ROWS_TRIED: usize = 20;

/// A header may start so many lines above a name of ours, if its cells have line breaks.
const MAX_HEADER_LINES: usize = 10;

const NOT_A_HISTORY: &str =
    "is not a hangman history and was left untouched; name another file with --history";

#[derive(Clone, Debug)]
pub struct Dialect {
    pub delimiter: u8,
    pub columns: Places,
    /// If not, the columns are taken to be in their usual places.
    pub has_header: bool,
}

impl Default for Dialect {
    fn default() -> Self {
        Self {
            delimiter: b'\t',
            columns: Places::default(),
            has_header: false,
        }
    }
}

impl Dialect {
    /// Sorting may have moved the version and the names anywhere in the `text`. Either
    /// alone could be in any file, so then the rows must be rounds too.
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
                columns: Places::named_in(&row, version)?,
                has_header: true,
            })
        });
        if let Some(dialect) = named.max_by_key(|it| (it.columns.count(), it.columns.width())) {
            let is_ours =
                version.is_some() || (!dialect.columns.are_commonplace() && dialect.fits(text));
            ensure!(is_ours, NOT_A_HISTORY);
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
        let unnamed = DELIMITERS.map(|delimiter| Self {
            delimiter,
            ..Self::default()
        });
        let fitting = unnamed.into_iter().find(|dialect| dialect.fits(text));
        let has_rounds =
            |dialect: &Self| dialect.first_rows(text).any(|row| dialect.is_dated(&row));
        fitting
            .filter(|dialect| version.is_some() || has_rounds(dialect))
            .context(NOT_A_HISTORY)
    }

    /// Whether at least half of the first rows are rounds.
    fn fits(&self, text: &str) -> bool {
        let (rounds, others): (Vec<_>, Vec<_>) = self.first_rows(text).partition(|row| {
            matches!(
                self.columns.read(row, &mut Rc::default()),
                Ok(_) | Err(Damage::CutShort)
            )
        });
        rounds.len() >= others.len()
    }

    fn is_dated(&self, row: &StringRecord) -> bool {
        let read = self.columns.read(row, &mut Rc::default());
        read.is_ok_and(|(_, time)| times::read(time) != Reading::Unreadable)
    }

    fn first_rows(&self, text: &str) -> impl Iterator<Item = StringRecord> {
        rows(text, self.delimiter)
            .filter(|row| !format::is_filler(row))
            .take(ROWS_TRIED)
    }

    pub fn is_named_in_full(&self) -> bool {
        self.has_header && self.columns.count() == format::NAMES.len()
    }
}

/// The rows that may hold `word`, as each delimiter splits them. Rounds are left out.
fn rows_with<'a>(text: &'a str, word: &'a str) -> impl Iterator<Item = (u8, StringRecord)> {
    let line_start = |at: usize| {
        text[..at]
            .rfind(['\n', '\r'])
            .map_or(0, |before| before + 1)
    };
    let mut starts = BTreeSet::new();
    let mut end = 0;
    for at in memmem::find_iter(text.as_bytes(), word) {
        if at < end {
            continue;
        }
        let start = line_start(at);
        end = text[at..]
            .find(['\n', '\r'])
            .map_or(text.len(), |length| at + length);
        // After a quote, the line may be the end of a row that starts further up.
        let count = if text[start..at].contains('"') {
            MAX_HEADER_LINES
        } else {
            1
        };
        let upwards = successors(Some(start), |start| Some(line_start(start.checked_sub(1)?)));
        starts.extend(upwards.take(count));
    }
    starts.into_iter().flat_map(move |start| {
        let row = move |delimiter| Some((delimiter, rows(&text[start..], delimiter).next()?));
        let mut readings: Vec<_> = DELIMITERS.into_iter().filter_map(row).collect();
        if readings
            .iter()
            .any(|(_, row)| format::looks_like_round(row))
        {
            readings.clear();
        }
        readings
    })
}

fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = StringRecord> {
    format::reader(delimiter)
        .from_reader(text.as_bytes())
        .into_records()
        .flatten()
}
