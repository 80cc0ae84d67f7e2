//! A result to send to someone, which gives no letter away.

use super::View;
use crate::game::Turn;
use crate::history::Round;
use crate::ui::Renderer;
use crate::ui::line::Line;
use crate::ui::message::Message;

impl View {
    /// `name` is that of the game, such as "hangman 2026-12-25", and `flags` are
    /// those that changed its word or its rules.
    pub fn share_round(&self, name: &str, round: &Round, flags: &str) -> Vec<Line> {
        let marks = |[hit, miss, help]: [&str; 3]| -> String {
            let mark = |turn| match turn {
                Turn::Hit(_) => hit,
                Turn::Miss(_) => miss,
                Turn::Reveal | Turn::Hint => help,
                Turn::GiveUp => "",
            };
            round.turns().map(mark).collect()
        };
        let result = match &round.score {
            0 => self.say(Message::ShareLost),
            tries => self.say(Message::ShareWon { tries }),
        };
        let in_words = self.share(&format!("{name}: {result}"), flags);
        match self.presentation.renderer {
            Renderer::Drawn if round.turns().all(|turn| turn == Turn::GiveUp) => vec![in_words],
            Renderer::Drawn => vec![in_words, Line::text(marks(["🟩", "🟥", "🟨"])).unbroken()],
            Renderer::Spoken => vec![in_words],
            Renderer::Plain | Renderer::Json => {
                let marks = marks(["+", "-", "?"]);
                let text = format!("{name} {}/{} {marks}", round.score, round.tries);
                vec![self.share(text.trim_end(), flags)]
            }
        }
    }

    pub fn share(&self, text: &str, flags: &str) -> Line {
        let text = match flags {
            "" => text.to_owned(),
            _ => format!("{text} ({flags})"),
        };
        self.labelled(Message::Share, text).unbroken()
    }
}
