//! `hangman solve` alone: a person thinks of a word and the computer asks.

use super::vocabulary::Vocabulary;
use super::{pattern, reply};
use crate::game::answer::MAX_ANSWER_CHARS;
use crate::modes::ending::Ending;
use crate::plan::SolveSettings;
use crate::solver::{Position, Slot, best_guess};
use crate::text::word::Word;
use crate::text::{alphabet, clean};
use crate::ui::line::{BAD, Line};
use crate::ui::message::Message;
use crate::ui::page::SolvingPage;
use crate::ui::{Body, Page, Question, Renderer, Stop, Typing, Ui, View};
use crate::words::commonest_first;

pub fn run(settings: &SolveSettings, ui: &mut Ui) -> Result<Ending, Stop> {
    let view = ui.view;
    let vocabulary = &Vocabulary::open(settings, view)?;
    let (words, accents) = (&vocabulary.words, vocabulary.accents);
    let first_word = Word::new(words.list.answer(words.ids[0]), accents);
    let alphabet = alphabet::of(first_word, words.sample(), &view.say(Message::Language));
    let mut dialogue = Dialogue {
        vocabulary,
        view,
        alphabet: Word::new(alphabet, accents),
        positions: Vec::new(),
        words: Vec::new(),
        complaint: None,
        remarks: Vec::new(),
    };
    // A person who has come to play has no use for the name of the dictionary.
    let mut preface = Vec::new();
    if let Some(notice) = &vocabulary.notice
        && !(vocabulary.is_default && view.has_person())
    {
        preface.extend(ui.warn(notice));
    }
    let mut ending = dialogue.hold(preface, ui).unwrap_or_else(Ending::stopped);
    if dialogue.positions.last().is_some_and(Position::is_over) {
        ending.last_round = dialogue.remarks;
    }
    Ok(ending)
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
    view: View,
    alphabet: Word<'a>,
    /// Every position so far, so that any answer can be undone.
    positions: Vec<Position>,
    /// The words that fit the first position.
    words: Vec<Word<'a>>,
    /// What was wrong with the last answer, to be said on the next page.
    complaint: Option<String>,
    /// What the computer said last, such as who has won.
    remarks: Vec<Line>,
}

impl<'a> Dialogue<'a> {
    fn hold(&mut self, mut preface: Vec<Line>, ui: &mut Ui) -> Result<Ending, Stop> {
        loop {
            let candidates = self.candidates();
            let step = self.next_step(&candidates);
            self.remarks = self.remarks_on(&step, &candidates);
            // A script waits for a page's last line, so a complaint must come before that.
            let complaint = self.complaint.take().map(|it| Line::text(it).styled(BAD));
            let mut page = self.page(&step, candidates.len());
            page.preface = std::mem::take(&mut preface);
            match &mut page.body {
                Body::Solving(turn) if self.view.renderer != Renderer::Json => {
                    turn.remarks.extend(complaint);
                }
                Body::Text(lines) if self.view.renderer != Renderer::Json => {
                    lines.splice(1..1, complaint);
                }
                _ => page.preface.extend(complaint),
            }
            let prompt = match &step {
                Step::Length => Message::LengthPrompt,
                Step::Guess(key) => Message::WhereIs { letter: key },
                // A script cannot undo its last answer.
                Step::Won | Step::Lost if !self.view.has_person() => {
                    return Ok(Ending::new(ui.show_and_wait(&page), Vec::new()));
                }
                Step::Won | Step::Stuck => Message::UndoOrEnd,
                Step::Lost => Message::YourWord,
            };
            let line = ui.ask(&page, &Question::new(prompt, Typing::Line, self.view))?;
            match line.trim().to_lowercase().as_str() {
                "q" => return Err(Stop::Quit),
                "u" | "undo" | "/undo" => _ = self.positions.pop(),
                _ => {
                    if let Some(summary) = self.take(line.trim(), &step) {
                        return Ok(Ending::new(Ok(()), summary));
                    }
                }
            }
        }
    }

    fn next_step(&self, candidates: &[Word]) -> Step {
        let _thinking = self.view.thinking();
        match self.positions.last() {
            None => Step::Length,
            Some(position) if position.is_solved() => Step::Won,
            Some(position) if position.is_over() => Step::Lost,
            Some(position) => best_guess(position, candidates)
                .or_else(|| self.commonest_untried(position))
                .map_or(Step::Stuck, Step::Guess),
        }
    }

    fn remarks_on(&self, step: &Step, candidates: &[Word]) -> Vec<Line> {
        let (view, accent) = (self.view, self.vocabulary.words.list.theme.accent);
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
                remarks.push(view.line(Message::SolverWon { tries, word }).styled(accent));
            }
            (Step::Lost, _) => remarks.push(view.line(Message::SolverLost).styled(accent)),
            _ => {}
        }
        remarks
    }

    fn page(&self, step: &Step, candidates: usize) -> Page<'_> {
        let remarks = self.remarks.clone();
        let body = match self.positions.last() {
            None => Body::Text(remarks),
            Some(position) => Body::Solving(SolvingPage {
                gallows: &self.vocabulary.gallows,
                full_tries: self.vocabulary.tries,
                alphabet: self.alphabet,
                position,
                candidates,
                guess: match step {
                    Step::Guess(key) => Some(*key),
                    _ => None,
                },
                is_first: self.positions.len() == 1,
                remarks,
            }),
        };
        Page {
            theme: &self.vocabulary.words.list.theme,
            ..Page::new(self.view.say(Message::MenuSolve), body)
        }
    }

    /// Takes the player's answer. If that ends the dialogue, returns its closing lines.
    fn take(&mut self, line: &str, step: &Step) -> Option<Vec<Line>> {
        let (accents, locale) = (self.vocabulary.accents, self.view.locale);
        match (step, self.positions.last()) {
            (_, None) => self.start(line),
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
                    return Some(vec![self.view.line(Message::WellPlayed { word })]);
                }
            }
            _ => return Some(Vec::new()),
        }
        None
    }

    /// Sets up the first position from the word's length, or from its pattern.
    fn start(&mut self, line: &str) {
        let readings = match pattern::from_lengths(line) {
            Some(slots) => vec![slots],
            None => pattern::readings(line, self.vocabulary.accents).unwrap_or_default(),
        };
        if !readings
            .first()
            .is_some_and(|slots| slots.contains(&Slot::Blank))
        {
            let most = &MAX_ANSWER_CHARS;
            self.complaint = Some(self.view.say(Message::BadLength { most }));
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
