//! The board when it is the computer that guesses.

use super::board::{figure_lines, spelt_out};
use super::drawn::Plight;
use super::speech::SpokenSlot;
use super::{BAD, View, json};
use crate::gallows::Gallows;
use crate::solver::{Position, Slot};
use crate::ui::Renderer;
use crate::ui::layout::{BOARD_COLUMNS, Page};
use crate::ui::line::{Line, NBSP, Priority, width};
use crate::ui::message::Message;

/// Each letter of the numbered word is so wide.
const LETTER_COLUMNS: usize = 3;

/// One turn of the dialogue in which the computer guesses.
pub struct Solving<'a> {
    pub gallows: &'a Gallows,
    pub tries: u32,
    /// `None` until the player has said how long their word is.
    pub stage: Option<Stage<'a>>,
    /// What the computer says, such as who has won.
    pub remarks: Vec<Line>,
    /// What was wrong with the player's last answer.
    pub complaint: Option<&'a str>,
}

pub struct Stage<'a> {
    pub position: &'a Position,
    /// How many known words fit.
    pub candidates: usize,
    pub guess: Option<char>,
}

impl View {
    pub fn solving(&self, turn: &Solving) -> Page {
        if self.presentation.renderer == Renderer::Json {
            let object = |it: &Stage| json::solving(it.position, it.guess, it.candidates);
            return Vec::from_iter(turn.stage.as_ref().map(object)).into();
        }
        let has_person = self.presentation.has_person();
        let mut page = match &turn.stage {
            Some(stage) => self.solver_board(stage.position, turn.gallows, turn.tries),
            None => self.new_page().into(),
        };
        if let Some(stage) = &turn.stage
            && !has_person
            && !stage.position.is_over()
        {
            page.lines
                .push(self.labelled(Message::Candidates, stage.candidates));
        }
        page.lines.extend_from_slice(&turn.remarks);
        if let Some(key) = turn.stage.as_ref().and_then(|stage| stage.guess) {
            let guess = self.labelled(Message::Guess, key).styled(self.theme.accent);
            if has_person {
                page.lines.push(
                    self.line(Message::HowToReply)
                        .with_priority(Priority::Feedback),
                );
            }
            if self.is_drawn() {
                page.side.extend([Line::blank(), guess]);
            } else {
                page.lines.push(guess);
            }
        }
        match turn.complaint.map(Line::text) {
            Some(complaint) if has_person => page.lines.push(complaint.styled(BAD)),
            // A script waits for the page's last line, so that stays last.
            Some(complaint) => page.lines.insert(page.lines.len() - 1, complaint),
            None => {}
        }
        page
    }

    fn solver_board(&self, position: &Position, gallows: &Gallows, tries: u32) -> Page {
        let tries_left = position.tries_left;
        if self.presentation.renderer == Renderer::Spoken {
            let slots: Vec<SpokenSlot> = position.slots.iter().map(spoken).collect();
            return vec![Line::text(self.spoken_word_and_tries(&slots, tries_left))].into();
        }
        let blank = self.blank_for(&position.shown());
        let missed = self.missed_line(&position.misses);
        let countdown = self.countdown_line(tries_left);
        if !self.is_drawn() {
            let mut lines: Vec<Line> =
                figure_lines(gallows.draw(tries - tries_left, tries)).collect();
            let pattern = position.slots.iter().map(|slot| slot.shown());
            lines.extend([
                self.labelled(Message::Word, spelt_out(pattern, blank)),
                missed,
                countdown,
            ]);
            return lines.into();
        }
        let plight = if position.is_solved() {
            Plight::Free { tries_left }
        } else {
            Plight::Playing { tries_left }
        };
        let mut lines = vec![Line::blank()];
        lines.extend(self.numbered_word(&position.slots, blank));
        lines.push(Line::blank());
        Page {
            side: vec![
                Line::blank(),
                missed.with_priority(Priority::Misses),
                countdown,
            ],
            lines,
            ..self.page_with_figure(gallows, tries, plight)
        }
    }

    /// The word with a number under each letter, for the person to answer by.
    fn numbered_word(&self, slots: &[Slot], blank: char) -> Vec<Line> {
        let padded = |text: &str| NBSP.repeat(LETTER_COLUMNS.saturating_sub(width(text))) + text;
        let mut lines = Vec::new();
        let mut number = 0;
        let columns = self
            .presentation
            .columns()
            .unwrap_or_default()
            .min(BOARD_COLUMNS);
        for row in slots.chunks((columns.saturating_sub(1) / LETTER_COLUMNS).max(1)) {
            let mut letters = String::new();
            let mut numbers = String::new();
            for slot in row {
                letters += &padded(&slot.shown().unwrap_or(blank).to_string());
                if matches!(slot, Slot::Sign(_)) {
                    numbers += &padded("");
                } else {
                    number += 1;
                    numbers += &padded(&number.to_string());
                }
            }
            lines.push(Line::text(letters).styled(self.theme.accent));
            lines.push(Line::text(numbers));
        }
        lines
    }
}

fn spoken(slot: &Slot) -> SpokenSlot {
    match *slot {
        Slot::Blank => SpokenSlot::Blank,
        Slot::Letter(key) => SpokenSlot::Letter(key.to_string()),
        Slot::Ambiguous(letter) => SpokenSlot::Letter(letter.keys().collect()),
        Slot::Sign(sign) => SpokenSlot::Sign(sign),
    }
}
