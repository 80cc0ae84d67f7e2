//! The fate of each row. Nothing else decides whether one is played, doubted or left out.
//!
//! A stray title costs one round, but a lost word is never practised. So a row that
//! could be an entry is played, and at most named as a doubt.

use super::norm::{Norm, has_sign, is_lone_capital};
use super::plan::BlockPlan;
use super::separator::is_line;
use super::sign::Sign;
use crate::reader::block::{Kind, Row, Style};
use crate::reader::fate::{Doubt, Fate, Why};
use crate::reader::names::{self, Meaning, is_numbered_heading};
use crate::reader::shape::{
    after_marker, has_link, has_marker, is_bare_word, is_number, is_sentence, is_short, is_wordy,
    most, script_of, starts_with_capital, word_count,
};

/// A line of at most so many words could be an entry, whatever its neighbours are.
const MAX_SHORT_WORDS: usize = 3;

/// Judges the rows of one block, which must come in order.
pub struct Judge<'a> {
    plan: &'a BlockPlan,
    /// Whether a row has been played yet.
    has_begun: bool,
}

impl<'a> Judge<'a> {
    pub fn new(plan: &'a BlockPlan) -> Self {
        Self {
            plan,
            has_begun: false,
        }
    }

    /// Past the sample, a bare word in a list of lone answers is played as it is. A dictionary
    /// has millions of them.
    #[inline]
    pub fn is_next_in_dictionary(&self, row: &Row) -> bool {
        self.plan
            .dictionary_from
            .is_some_and(|last| row.number > last)
            && row.style == Style::Plain
            && !row.follows_gap
            && row.rest.is_empty()
            && is_bare_word(&row.first)
    }

    pub fn fate(&mut self, row: &Row) -> Fate {
        let fate = self
            .by_syntax(row)
            .unwrap_or_else(|| match &self.plan.norm {
                _ if self.plan.kind == Kind::Beside => beside_the_words(row),
                None => Fate::Play,
                Some(norm) if self.plan.is_told && norm.lacks_hint(row) => {
                    Fate::PlayInDoubt(Doubt::NoHint)
                }
                Some(_) if self.plan.is_told => Fate::Play,
                Some(norm) if self.plan.roles().is_none() => among_cells(row, norm),
                Some(norm) => self
                    .typed_headings(row, norm)
                    .unwrap_or_else(|| self.unlike_its_neighbours(row, norm)),
            });
        // What may be a title does not begin the list.
        self.has_begun |= !matches!(
            fate,
            Fate::LeaveOut(_) | Fate::PlayInDoubt(Doubt::MaybeTitle)
        );
        fate
    }

    /// What is settled without a look at any other row.
    fn by_syntax(&self, row: &Row) -> Option<Fate> {
        let names = &self.plan.names;
        let why = match row.style {
            Style::Section | Style::Heading(_) => Why::Heading,
            Style::Skipped(why) => why,
            Style::Hashed if self.plan.cleaner.is_verbatim => return Some(Fate::Play),
            // Under a known header, a whole row such as `#hashtag,a label` is an entry.
            Style::Hashed if self.plan.has_sure_header && row.only_cell().is_none() => {
                return Some(Fate::Play);
            }
            Style::Hashed => Why::Comment,
            _ if names.len() > 1 && row.cells().eq(names.iter().map(String::as_str)) => Why::Header,
            _ if row.filled().next().is_none() => return Some(Fate::Play),
            _ if row.cells().any(is_wordy) => return None,
            // A lone number may be meant as a word, unless it is the count at the top.
            _ if row.number > 1 && row.only_cell().is_some_and(is_number) => return None,
            _ => Why::NoWord,
        };
        Some(Fate::LeaveOut(why))
    }

    /// `Fruit:`, `Week 3`, or a first line that stands out in every block of the list.
    fn typed_headings(&self, row: &Row, norm: &Norm) -> Option<Fate> {
        let first = row.filled().next()?;
        let is_in_place = row.only_cell().is_some() || row.cell(norm.roles.answer) == first;
        let is_sure = if row.only_cell().is_some_and(ends_with_colon) {
            // Within a list, one small word with a colon may just lack its hint.
            !self.has_begun
                || row.follows_gap
                || word_count(first) > 1
                || !first.starts_with(char::is_lowercase)
        } else if norm.numbered_headings > 0
            && row.style != Style::Item
            && is_in_place
            && is_numbered_heading(first)
        {
            norm.numbered_headings > 1 || !self.has_begun
        } else if norm.has_leads && norm.leads(row, !self.has_begun) {
            false
        } else {
            return None;
        };
        Some(Fate::LeaveOut(if is_sure {
            Why::Heading
        } else {
            Why::MaybeHeading
        }))
    }

    /// A row that differs from the rest is left out only if it cannot well be an entry.
    fn unlike_its_neighbours(&self, row: &Row, norm: &Norm) -> Fate {
        let answer = row.cell(norm.roles.answer);
        if !is_wordy(answer) {
            return Fate::Play;
        }
        // A hint or a bullet shows that a row belongs, however long it is.
        let is_bare = row.only_cell().is_some() && row.style != Style::Item;
        let is_at_an_end = norm.is_apart(row) || !self.has_begun;
        let words = word_count(answer);
        let is_longer = is_bare && words > norm.words + usize::from(!norm.is_apart(row));
        let is_wordier =
            is_bare && (words > 2 * norm.words + 1 || (is_sentence(answer) && !norm.has_sentences));
        let is_prose = is_wordier && words > MAX_SHORT_WORDS;
        let has_own_capital = is_bare && norm.has_small_letters && starts_with_capital(answer);
        let names_the_list = is_bare && words > 1 && names::mentions(answer, Meaning::Answer);
        let is_title = (norm.lacks_form(row)
            && (norm.lacks_marker(row) || has_own_capital || words > MAX_SHORT_WORDS))
            || (names_the_list && (is_longer || has_own_capital || norm.lacks_form(row)));

        let is_greeting = norm.lacks_marker(row)
            && norm.lacks_hint(row)
            && has_own_capital
            && words > 1
            && self.has_begun;

        let doubt = if norm.has_index_letters && is_lone_capital(row) {
            return Fate::LeaveOut(Why::Title);
        } else if (is_prose && norm.lacks_form(row)) || is_greeting {
            return Fate::LeaveOut(Why::Notes);
        } else if is_title && !self.has_begun {
            return Fate::LeaveOut(Why::Title);
        } else if holds_more(row, norm) {
            Doubt::HoldsMore
        } else if is_prose && is_at_an_end {
            return Fate::LeaveOut(Why::Notes);
        } else if is_bare
            && !self.has_begun
            && (is_longer || is_wordier || norm.odd_start == Some(row.number))
        {
            Doubt::MaybeTitle
        } else if norm.lacks_marker(row) {
            Doubt::NoMarker
        } else if norm.lacks_hint(row) {
            Doubt::NoHint
        } else if is_wordier || (is_at_an_end && is_longer) {
            Doubt::Longer
        } else if norm
            .script
            .is_some_and(|usual| script_of(answer) != Some(usual))
        {
            Doubt::OtherScript
        } else if norm.is_apart(row) || (has_own_capital && may_be_heading(row, norm)) {
            Doubt::MaybeTitle
        } else if row.style == Style::OpenQuote {
            Doubt::OpenQuote
        } else {
            return Fate::Play;
        };
        Fate::PlayInDoubt(doubt)
    }
}

fn ends_with_colon(text: &str) -> bool {
    text.ends_with([':', '：'])
}

/// Beside tables, a short line names the next one. A sentence is no part of the list.
fn beside_the_words(row: &Row) -> Fate {
    let text = row.first.trim();
    let is_item = row.style == Style::Item || is_line(text) || text.contains(['\t', '|']);
    Fate::LeaveOut(
        if is_numbered_heading(text) || (ends_with_colon(text) && is_short(text)) {
            Why::Heading
        } else if is_short(text) && !is_item {
            Why::MaybeHeading
        } else if is_sentence(text) && starts_with_capital(text) && !is_item {
            Why::Outside
        } else {
            Why::Beside
        },
    )
}

/// Where every cell is a word, a row of phrases may be one of headings.
fn among_cells(row: &Row, norm: &Norm) -> Fate {
    if most(row.filled(), |cell| norm.words == 1 && word_count(cell) > 1) {
        Fate::PlayInDoubt(Doubt::MaybeTitle)
    } else {
        Fate::Play
    }
}

/// A name such as "New York" is likelier to be a word than "Bonus words" is.
fn may_be_heading(row: &Row, norm: &Norm) -> bool {
    let mut words = row.cell(norm.roles.answer).split(' ');
    row.follows_gap || norm.has_pairs || words.any(|word| word.starts_with(char::is_lowercase))
}

/// Whether a row's answer seems to have a hint or other words in it.
fn holds_more(row: &Row, norm: &Norm) -> bool {
    let answer = row.cell(norm.roles.answer);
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
    let has_odd_sign = norm.has_plain_words && row.only_cell().is_some_and(has_sign);
    has_items || has_odd_sign || (is_pair && !norm.has_pairs && row.only_cell().is_some())
}
