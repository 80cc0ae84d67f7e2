//! `hangman stats`: a summary of one or more records, or a table.

mod chart;
mod gradebook;
mod records;
mod summary;
mod tables;

use std::io::Write;

use anyhow::Result;

use crate::cli::Grouping;
use crate::cli::settings::StatsSettings;
use crate::opening;
use crate::ui::{Report, View, notify};
use records::{Record, Stats};
use summary::Summary;

pub fn run(settings: &StatsSettings, view: View, output: &mut dyn Write) -> Result<()> {
    let mut stats = Stats {
        records: Vec::new(),
        words: None,
    };
    if let Some(request) = &settings.words {
        let words = opening::open(request, view)?;
        if let Some(notice) = opening::notice(&words, request) {
            notify(&notice);
        }
        stats.words = Some(words);
    }
    // One bad file among a class's must not hold up the rest. The last is the run's error.
    let mut failure = None;
    for file in &settings.files {
        match file.read() {
            Ok(history) => {
                for notice in history.notices.iter().chain(&file.missing_notice(&history)) {
                    notify(notice);
                }
                stats
                    .records
                    .push(Record::new(history, stats.words.as_ref()));
            }
            Err(error) => {
                if let Some(earlier) = failure.replace(error) {
                    notify(&format!("{earlier:#}"));
                }
            }
        }
    }
    if !stats.records.is_empty() {
        report(&stats, settings.grouping, view, output)?;
    }
    match failure {
        Some(error) => Err(error),
        None => Ok(()),
    }
}

fn report(
    stats: &Stats,
    grouping: Option<Grouping>,
    view: View,
    output: &mut dyn Write,
) -> Result<()> {
    let table = match grouping {
        None => return Ok(Summary::of(stats).print(view, output)?),
        Some(Grouping::Word) => tables::by_word(stats),
        Some(Grouping::Mistake) => tables::by_mistake(stats),
        Some(Grouping::Test) => gradebook::by_test(stats),
        Some(Grouping::Pupil) => gradebook::by_pupil(stats),
        Some(Grouping::File) => tables::by_file(stats),
    };
    Ok(table.print(view, output)?)
}
