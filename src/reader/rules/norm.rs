//! What is usual among the rows of a block.

use super::columns::Roles;
use crate::reader::block::{Row, Style};
use crate::reader::names::is_numbered_heading;
use crate::reader::notes::{Notes, quoted};
use crate::reader::shape::{
    NEARLY_ALL, is_in_capitals, is_sentence, is_wordy, most, script_of, share, share_under_titles,
    starts_with_capital, without_notes, word_count,
};
use crate::text::script::Script;

/// What no more than this share of the rows have is unlike the rest.
pub const RARE: f64 = 0.25;

const MAX_HEADING_WORDS: usize = 5;

/// Such as "TV" and "SUV", which are no headings.
const MAX_ACRONYM_CHARS: usize = 3;

/// A greeting or a title has at most so many lines.
const MAX_LINES_APART: usize = 3;

/// What the rows of a block are like.
#[derive(Default)]
pub struct Norm {
    pub(super) roles: Roles,
    /// How many words all but the longest few answers have.
    pub(super) words: usize,
    pub(super) script: Option<Script>,
    pub(super) has_markers: bool,
    pub(super) needs_hints: bool,
    pub(super) has_small_letters: bool,
    /// The number of the first row, if it stands out.
    pub(super) odd_start: Option<u32>,
    pub(super) has_sentences: bool,
    /// Whether few answers are phrases.
    pub(super) has_plain_words: bool,
    pub(super) has_pairs: bool,
    pub(super) numbered_headings: usize,
    pub(super) has_leads: bool,
    /// Whether capitals stand alone among the words, as in an index.
    pub(super) has_index_letters: bool,
    /// The rows up to the first number, and from the second, are set apart by a blank line.
    pub(super) apart: (u32, u32),
}

/// What is known of a block besides its rows.
#[derive(Clone, Copy)]
pub struct Context {
    /// Whether a known header or the file's syntax lets a row go without a hint.
    pub are_hints_optional: bool,
    pub has_headings: bool,
    /// Whether the rows are all that it has.
    pub is_whole: bool,
}

impl Norm {
    /// For a block in which every cell is a word.
    pub fn of_cells(rows: &[&Row]) -> Self {
        let cells = rows.iter().flat_map(|row| row.filled());
        let has_phrases = share(cells, |cell| word_count(cell) > 1) > RARE;
        Self {
            words: 1 + usize::from(has_phrases),
            ..Self::default()
        }
    }

    pub fn new(rows: &[&Row], roles: Roles, context: Context) -> Self {
        // Titles and greetings stand at the ends, so the middle shows what is usual.
        let middle = &rows[rows.len().div_ceil(4).min(rows.len() / 2)..rows.len() - rows.len() / 4];
        let answers = || {
            middle
                .iter()
                .map(|row| row.cell(roles.answer))
                .filter(|answer| is_wordy(answer) && !is_numbered_heading(answer))
        };
        let mut lengths: Vec<usize> = answers().map(word_count).collect();
        lengths.sort_unstable();
        let script = answers().nth(lengths.len() / 2).and_then(script_of);
        let has_one_script = share(answers(), |answer| script_of(answer) != script) <= RARE;
        let has_hint = |row: &&Row| roles.hint.is_some_and(|hint| !row.cell(hint).is_empty());
        let may_be_items = rows
            .iter()
            .filter(|row| row.style == Style::Item || !is_sentence(&row.first));
        let mut norm = Self {
            roles,
            words: lengths.get(lengths.len() * 9 / 10).copied().unwrap_or(1),
            script: if has_one_script { script } else { None },
            has_markers: share_under_titles(may_be_items, |row| row.style == Style::Item) > 0.5,
            needs_hints: !context.are_hints_optional && share_under_titles(rows, has_hint) >= 0.5,
            has_small_letters: share_under_titles(rows, |row| {
                row.cell(roles.answer).starts_with(char::is_lowercase)
            }) >= 0.5,
            odd_start: odd_start(rows, roles.answer),
            has_sentences: share(answers(), is_sentence) > RARE,
            has_plain_words: share(answers(), |answer| word_count(answer) > 1) <= RARE,
            has_pairs: roles.hint.is_some() && most(rows, has_hint),
            numbered_headings: rows
                .iter()
                .filter(|row| row.filled().next().is_some_and(is_numbered_heading))
                .count(),
            has_leads: false,
            has_index_letters: has_index_letters(rows, context),
            apart: set_apart(rows, context),
        };
        // Where every row has a number, "day 712" is a word with its count.
        let has_numbers = share(rows, |row| {
            row.cell(roles.answer).ends_with(char::is_numeric)
        }) >= NEARLY_ALL;
        if has_numbers || 2 * norm.numbered_headings > rows.len() + 1 {
            norm.numbered_headings = 0;
        }
        let starts = || {
            rows.iter()
                .enumerate()
                .filter(|(index, row)| *index == 0 || row.follows_gap)
        };
        let leads: Vec<&Row> = rows
            .iter()
            .enumerate()
            .filter_map(|(index, &row)| norm.leads(row, index == 0).then_some(row))
            .collect();
        let are_acronyms = most(&leads, |row| {
            !row.follows_gap && row.first.chars().count() <= MAX_ACRONYM_CHARS
        });
        let is_each_start = norm.has_markers
            || norm.needs_hints
            || starts().all(|(index, row)| norm.leads(row, index == 0));
        norm.has_leads = !context.has_headings
            && leads.len() > 1
            && 2 * leads.len() < rows.len()
            && is_each_start
            && !are_acronyms;
        norm
    }

    /// Whether it starts a group of rows, and stands out from them as a heading would.
    pub(super) fn leads(&self, row: &Row, is_first: bool) -> bool {
        let Some(text) = row.only_cell().filter(|text| {
            word_count(text) <= MAX_HEADING_WORDS && !is_sentence(text) && text.chars().count() > 1
        }) else {
            return false;
        };
        let is_capital_among_small = self.has_small_letters
            && !self.has_markers
            && !self.has_pairs
            && starts_with_capital(text);
        (is_first || row.follows_gap || self.has_markers || is_in_capitals(text))
            && (self.lacks_form(row) || is_capital_among_small)
    }

    pub(super) fn lacks_marker(&self, row: &Row) -> bool {
        self.has_markers && row.style != Style::Item
    }

    pub(super) fn lacks_hint(&self, row: &Row) -> bool {
        let is_missing =
            |hint| hint > self.roles.answer && row.cells().skip(hint).all(str::is_empty);
        self.needs_hints && self.roles.hint.is_some_and(is_missing)
    }

    /// Whether it has no bullet or no hint, where the others do.
    pub(super) fn lacks_form(&self, row: &Row) -> bool {
        self.lacks_marker(row) || self.lacks_hint(row)
    }

    /// Whether it is among a few lines that a blank one sets apart, above or below the list.
    pub(super) fn is_apart(&self, row: &Row) -> bool {
        row.number <= self.apart.0 || row.number >= self.apart.1
    }
}

/// The first row, if it has a case, or more words, that next to no other has.
fn odd_start(rows: &[&Row], column: usize) -> Option<u32> {
    const NEXT_TO_NONE: f64 = 0.05;
    /// A short list may well start with its only phrase, though hardly with its only capital.
    const MIN_ROWS_FOR_CASE: usize = 3;
    const MIN_ROWS_FOR_WORDS: usize = 10;
    let (row, others) = rows.split_first()?;
    let first = row.cell(column);
    let is_rare = |is_like: &dyn Fn(&str) -> bool| {
        share(others, |other| is_like(other.cell(column))) < NEXT_TO_NONE
    };
    let case = |text: &str| (starts_with_capital(text), is_in_capitals(text));
    let has_odd_case = others.len() >= MIN_ROWS_FOR_CASE
        && first.chars().count() > 1
        && is_rare(&|other| case(other) == case(first));
    let has_odd_words = others.len() >= MIN_ROWS_FOR_WORDS
        && word_count(first) > 1
        && is_rare(&|other| word_count(other) > 1);
    (has_odd_case || has_odd_words).then_some(row.number)
}

/// Whether what would be played has a sign that no word is spelt with: `colour/color`.
pub fn has_sign(answer: &str) -> bool {
    const SIGNS: [char; 3] = [',', '/', '@'];
    answer.contains(SIGNS)
        && without_notes(answer)
            .trim_end_matches(SIGNS)
            .contains(SIGNS)
}

pub fn is_lone_capital(row: &Row) -> bool {
    row.only_cell()
        .is_some_and(|text| text.chars().count() == 1 && starts_with_capital(text))
}

/// "A" and "I" are words, so it takes three. An alphabet to be learnt has nothing between them.
/// A long list shows only its top, where a dictionary has `A` too, but beside `a` or `AA`.
fn has_index_letters(rows: &[&Row], context: Context) -> bool {
    let capitals = rows.iter().filter(|row| is_lone_capital(row)).count();
    let is_word = |row: &&Row| row.first.chars().skip(1).any(char::is_lowercase);
    match rows {
        _ if context.is_whole => capitals > 2 && 2 * capitals <= rows.len(),
        [first, second, ..] => {
            is_lone_capital(first) && is_word(second) && !second.first.contains('\'')
        }
        _ => false,
    }
}

/// The last row of the few lines above a list, and the first of the few under it.
fn set_apart(rows: &[&Row], context: Context) -> (u32, u32) {
    let blocks: Vec<&[&Row]> = rows.chunk_by(|_, next| !next.follows_gap).collect();
    let longest = blocks.iter().map(|block| block.len()).max().unwrap_or(0);
    let is_small = |block: &&&[&Row]| {
        block.len() <= MAX_LINES_APART
            && 2 * block.len() < longest + usize::from(block.len() == 1)
            && !context.has_headings
    };
    let small_blocks = blocks.iter().filter(is_small).count();
    let above = blocks
        .iter()
        .take_while(is_small)
        .last()
        .and_then(|block| block.last());
    let below = blocks.iter().rev().take_while(is_small).last();
    if small_blocks > 2 * MAX_LINES_APART {
        return (0, u32::MAX);
    }
    (
        above.map_or(0, |row| row.number),
        match below {
            Some(block) if context.is_whole => block[0].number,
            _ => u32::MAX,
        },
    )
}

/// Says so if every other line differs, as where each word has its hint on the next.
pub fn alternating_lines(rows: &[&Row], column: usize, notes: &mut Notes) -> bool {
    const MIN_LINES: usize = 4;
    let mut rows = rows.to_vec();
    rows.retain(|row| !row.cell(column).ends_with(':'));
    if rows.len() < MIN_LINES {
        return false;
    }
    let answers: Vec<&str> = rows.iter().map(|row| row.cell(column)).collect();
    let blocks: Vec<&[&Row]> = rows.chunk_by(|_, next| !next.follows_gap).collect();
    let are_in_twos = blocks.len() > 2 && blocks.iter().all(|block| block.len() == 2);
    // Capitals that only start the blocks are those of headings.
    let capitals = answers
        .iter()
        .filter(|line| starts_with_capital(line))
        .count();
    let are_capitals_telling = answers.len() > 2 * MIN_LINES && capitals != blocks.len();
    let features: [&dyn Fn(&str) -> bool; 3] = [
        &|line| are_capitals_telling && starts_with_capital(line),
        &|line| word_count(line) > 2,
        &|line| script_of(line) != script_of(answers[0]),
    ];
    let differs = |has: &&dyn Fn(&str) -> bool| {
        let [odd, even] =
            [0, 1].map(|start| share(answers.iter().skip(start).step_by(2), |line| has(line)));
        let (fewer, more) = (odd.min(even), odd.max(even));
        // Among German words, only the nouns have capitals.
        let is_beyond_chance = more == 1.0 || (more >= 0.4 && more * answers.len() as f64 >= 6.0);
        fewer <= RARE / 2.0 && is_beyond_chance
    };
    let alternates = are_in_twos || features.iter().any(differs);
    if alternates {
        let [word, next] = [answers[0], answers[1]].map(quoted);
        notes.doubt_layout(format!(
            "{word} and {next} are played as two words, but every other line may be a hint"
        ));
    }
    alternates
}
