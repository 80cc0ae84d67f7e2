//! Whether a row is like its neighbours, and what becomes of it if not.

use super::norm::{Norm, RARE, has_sign, is_lone_capital};
use super::separator::is_line;
use super::sign::Sign;
use crate::reader::block::{Row, Style};
use crate::reader::names::is_numbered_heading;
use crate::reader::notes::{Notes, Why, quoted};
use crate::reader::shape::{
    after_marker, has_link, has_marker, is_in_capitals, is_sentence, is_wordy, script_of, share,
    starts_with_capital, word_count,
};
use crate::text::script::Script;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Play,
    /// It is played or left out, as the `Why` says.
    Doubt(Why),
    /// It is sure if the `Why` is `Heading`.
    Heading(Why),
}

impl Norm {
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

    /// A row that differs from the rest is left out at the ends of a list, and played within it.
    fn unlike_its_neighbours(&self, row: &Row) -> Verdict {
        let answer = row.cell(self.roles.answer);
        if !is_wordy(answer) {
            return Verdict::Play;
        }
        let is_at_an_end = self.is_apart(row) || !self.has_begun;
        let (is_prose, is_title) = (self.is_prose(row), self.is_title(row));
        let is_one_letter = answer.chars().count() == 1;
        let is_no_entry = (self.lacks_form(row)
            && (is_at_an_end || is_prose || self.lacks_marker(row) || is_one_letter))
            || (self.has_index_letters && is_lone_capital(row));
        let is_sure_title = is_title && !self.has_begun && self.has_small_letters;
        let has_other_script = self
            .script
            .is_some_and(|usual| script_of(answer) != Some(usual));

        let why = if is_no_entry {
            Why::Unlike
        } else if self.holds_more(row) && !is_sure_title {
            Why::PlayedWhole
        } else if is_at_an_end && (is_prose || is_title) {
            Why::Unlike
        } else if self.lacks_form(row)
            || is_prose
            || has_other_script
            || (self.has_plain_words && row.only_cell().is_some_and(has_sign))
            || self.is_apart(row)
            || self.is_odd_start(row)
            || self.may_be_heading(row)
        {
            Why::PlayedUnlike
        } else if row.style == Style::OpenQuote {
            Why::PlayedOpenQuote
        } else {
            return Verdict::Play;
        };
        Verdict::Doubt(why)
    }

    /// Its answer, unless a hint or a bullet shows that the row belongs, however long it is.
    fn bare_answer<'r>(&self, row: &'r Row) -> Option<&'r str> {
        let is_bare = row.only_cell().is_some() && row.style != Style::Item;
        is_bare.then(|| row.cell(self.roles.answer))
    }

    fn is_apart(&self, row: &Row) -> bool {
        row.number <= self.apart.0 || row.number >= self.apart.1
    }

    fn is_odd_start(&self, row: &Row) -> bool {
        !self.has_begun && self.odd_start == Some(row.number) && self.bare_answer(row).is_some()
    }

    fn is_prose(&self, row: &Row) -> bool {
        self.bare_answer(row).is_some_and(|text| {
            word_count(text) > 2 * self.words + 1 || (is_sentence(text) && !self.has_sentences)
        })
    }

    fn is_title(&self, row: &Row) -> bool {
        let Some(text) = self.bare_answer(row) else {
            return false;
        };
        let words = word_count(text);
        let is_longer = words > self.words + usize::from(!self.is_apart(row));
        let has_own_capital = words > 1 && self.has_small_letters && starts_with_capital(text);
        let is_above_capitals =
            self.is_odd_start(row) && self.has_only_capitals && !is_in_capitals(text);
        is_longer || has_own_capital || is_above_capitals
    }

    /// A name such as "New York" is likelier to be a word than "Bonus words" is.
    fn may_be_heading(&self, row: &Row) -> bool {
        self.bare_answer(row).is_some_and(|text| {
            let has_small_word = text
                .split(' ')
                .any(|word| word.starts_with(char::is_lowercase));
            self.has_small_letters
                && starts_with_capital(text)
                && (row.follows_gap || self.has_pairs || has_small_word)
        })
    }

    /// Whether its answer seems to have a hint or other words in it.
    fn holds_more(&self, row: &Row) -> bool {
        let answer = row.cell(self.roles.answer);
        let is_pair = is_line(answer)
            || Sign::Script.find(answer).is_some()
            || answer.contains([';', '\t', '、'])
            || answer.contains(" #")
            || has_link(answer);
        let is_item_number =
            |word: &str| word.starts_with(char::is_numeric) && after_marker(word) == Some("");
        let has_items = has_marker(answer)
            || answer.contains('\n')
            || answer.split(' ').rev().skip(1).any(is_item_number);
        has_items || (is_pair && !self.has_pairs && row.only_cell().is_some())
    }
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
        notes.doubt(format!(
            "played {word} and {next} as two words. \
             If every other line is a hint, add --separator newline"
        ));
    }
    alternates
}
