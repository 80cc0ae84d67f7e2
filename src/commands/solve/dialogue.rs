//! `hangman solve` alone: a person thinks of a word and the computer asks.

use std::io;

use serde_json::json;

use super::vocabulary::Vocabulary;
use super::{pattern, reply};
use crate::gallows::Gallows;
use crate::game::answer::MAX_ANSWER_CHARS;
use crate::solver::{Position, Slot, best_guess};
use crate::text::clean;
use crate::text::word::Word;
use crate::ui::console::InputKind;
use crate::ui::layout::Page;
use crate::ui::line::{Line, Priority};
use crate::ui::message::Message;
use crate::ui::table::json_object;
use crate::ui::view::BAD;
use crate::ui::{Ending, Renderer, Ui};
use crate::words::commonest_first;

pub fn run<'a>(
    vocabulary: &'a Vocabulary,
    gallows: &'a Gallows,
    tries: u32,
    ui: Ui<'a>,
) -> io::Result<Ending> {
    let mut dialogue = Dialogue {
        vocabulary,
        gallows,
        tries,
        last_guess: None,
        ui,
        positions: Vec::new(),
        words: Vec::new(),
        complaint: None,
        is_over: false,
    };
    while !dialogue.is_over {
        match dialogue.positions.last().cloned() {
            None => dialogue.ask_for_length()?,
            Some(position) if position.is_over() => dialogue.finish(&position)?,
            Some(position) => dialogue.guess(&position)?,
        }
    }
    Ok(dialogue.ui.ending)
}

#[derive(PartialEq, Eq)]
enum Reply {
    Text(String),
    /// The last position has been taken back.
    Undone,
    /// The dialogue has been ended.
    Quit,
}

struct Dialogue<'a> {
    vocabulary: &'a Vocabulary,
    gallows: &'a Gallows,
    tries: u32,
    ui: Ui<'a>,
    /// Every position so far, so that any answer can be undone.
    positions: Vec<Position>,
    /// The words that fit the first of them.
    words: Vec<Word<'a>>,
    /// The letter that is being asked about.
    last_guess: Option<char>,
    /// What was wrong with the last answer, to be said on the next page.
    complaint: Option<String>,
    is_over: bool,
}

impl<'a> Dialogue<'a> {
    fn ask_for_length(&mut self) -> io::Result<()> {
        let mut page = Page::from(self.ui.view.new_page());
        page.lines.push(self.ui.view.line(Message::ThinkOfWord));
        page.lines.push(self.ui.view.line(Message::ThinkOfPhrase));
        let Reply::Text(line) = self.ask(page, Message::LengthPrompt)? else {
            return Ok(());
        };
        let readings = match pattern::from_lengths(&line) {
            Some(slots) => vec![slots],
            None => pattern::readings(&line, self.vocabulary.accents).unwrap_or_default(),
        };
        let has_blank = readings
            .first()
            .is_some_and(|slots| slots.contains(&Slot::Blank));
        if !has_blank {
            self.complaint = Some(self.ui.view.say(Message::BadLength {
                most: &MAX_ANSWER_CHARS,
            }));
            return Ok(());
        }
        let positions = readings
            .into_iter()
            .map(|slots| Position::new(slots, self.tries));
        let (position, words) = pattern::first_that_fits(positions, self.vocabulary);
        self.positions.push(position);
        self.words = words;
        Ok(())
    }

    /// Guesses a letter, and asks where it is.
    fn guess(&mut self, position: &Position) -> io::Result<()> {
        let view = &self.ui.view;
        let candidates = self.candidates(position);
        let mut page = self.board(position);
        if !self.ui.view.presentation.has_person() {
            page.lines
                .push(view.labelled(Message::Candidates, candidates.len()));
        }
        if candidates.is_empty() {
            page.lines.push(view.line(Message::NoWordFits));
        }
        let guess = best_guess(position, &candidates).or_else(|| self.commonest_untried(position));
        self.last_guess = guess;
        let Some(key) = guess else {
            page.lines.push(view.line(Message::TriedAll));
            return self.offer_undo(page);
        };
        if self.ui.view.presentation.has_person() {
            page.lines.push(
                view.line(Message::HowToReply)
                    .with_priority(Priority::Feedback),
            );
        }
        let guess = view.labelled(Message::Guess, key).styled(view.theme.accent);
        if view.is_drawn() {
            page.side.extend([Line::blank(), guess]);
        } else {
            page.lines.push(guess);
        }

        let Reply::Text(line) = self.ask(page, Message::WhereIs { letter: &key })? else {
            return Ok(());
        };
        let locale = self.ui.view.presentation.locale;
        match reply::slots(&line, key, position, self.vocabulary.accents, locale) {
            Ok(slots) => self.positions.push(position.after(key, slots)),
            Err(complaint) => self.complaint = Some(complaint),
        }
        Ok(())
    }

    /// Says who won. A person can still undo their last answer.
    fn finish(&mut self, position: &Position) -> io::Result<()> {
        let view = &self.ui.view;
        let verdict = if position.is_solved() {
            let word = match self.candidates(position).first() {
                Some(known) => known.text.to_owned(),
                None => position.shown(),
            };
            view.line(Message::SolverWon {
                tries: &position.tries_left,
                word: &word,
            })
        } else {
            view.line(Message::SolverLost)
        };
        let mut page = self.board(position);
        page.lines.push(verdict.styled(view.theme.accent));
        if !self.ui.view.presentation.has_person() {
            self.is_over = true;
            self.show(page)
        } else if position.is_solved() {
            self.offer_undo(page)
        } else {
            self.ask_for_winning_word(page, position)
        }
    }

    /// Ends the dialogue, unless the person undoes their last answer.
    fn offer_undo(&mut self, page: Page) -> io::Result<()> {
        if self.ask(page, Message::UndoOrEnd)? != Reply::Undone {
            self.is_over = true;
        }
        Ok(())
    }

    /// Asks what the word was, and checks it against the answers that were given.
    fn ask_for_winning_word(&mut self, page: Page, position: &Position) -> io::Result<()> {
        let Reply::Text(line) = self.ask(page, Message::YourWord)? else {
            return Ok(());
        };
        if line.is_empty() {
            self.is_over = true;
            return Ok(());
        }
        let text = clean(&line);
        let word = Word::new(&text, self.vocabulary.accents);
        self.complaint = reply::contradiction(word, position, self.ui.view.presentation.locale);
        if self.complaint.is_none() {
            self.is_over = true;
            self.ui
                .remark(Message::WellPlayed { word: &text }, Priority::Essential)?;
        }
        Ok(())
    }

    fn show(&mut self, mut page: Page) -> io::Result<()> {
        let presentation = self.ui.view.presentation;
        match self.complaint.take() {
            Some(complaint) if presentation.has_person() => {
                page.lines.push(Line::text(complaint).styled(BAD))
            }
            Some(complaint) if presentation.renderer == Renderer::Json => {
                self.ui.console.warn(&complaint)?
            }
            // A script waits for the page's last line, so that stays last.
            Some(complaint) => page
                .lines
                .insert(page.lines.len() - 1, Line::text(complaint)),
            None => {}
        }
        if presentation.renderer == Renderer::Json {
            page.lines = self
                .positions
                .last()
                .map(|last| self.object(last))
                .into_iter()
                .collect();
        }
        self.ui.console.show(page)
    }

    /// The status is the computer's.
    fn object(&self, position: &Position) -> Line {
        let (status, guess) = match position.tries_left {
            0 => ("lost", None),
            _ if position.is_solved() => ("won", None),
            _ => ("playing", self.last_guess),
        };
        Line::text(json_object([
            ("status", json!(status)),
            (
                "word",
                position
                    .slots
                    .iter()
                    .map(|slot| json!(slot.shown()))
                    .collect(),
            ),
            ("missed", json!(position.misses)),
            ("tries_left", json!(position.tries_left)),
            ("guess", json!(guess)),
            ("candidates", json!(self.candidates(position).len())),
        ]))
    }

    /// Shows a page and returns the answer to its `prompt`. An answer that quits
    /// or undoes is obeyed here.
    fn ask(&mut self, page: Page, prompt: Message) -> io::Result<Reply> {
        self.show(page)?;
        let line = self
            .ui
            .ask(prompt, InputKind::Line)?
            .unwrap_or("q".to_owned());
        match line.trim().to_lowercase().as_str() {
            "q" => {
                self.is_over = true;
                Ok(Reply::Quit)
            }
            "u" | "undo" | "/undo" => {
                self.positions.pop();
                Ok(Reply::Undone)
            }
            _ => Ok(Reply::Text(line.trim().to_owned())),
        }
    }

    fn board(&self, position: &Position) -> Page {
        self.ui
            .view
            .solver_board(position, self.gallows, self.tries)
    }

    fn candidates(&self, position: &Position) -> Vec<Word<'a>> {
        self.words
            .iter()
            .copied()
            .filter(|&word| position.fits(word))
            .collect()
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
