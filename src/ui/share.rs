//! A result to send to someone, which gives no letter away.

use super::line::Line;
use super::message::Message;
use super::view::{Renderer, View};
use crate::game::Turn;
use crate::history::Round;

impl View {
    /// `name` is that of the game, such as "hangman 2026-12-25", and `flags` are
    /// the flags that changed its word or its rules.
    pub fn share_round(self, name: &str, round: &Round, flags: &str) -> Vec<Line> {
        let symbols = |[hit, miss, help]: [&str; 3]| -> String {
            let symbol = |turn| match turn {
                Turn::Hit(_) => hit,
                Turn::Miss(_) => miss,
                Turn::Reveal | Turn::Hint => help,
                Turn::GiveUp => "",
            };
            round.turns().map(symbol).collect()
        };
        let result = match &round.score {
            0 => self.say(Message::ShareLost),
            tries => self.say(Message::ShareWon { tries }),
        };
        let in_words = self.share(&format!("{name}: {result}"), flags);
        match self.renderer {
            Renderer::Drawn if round.turns().all(|turn| turn == Turn::GiveUp) => vec![in_words],
            Renderer::Drawn => vec![in_words, Line::text(symbols(["🟩", "🟥", "🟨"])).unbroken()],
            Renderer::Spoken => vec![in_words],
            Renderer::Plain | Renderer::Json => {
                let symbols = symbols(["+", "-", "?"]);
                let text = format!("{name} {}/{} {symbols}", round.score, round.tries);
                vec![self.share(text.trim_end(), flags)]
            }
        }
    }

    pub fn share(self, text: &str, flags: &str) -> Line {
        let text = match flags {
            "" => text.to_owned(),
            _ => format!("{text} ({flags})"),
        };
        self.labelled(Message::Share, text).unbroken()
    }
}
