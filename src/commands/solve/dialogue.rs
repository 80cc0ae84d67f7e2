//! `hangman solve` alone: a person thinks of a word and the computer asks.

use std::io;

use super::vocabulary::Vocabulary;
use super::{pattern, reply};
use crate::game::answer::MAX_ANSWER_CHARS;
use crate::solver::{Position, Slot, best_guess};
use crate::text::word::Word;
use crate::text::{alphabet, clean};
use crate::ui::console::InputKind;
use crate::ui::line::Line;
use crate::ui::message::Message;
use crate::ui::view::{Solving, SolvingBoard};
use crate::ui::{Ending, Next, Reply, Ui};
use crate::words::commonest_first;

pub fn run(vocabulary: &Vocabulary, ui: &mut Ui) -> io::Result<Ending> {
    let (words, accents) = (&vocabulary.words, vocabulary.accents);
    let first_word = Word::new(words.list.answer(words.ids[0]), accents);
    let mut dialogue = Dialogue {
        alphabet: Word::new(
            alphabet::of(first_word, words.sample(), &ui.view.say(Message::Language)),
            accents,
        ),
        vocabulary,
        positions: Vec::new(),
        words: Vec::new(),
        complaint: None,
    };
    loop {
        let candidates = dialogue.candidates();
        let step = dialogue.next_step(&candidates, ui);
        dialogue.show(&step, &candidates, ui)?;
        let prompt = match &step {
            Step::Length => Message::LengthPrompt,
            Step::Guess(key) => Message::WhereIs { letter: key },
            // A script cannot undo its last answer.
            Step::Won | Step::Lost if !ui.view.presentation.has_person() => {
                return Ok(Ending::bare(Next::On));
            }
            Step::Won | Step::Stuck => Message::UndoOrEnd,
            Step::Lost => Message::YourWord,
        };
        let line = match ui.ask(prompt, InputKind::Line)? {
            Reply::Given(line) => line,
            Reply::Left(next) => return Ok(Ending::bare(next)),
        };
        match line.trim().to_lowercase().as_str() {
            "q" => return Ok(Ending::bare(Next::Quit)),
            "u" | "undo" | "/undo" => _ = dialogue.positions.pop(),
            _ => {
                if let Some(summary) = dialogue.take(line.trim(), &step, ui) {
                    let next = Next::On;
                    return Ok(Ending { next, summary });
                }
            }
        }
    }
}

/// What the computer has to say or to ask.
enum Step {
    Length,
    Guess(char),
    /// Every letter has been tried, so an answer must be wrong.
    Stuck,
    Won,
    Lost,
}

struct Dialogue<'a> {
    vocabulary: &'a Vocabulary,
    alphabet: Word<'a>,
    /// Every position so far, so that any answer can be undone.
    positions: Vec<Position>,
    /// The words that fit the first position.
    words: Vec<Word<'a>>,
    /// What was wrong with the last answer, to be said on the next page.
    complaint: Option<String>,
}

impl<'a> Dialogue<'a> {
    fn next_step(&self, candidates: &[Word], ui: &Ui) -> Step {
        match self.positions.last() {
            None => Step::Length,
            Some(position) if position.is_solved() => Step::Won,
            Some(position) if position.is_over() => Step::Lost,
            Some(position) => ui
                .view
                .thinking(|| best_guess(position, candidates))
                .or_else(|| self.commonest_untried(position))
                .map_or(Step::Stuck, Step::Guess),
        }
    }

    fn show(&mut self, step: &Step, candidates: &[Word], ui: &mut Ui) -> io::Result<()> {
        let view = &ui.view;
        let mut remarks = Vec::new();
        if candidates.is_empty() && matches!(step, Step::Guess(_) | Step::Stuck) {
            remarks.push(view.line(Message::NoWordFits));
        }
        match (step, self.positions.last()) {
            (Step::Length, _) => {
                remarks
                    .extend([Message::ThinkOfWord, Message::ThinkOfPhrase].map(|it| view.line(it)));
            }
            (Step::Stuck, _) => remarks.push(view.line(Message::TriedAll)),
            (Step::Won, Some(position)) => {
                let known = candidates.first().map(|word| word.text.to_owned());
                let (tries, word) = (&position.tries_left, &known.unwrap_or(position.shown()));
                remarks.push(
                    view.line(Message::SolverWon { tries, word })
                        .styled(view.theme.accent),
                );
            }
            (Step::Lost, _) => {
                remarks.push(view.line(Message::SolverLost).styled(view.theme.accent))
            }
            _ => {}
        }
        let complaint = self.complaint.take();
        ui.show_solving(&Solving {
            gallows: &self.vocabulary.gallows,
            tries: self.vocabulary.tries,
            alphabet: self.alphabet,
            board: self.positions.last().map(|position| SolvingBoard {
                is_first: self.positions.len() == 1,
                position,
                candidates: candidates.len(),
                guess: match step {
                    Step::Guess(key) => Some(*key),
                    _ => None,
                },
            }),
            remarks,
            complaint: complaint.as_deref(),
        })
    }

    /// Takes the player's answer. If that ends the dialogue, returns its closing lines.
    fn take(&mut self, line: &str, step: &Step, ui: &Ui) -> Option<Vec<Line>> {
        let (accents, locale) = (self.vocabulary.accents, ui.view.presentation.locale);
        match (step, self.positions.last()) {
            (_, None) => self.start(line, ui),
            (&Step::Guess(key), Some(position)) => {
                match reply::slots(line, key, position, accents, locale) {
                    Ok(slots) => self.positions.push(position.after(key, slots)),
                    Err(complaint) => self.complaint = Some(complaint),
                }
            }
            // The word that beat the computer is checked against the answers that were given.
            (Step::Lost, Some(position)) if !line.is_empty() => {
                let word = &clean(line);
                self.complaint = reply::contradiction(Word::new(word, accents), position, locale);
                if self.complaint.is_none() {
                    return Some(vec![ui.view.line(Message::WellPlayed { word })]);
                }
            }
            _ => return Some(Vec::new()),
        }
        None
    }

    /// Sets up the first position from the word's length, or from its pattern.
    fn start(&mut self, line: &str, ui: &Ui) {
        let readings = match pattern::from_lengths(line) {
            Some(slots) => vec![slots],
            None => pattern::readings(line, self.vocabulary.accents).unwrap_or_default(),
        };
        if !readings
            .first()
            .is_some_and(|slots| slots.contains(&Slot::Blank))
        {
            let most = &MAX_ANSWER_CHARS;
            self.complaint = Some(ui.view.say(Message::BadLength { most }));
            return;
        }
        let tries = self.vocabulary.tries;
        let positions = readings
            .into_iter()
            .map(|slots| Position::new(slots, tries));
        let (position, words) = pattern::first_that_fits(positions, self.vocabulary);
        self.positions.push(position);
        self.words = words;
    }

    /// The words that fit the latest position.
    fn candidates(&self) -> Vec<Word<'a>> {
        let Some(position) = self.positions.last() else {
            return Vec::new();
        };
        let words = self.words.iter().copied();
        words.filter(|&word| position.fits(word)).collect()
    }

    /// The guess for when no known word fits.
    fn commonest_untried(&self, position: &Position) -> Option<char> {
        let Vocabulary { words, accents, .. } = self.vocabulary;
        let letters = words
            .sample()
            .flat_map(|text| Word::new(text, *accents).letters());
        commonest_first(letters)
            .into_iter()
            .find(|&key| !position.has_guessed(key))
    }
}
