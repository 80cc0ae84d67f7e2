//! Talking to the player. A [`View`] turns a round into lines, a [`Console`] shows
//! them and reads the answers, and [`Ui`] joins the two.

pub mod commands;
pub mod console;
#[cfg(windows)]
mod escape_codes;
pub mod layout;
pub mod line;
pub mod locale;
pub mod message;
mod picture;
mod presentation;
pub mod progress;
mod slip;
pub mod table;
mod terminal;
pub mod view;
mod window;

use std::io::{self, BufRead, Write};

use crate::game::Rules;
use crate::referee::{Command, Feedback};
use crate::words::theme::InputMode;
use console::{Console, InputKind, Pipe, Question, notify};
use line::{Colour, Line, Priority};
use message::Message;
use slip::Slip;
use terminal::Terminal;
use view::{Board, View, json};

pub use console::Device;
pub use presentation::{Presentation, Renderer};

pub struct Ui<'a> {
    pub view: View,
    pub console: Box<dyn Console + 'a>,
    /// Whether an offer to go on also offers the menu.
    pub has_menu: bool,
    pub ending: Ending,
}

/// Why the talking stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// There is no more to do.
    Finished,
    Left,
    Menu,
}

impl<'a> Ui<'a> {
    /// Takes over the terminal, if there is one. Dropping the `Ui` restores it.
    pub fn open(
        view: View,
        input: &'a mut dyn BufRead,
        output: &'a mut dyn Write,
    ) -> io::Result<Self> {
        let Presentation { device, colour, .. } = view.presentation;
        let console: Box<dyn Console> = match device {
            Device::Pipe => Box::new(Pipe {
                input,
                output,
                colour,
            }),
            Device::Terminal | Device::ScrollingTerminal => {
                Box::new(Terminal::open(input, output, device, colour)?)
            }
        };
        Ok(Self {
            view,
            console,
            has_menu: false,
            ending: Ending::Finished,
        })
    }

    fn has_person(&self) -> bool {
        self.view.presentation.has_person()
    }

    fn is_json(&self) -> bool {
        self.view.presentation.renderer == Renderer::Json
    }

    pub fn show_board(&mut self, board: &Board) -> io::Result<()> {
        self.console.show(self.view.board(board))
    }

    /// The next thing that the player does. A person's slip of the fingers is
    /// answered here, on the same `board`, and never reaches the referee.
    pub fn read_command(&mut self, board: &Board) -> io::Result<Command> {
        let (game, locale) = (board.referee.game(), self.view.presentation.locale);
        let question = self.view.guess_question(game.rules());
        while let Some(line) = self.console.ask(&question)? {
            let slip = if self.has_person() {
                Slip::find(&line, board.referee, locale)
            } else {
                None
            };
            if slip.is_none() {
                return Ok(commands::parse(&line, locale));
            }
            self.show_board(&Board {
                slip: slip.as_ref(),
                ..*board
            })?;
        }
        Ok(Command::EndOfInput)
    }

    /// Shows the last board, and says how the round ended.
    pub fn show_result(&mut self, board: &Board) -> io::Result<()> {
        let game = board.referee.game();
        if board.referee.was_left() {
            self.ending = Ending::Left;
        }
        // A script gets one board for each line of its input, so none for the end of it.
        let is_end_of_input = matches!(board.feedback, Feedback::InputEnded);
        if self.view.is_drawn() || !is_end_of_input {
            self.show_board(board)?;
        }
        if game.rules() == Rules::Spelling && game.tries_lost() > 0 {
            // The right spelling has to be seen.
            self.console.ignore_a_quick_enter();
        }
        if !self.is_json() {
            self.console.type_out(&self.view.closing_lines(game))?;
            self.console.add(&self.view.result(board.referee))
        } else if is_end_of_input || (board.referee.was_left() && !game.is_over()) {
            self.console.add(&[json::result(board.referee)])
        } else {
            // The last object has said it all.
            Ok(())
        }
    }

    /// Whether the window can show all that `lines` say, above a prompt of up to two rows.
    pub fn has_room_for(&self, lines: &[Line]) -> bool {
        let size = window::window_size();
        let rows = line::fitted(lines, size.columns);
        let needed = rows
            .iter()
            .filter(|row| row.priority > Priority::Title)
            .count()
            + 2;
        self.view.presentation.device != Device::Terminal || needed <= size.rows
    }

    /// Gives notices that must be seen before play. The first page leaves room for them
    /// or, in a window too small for both, waits until they have been read.
    pub fn announce(&mut self, notices: &[String]) -> io::Result<()> {
        /// The smallest board with its figure and its prompt.
        const BOARD_ROWS: usize = 11;
        let rows: usize = notices.iter().map(|notice| notify(notice)).sum();
        if rows == 0 || self.view.presentation.device != Device::Terminal {
            return Ok(());
        }
        if rows + BOARD_ROWS <= window::window_size().rows {
            self.console.leave_room(rows);
        } else {
            self.ask(Message::AnyKey, InputKind::AnyKey)?;
        }
        Ok(())
    }

    /// Adds a sentence to the page. JSON has no place for one.
    pub fn remark(&mut self, message: Message, priority: Priority) -> io::Result<()> {
        if self.is_json() {
            return Ok(());
        }
        self.console
            .add(&[self.view.line(message).with_priority(priority)])
    }

    /// Prints lines that stay when the next page comes. Beside JSON they go to stderr.
    pub fn summarise(&mut self, lines: &[Line]) -> io::Result<()> {
        if !self.is_json() {
            return self.console.keep(lines);
        }
        for line in lines.iter().filter(|line| !line.is_blank()) {
            notify(&line.paint(Colour::Off));
        }
        Ok(())
    }

    /// Shows a person a page of one sentence. A script needs no instructions.
    pub fn instruct(&mut self, sentence: Message) -> io::Result<()> {
        if !self.has_person() {
            return Ok(());
        }
        let mut page = self.view.new_page();
        page.push(self.view.line(sentence));
        self.console.show(page.into())
    }

    /// Says what must be heard: to a person on a page, and to a script on stderr.
    pub fn tell(&mut self, sentence: Message) -> io::Result<()> {
        if self.has_person() {
            self.instruct(sentence)
        } else {
            self.console.warn(&self.view.say(sentence))
        }
    }

    /// Types out the theme's intro, if it has one. False if the player leaves there.
    pub fn greet(&mut self) -> io::Result<bool> {
        let intro = self.view.in_accent(&self.view.theme.intro);
        if !self.has_person() || intro.is_empty() {
            return Ok(true);
        }
        self.console.type_out(&intro)?;
        self.console.add(&[Line::blank()])?;
        Ok(self.ask(Message::AnyKey, InputKind::AnyKey)?.is_some())
    }

    /// Shows a `page` until the player has typed a line. `None` if they leave instead.
    pub fn show_and_cover(
        &mut self,
        page: Vec<Line>,
        prompt: Message,
    ) -> io::Result<Option<String>> {
        self.console.show(page.into())?;
        let answer = self.ask(prompt, InputKind::Line)?;
        self.console.cover()?;
        Ok(answer)
    }

    /// `None` means that the player has left, by a key or by the command.
    pub fn ask(&mut self, prompt: Message, kind: InputKind) -> io::Result<Option<String>> {
        let line = self
            .console
            .ask(&Question::new(self.view.say(prompt), kind))?;
        let locale = self.view.presentation.locale;
        let line = line.filter(|line| commands::parse(line, locale) != Command::Quit);
        if line.is_none() {
            self.ending = Ending::Left;
        }
        Ok(line)
    }

    /// Asks whether to go on. A script is never asked, and always does.
    pub fn offer(&mut self, question: Message) -> io::Result<bool> {
        if !self.has_person() {
            return Ok(true);
        }
        let (question, locale) = (&self.view.say(question), self.view.presentation.locale);
        let (prompt, kind) = match (self.view.input_mode, self.has_menu) {
            (InputMode::Keys, false) => (Message::OfferByKey { question }, InputKind::AnyKey),
            (InputMode::Keys, true) => (Message::MenuByKey { question }, InputKind::AnyKey),
            (InputMode::Lines, false) => (Message::OfferByLine { question }, InputKind::Line),
            (InputMode::Lines, true) => (Message::MenuByLine { question }, InputKind::Line),
        };
        // Any other answer may be a guess typed too late, so the question is asked again.
        while let Some(answer) = self.ask(prompt, kind)? {
            let answer = answer.trim().trim_start_matches('/');
            if self.has_menu && commands::named(answer, locale) == Some(Command::Menu) {
                self.ending = Ending::Menu;
                break;
            } else if kind == InputKind::AnyKey
                || answer.is_empty()
                || locale.is_one_of(Message::Yes, answer)
            {
                return Ok(true);
            } else if self.is_refusal(answer) {
                self.ending = Ending::Left;
                break;
            }
        }
        Ok(false)
    }

    /// Whether an answer is "no" or "quit", in the player's language or in English.
    pub fn is_refusal(&self, answer: &str) -> bool {
        let locale = self.view.presentation.locale;
        locale.is_one_of(Message::No, answer.trim())
            || commands::named(answer.trim(), locale) == Some(Command::Quit)
    }
}
