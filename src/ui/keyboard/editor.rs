//! Turning key presses into one response.

use crossterm::event::{Event as TerminalEvent, KeyCode, KeyModifiers};
use tui_input::Input;
use tui_input::backend::crossterm::EventHandler;

use super::Event;
use crate::text::printable;
use crate::ui::question::{Arrow, Question, Response, RowExit, Typing};

/// The longest line that is read as a guess or an answer.
pub const MAX_LINE_BYTES: usize = 4 << 10;

/// Stands for a line that is too long. No guess or answer may hold this character.
pub const UNREADABLE_LINE: &str = "\u{fffd}";

/// The slash, and what its key or a near miss types on other keyboards. Each opens a line,
/// so that the name of a command is not played as guesses.
pub const COMMAND_SIGNS: [char; 4] = ['/', '\\', '／', '.'];

pub struct Editor {
    typing: Typing,
    hot_key: Option<char>,
    /// Whether keys are being gathered into a line. If not, each is a response in itself.
    is_line_open: bool,
    line: Input,
    /// What the line started with.
    draft: String,
}

/// The letter of a key that was pressed with Ctrl.
pub fn control_letter(event: &TerminalEvent) -> Option<char> {
    let key = event.as_key_event()?;
    match key.modifiers {
        KeyModifiers::CONTROL => key.code.as_char(),
        _ => None,
    }
}

impl Editor {
    pub fn new(question: &Question) -> Self {
        Self {
            typing: question.typing,
            hot_key: question.hot_key,
            is_line_open: !question.typing.acts_at_once(),
            line: Input::new(question.draft.clone()),
            draft: question.draft.clone(),
        }
    }

    pub fn typing(&self) -> Typing {
        self.typing
    }

    pub fn is_line_open(&self) -> bool {
        self.is_line_open
    }

    /// What to show of the line, before the cursor and after it.
    pub fn text_around_cursor(&self) -> (String, String) {
        if self.typing == Typing::Secret {
            return Default::default();
        }
        let (before, after) = self.split();
        (printable(before), printable(after))
    }

    pub fn press(&mut self, event: &TerminalEvent) -> Event {
        let is_empty = self.line.value().is_empty();
        let code = match (event, control_letter(event)) {
            (_, Some('d')) if is_empty => return Event::End,
            _ if self.typing == Typing::Dismiss => return respond(""),
            (TerminalEvent::Paste(_), _) if self.typing == Typing::AnyKey => return respond(""),
            (TerminalEvent::Paste(text), _) => return self.paste(text),
            // An Enter that was typed before the game began arrives as Ctrl-J.
            (_, Some('j' | 'm')) => KeyCode::Enter,
            (TerminalEvent::Key(key), None) if !key.modifiers.contains(KeyModifiers::ALT) => {
                key.code
            }
            _ => return self.edit(event),
        };
        if !self.is_line_open {
            return self.press_alone(code);
        }
        let is_choice = self.typing == Typing::Choice;
        let is_entry = self.typing == Typing::Entry;
        let leave = |exit| Event::Response(Response::Entry(self.line.value().to_owned(), exit));
        match code {
            KeyCode::Up if is_entry => leave(RowExit::Up),
            KeyCode::Down if is_entry => leave(RowExit::Down),
            KeyCode::Esc if is_entry && self.line.value() == self.draft => {
                Event::Response(Response::Esc)
            }
            KeyCode::Esc if is_entry => leave(RowExit::Menu),
            KeyCode::Enter if self.line.value().len() > MAX_LINE_BYTES => respond(UNREADABLE_LINE),
            KeyCode::Enter => respond(self.line.value()),
            KeyCode::Esc if is_empty && !self.typing.acts_at_once() => {
                Event::Response(Response::Esc)
            }
            KeyCode::Esc => {
                self.line.reset();
                self.is_line_open = !self.typing.acts_at_once();
                Event::Edit
            }
            KeyCode::Char(c) if is_empty && self.hot_key == Some(c) => respond(&c.to_string()),
            KeyCode::Up if is_choice => arrow(Arrow::Up),
            KeyCode::Down if is_choice => arrow(Arrow::Down),
            KeyCode::Left if is_choice && is_empty => arrow(Arrow::Left),
            KeyCode::Right if is_choice && is_empty => arrow(Arrow::Right),
            _ => self.edit(event),
        }
    }

    /// No arrow or function key is an answer, as a mouse wheel sends Up and Down.
    fn press_alone(&mut self, code: KeyCode) -> Event {
        match code {
            KeyCode::Esc => return Event::Response(Response::Esc),
            KeyCode::Enter if self.typing == Typing::AnyKey => return respond(""),
            KeyCode::Enter => self.is_line_open = true,
            KeyCode::Char(c) if COMMAND_SIGNS.contains(&c) => return self.paste(&c.to_string()),
            KeyCode::Char(c) => return respond(&c.to_string()),
            _ => {}
        }
        Event::Edit
    }

    fn edit(&mut self, event: &TerminalEvent) -> Event {
        // One character past the limit is enough to have the line refused.
        let is_full = self.line.value().len() > MAX_LINE_BYTES;
        let adds_text = event
            .as_key_event()
            .is_some_and(|key| key.code.as_char().is_some());
        if self.is_line_open && !(is_full && adds_text && control_letter(event).is_none()) {
            self.line.handle_event(event);
        }
        Event::Edit
    }

    /// A paste is one entry, however many lines it has, and waits for Enter.
    fn paste(&mut self, text: &str) -> Event {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let (before, after) = self.split();
        let room = (MAX_LINE_BYTES + 1).saturating_sub(self.line.value().len());
        let before: String = before.chars().chain(text.chars().take(room)).collect();
        let cursor = before.chars().count();
        self.line = Input::new(before + after).with_cursor(cursor);
        self.is_line_open = true;
        Event::Edit
    }

    fn split(&self) -> (&str, &str) {
        let text = self.line.value();
        let cursor = text.char_indices().nth(self.line.cursor());
        text.split_at(cursor.map_or(text.len(), |(at, _)| at))
    }
}

fn respond(line: &str) -> Event {
    Event::Response(Response::Line(line.trim_end_matches('\n').to_owned()))
}

fn arrow(arrow: Arrow) -> Event {
    Event::Response(Response::Arrow(arrow))
}
