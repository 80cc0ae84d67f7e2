//! A result to send to someone, which gives no letter away.

use super::line::Line;
use super::message::Message;
use super::view::{Renderer, View};
use crate::game::Turn;
use crate::history::Round;

impl View {
    /// `name` is that of the game, such as "hangman 2026-12-25", and `flags` are
    /// the flags that changed its word or its rules.
    pub fn share_round(self, name: &str, round: &Round, flags: &str) -> Line {
        let symbols = |[hit, miss, help]: [&str; 3]| -> String {
            let symbol = |turn| match turn {
                Turn::Hit(_) => hit,
                Turn::Miss(_) => miss,
                Turn::Reveal | Turn::Hint => help,
                Turn::GiveUp => "",
            };
            round.turns().map(symbol).collect()
        };
        let score = format!("{name} {}/{}", round.score, round.tries);
        let text = match (self.renderer, &round.score) {
            (Renderer::Spoken, 0) => format!("{name}: {}", self.say(Message::ShareLost)),
            (Renderer::Spoken, tries) => {
                format!("{name}: {}", self.say(Message::ShareWon { tries }))
            }
            // The symbols differ in shape, so that they need no colour.
            (Renderer::Drawn, _) => {
                format!("{score} {}", self.charset.sign(&symbols(["■", "x", "?"])))
            }
            (Renderer::Plain | Renderer::Json, _) => {
                format!("{score} {}", symbols(["+", "-", "?"]))
            }
        };
        self.share(text.trim_end(), flags)
    }

    pub fn share(self, text: &str, flags: &str) -> Line {
        let text = match flags {
            "" => text.to_owned(),
            _ => format!("{text} ({flags})"),
        };
        self.labelled(Message::Share, text).unbroken()
    }
}
