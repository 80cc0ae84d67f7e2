//! Reading each row of each block by its plan, and gathering the entries.

use std::ops::Range;

use anyhow::{Error, Result, bail, ensure};

use super::block::{Block, Row, Sink, Style};
use super::entries::{Entries, Id};
use super::notes::{Notes, Why, quoted};
use super::options::Options;
use super::rules::columns::{Layout, Roles};
use super::rules::doubts::Verdict;
use super::rules::lines::TYPED_DEPTH;
use super::rules::parts;
use super::rules::plan::{Plan, plan};
use super::shape::{is_bare_word, is_number, is_wordy, items};
use crate::game::answer::Flaw;
use crate::text::clean;

/// The most that an answer with its hint may have.
const MAX_ENTRY_BYTES: usize = 64 << 10;

pub struct Collector<'a> {
    options: &'a Options,
    entries: Entries,
    pub notes: Notes,
    /// The prompt of the latest `[section]`, or the one that is carried down its column.
    section: String,
    last_names: Vec<String>,
    /// Why the first block that could not be read could not.
    failure: Option<Error>,
    /// The ids that each block gave.
    parts: Vec<Range<Id>>,
}

impl Sink for Collector<'_> {
    fn block(&mut self, block: Block) {
        let Some(first) = block.rows.sample.first() else {
            return;
        };
        let (unit, number, text) = (block.unit.clone(), first.number, quoted(&first.text()));
        let start = self.entries.answers.len();
        match plan(block, self.options, &self.last_names, &mut self.notes) {
            Ok((rows, mut plan)) => {
                self.notes.describe(description(&plan));
                rows.for_each(|row| self.take(row, &unit, &mut plan));
                self.last_names = plan.names;
                self.parts.push(start..self.entries.answers.len());
            }
            Err(error) => {
                self.notes.doubt(format!(
                    "the table at {unit} {number} skipped ({text}): {error}"
                ));
                self.failure.get_or_insert(error);
            }
        }
    }

    fn heading(&mut self, depth: usize, name: &str) {
        let (id, name) = (self.entries.answers.len(), clean(name));
        let depth = depth.min(TYPED_DEPTH.into());
        for (level, headings) in self.entries.headings.iter_mut().enumerate().skip(depth) {
            headings.set_from(
                id,
                if level == depth {
                    name.trim_end_matches([':', '：'])
                } else {
                    ""
                },
            );
        }
        self.section.clear();
    }

    fn notes(&mut self) -> &mut Notes {
        &mut self.notes
    }
}

impl<'a> Collector<'a> {
    pub fn new(options: &'a Options) -> Self {
        Self {
            options,
            entries: Entries::default(),
            notes: Notes::default(),
            section: String::new(),
            last_names: Vec::new(),
            failure: None,
            parts: Vec::new(),
        }
    }

    fn take(&mut self, row: &Row, unit: &str, plan: &mut Plan) {
        // A dictionary has millions of such rows, on which no rule has anything to say.
        if row.style == Style::Plain
            && row.rest.is_empty()
            && plan.takes_bare_words(row)
            && is_bare_word(&row.first)
        {
            return self.entries.push(&row.first, "", "", &self.section);
        }
        let why = match self.verdict(row, plan) {
            // A # in front is the cure for any doubt.
            Verdict::Play if row.style == Style::Hashed => {
                self.play(row, plan).err().and(Some(Why::Comment))
            }
            _ if row.style == Style::Hashed => Some(Why::Comment),
            Verdict::Play => self.play(row, plan).err(),
            Verdict::Doubt(why) if why >= Why::PlayedUnlike => {
                self.play(row, plan).err().or(Some(why))
            }
            Verdict::Doubt(why) => Some(why),
            Verdict::Heading(why) => {
                match row.style {
                    Style::Section => self.section = clean(&row.first).into_owned(),
                    Style::Heading(depth) => self.heading(depth.into(), &row.text()),
                    _ => self.heading(
                        TYPED_DEPTH.into(),
                        &row.filled().collect::<Vec<_>>().join(": "),
                    ),
                }
                Some(why)
            }
        };
        if let Some(why) = why {
            self.notes
                .row(unit, row.number, why, &row.text(), &cure(why, row, plan));
            for number in (row.number..).skip(1).take(row.lines_below.into()) {
                self.notes.remark(unit, number, "goes with the line above");
            }
        }
    }

    fn verdict(&self, row: &Row, plan: &mut Plan) -> Verdict {
        let is_header_again =
            plan.names.len() > 1 && row.cells().eq(plan.names.iter().map(String::as_str));
        match row.style {
            Style::Section | Style::Heading(_) => return Verdict::Heading(Why::Heading),
            Style::Skipped(why) => return Verdict::Doubt(why),
            // Under a known header, a whole row such as `#hashtag,a label` may be an entry.
            Style::Hashed
                if !self.options.is_verbatim()
                    && (!plan.has_sure_header || row.only_cell().is_some()) =>
            {
                return Verdict::Doubt(Why::Comment);
            }
            _ if is_header_again => return Verdict::Doubt(Why::Header),
            _ if row.filled().next().is_none() => return Verdict::Play,
            // A lone number may be meant as a word, unless it is the count at the top.
            _ if !row.cells().any(is_wordy)
                && (row.number == 1 || !row.only_cell().is_some_and(is_number)) =>
            {
                return Verdict::Doubt(Why::NoWord);
            }
            _ => {}
        }
        let verdict = plan
            .norm
            .as_mut()
            .map_or(Verdict::Play, |norm| norm.judge(row));
        let are_chosen = self.options.columns.is_some();
        let has_hints = plan.roles().is_some_and(|roles| roles.hint.is_some());
        match verdict {
            // `--columns` is the cure for these.
            // A row is then in doubt only if it lacks a chosen cell.
            Verdict::Doubt(Why::Unlike | Why::PlayedUnlike | Why::PlayedWhole)
            | Verdict::Heading(Why::MaybeHeading)
                if are_chosen =>
            {
                if has_hints && row.only_cell().is_some() {
                    Verdict::Doubt(Why::PlayedUnlike)
                } else {
                    Verdict::Play
                }
            }
            verdict => verdict,
        }
    }

    /// Adds the entries of a row. The error is why the first that could not be added could not.
    fn play(&mut self, row: &Row, plan: &Plan) -> Result<(), Why> {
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
        let mut outcome = Ok(());
        if cards.is_empty() && row.filled().next().is_some() {
            outcome = Err(Why::NoAnswer);
        }
        for card in cards {
            outcome = outcome.and(self.add(card, plan));
        }
        outcome
    }

    /// The answer, the hint and the prompt of each entry that `roles` find in a row.
    fn cards<'r>(&mut self, row: &'r Row, roles: Roles, plan: &Plan) -> Vec<[&'r str; 3]> {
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

    fn add(&mut self, [answer, hint, prompt]: [&str; 3], plan: &Plan) -> Result<(), Why> {
        if answer.len() + hint.len() + prompt.len() > MAX_ENTRY_BYTES {
            return Err(Why::Overlong);
        }
        let answer = plan.cleaner.answer(answer)?;
        let prompt = plan.cleaner.text(prompt);
        let prompt = if prompt.is_empty() {
            &self.section
        } else {
            &*prompt
        };
        self.entries.push(
            &answer.text,
            &answer.with_notes,
            &plan.cleaner.text(hint),
            prompt,
        );
        Ok(())
    }

    pub fn finish(mut self) -> Result<(Entries, Notes)> {
        parts::several_headings_are_categories(&mut self.entries);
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
                .first_reason()
                .map_or(String::new(), |reason| format!(" ({reason})"));
            bail!("no words to play{why}; put one word or phrase on each line");
        }
        if self.options.category.is_none() {
            parts::unlike_parts(&self.parts, &self.entries, &mut self.notes);
        }
        Ok((self.entries, self.notes))
    }
}

/// What else can be done about a row, besides making it a comment.
fn cure(why: Why, row: &Row, plan: &Plan) -> String {
    let Some(roles) = plan.roles() else {
        return String::new();
    };
    match why {
        Why::MaybeHeader if roles.answer > 0 => "put a header of your own above it".to_owned(),
        Why::MaybeHeader if roles.hint.is_some() => {
            "add --columns 1,2, or --columns each if each column is a category".to_owned()
        }
        Why::MaybeHeader | Why::MaybeHeading | Why::Unlike => {
            format!("add {}", roles.flag())
        }
        Why::PlayedUnlike if roles.hint.is_some() => "give it a hint".to_owned(),
        Why::PlayedUnlike => format!("add {}", roles.flag()),
        Why::NoAnswer if !plan.cleaner.has_html => {
            "add --columns all to play every cell".to_owned()
        }
        Why::Flawed(Flaw::TooLong) | Why::Overlong if row.only_cell().is_some() => {
            "add --separator space --columns all to play each of its words".to_owned()
        }
        Why::PlayedWhole if row.cell(roles.answer).contains('\n') => "add --columns all".to_owned(),
        Why::PlayedWhole => "put | between a word and its hint".to_owned(),
        Why::PlayedOpenQuote => "close the quote".to_owned(),
        _ => String::new(),
    }
}

fn description(plan: &Plan) -> String {
    let header = if plan.names.is_empty() {
        ""
    } else {
        "under a header, "
    };
    match &plan.layout {
        Layout::Roles(roles) if roles[0] == Roles::default() => {
            format!("{header}one answer a line")
        }
        Layout::Roles(roles) => format!("{header}read as with {}", roles[0].flag()),
        Layout::EachColumn => "each column a category".to_owned(),
        Layout::EachRow => "each row a category".to_owned(),
        Layout::AllCells => "every cell a word".to_owned(),
    }
}
