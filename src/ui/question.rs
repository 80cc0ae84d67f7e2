//! What is asked under a page, and what comes back.

use super::commands;
use super::line::NBSP;
use super::locale::Locale;
use super::message::Message;
use super::view::View;
use crate::history::Rules;
use crate::referee::{Board, Command};
use crate::words::theme::InputMode;

const COPY_KEY: char = 'c';

#[derive(Clone, Debug)]
pub struct Question {
    pub prompt: String,
    pub typing: Typing,
    /// The text that the line starts with.
    pub draft: String,
    /// A key that needs no Enter after it on the screen, if it is the first of its line.
    pub hot_key: Option<char>,
    /// The keys and commands that work here. A narrow window drops the first ones.
    pub footer: Vec<KeyHint>,
    /// The one tip that goes in the prompt, in brackets, where there is no footer.
    pub aside: Option<String>,
}

/// How a question is answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Typing {
    /// Text, and then Enter.
    Line,
    /// A line that is never shown.
    Secret,
    /// A line at which no guess is expected, so that `menu` and `quit` need no slash.
    Reply,
    /// As `Reply`, or an arrow key.
    Choice,
    /// A row of a sheet, whose text is kept whichever key leaves it.
    Entry,
    /// One key as a guess, or Enter and then a line.
    GuessByKey,
    /// Any key that types something. A slash starts a command.
    AnyKey,
    /// Any key at all.
    Dismiss,
}

impl Typing {
    /// Whether a single key is a response, with no Enter after it.
    pub fn acts_at_once(self) -> bool {
        matches!(self, Self::GuessByKey | Self::AnyKey | Self::Dismiss)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Response {
    /// A line without its end, or a single key. Pasted lines have `\n` between them.
    Line(String),
    Arrow(Arrow),
    Esc,
    /// The text of a sheet's row, and how the row was left.
    Entry(String, RowExit),
}

/// How a row of a sheet is left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowExit {
    Enter,
    Up,
    Down,
    Menu,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrow {
    Up,
    Down,
    Left,
    Right,
}

/// An entry of the footer, such as "Esc menu".
#[derive(Clone, Debug)]
pub struct KeyHint {
    pub key: String,
    pub action: String,
}

impl Response {
    /// A Cyrillic keyboard has a letter of the same look on the same key.
    pub(super) fn asks_to_copy(&self) -> bool {
        let is_key = |key: char| key == COPY_KEY || key == 'с';
        matches!(self, Self::Line(line) if line.trim().to_lowercase().parse().is_ok_and(is_key))
    }

    /// For a question that takes only text. Any other key gets no complaint.
    pub fn into_line(self) -> Result<String, String> {
        match self {
            Self::Line(line) => Ok(line),
            Self::Arrow(_) | Self::Esc | Self::Entry(..) => Err(String::new()),
        }
    }
}

impl KeyHint {
    pub fn new(key: &str, action: Message, view: View) -> Self {
        Self {
            key: key.to_owned(),
            action: view.say(action),
        }
    }

    pub fn enter(action: Message, view: View) -> Self {
        Self::new(&view.say(Message::KeyEnter), action, view)
    }

    pub fn esc(action: Message, view: View) -> Self {
        Self::new(&view.say(Message::KeyEsc), action, view)
    }

    pub fn command(command: &Command, view: View) -> Self {
        Self {
            key: commands::typed(command, view.locale),
            action: String::new(),
        }
    }
}

impl Question {
    /// A question at which the player can also open the menu, or quit.
    pub fn new(prompt: Message, typing: Typing, view: View) -> Self {
        Self {
            prompt: view.say(prompt),
            typing,
            draft: String::new(),
            hot_key: None,
            footer: vec![
                KeyHint::esc(Message::ToMenu, view),
                KeyHint::command(&Command::Quit, view),
            ],
            aside: None,
        }
    }

    pub(super) fn for_a_guess(board: &Board, input_mode: InputMode, view: View) -> Self {
        let (prompt, typing) = match (board.rules, input_mode) {
            (Rules::Spelling, _) => (Message::SpellPrompt, Typing::Line),
            (_, InputMode::Lines) => (Message::GuessPrompt, Typing::Line),
            (_, InputMode::Keys) => (Message::KeyPrompt, Typing::GuessByKey),
        };
        let mut footer = Vec::new();
        for command in [Command::Hint, Command::Reveal, Command::Skip, Command::Know] {
            if board.allows(&command) && (command != Command::Hint || board.has_hint_for_sale) {
                footer.push(KeyHint::command(&command, view));
            }
        }
        if typing == Typing::GuessByKey {
            footer.push(KeyHint::enter(Message::ToTypeAWord, view));
        }
        footer.push(KeyHint::esc(Message::ToMenu, view));
        footer.push(KeyHint::new("?", Message::ToHelp, view));
        Self {
            hot_key: Some('?'),
            footer,
            aside: Some(view.say(Message::ForHelp)),
            ..Self::new(prompt, typing, view)
        }
    }

    pub fn to_go_on(prompt: Message, input_mode: InputMode, view: View) -> Self {
        let typing = match input_mode {
            InputMode::Keys => Typing::AnyKey,
            InputMode::Lines => Typing::Reply,
        };
        let mut question = Self::new(prompt, typing, view);
        question
            .footer
            .insert(0, KeyHint::enter(Message::ToGoOn, view));
        question.aside = Some(commands::typed(&Command::Menu, view.locale));
        question
    }

    pub(super) fn to_close_help(view: View) -> Self {
        Self {
            footer: Vec::new(),
            ..Self::new(Message::CloseHelp, Typing::Dismiss, view)
        }
    }

    pub(super) fn offer_to_copy(&mut self, view: View) {
        let hint = KeyHint::new(&COPY_KEY.to_string(), Message::ToCopy, view);
        self.hot_key = Some(COPY_KEY);
        self.aside = Some(format!("{}: {}", hint.key, hint.action));
        self.footer.insert(0, hint);
    }

    /// The command that a `response` stands for. Esc stands for the menu.
    pub(super) fn command_in(&self, response: &Response, locale: Locale) -> Option<Command> {
        let needs_no_slash = matches!(self.typing, Typing::Reply | Typing::Choice | Typing::AnyKey);
        match response {
            Response::Esc => Some(Command::Menu),
            Response::Arrow(_) | Response::Entry(..) => None,
            Response::Line(line) if needs_no_slash && !line.contains('/') => {
                commands::named(line.trim(), locale)
            }
            Response::Line(line) => Some(commands::parse(line, locale)),
        }
    }

    /// The prompt for where there is no footer: "Guess (? for help):".
    pub(super) fn prompt_with_aside(&self) -> String {
        let Some(aside) = &self.aside else {
            return self.prompt.clone();
        };
        let words = self.prompt.trim_end_matches(':').trim_end_matches(NBSP);
        let (words, colon) = self.prompt.split_at(words.trim_end().len());
        format!("{words} ({aside}){colon}")
    }
}
