//! Asking for one row of a dictation's sheet.

use super::commands;
use super::message::Message;
use super::page::{Page, Sheet};
use super::question::{KeyHint, Question, Response, RowExit, Typing};
use super::view::View;
use super::{Stop, Ui};
use crate::referee::Command;
use crate::text::clean;

impl Sheet<'_> {
    /// "3 of 6 answered".
    pub fn standing(self, view: View) -> String {
        let empty = self.rows.iter().filter(|row| row.answer.is_empty());
        let (count, words) = (&(self.size - empty.count()), &self.size);
        view.say(Message::Answered { count, words })
    }
}

impl Ui<'_> {
    /// Shows the `page` of a `sheet`. Returns the answer of its current row, and where to next.
    pub fn ask_on_sheet(&mut self, page: &Page, sheet: Sheet) -> Result<(String, RowExit), Stop> {
        let view = self.view;
        let earlier = sheet.rows.get(sheet.current).map(|row| row.answer.clone());
        let is_at_end = earlier.is_none();
        let earlier = earlier.unwrap_or_default();
        self.ask_until(page, &question(sheet, &earlier, view), |response| {
            let (line, exit) = match response {
                Response::Entry(line, exit) => (line, exit),
                other => (other.into_line()?, RowExit::Enter),
            };
            let (text, name) = (clean(&line), line.trim().trim_start_matches('/'));
            match commands::parse(&line, view.locale) {
                _ if line.trim().contains('\n') => Err(view.say(Message::SeveralLines)),
                Command::Guess(_) if is_at_end && exit == RowExit::Enter && !text.is_empty() => {
                    Err(view.say(Message::NoMoreWords))
                }
                // Where lines scroll, the earlier answer is not there to be edited.
                Command::Guess(_) if text.is_empty() && !view.has_screen() => {
                    Ok((earlier.clone(), exit))
                }
                Command::Guess(_) => Ok((text.into_owned(), exit)),
                Command::Skip => Ok((String::new(), RowExit::Down)),
                _ if view.locale.is_one_of(Message::CommandBack, name) => {
                    Ok((earlier.clone(), RowExit::Up))
                }
                _ => Err(how_to_go_back(view)),
            }
        })
    }
}

fn question(sheet: Sheet, earlier: &str, view: View) -> Question {
    let command = &back_command(view);
    let prompt = match sheet.rows.get(sheet.current) {
        Some(_) => Message::SpellPrompt,
        None => Message::HandInPrompt { command },
    };
    if !view.has_screen() {
        return Question::new(prompt, Typing::Line, view);
    }
    let arrows = view.charset.sign("↑ ↓");
    Question {
        // The sheet draws its own rows, and the cursor is in one of them.
        prompt: String::new(),
        draft: earlier.to_owned(),
        footer: vec![
            KeyHint::new(&arrows, Message::ToAnotherWord, view),
            KeyHint::enter(Message::ToGoOn, view),
            KeyHint::esc(Message::ToMenu, view),
        ],
        ..Question::new(prompt, Typing::Entry, view)
    }
}

pub(super) fn how_to_go_back(view: View) -> String {
    let command = &back_command(view);
    view.say(Message::HowToGoBack { command })
}

fn back_command(view: View) -> String {
    format!("/{}", view.say(Message::CommandBack))
}
