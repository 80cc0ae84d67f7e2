//! The front end that only ever adds lines, and reads the injected `BufRead`. It serves a
//! pipe, `--json`, a screen reader and a dumb terminal.

mod input;
mod json;
mod lists;
mod plain;
mod speech;

use std::io::{self, BufRead, Write};

use super::keyboard::{Editor, Event, Keyboard};
use super::line::{Colour, Line, NBSP};
use super::message::Message;
use super::output::{notify, window_size};
use super::page::{Body, Page};
use super::question::{Question, Response, Typing};
use super::view::{Renderer, View};
use crate::history::{Mode, Round};
use crate::referee::Verdict;
use crate::text::printable;

const ESC: &str = "\x1b";

pub struct Lines<'a> {
    view: View,
    input: &'a mut dyn BufRead,
    output: &'a mut dyn Write,
    /// Used only with a person.
    keyboard: Keyboard,
}

impl<'a> Lines<'a> {
    pub fn new(view: View, input: &'a mut dyn BufRead, output: &'a mut dyn Write) -> Self {
        Self {
            view,
            input,
            output,
            keyboard: Keyboard::default(),
        }
    }

    pub fn show(&mut self, page: &Page) -> io::Result<()> {
        let view = self.view;
        if view.renderer == Renderer::Json {
            // JSON has no place for sentences.
            for line in page.preface.iter().filter(|line| !line.is_blank()) {
                notify(&line.paint(Colour::Off));
            }
            self.print(&Vec::from_iter(json::page(page)))?;
            return match page.board().and_then(|board| board.end.as_ref()) {
                Some(end) if end.verdict == Verdict::Left => self.show_result(page),
                _ => Ok(()),
            };
        }
        let body = match &page.body {
            Body::Text(lines) => lines.clone(),
            Body::Intro => page.theme_lines(),
            Body::Round(round) if round.board.mode == Mode::Dictation => {
                plain::dictation(page, round, view)
            }
            Body::Round(round) if view.renderer == Renderer::Spoken => {
                speech::board(page, round, view)
            }
            Body::Round(round) => plain::board(page, round, view),
            Body::Solving(turn) => plain::solving(turn, page.theme, view),
            Body::Choices(choices) => lists::choices(choices.choices, view),
            Body::Record(record) => lists::record(record, view),
            Body::Sheet(sheet) => lists::sheet(*sheet, view),
        };
        let result = plain::result(page, view);
        self.print(&[&page.preface[..], &body, &result, &page.news].concat())
    }

    /// Says how the round on a `page` ended, without its board.
    pub fn show_result(&mut self, page: &Page) -> io::Result<()> {
        match self.view.renderer {
            Renderer::Json => self.print(&Vec::from_iter(page.board().map(json::board))),
            _ => self.print(&plain::result(page, self.view)),
        }
    }

    pub fn show_recorded(&mut self, round: &Round) -> io::Result<()> {
        match self.view.renderer {
            Renderer::Json => self.print(&[json::recorded(round)]),
            _ => Ok(()),
        }
    }

    /// Nothing can be erased here, so blank lines push the page off the top of the window.
    pub fn cover(&mut self) -> io::Result<()> {
        if !self.view.has_person() {
            return Ok(());
        }
        self.write(&"\n".repeat(window_size().height.into()))
    }

    /// The next answer, or `None` if the input has ended. The `reply` is to the last one.
    pub fn read(
        &mut self,
        question: &Question,
        reply: Option<&Line>,
    ) -> io::Result<Option<Response>> {
        if !self.view.has_person() {
            if let Some(reply) = reply {
                notify(&reply.text);
            }
            return Ok(input::read_line(self.input)?.map(Response::Line));
        }
        if let Some(reply) = reply {
            self.print(std::slice::from_ref(reply))?;
        }
        let mut response = self.read_from_person(question)?;
        if let Some(Response::Line(line)) = &mut response {
            let is_one_key = question.typing.acts_at_once() && line.chars().count() == 1;
            let start = if is_one_key {
                line.clone()
            } else {
                format!("{line}\n")
            };
            *line = self
                .keyboard
                .take_pasted_lines(&start)?
                .unwrap_or(line.clone());
        }
        self.keyboard.leave_raw_mode();
        Ok(response)
    }

    /// A line is edited by the terminal itself, which is what a screen reader follows best.
    /// Only a secret, and keys that act at once, are read one by one.
    fn read_from_person(&mut self, question: &Question) -> io::Result<Option<Response>> {
        let mut editor = Editor::new(question);
        let is_secret = question.typing == Typing::Secret;
        self.keyboard.watch_signals()?;
        if is_secret || !editor.is_line_open() {
            self.keyboard.enter_raw_mode()?;
        }
        self.write(&(question.prompt_with_aside().replace(NBSP, " ") + " "))?;

        while is_secret || !editor.is_line_open() || self.keyboard.has_keys_waiting() {
            let response = match self.keyboard.next(&mut editor)? {
                Event::Response(response) => Some(response),
                Event::End => None,
                Event::Suspend => {
                    self.keyboard.suspend()?;
                    continue;
                }
                Event::Edit | Event::Redraw => continue,
            };
            self.keyboard.leave_raw_mode();
            match &response {
                Some(Response::Line(line)) if !is_secret => {
                    self.write(&(printable(line) + "\n"))?
                }
                _ => self.write("\n")?,
            }
            return Ok(response);
        }
        self.keyboard.leave_raw_mode();
        let (start, _) = editor.text_around_cursor();
        if question.typing == Typing::GuessByKey && start.is_empty() {
            self.write(&format!("\n{} ", self.view.say(Message::WholeWordPrompt)))?;
        }
        self.write(&start)?;
        self.finish_line(start)
    }

    /// Reads the rest of a line that has this `start`.
    fn finish_line(&mut self, start: String) -> io::Result<Option<Response>> {
        let mut rest = None;
        if self.keyboard.wait_for_line()? {
            rest = input::read_line(self.input)?;
        }
        Ok(match rest {
            Some(rest) if rest.trim() == ESC => Some(Response::Esc),
            Some(rest) => Some(Response::Line(start + &rest)),
            None => {
                self.write("\n")?;
                None
            }
        })
    }

    pub fn output(&mut self) -> &mut dyn Write {
        self.output
    }

    fn print(&mut self, lines: &[Line]) -> io::Result<()> {
        let _unguarded = self.keyboard.let_signals_kill();
        self.view.print(self.output, lines, self.view.colour)
    }

    fn write(&mut self, text: &str) -> io::Result<()> {
        let _unguarded = self.keyboard.let_signals_kill();
        self.output.write_all(text.as_bytes())?;
        self.output.flush()
    }
}
