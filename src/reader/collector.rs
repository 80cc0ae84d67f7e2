//! Reading each row of each block by its plan, and gathering the entries.

use std::ops::Range;
use std::{iter, mem};

use anyhow::{Error, Result, bail, ensure};

use super::block::{Block, Kind, Row, Sink, Style};
use super::entries::{Entries, Id};
use super::fate::{Fate, Why};
use super::notes::{Concern, Notes};
use super::options::Options;
use super::rules::columns::{Layout, Roles};
use super::rules::judge::Judge;
use super::rules::lines::TYPED_DEPTH;
use super::rules::parts;
use super::rules::plan::{BlockPlan, plan};
use super::shape::{is_number, is_wordy, items};
use crate::text::clean;

/// The most that an answer with its hint may have.
const MAX_ENTRY_BYTES: usize = 64 << 10;

#[derive(Default)]
pub struct Collector {
    options: Options,
    pub entries: Entries,
    pub notes: Notes,
    /// The prompt of the latest `[section]`, or the one that is carried down its column.
    section: String,
    last_names: Vec<String>,
    /// Why the first block that could not be read could not.
    failure: Option<Error>,
    /// The ids that each block gave.
    parts: Vec<Range<Id>>,
}

impl Sink for Collector {
    fn block(&mut self, block: Block) {
        let (unit, start) = (block.unit.clone(), self.entries.answers.len());
        if block.rows.sample.is_empty() {
            return;
        }
        let (rows, plan) = plan(block, &self.options, &self.last_names, &mut self.notes);
        match plan {
            Ok(plan) => {
                let mut judge = Judge::new(&plan);
                rows.for_each(|row| self.take(row, &unit, &mut judge, &plan));
                if self.entries.answers.len() > start {
                    if plan.kind != Kind::Cards {
                        self.notes.describe(description(&plan.layout));
                    }
                    self.parts.push(start..self.entries.answers.len());
                    self.last_names = plan.names;
                }
            }
            Err(error) => {
                self.leave_out(&unit, Why::Beside, &mut rows.stream());
                self.notes
                    .doubt(Concern::LeftOut, format!("a table is not played: {error}"));
                self.failure.get_or_insert(error);
            }
        }
    }

    fn leave_out(&mut self, unit: &str, why: Why, rows: &mut dyn Iterator<Item = Row>) {
        for row in rows {
            let (fate, before) = (Fate::LeaveOut(why), self.entries.answers.len());
            self.notes
                .row((unit, row.number), fate, before, || row.text());
        }
    }

    fn heading(&mut self, depth: usize, name: &str) {
        let (id, name) = (self.entries.answers.len(), clean(name));
        let depth = depth.min(TYPED_DEPTH.into());
        let mut name = name.trim_end_matches([':', '：']);
        for headings in &mut self.entries.headings[depth..] {
            headings.set_from(id, mem::take(&mut name));
        }
        self.section.clear();
    }

    fn notes(&mut self) -> &mut Notes {
        &mut self.notes
    }
}

impl Collector {
    pub fn new(options: &Options) -> Self {
        Self {
            options: options.clone(),
            ..Self::default()
        }
    }

    /// Does with a row what the `judge` says.
    #[inline]
    fn take(&mut self, row: &Row, unit: &str, judge: &mut Judge, plan: &BlockPlan) {
        if judge.is_next_in_dictionary(row) {
            return self.entries.push(&row.first, "", "", &self.section);
        }
        let before = self.entries.answers.len();
        let mut fate = judge.fate(row);
        match (fate, row.style) {
            (Fate::Play | Fate::PlayInDoubt(_), _) => {
                if let Err(why) = self.play(row, unit, plan) {
                    fate = Fate::LeaveOut(why);
                }
            }
            (_, Style::Section) => self.section = clean(&row.first).into_owned(),
            (_, Style::Heading(depth)) => self.heading(depth.into(), &row.text()),
            // "Name: ______" is a line to write on, and no category.
            (Fate::LeaveOut(Why::Heading | Why::MaybeHeading), _) if !row.first.contains("___") => {
                self.heading(TYPED_DEPTH.into(), &Vec::from_iter(row.filled()).join(": "));
            }
            _ => {}
        }
        if fate != Fate::Play {
            self.notes
                .row((unit, row.number), fate, before, || row.text());
        }
    }

    /// Adds the entries of a row. The error says why it has none.
    fn play(&mut self, row: &Row, unit: &str, plan: &BlockPlan) -> Result<(), Why> {
        let mut cards: Vec<[&str; 3]> = Vec::new();
        match &plan.layout {
            Layout::Roles(all_roles) => {
                for &roles in all_roles {
                    cards.extend(self.cards(row, roles, plan));
                }
            }
            Layout::EachColumn => {
                let name = |column: usize| plan.names.get(column).map_or("", String::as_str);
                for (column, cell) in row.cells().enumerate() {
                    cards.extend(cell.lines().map(|line| [line, "", name(column)]));
                }
            }
            Layout::EachRow => {
                let name = row.filled().next().unwrap_or_default();
                cards.extend(
                    row.filled()
                        .skip(1)
                        .flat_map(items)
                        .map(|item| [item, "", name]),
                );
            }
            Layout::AllCells => cards.extend(
                row.filled()
                    .filter(|cell| is_wordy(cell))
                    .flat_map(items)
                    .map(|item| [item, "", ""]),
            ),
        }
        cards.retain(|[answer, ..]| !answer.is_empty());
        match cards[..] {
            [] if row.filled().next().is_some() => return Err(Why::NoAnswer),
            [card] => return self.add(card, plan),
            _ => {}
        }
        for card in cards.into_iter().filter(|[answer, ..]| !is_number(answer)) {
            if let Err(why) = self.add(card, plan) {
                let mut cell = iter::once(Row::line(row.number, card[0]));
                self.leave_out(&format!("a part of {unit}"), why, &mut cell);
            }
        }
        Ok(())
    }

    /// The answer, the hint and the prompt of each entry that `roles` find in a row.
    fn cards<'r>(&mut self, row: &'r Row, roles: Roles, plan: &BlockPlan) -> Vec<[&'r str; 3]> {
        let cell = |column: Option<usize>| column.map_or("", |column| row.cell(column));
        if let Some(column) = roles.heading
            && !row.cell(column).is_empty()
        {
            // A 3 under "Week" is "Week 3".
            let name = if is_wordy(row.cell(column)) {
                ""
            } else {
                &plan.names[column]
            };
            self.heading(1, &format!("{name} {}", row.cell(column)));
        }
        let (answer, mut hint, prompt) =
            (row.cell(roles.answer), cell(roles.hint), cell(roles.prompt));
        // Typed hints are lined up with as many tabs as it takes.
        if hint.is_empty()
            && roles.hint == Some(roles.answer + 1)
            && plan.names.is_empty()
            && roles.prompt.is_none()
            && self.options.columns.is_none()
        {
            hint = row
                .cells()
                .skip(roles.answer + 1)
                .find(|cell| is_wordy(cell))
                .unwrap_or_default();
        }
        if plan.carries_prompts && !prompt.is_empty() {
            self.section = plan.cleaner.text(prompt).into_owned();
        }
        if roles.has_lists {
            items(answer).map(|item| [item, hint, prompt]).collect()
        } else {
            vec![[answer, hint, prompt]]
        }
    }

    fn add(&mut self, [answer, hint, prompt]: [&str; 3], plan: &BlockPlan) -> Result<(), Why> {
        if answer.len() + hint.len() + prompt.len() > MAX_ENTRY_BYTES {
            return Err(Why::Overlong);
        }
        let answer = plan.cleaner.answer(answer)?;
        let [hint, prompt] = [hint, prompt].map(|text| plan.cleaner.text(text));
        let prompt = match &*prompt {
            "" => &self.section,
            own => own,
        };
        self.entries
            .push(&answer.text, &answer.with_notes, &hint, prompt);
        Ok(())
    }

    /// Applies the rules for the file's parts as wholes, once all have been read.
    pub fn weigh_parts(&mut self) {
        parts::several_headings_are_categories(&mut self.entries);
        if self.options.category.is_none() {
            parts::unlike_parts(&self.parts, &self.entries, &mut self.notes);
        }
    }

    pub fn finish(self) -> Result<(Entries, Notes)> {
        ensure!(
            !self.entries.is_full(),
            "too many entries to hold; split it into smaller files"
        );
        if self.entries.answers.len() == 0 {
            if let Some(failure) = self.failure {
                return Err(failure);
            }
            let why = self
                .notes
                .account()
                .pop()
                .map(|reason| format!(" ({reason})"));
            bail!(
                "no words to play{}; put one word or phrase on each line",
                why.unwrap_or_default()
            );
        }
        Ok((self.entries, self.notes))
    }
}

fn description(layout: &Layout) -> String {
    let roles = match layout {
        Layout::EachColumn => return "each column is a category".to_owned(),
        Layout::EachRow => return "each row is a category".to_owned(),
        Layout::AllCells => return "every cell is a word".to_owned(),
        Layout::Roles(roles) => roles[0],
    };
    match (roles.answer + 1, roles.hint) {
        (1, None) => "a word on each line".to_owned(),
        (words, None) => format!("words from column {words}"),
        (words, Some(hint)) => format!("words from column {words}, hints from column {}", hint + 1),
    }
}
