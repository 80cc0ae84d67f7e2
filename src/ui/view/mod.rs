//! A round as lines: for a script, for the eye, or for a screen reader.

mod board;
mod drawn;
mod feedback;
pub mod json;
mod menu;
mod record;
mod share;
mod solving;
mod speech;

use clap::builder::styling::{AnsiColor, Style};

use super::commands;
use super::console::{InputKind, Question};
use super::frame::{Header, Page};
use super::line::{Line, STRONG, width};
use super::locale::Locale;
use super::message::Message;
use super::presentation::{Presentation, Renderer};
use super::slip::Slip;
use crate::gallows::Gallows;
use crate::game::Rules;
use crate::referee::{Command, Feedback, Referee};
use crate::words::Flashcard;
use crate::words::theme::{InputMode, Theme};

pub use drawn::Plight;
pub use record::Standing;
pub use solving::{Solving, SolvingBoard};

/// For a theme with no colour of its own. It shows on light and dark backgrounds.
const SCENERY: AnsiColor = AnsiColor::Cyan;

/// Longer words to learn would leave their hints too narrow a column.
const MAX_ALIGNED_COLUMNS: usize = 16;

pub const GOOD: Style = AnsiColor::Green.on_default();
pub const BAD: Style = AnsiColor::Red.on_default();

/// Which game a round belongs to, and how that stands. Any part may be empty.
#[derive(Clone, Debug, Default)]
pub struct Heading {
    /// In place of the game's usual name, such as "Survival: word 3".
    pub title: String,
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

    pub fn titled(title: String) -> Self {
        Self {
            title,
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
    /// Which game this is, for the header.
    game: String,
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
            game: String::new(),
        }
    }

    pub fn for_game(self, name: Message) -> Self {
        Self {
            game: self.say(name),
            ..self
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
        let mut page = self.page(self.feedback_lines(board));
        if self.is_drawn() {
            page.news = page.lines.split_off(0);
        }
        page.lines
            .push(Line::text(&board.scene.heading.progress).styled(self.theme.accent));
        if self.is_drawn() {
            page.lines
                .extend([Line::blank(), self.line(Message::Listen)]);
        }
        page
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
        title.styled(self.theme.accent)
    }

    /// The heading of a round, a line for each part.
    fn heading_lines(&self, board: &Board) -> Vec<Line> {
        let Heading {
            title,
            progress,
            standing,
        } = board.scene.heading;
        let parts = [title, progress, standing]
            .into_iter()
            .filter(|part| !part.is_empty());
        self.evil_line(board.referee)
            .into_iter()
            .chain(parts.map(Line::text))
            .collect()
    }

    fn evil_line(&self, referee: &Referee) -> Option<Line> {
        (referee.game().rules() == Rules::Evil).then(|| self.line(Message::Evil))
    }

    /// The colour of the gallows, and of all else that is only setting.
    fn scenery(&self) -> Style {
        let colour = self.theme.accent.get_fg_color();
        colour.unwrap_or(SCENERY.into()).on_default()
    }

    /// A page of text, under the game's header where that is drawn.
    pub fn page(&self, lines: Vec<Line>) -> Page {
        Page {
            lines,
            ..self.headed_page(&Heading::default())
        }
    }

    fn headed_page(&self, heading: &Heading) -> Page {
        if !self.is_drawn() {
            return Page::default();
        }
        let name = match &self.theme.title {
            Some(title) => title.clone(),
            None => self.say(Message::Title).to_uppercase(),
        };
        let title = if heading.title.is_empty() {
            &self.game
        } else {
            &heading.title
        };
        let parts = [title, &heading.progress].into_iter();
        let header = Header {
            name: Line::text(name).styled(self.scenery().bold()),
            game: parts.filter(|part| !part.is_empty()).cloned().collect(),
            standing: heading.standing.clone(),
        };
        Page {
            header,
            ..Page::default()
        }
    }

    /// A line for each word to learn, with its hint. For the eye they are in two columns.
    pub fn words_to_learn(&self, cards: &[Flashcard]) -> Vec<Line> {
        let widest = cards
            .iter()
            .map(|card| width(&card.form))
            .max()
            .unwrap_or(0);
        let line = |Flashcard { answer, form, hint }: &Flashcard| {
            let text = match hint.as_str() {
                "" => form.clone(),
                _ => self.with_label(form, hint).plain(),
            };
            match self.presentation.renderer {
                Renderer::Drawn if hint.is_empty() => Line::item("  ", form).styled(STRONG),
                Renderer::Drawn if widest <= MAX_ALIGNED_COLUMNS => {
                    let gap = " ".repeat(widest - width(form));
                    Line::item(format!("  {form}{gap}  "), hint).styled(self.scenery())
                }
                Renderer::Spoken => {
                    let spelt = self.letter_by_letter(answer);
                    Line::item("  - ", format!("{}. {spelt}", text.trim_end_matches('.')))
                }
                _ => Line::item("  - ", text),
            }
        };
        cards.iter().map(line).collect()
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

    /// A question between rounds, at which the player may also leave.
    pub fn question(&self, prompt: String, kind: InputKind) -> Question {
        let typed = |command| commands::typed(&command, self.presentation.locale);
        Question {
            kind,
            prompt,
            line_prompt: String::new(),
            footer: vec![typed(Command::Menu), typed(Command::Quit)],
            aside: None,
        }
    }

    /// The prompt for a guess, and how it is answered.
    pub fn guess_question(&self, referee: &Referee) -> Question {
        let (prompt, kind) = match self.input_mode {
            _ if !referee.game().takes_letters() => (Message::SpellPrompt, InputKind::Line),
            InputMode::Lines => (Message::GuessPrompt, InputKind::Line),
            InputMode::Keys => (Message::KeyPrompt, InputKind::Keys),
        };
        let mut footer = commands::of_use(referee, self.presentation.locale);
        footer.push(self.say(Message::ForHelp));
        Question {
            kind,
            prompt: self.say(prompt),
            line_prompt: self.say(Message::WordPrompt),
            footer,
            aside: Some(self.say(Message::ForHelp)),
        }
    }
}
