//! The board when it is the computer that guesses.

use super::board::{figure_lines, spelt_out};
use super::drawn::{Plight, Sight};
use super::speech::SpokenSlot;
use super::{BAD, View, json};
use crate::gallows::Gallows;
use crate::solver::{Position, Slot};
use crate::text::word::Word;
use crate::ui::Renderer;
use crate::ui::frame::Page;
use crate::ui::frame::stage::Stage;
use crate::ui::line::{FAINT, Line};
use crate::ui::message::Message;

/// One turn of the dialogue in which the computer guesses.
pub struct Solving<'a> {
    pub gallows: &'a Gallows,
    pub tries: u32,
    pub alphabet: Word<'a>,
    /// `None` until the player has said how long their word is.
    pub board: Option<SolvingBoard<'a>>,
    /// What the computer says, such as who has won.
    pub remarks: Vec<Line>,
    /// What was wrong with the player's last answer.
    pub complaint: Option<&'a str>,
}

pub struct SolvingBoard<'a> {
    pub position: &'a Position,
    /// How many known words fit.
    pub candidates: usize,
    pub guess: Option<char>,
    /// Whether the player has yet to reply to any guess.
    pub is_first: bool,
}

impl View {
    pub fn solving(&self, turn: &Solving) -> Page {
        let mut page = self.page(Vec::new());
        let renderer = self.presentation.renderer;
        let has_person = self.presentation.has_person();
        match (&turn.board, renderer) {
            (None, Renderer::Json) => return page,
            (Some(board), Renderer::Json) => {
                return vec![json::solving(board.position, board.guess, board.candidates)].into();
            }
            (None, _) => page.lines.clone_from(&turn.remarks),
            (Some(board), Renderer::Drawn) => {
                page.drawing = Some(Box::new(self.solver_stage(turn, board)));
                page.news.clone_from(&turn.remarks);
                if board.guess.is_some() && turn.complaint.is_none() {
                    page.news.push(self.line(Message::HowToReply).styled(FAINT));
                }
            }
            (Some(board), _) => {
                page.lines = self.solver_lines(turn, board.position);
                if !has_person && !board.position.is_over() {
                    page.lines
                        .push(self.labelled(Message::Candidates, board.candidates));
                }
                page.lines.extend_from_slice(&turn.remarks);
                // A person hears the guess in the prompt, and how to reply only once.
                match board.guess {
                    Some(key) if !has_person => {
                        page.lines
                            .push(self.labelled(Message::Guess, key).styled(self.theme.accent));
                    }
                    Some(_) if board.is_first => page.lines.push(self.line(Message::HowToReply)),
                    _ => {}
                }
            }
        }
        match turn.complaint.map(Line::text) {
            Some(complaint) if has_person => page.news.push(complaint.styled(BAD)),
            // A script waits for the page's last line, so that stays last.
            Some(complaint) => page.lines.insert(page.lines.len() - 1, complaint),
            None => {}
        }
        page
    }

    fn solver_lines(&self, turn: &Solving, position: &Position) -> Vec<Line> {
        let left = position.tries_left;
        if self.presentation.renderer == Renderer::Spoken {
            let slots: Vec<SpokenSlot> = position.slots.iter().map(spoken).collect();
            return vec![Line::text(self.spoken_word_and_tries(&slots, left))];
        }
        let mut lines: Vec<Line> =
            figure_lines(turn.gallows.draw(turn.tries - left, turn.tries)).collect();
        let pattern = position.slots.iter().map(|slot| slot.shown());
        lines.extend([
            self.labelled(
                Message::Word,
                spelt_out(pattern, self.blank_for(&position.shown())),
            ),
            self.missed_line(&position.misses),
            self.countdown_line(left),
        ]);
        lines
    }

    /// The word has a number under each letter, for the person to answer by.
    fn solver_stage(&self, turn: &Solving, board: &SolvingBoard) -> Stage {
        let position = board.position;
        let mut tiles = Vec::new();
        let mut numbers = 1..;
        for slot in &position.slots {
            let sight = match slot {
                Slot::Sign(_) => None,
                Slot::Blank => Some(Sight::Hidden),
                _ if position.is_solved() => Some(Sight::JustFound),
                _ => Some(Sight::Found),
            };
            let mut tile = self.tile(&String::from_iter(slot.shown()), sight);
            if sight.is_some() {
                tile.number = numbers.next();
            }
            tiles.push(tile);
        }
        let plight = Plight {
            tries_left: position.tries_left,
            full_tries: turn.tries,
            is_free: position.is_solved(),
        };
        let guess = board
            .guess
            .map(|key| self.labelled(Message::Guess, key).styled(self.theme.accent));
        let mut stage = Stage {
            topic: Some(guess.unwrap_or_default()),
            missed: self.missed_line(&position.misses),
            ..self.stage(turn.gallows, plight, self.tiles(tiles, &position.shown()))
        };
        let is_hit = |key| {
            position
                .has_guessed(key)
                .then(|| !position.misses.contains(&key))
        };
        self.add_keys(&mut stage, turn.alphabet, is_hit);
        stage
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
