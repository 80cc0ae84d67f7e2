//! `hangman stats`: a summary of one or more records, or a table.

mod chart;
mod records;
mod summary;
mod tables;

use std::io::Write;

use anyhow::Result;

use super::words;
use crate::cli::Grouping;
use crate::cli::settings::StatsSettings;
use crate::ui::console::notify;
use crate::ui::{Presentation, Report};
use records::{Record, Stats};
use summary::Summary;

pub fn run(
    settings: &StatsSettings,
    presentation: Presentation,
    output: &mut dyn Write,
) -> Result<()> {
    let mut stats = Stats {
        records: Vec::new(),
        words: None,
    };
    if let Some(request) = &settings.words {
        let words = words::open(request, presentation)?;
        if let Some(notice) = words::notice(&words, request) {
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
        report(&stats, settings.grouping, presentation, output)?;
    }
    match failure {
        Some(error) => Err(error),
        None => Ok(()),
    }
}

fn report(
    stats: &Stats,
    grouping: Option<Grouping>,
    presentation: Presentation,
    output: &mut dyn Write,
) -> Result<()> {
    let table = match grouping {
        None => return Ok(Summary::of(stats).print(presentation, output)?),
        Some(Grouping::Word) => tables::by_word(stats),
        Some(Grouping::Mistake) => tables::by_mistake(stats),
        Some(Grouping::Test) => tables::by_test(stats),
        Some(Grouping::File) => tables::by_file(stats),
    };
    Ok(table.print(presentation, output)?)
}
