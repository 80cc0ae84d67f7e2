//! Turning key presses into one line of input.

use std::mem;

use super::event::Key;
use crate::text::letter::glyphs;
use crate::text::printable;
use crate::ui::console::{InputKind, MAX_LINE_BYTES, Question, UNREADABLE_LINE};
use crate::ui::frame::prompt::Prompt;

pub struct Editor {
    kind: InputKind,
    /// Whether keys are being gathered into a line. If not, each is an answer in itself.
    is_line_open: bool,
    is_pasting: bool,
    /// The line, on either side of the cursor.
    before: String,
    after: String,
}

/// What a key press leads to.
#[derive(Debug, PartialEq, Eq)]
pub enum Step {
    Continue,
    Submit(String),
    /// Esc, with nothing typed.
    Back,
    /// Ctrl-D.
    Leave,
}

impl Editor {
    pub fn new(kind: InputKind) -> Self {
        Self {
            kind,
            is_line_open: matches!(kind, InputKind::Line | InputKind::Secret),
            is_pasting: false,
            before: String::new(),
            after: String::new(),
        }
    }

    pub fn press(&mut self, key: Key) -> Step {
        if key == Key::PasteStart {
            self.is_line_open = true;
            self.is_pasting = true;
            Step::Continue
        } else if self.is_line_open {
            self.press_in_line(key)
        } else {
            self.press_alone(key)
        }
    }

    fn press_in_line(&mut self, key: Key) -> Step {
        let is_by_keys = matches!(self.kind, InputKind::Keys | InputKind::AnyKey);
        match key {
            Key::PasteEnd if self.kind == InputKind::AnyKey => return Step::Submit(String::new()),
            Key::Enter if self.is_pasting => self.edit(Key::Char(' ')),
            Key::Enter => return Step::Submit(self.line()),
            Key::EndOfInput if self.len() == 0 || is_by_keys => return Step::Leave,
            Key::Esc if self.len() == 0 && !self.is_pasting && !is_by_keys => return Step::Back,
            Key::Esc => *self = Self::new(self.kind),
            Key::PasteEnd => self.is_pasting = false,
            _ => self.edit(key),
        }
        Step::Continue
    }

    fn press_alone(&mut self, key: Key) -> Step {
        let opens_line = self.kind == InputKind::Keys;
        match key {
            Key::Esc => return Step::Back,
            Key::EndOfInput => return Step::Leave,
            Key::Enter if opens_line => self.is_line_open = true,
            Key::Char('/') => {
                self.is_line_open = true;
                self.before.push('/');
            }
            Key::Char(c) => return Step::Submit(c.to_string()),
            // A blank line, which the game answers with a short message.
            _ => return Step::Submit(String::new()),
        }
        Step::Continue
    }

    fn edit(&mut self, key: Key) {
        // One character past the limit is enough to have the line refused.
        let has_room = self.len() <= MAX_LINE_BYTES;
        let Self { before, after, .. } = self;
        match key {
            Key::Char(c) if has_room => before.push(c),
            Key::Backspace => before.truncate(start_of_last_glyph(before)),
            Key::Delete => after.replace_range(..end_of_first_glyph(after), ""),
            Key::Left => after.insert_str(0, &before.split_off(start_of_last_glyph(before))),
            Key::Right => before.extend(after.drain(..end_of_first_glyph(after))),
            Key::Home => after.insert_str(0, &mem::take(before)),
            Key::End => before.push_str(&mem::take(after)),
            Key::EraseWord => {
                let kept = before
                    .trim_end()
                    .trim_end_matches(|c: char| !c.is_whitespace());
                before.truncate(kept.len());
            }
            Key::EraseLine => {
                before.clear();
                after.clear();
            }
            _ => {}
        }
    }

    pub fn len(&self) -> usize {
        self.before.len() + self.after.len()
    }

    fn line(&self) -> String {
        if self.len() > MAX_LINE_BYTES {
            return UNREADABLE_LINE.to_owned();
        }
        self.before.clone() + &self.after
    }

    /// The prompt, and what has been typed after it unless that is hidden.
    pub fn echo(&self, question: &Question) -> Prompt {
        let mut aside = question.aside.clone();
        let (prompt, before, after) = match self.kind {
            InputKind::Line | InputKind::AnyKey => (&question.prompt, &*self.before, &*self.after),
            InputKind::Keys if self.is_line_open => {
                aside = None;
                (&question.line_prompt, &*self.before, &*self.after)
            }
            InputKind::Keys | InputKind::Secret => (&question.prompt, "", ""),
        };
        Prompt {
            label: prompt.clone(),
            footer: question.footer.clone(),
            aside,
            before: printable(before),
            after: printable(after),
        }
    }
}

fn start_of_last_glyph(text: &str) -> usize {
    text.len() - glyphs(text).last().map_or(0, str::len)
}

fn end_of_first_glyph(text: &str) -> usize {
    glyphs(text).next().map_or(0, str::len)
}
