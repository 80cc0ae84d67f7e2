//! Whether a row is like its neighbours, and what becomes of it if not.

use super::columns::Roles;
use super::separator::is_line;
use super::sign::Sign;
use crate::reader::block::{Row, Style};
use crate::reader::names::is_numbered_heading;
use crate::reader::notes::{Notes, Why, quoted};
use crate::reader::shape::{
    NEARLY_ALL, after_marker, has_marker, is_sentence, is_wordy, most, script_of, share,
    share_under_titles, starts_with_capital, word_count,
};
use crate::text::script::Script;

/// What no more than this share of the rows have is unlike the rest.
const RARE: f64 = 0.25;

const MAX_HEADING_WORDS: usize = 5;

/// A greeting or a title has at most so many lines.
const MAX_LINES_APART: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Play,
    /// It is played or left out, as the `Why` says.
    Doubt(Why),
    /// It is sure if the `Why` is `Heading`.
    Heading(Why),
}

/// What the rows of a block are like.
pub struct Norm {
    roles: Roles,
    /// How many words all but the longest few answers have.
    words: usize,
    script: Option<Script>,
    has_markers: bool,
    needs_hints: bool,
    has_small_letters: bool,
    has_sentences: bool,
    has_pairs: bool,
    numbered_headings: usize,
    has_leads: bool,
    /// Whether capitals stand alone among the words, as in an index.
    has_index_letters: bool,
    /// The rows up to the first number, and from the second, are set apart by a blank line.
    apart: (u32, u32),
    has_begun: bool,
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
    pub fn new(rows: &[&Row], roles: Roles, context: Context) -> Self {
        // Titles and greetings stand at the ends, so the middle shows what is usual.
        let middle = &rows[rows.len().div_ceil(4).min(rows.len() / 2)..rows.len() - rows.len() / 4];
        let answers = || {
            middle
                .iter()
                .map(|row| row.cell(roles.answer))
                .filter(|answer| is_wordy(answer))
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
            has_sentences: share(answers(), is_sentence) > RARE,
            has_pairs: roles.hint.is_some() && most(rows, has_hint),
            numbered_headings: rows
                .iter()
                .filter(|row| row.filled().next().is_some_and(is_numbered_heading))
                .count(),
            has_leads: false,
            has_index_letters: context.is_whole && has_index_letters(rows),
            apart: set_apart(rows, context),
            has_begun: false,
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
        let leads = rows
            .iter()
            .enumerate()
            .filter(|(index, row)| norm.leads(row, *index == 0))
            .count();
        let is_each_start = norm.has_markers
            || norm.needs_hints
            || starts().all(|(index, row)| norm.leads(row, index == 0));
        norm.has_leads =
            !context.has_headings && leads > 1 && 2 * leads < rows.len() && is_each_start;
        norm
    }

    /// Rows must be judged in order.
    pub fn judge(&mut self, row: &Row) -> Verdict {
        let verdict = self
            .typed_headings(row)
            .unwrap_or_else(|| self.unlike_its_neighbours(row));
        self.has_begun |= matches!(
            verdict,
            Verdict::Play | Verdict::Doubt(Why::PlayedUnlike | Why::PlayedWhole)
        );
        verdict
    }

    /// Whether a bare word here would be played with nothing said.
    pub fn takes_bare_words(&self, row: &Row) -> bool {
        self.has_begun
            && !self.has_markers
            && !self.needs_hints
            && !self.has_leads
            && !self.has_index_letters
            && !self.has_pairs
            && !row.follows_gap
            && row.number > self.apart.0
            && row.number < self.apart.1
            && self
                .script
                .is_none_or(|usual| row.first.chars().next().map(Script::of) == Some(usual))
    }

    /// `Fruit:`, `Week 3`, or a first line that stands out in every block of the list.
    fn typed_headings(&self, row: &Row) -> Option<Verdict> {
        let first = row.filled().next()?;
        let is_in_place = row.only_cell().is_some() || row.cell(self.roles.answer) == first;
        if row
            .only_cell()
            .is_some_and(|text| text.ends_with([':', '：']))
        {
            // Within a list, one small word with a colon may just lack its hint.
            let is_word = self.has_begun
                && !row.follows_gap
                && word_count(first) == 1
                && first.starts_with(char::is_lowercase);
            Some(Verdict::Heading(if is_word {
                Why::MaybeHeading
            } else {
                Why::Heading
            }))
        } else if self.numbered_headings > 0
            && row.style != Style::Item
            && is_in_place
            && is_numbered_heading(first)
        {
            let is_sure = self.numbered_headings > 1 || !self.has_begun;
            Some(Verdict::Heading(if is_sure {
                Why::Heading
            } else {
                Why::MaybeHeading
            }))
        } else if self.has_leads && self.leads(row, !self.has_begun) {
            Some(Verdict::Heading(Why::MaybeHeading))
        } else {
            None
        }
    }

    fn leads(&self, row: &Row, is_first: bool) -> bool {
        let Some(text) = row.only_cell().filter(|text| {
            word_count(text) <= MAX_HEADING_WORDS && !is_sentence(text) && text.chars().count() > 1
        }) else {
            return false;
        };
        let is_capital_among_small = self.has_small_letters
            && !self.has_markers
            && !self.has_pairs
            && starts_with_capital(text);
        let is_in_capitals = starts_with_capital(text) && !text.contains(char::is_lowercase);
        (is_first || row.follows_gap || self.has_markers || is_in_capitals)
            && (self.lacks_form(row) || is_capital_among_small)
    }

    fn lacks_form(&self, row: &Row) -> bool {
        let has_hint = self
            .roles
            .hint
            .is_some_and(|hint| row.cells().skip(hint).any(|cell| !cell.is_empty()));
        (self.has_markers && row.style != Style::Item)
            || (self.needs_hints && !has_hint && self.roles.hint > Some(self.roles.answer))
    }

    /// A row that differs from the rest is left out at the ends of a list, and played within it.
    fn unlike_its_neighbours(&self, row: &Row) -> Verdict {
        let answer = row.cell(self.roles.answer);
        let words = word_count(answer);
        let is_apart = row.number <= self.apart.0 || row.number >= self.apart.1;
        let is_at_an_end = is_apart || !self.has_begun;
        let lacks_form = self.lacks_form(row);
        // A hint or a bullet shows that a row belongs, however long it is.
        let is_bare = row.only_cell().is_some() && row.style != Style::Item;
        let is_prose =
            is_bare && (words > 2 * self.words + 1 || (is_sentence(answer) && !self.has_sentences));
        let is_title = is_bare
            && words > 1
            && (words > self.words + 1
                || (self.has_small_letters && starts_with_capital(answer))
                || (is_apart && words > self.words));
        let is_pair = is_line(answer)
            || Sign::Script.find(answer).is_some()
            || answer.contains([';', '\t', '、']);
        let is_item_number =
            |word: &str| word.starts_with(char::is_numeric) && after_marker(word) == Some("");
        let has_items = has_marker(answer)
            || answer.contains('\n')
            || answer.split(' ').rev().skip(1).any(is_item_number);
        // A name such as "New York" is likelier to be a word than "Bonus words" is.
        let may_be_heading = is_bare
            && self.has_small_letters
            && starts_with_capital(answer)
            && (row.follows_gap
                || self.has_pairs
                || answer
                    .split(' ')
                    .any(|word| word.starts_with(char::is_lowercase)));
        let holds_more = has_items || (is_pair && !self.has_pairs && row.only_cell().is_some());
        let lacks_marker = self.has_markers && row.style != Style::Item;
        let is_left_out = (lacks_form
            && (is_at_an_end || is_prose || lacks_marker || answer.chars().count() == 1))
            || (self.has_index_letters && is_lone_capital(row));

        let why = if !is_wordy(answer) {
            return Verdict::Play;
        } else if is_left_out {
            Why::Unlike
        } else if holds_more && (self.has_begun || !is_title || !self.has_small_letters) {
            Why::PlayedWhole
        } else if is_at_an_end && (is_prose || is_title) {
            Why::Unlike
        } else if lacks_form
            || is_prose
            || is_apart
            || may_be_heading
            || self
                .script
                .is_some_and(|usual| script_of(answer) != Some(usual))
        {
            Why::PlayedUnlike
        } else if row.style == Style::OpenQuote {
            Why::PlayedOpenQuote
        } else {
            return Verdict::Play;
        };
        Verdict::Doubt(why)
    }
}

fn is_lone_capital(row: &Row) -> bool {
    row.only_cell()
        .is_some_and(|text| text.chars().count() == 1 && starts_with_capital(text))
}

/// "A" and "I" are words, so it takes three. An alphabet to be learnt has nothing between them.
fn has_index_letters(rows: &[&Row]) -> bool {
    let capitals = rows.iter().filter(|row| is_lone_capital(row)).count();
    capitals > 2 && 2 * capitals <= rows.len()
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
    let below = if context.is_whole {
        blocks.iter().rev().take_while(is_small).last()
    } else {
        None
    };
    if small_blocks > 2 * MAX_LINES_APART {
        return (0, u32::MAX);
    }
    (
        above.map_or(0, |row| row.number),
        below.map_or(u32::MAX, |block| block[0].number),
    )
}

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
        notes.doubt(format!(
            "played {word} and {next} as two words. \
             If every other line is a hint, add --separator newline"
        ));
    }
    alternates
}
