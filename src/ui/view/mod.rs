//! A round as lines: for a script, for the eye, or for a screen reader.

mod board;
mod drawn;
mod feedback;
pub mod json;
mod share;
mod solving;
mod speech;
#[cfg(test)]
mod tests;

use clap::builder::styling::{AnsiColor, Style};

use super::console::{InputKind, Question};
use super::layout::Page;
use super::line::{Line, Priority};
use super::locale::Locale;
use super::message::Message;
use super::presentation::{Presentation, Renderer};
use super::slip::Slip;
use crate::gallows::Gallows;
use crate::game::{Game, Rules};
use crate::referee::{Feedback, Referee};
use crate::words::theme::{InputMode, Theme};

pub use solving::{Solving, Stage};

pub const GOOD: Style = AnsiColor::Green.on_default();
pub const BAD: Style = AnsiColor::Red.on_default();

/// Which game a round belongs to, and how that stands. Any part may be empty.
#[derive(Clone, Debug, Default)]
pub struct Heading {
    /// Such as "Word 7 of 20".
    pub progress: String,
    /// Such as "Red 5, Blue 3".
    pub standing: String,
}

impl Heading {
    pub fn of(progress: String) -> Self {
        Self {
            progress,
            ..Self::default()
        }
    }
}

/// What stays the same around a round.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub gallows: &'a Gallows,
    /// The tries of an untouched figure. A round of a run may start with fewer.
    pub full_tries: u32,
    pub heading: &'a Heading,
}

/// All that is shown at one moment of a round.
#[derive(Clone, Copy)]
pub struct Board<'a> {
    pub referee: &'a Referee<'a>,
    pub scene: Scene<'a>,
    pub feedback: &'a Feedback,
    /// A slip of the fingers, which is answered in place of the `feedback`.
    pub(super) slip: Option<&'a Slip>,
}

impl<'a> Board<'a> {
    pub fn new(referee: &'a Referee, scene: Scene<'a>, feedback: &'a Feedback) -> Self {
        Self {
            referee,
            scene,
            feedback,
            slip: None,
        }
    }
}

/// Makes lines, in the player's language and the list's theme. It prints nothing.
#[derive(Clone, Debug, Default)]
pub struct View {
    pub presentation: Presentation,
    pub theme: Theme,
    pub input_mode: InputMode,
}

impl View {
    /// For what is shown outside any round.
    pub fn without_theme(presentation: Presentation) -> Self {
        Self::new(presentation, Theme::default(), None)
    }

    /// `input_mode` is that of the flags, if they give one.
    pub fn new(presentation: Presentation, theme: Theme, input_mode: Option<InputMode>) -> Self {
        let input_mode = if presentation.has_person() {
            input_mode.unwrap_or(theme.input)
        } else {
            InputMode::Lines
        };
        Self {
            presentation,
            theme,
            input_mode,
        }
    }

    pub fn board(&self, board: &Board) -> Page {
        match self.presentation.renderer {
            Renderer::Json if board.referee.is_dictation() => {
                vec![json::dictation(board.scene.heading)].into()
            }
            _ if board.referee.is_dictation() => self.dictation_page(board),
            Renderer::Drawn => self.drawn_board(board),
            Renderer::Plain => self.plain_board(board).into(),
            Renderer::Spoken => self.spoken_board(board).into(),
            Renderer::Json => vec![json::board(board.referee, board.feedback)].into(),
        }
    }

    /// A dictation has no board, only the number of the word that is being read out.
    fn dictation_page(&self, board: &Board) -> Page {
        [
            self.new_page(),
            self.feedback_lines(board),
            self.heading_lines(board),
        ]
        .concat()
        .into()
    }

    /// Whether boards are laid out for a person's eye.
    pub fn is_drawn(&self) -> bool {
        self.presentation.renderer == Renderer::Drawn
    }

    pub fn say(&self, message: Message) -> String {
        self.presentation.locale.say(message)
    }

    pub fn line(&self, message: Message) -> Line {
        Line::text(self.say(message))
    }

    pub fn labelled(&self, label: Message, value: impl ToString) -> Line {
        self.with_label(&self.label_locale().say(label), value)
    }

    /// `Label: value`, with the colon as the language sets it.
    fn with_label(&self, label: &str, value: impl ToString) -> Line {
        let label = self.label_locale().say(Message::Label { label: &label });
        Line::item(label + " ", value.to_string())
    }

    /// Scripts look for labels, so theirs are always English.
    fn label_locale(&self) -> Locale {
        match self.presentation.renderer {
            Renderer::Drawn | Renderer::Spoken => self.presentation.locale,
            Renderer::Plain | Renderer::Json => Locale::default(),
        }
    }

    fn title(&self) -> Line {
        let title = match &self.theme.title {
            Some(title) => Line::text(title),
            None => self.line(Message::Title),
        };
        title
            .styled(self.theme.accent)
            .with_priority(Priority::Title)
    }

    /// The heading of a round, a line for each part.
    fn heading_lines(&self, board: &Board) -> Vec<Line> {
        let mut lines = Vec::new();
        if board.referee.game().rules() == Rules::Evil {
            lines.push(self.line(Message::Evil));
        }
        let Heading { progress, standing } = board.scene.heading;
        let parts = [progress, standing].into_iter();
        lines.extend(parts.filter(|part| !part.is_empty()).map(Line::text));
        lines
    }

    /// The start of a page: a title and a gap, where those are drawn.
    pub fn new_page(&self) -> Vec<Line> {
        if self.is_drawn() {
            vec![self.title(), Line::blank()]
        } else {
            Vec::new()
        }
    }

    /// An item in a list of words to learn: the `answer` in its taught `form`, and its hint.
    pub fn word_to_learn(&self, answer: &str, form: &str, hint: &str) -> Line {
        let mut text = form.to_owned();
        if !hint.is_empty() {
            text = self.with_label(form, "").label + hint;
        }
        if self.presentation.renderer == Renderer::Spoken {
            text = format!(
                "{}. {}",
                text.trim_end_matches('.'),
                self.letter_by_letter(answer)
            );
        }
        Line::item("  - ", text)
    }

    pub fn in_accent(&self, lines: &[String]) -> Vec<Line> {
        let line = |text| Line::text(text).styled(self.theme.accent);
        lines.iter().map(line).collect()
    }

    /// Does `work`, and says "Thinking..." if it is slow.
    pub fn thinking<T>(&self, work: impl FnOnce() -> T) -> T {
        let Presentation {
            locale, progress, ..
        } = self.presentation;
        progress.during(move || locale.say(Message::Thinking), work)
    }

    /// The prompt for a guess, and how it is answered.
    pub fn guess_question(&self, game: &Game) -> Question {
        match self.input_mode {
            InputMode::Lines if !game.takes_letters() => {
                Question::new(self.say(Message::SpellPrompt), InputKind::Line)
            }
            InputMode::Lines => Question::new(self.say(Message::GuessPrompt), InputKind::Line),
            InputMode::Keys => Question {
                kind: InputKind::Keys,
                prompt: self.say(Message::KeyPrompt),
                line_prompt: self.say(Message::WordPrompt),
            },
        }
    }
}
