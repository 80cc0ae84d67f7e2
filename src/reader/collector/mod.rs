//! Taking each table through `classify`, `columns` and `clean`, and keeping the entries.

mod headings;
mod plan;

use anyhow::{Error, Result, bail, ensure};

use super::Contents;
use super::classify::wording::Wording;
use super::classify::{Classifier, RowKind};
use super::clean::{is_odd, is_plain};
use super::columns::{AmbiguousColumns, Fields, Layout, Preview};
use super::diagnostics::{Diagnostics, Fix, Severity, Skip};
use super::entries::Entries;
use super::formats::Extras;
use super::options::{Columns, Options};
use super::shape::{is_sentence, is_wordy};
use super::table::{Level, Place, Row, Sink, Table};
use crate::game::answer::Flaw;
use crate::text::{clean, counted, split_at_byte};
use headings::{LikelyHeading, LikelyHeadings};
use plan::Plan;

/// The most rows, and cells, that a table is judged by.
const SAMPLE_ROWS: usize = 256;
const SAMPLE_CELLS: usize = 20_000;

const MAX_HEADING_BYTES: usize = 200;

pub struct Collector<'a> {
    options: &'a Options,
    pub diagnostics: Diagnostics,
    entries: Entries,
    /// The prompt of the rows that have none of their own.
    section: String,
    /// The latest header, which a later table of the same shape may go by.
    last_names: Vec<String>,
    likely_headings: LikelyHeadings,
    /// Why the first table that could not be read could not.
    failure: Option<Error>,
    /// How many words the file seems to have that are not played.
    words_left_out: usize,
    /// Of the parts that leave words out, the one that leaves most.
    worst_omission: Option<Omission>,
}

struct Omission {
    words: usize,
    fix: Fix,
    preview: Option<Preview>,
}

impl Sink for Collector<'_> {
    fn table(&mut self, mut table: Table) {
        let sample = take_sample(&mut table);
        let (mut classifier, kinds) =
            Classifier::new(&sample, &table, self.options, &mut self.diagnostics);
        let entry_rows: Vec<&Row> = (sample.iter().zip(&kinds))
            .filter(|(_, kind)| **kind == RowKind::Entry)
            .map(|(row, _)| row)
            .collect();
        self.share_header(&mut classifier, &entry_rows);
        let plan = match Plan::new(
            &table,
            &entry_rows,
            &classifier,
            self.options,
            &mut self.diagnostics,
        ) {
            Ok(plan) => plan,
            Err(error) => return self.skip_table(table, &sample, error),
        };

        let left_out_before = self.words_left_out;
        self.words_left_out += plan.unused_words;
        for (row, kind) in sample.into_iter().zip(kinds) {
            self.take_row(row, kind, &plan);
        }
        for row in table.rows {
            let kind = classifier.classify(&row);
            self.take_row(row, kind, &plan);
        }
        self.note_omission(self.words_left_out - left_out_before, plan.preview);
    }

    fn heading(&mut self, level: Level, name: &str) {
        let next_entry = self.entries.answers.len();
        let name = clean(&name[..name.floor_char_boundary(MAX_HEADING_BYTES)]);
        self.entries.headings[Level::Inner as usize].set_from(next_entry, "");
        self.entries.headings[level as usize].set_from(next_entry, &name);
    }

    fn leave_out(&mut self, words: usize, fix: Fix) {
        self.words_left_out += words;
        self.keep_if_worst(Omission {
            words,
            fix,
            preview: None,
        });
    }

    fn diagnostics(&mut self) -> &mut Diagnostics {
        &mut self.diagnostics
    }
}

impl<'a> Collector<'a> {
    pub fn new(options: &'a Options) -> Self {
        Self {
            options,
            diagnostics: Diagnostics::default(),
            entries: Entries::default(),
            section: String::new(),
            last_names: Vec::new(),
            likely_headings: LikelyHeadings::default(),
            failure: None,
            words_left_out: 0,
            worst_omission: None,
        }
    }

    /// Lends the last header to a table that has none but the same shape, as the
    /// sheets of a workbook often do.
    fn share_header(&mut self, classifier: &mut Classifier, rows: &[&Row]) {
        if !classifier.names.is_empty() {
            self.last_names = classifier.names.clone();
            return;
        }
        let first_columns = rows
            .iter()
            .filter_map(|row| row.texts().position(|cell| !cell.is_empty()));
        let starts_alike =
            first_columns.min() == self.last_names.iter().position(|name| !name.is_empty());
        let ends_alike =
            rows.iter().map(|row| row.cells.len()).max() == Some(self.last_names.len());
        if classifier.is_free_form
            && classifier.columns != Some(Columns::Each)
            && starts_alike
            && ends_alike
        {
            classifier.names = self.last_names.clone();
        }
    }

    fn skip_table(&mut self, table: Table, sample: &[Row], error: Error) {
        let first = sample.first().map_or(1, |row| row.place.number);
        let place = format!("the table at {} {first} skipped", table.unit);
        let words = sample.len() + table.rows.count();
        if let Some(AmbiguousColumns(preview)) = error.downcast_ref() {
            let message =
                format!("{place}: it is not clear which column has the words. To play it");
            self.diagnostics
                .warn(message, Fix::columns(&preview.best_guess));
            self.words_left_out += words;
            self.note_omission(words, Some(preview.clone()));
        } else {
            self.diagnostics
                .add(Severity::Warning, format_args!("{place}: {error}"));
        }
        self.failure.get_or_insert(error);
    }

    fn note_omission(&mut self, words: usize, preview: Option<Preview>) {
        let fix = match &preview {
            Some(preview) => Fix::columns(&preview.best_guess),
            None => Fix::separator("none"),
        };
        self.keep_if_worst(Omission {
            words,
            fix,
            preview,
        });
    }

    fn keep_if_worst(&mut self, omission: Omission) {
        if omission.words > self.worst_omission.as_ref().map_or(0, |worst| worst.words) {
            self.worst_omission = Some(omission);
        }
    }

    fn take_row(&mut self, mut row: Row, kind: RowKind, plan: &Plan) {
        let place = row.place;
        if let Some(name) = row.heading {
            self.heading(Level::Inner, name);
        }
        match kind {
            RowKind::Entry => {
                // Among numbered rows, a remark such as "Test on Friday!" stands where the numbers do.
                let is_remark = row.only_cell().is_some_and(is_sentence);
                let has_words = row.filled().any(is_wordy);
                plan.read(&mut row, |fields| {
                    match self.take_puzzle(fields, place, plan) {
                        Ok(()) => {}
                        Err(Skip::NoAnswer) if is_remark => self.skip(plan, place, Skip::Prose),
                        Err(Skip::NoAnswer) if !has_words => {
                            self.skip(plan, place, Skip::Flawed(Flaw::NoLetter))
                        }
                        Err(why) => self.skip(plan, place, why),
                    }
                });
            }
            RowKind::BareWords => self.take_bare_words(row.cell(0), place, plan),
            RowKind::Section => {
                self.section = plan.cleaner.text(row.cell(0)).into_owned();
                self.skip(plan, place, Skip::Heading);
            }
            RowKind::Heading(level) => {
                self.heading(level, &plan.cleaner.heading(row.first_filled()));
                self.skip(plan, place, Skip::Title);
            }
            RowKind::LikelyHeading => {
                let name = plan.cleaner.heading(row.first_filled());
                let is_title =
                    self.entries.answers.len() == 0 || Wording::of_text(&name) > Wording::Plain;
                self.heading(Level::Inner, &name);
                self.likely_headings.push(LikelyHeading {
                    unit: plan.unit.clone(),
                    number: place.number,
                    otherwise: if is_title {
                        Skip::Title
                    } else {
                        Skip::Doubtful
                    },
                });
            }
            RowKind::Skipped(why) => self.skip(plan, place, why),
        }
    }

    fn skip(&mut self, plan: &Plan, place: Place, why: Skip) {
        // A flag can do nothing for the others.
        if matches!(
            why,
            Skip::NoAnswer | Skip::Unmarked | Skip::Outside | Skip::Doubtful
        ) {
            self.words_left_out += 1;
        }
        self.diagnostics.skip(&plan.unit, place.number, why);
    }

    /// The fast path for a dictionary, which makes no row for a word that needs no cleaning.
    fn take_bare_words(&mut self, lines: &str, mut place: Place, plan: &Plan) {
        let is_answer_first =
            matches!(plan.layout, Layout::Rows { roles, .. } if roles.answer == 0);
        for word in split_at_byte(lines, b'\n') {
            if is_answer_first && is_plain(word) {
                self.entries.push(word, "", "", &self.section);
            } else if !word.trim().is_empty() {
                self.take_row(Row::new(place, [word.trim()]), RowKind::Entry, plan);
            }
            place.line += 1;
            place.number += 1;
        }
    }

    fn take_puzzle(&mut self, fields: Fields, place: Place, plan: &Plan) -> Result<(), Skip> {
        let answer = plan.cleaner.answer(fields)?;
        let hint = plan.cleaner.text(fields.hint);
        let prompt = plan.cleaner.text(fields.prompt);
        if plan.carries_prompt && !prompt.is_empty() {
            self.section = prompt.to_string();
        }
        let prompt = if prompt.is_empty() {
            &self.section
        } else {
            &*prompt
        };
        let with_notes = plan.cleaner.answer_with_notes(fields.answer, &answer);
        self.entries.push(&answer, &with_notes, &hint, prompt);
        if plan.is_free_form && is_odd(&answer) {
            let (unit, number) = (&plan.unit, place.number);
            let message = format_args!(
                "{unit} {number} may hold more than its answer; write it as the others"
            );
            self.diagnostics.add(Severity::Oddity, message);
        }
        Ok(())
    }

    pub fn finish(mut self, extras: Extras) -> Result<Contents> {
        self.likely_headings
            .settle(&mut self.entries, &mut self.diagnostics);
        ensure!(
            !self.entries.is_full(),
            "too many entries to hold; split it into smaller files"
        );
        let played = self.entries.answers.len() as usize;
        if played == 0 {
            if let Some(failure) = self.failure {
                return Err(failure);
            }
            let why = self
                .diagnostics
                .first_reason()
                .map_or(String::new(), |reason| format!(" ({reason})"));
            bail!("no words to play{why}; put one word or phrase on each line");
        }

        let mut doubtful_columns = None;
        if let Some(omission) = self.worst_omission
            && self.words_left_out > played
        {
            let (played, left_out) = (counted(played, "word"), self.words_left_out);
            let message = format!(
                "most of its words are left out: it plays {played}, and skips {left_out}. To play those"
            );
            self.diagnostics.warn(message, omission.fix);
            if self.options.columns.is_none() {
                doubtful_columns = omission.preview;
            }
        }
        Ok(Contents {
            entries: self.entries,
            settings: extras.settings,
            diagnostics: self.diagnostics,
            doubtful_columns,
        })
    }
}

fn take_sample<'a>(table: &mut Table<'a>) -> Vec<Row<'a>> {
    let mut sample = Vec::new();
    let mut cells = 0;
    while sample.len() < SAMPLE_ROWS
        && cells < SAMPLE_CELLS
        && let Some(row) = table.rows.next()
    {
        cells += row.cells.len();
        sample.push(row);
    }
    sample
}
