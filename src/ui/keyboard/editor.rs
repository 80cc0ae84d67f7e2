//! Turning key presses into one answer.

use crossterm::event::{Event, KeyCode, KeyModifiers};
use tui_input::Input;
use tui_input::backend::crossterm::EventHandler;

use crate::text::printable;
use crate::ui::question::{Answer, Arrow, Typing};

/// The longest line that is read as a guess or an answer.
pub const MAX_LINE_BYTES: usize = 4 << 10;

/// Stands for a line that is too long. No guess or answer may hold this character.
pub const UNREADABLE_LINE: &str = "\u{fffd}";

pub struct Editor {
    typing: Typing,
    /// Whether keys are being gathered into a line. If not, each is an answer in itself.
    is_line_open: bool,
    line: Input,
}

/// What a key press leads to.
#[derive(Debug, PartialEq, Eq)]
pub enum Step {
    Continue,
    Answer(Answer),
    /// Ctrl-D.
    End,
}

/// The letter of a key that was pressed with Ctrl.
pub fn control_letter(event: &Event) -> Option<char> {
    let key = event.as_key_event()?;
    key.code
        .as_char()
        .filter(|_| key.modifiers == KeyModifiers::CONTROL)
}

impl Editor {
    pub fn new(typing: Typing) -> Self {
        Self {
            typing,
            is_line_open: !matches!(
                typing,
                Typing::GuessByKey | Typing::AnyKey | Typing::Dismiss
            ),
            line: Input::default(),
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

    pub fn press(&mut self, event: &Event) -> Step {
        let is_empty = self.line.value().is_empty();
        let code = match (event, control_letter(event)) {
            (_, Some('d')) if is_empty => return Step::End,
            _ if self.typing == Typing::Dismiss => return answer(""),
            (Event::Paste(_), _) if self.typing == Typing::AnyKey => return answer(""),
            (Event::Paste(text), _) => return self.paste(text),
            // An Enter that was typed before the game began arrives as Ctrl-J.
            (_, Some('j' | 'm')) => KeyCode::Enter,
            (Event::Key(key), None) if !key.modifiers.contains(KeyModifiers::ALT) => key.code,
            _ => return self.edit(event),
        };
        if !self.is_line_open {
            return self.press_alone(code);
        }
        let is_choice = self.typing == Typing::Choice;
        match code {
            KeyCode::Enter if self.line.value().len() > MAX_LINE_BYTES => answer(UNREADABLE_LINE),
            KeyCode::Enter => answer(self.line.value()),
            KeyCode::Esc if is_empty && Self::new(self.typing).is_line_open => {
                Step::Answer(Answer::Esc)
            }
            KeyCode::Esc => {
                *self = Self::new(self.typing);
                Step::Continue
            }
            KeyCode::Char('?') if is_empty && self.typing == Typing::Guess => answer("?"),
            KeyCode::Up if is_choice => arrow(Arrow::Up),
            KeyCode::Down if is_choice => arrow(Arrow::Down),
            KeyCode::Left if is_choice && is_empty => arrow(Arrow::Left),
            KeyCode::Right if is_choice && is_empty => arrow(Arrow::Right),
            _ => self.edit(event),
        }
    }

    /// No arrow or function key is an answer, as a mouse wheel sends Up and Down.
    fn press_alone(&mut self, code: KeyCode) -> Step {
        match code {
            KeyCode::Esc => return Step::Answer(Answer::Esc),
            KeyCode::Enter if self.typing == Typing::AnyKey => return answer(""),
            KeyCode::Enter => self.is_line_open = true,
            KeyCode::Char('/') => return self.paste("/"),
            KeyCode::Char(c) => return answer(&c.to_string()),
            _ => {}
        }
        Step::Continue
    }

    fn edit(&mut self, event: &Event) -> Step {
        // One character past the limit is enough to have the line refused.
        let is_full = self.line.value().len() > MAX_LINE_BYTES;
        let adds_text = event
            .as_key_event()
            .is_some_and(|key| key.code.as_char().is_some());
        if self.is_line_open && !(is_full && adds_text && control_letter(event).is_none()) {
            self.line.handle_event(event);
        }
        Step::Continue
    }

    /// A paste is one entry, however many lines it has, and waits for Enter.
    fn paste(&mut self, text: &str) -> Step {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let (before, after) = self.split();
        let room = (MAX_LINE_BYTES + 1).saturating_sub(self.line.value().len());
        let before: String = before.chars().chain(text.chars().take(room)).collect();
        let cursor = before.chars().count();
        self.line = Input::new(before + after).with_cursor(cursor);
        self.is_line_open = true;
        Step::Continue
    }

    fn split(&self) -> (&str, &str) {
        let text = self.line.value();
        let cursor = text.char_indices().nth(self.line.cursor());
        text.split_at(cursor.map_or(text.len(), |(at, _)| at))
    }
}

fn answer(line: &str) -> Step {
    Step::Answer(Answer::Line(line.trim_end_matches('\n').to_owned()))
}

fn arrow(arrow: Arrow) -> Step {
    Step::Answer(Answer::Arrow(arrow))
}
