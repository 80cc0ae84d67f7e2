//! Talking to the player. A caller builds a [`Page`], and the [`Ui`] shows it and gets the
//! response through one of two front ends: `lines` or `screen`.

pub mod commands;
mod keyboard;
pub mod line;
mod lines;
pub mod locale;
pub mod message;
mod output;
pub mod page;
pub mod progress;
mod question;
mod report;
mod screen;
mod sentences;
mod share;
mod sheet;
mod slip;
mod spoken;
mod stop;
pub mod table;
mod view;

use std::io::{self, BufRead, Write};

use crossterm::clipboard::CopyToClipboard;
use crossterm::execute;

use crate::history::Round;
use crate::referee::{Board, Command, Feedback};
use crate::words::theme::InputMode;
use line::{BAD, GOOD, Line};
use lines::Lines;
use message::Message;
use screen::Screen;
use slip::Slip;

pub use output::notify;
pub use page::{Body, Header, Leaving, Page, Scene};
pub use question::{Arrow, KeyHint, Question, Response, RowExit, Typing};
pub use report::Report;
pub use screen::FRAME_COLUMNS;
pub use stop::Stop;
pub use view::{Charset, Device, Renderer, View};

/// Shows the menu on top of the page that is waiting, if there is one. It returns `Ok` if
/// the player wants to continue with that page.
pub type Menu = Box<dyn Fn(Option<&Page>, &mut Ui) -> Result<(), Stop>>;

pub struct Ui<'a> {
    pub view: View,
    front_end: FrontEnd<'a>,
    /// `None` for a script, and while the menu is open.
    menu: Option<Menu>,
}

enum FrontEnd<'a> {
    Lines(Lines<'a>),
    Screen(Box<Screen<'a>>),
}

impl<'a> Ui<'a> {
    /// A terminal is taken over at the first question, and restored when the `Ui` is dropped.
    pub fn new(view: View, input: &'a mut dyn BufRead, output: &'a mut dyn Write) -> Self {
        let front_end = match view.device {
            Device::Screen => FrontEnd::Screen(Box::new(Screen::new(view, output))),
            Device::Pipe | Device::LineTerminal => FrontEnd::Lines(Lines::new(view, input, output)),
        };
        Self {
            view,
            front_end,
            menu: None,
        }
    }

    /// Shows the `board`, and returns the player's next command. A person's slip of the
    /// fingers is answered here, and never reaches the round.
    pub fn ask_for_command(&mut self, scene: &Scene, board: &Board) -> Result<Command, Stop> {
        let view = self.view;
        let mut page = scene.page(board.clone());
        if view.has_screen() && matches!(board.feedback, Feedback::Help) {
            page.help = view.help(board, scene.input_mode);
            self.ask(&page, &Question::to_close_help(view))?;
            page.help.clear();
        }
        let question = Question::for_a_guess(board, scene.input_mode, view);
        self.ask_until(&page, &question, |response| {
            let line = response.into_line()?;
            match Slip::find(&line, board, view.locale) {
                Some(slip) if view.has_person() => Err(slip.advice(view)),
                _ => Ok(commands::parse(&line, view.locale)),
            }
        })
    }

    /// Shows the `page`, and returns the line that answers the `question`.
    pub fn ask(&mut self, page: &Page, question: &Question) -> Result<String, Stop> {
        self.ask_until(page, question, Response::into_line)
    }

    /// Shows the `page`, and asks until `accept` takes a response. Its error tells the player
    /// what was wrong, and may be empty. The menu and `/quit` work at every question.
    pub fn ask_until<T>(
        &mut self,
        page: &Page,
        question: &Question,
        mut accept: impl FnMut(Response) -> Result<T, String>,
    ) -> Result<T, Stop> {
        self.show(page)?;
        let to_copy = page.line_to_copy(self.view);
        let mut question = question.clone();
        if to_copy.is_some() {
            question.offer_to_copy(self.view);
        }
        let mut reply = None;
        loop {
            let response = match &mut self.front_end {
                FrontEnd::Lines(lines) => lines.read(&question, reply.as_ref())?,
                FrontEnd::Screen(screen) => screen.read(page, &question, reply.as_ref())?,
            };
            let response = response.ok_or(Stop::EndOfInput)?;
            match (question.command_in(&response, self.view.locale), to_copy) {
                (Some(Command::Quit), _) => return Err(Stop::Quit),
                (Some(Command::Menu), _) if self.menu.is_some() => {
                    self.open_menu(Some(page))?;
                    if let FrontEnd::Lines(lines) = &mut self.front_end {
                        lines.show(page)?;
                    }
                }
                (_, Some(line)) if response.asks_to_copy() => {
                    self.copy(&line.text)?;
                    reply = Some(self.view.line(Message::Copied).styled(GOOD));
                }
                _ => match accept(response) {
                    Ok(value) => return Ok(value),
                    Err(reason) if reason.is_empty() => reply = None,
                    Err(reason) => reply = Some(Line::text(reason).styled(BAD)),
                },
            }
        }
    }

    /// Asks the terminal to put `text` on the clipboard. Not every terminal does.
    fn copy(&mut self, text: &str) -> io::Result<()> {
        let mut output = match &mut self.front_end {
            FrontEnd::Lines(lines) => lines.output(),
            FrontEnd::Screen(screen) => screen.output(),
        };
        execute!(&mut output, CopyToClipboard::to_clipboard_from(text))
    }

    /// Shows the `page`, and asks a person whether to go on. A script always does.
    pub fn offer(&mut self, page: &Page, question: Message) -> Result<(), Stop> {
        if !self.view.has_person() {
            return Ok(self.show(page)?);
        }
        let question = &self.view.say(question);
        self.wait_for_yes(page, Message::Offer { question })
    }

    /// Shows the `page`. On the screen, where the next would hide it, this waits for Enter.
    pub fn show_and_wait(&mut self, page: &Page) -> Result<(), Stop> {
        if !self.view.has_screen() {
            return Ok(self.show(page)?);
        }
        self.wait_for_yes(page, Message::GoOn)
    }

    fn wait_for_yes(&mut self, page: &Page, prompt: Message) -> Result<(), Stop> {
        let locale = self.view.locale;
        let input_mode = match page.header.leaving {
            // One stray `n` must not end a run.
            Leaving::Ends(_) => InputMode::Lines,
            Leaving::Usual | Leaving::Pauses => page.input_mode(),
        };
        let question = Question::to_go_on(prompt, input_mode, self.view);
        let goes_on = self.ask_until(page, &question, |response| {
            match response.into_line()?.trim() {
                text if locale.is_one_of(Message::No, text) => Ok(false),
                text if text.is_empty() || locale.is_one_of(Message::Yes, text) => Ok(true),
                _ if question.typing == Typing::AnyKey => Ok(true),
                // It may be a guess that was typed too late, so it needs no complaint.
                _ => Err(String::new()),
            }
        })?;
        if goes_on { Ok(()) } else { Err(Stop::Declined) }
    }

    /// Prints a `page` where lines scroll. The screen draws a page when it asks a question,
    /// so there this only runs the theme's typewriter.
    pub fn show(&mut self, page: &Page) -> io::Result<()> {
        match &mut self.front_end {
            FrontEnd::Lines(lines) => lines.show(page),
            FrontEnd::Screen(screen) => screen.type_out(page),
        }
    }

    /// Shows the last `page` of a round that the player has left by this `stop`.
    pub fn show_abandoned(&mut self, page: &Page, stop: &Stop) -> io::Result<()> {
        let FrontEnd::Lines(lines) = &mut self.front_end else {
            return Ok(());
        };
        match stop {
            Stop::Failed(_) => Ok(()),
            // A script gets one board for each line of its input, `/quit` included.
            Stop::Quit if !self.view.has_person() => lines.show(page),
            _ => lines.show_result(page),
        }
    }

    /// Gives a script that reads JSON the result of a `round` from the record.
    pub fn show_recorded(&mut self, round: &Round) -> io::Result<()> {
        match &mut self.front_end {
            FrontEnd::Lines(lines) => lines.show_recorded(round),
            FrontEnd::Screen(_) => Ok(()),
        }
    }

    /// Takes the last page out of sight, as it had words on it that are about to be asked.
    pub fn cover(&mut self) -> io::Result<()> {
        match &mut self.front_end {
            FrontEnd::Lines(lines) => lines.cover(),
            FrontEnd::Screen(_) => Ok(()),
        }
    }

    /// Whether all of these `lines` can be seen on one page.
    pub fn has_room_for(&self, lines: &[Line]) -> bool {
        !self.view.has_screen() || screen::has_room_for(lines)
    }

    /// Writes a notice to stderr. The screen hides that until the end, so there the notice
    /// comes back as lines for the next page.
    pub fn warn(&mut self, message: &str) -> Vec<Line> {
        let FrontEnd::Screen(screen) = &mut self.front_end else {
            notify(message);
            return Vec::new();
        };
        screen.warn(message);
        Line::notice(message)
    }

    /// From now on Esc and `/menu` open this `menu`.
    pub fn add_menu(&mut self, menu: Menu) {
        self.menu = Some(menu);
    }

    pub fn open_menu(&mut self, waiting: Option<&Page>) -> Result<(), Stop> {
        let Some(menu) = self.menu.take() else {
            return Ok(());
        };
        let choice = menu(waiting, self);
        self.menu = Some(menu);
        choice
    }

    /// Gives the shell its screen back, and leaves these `lines` under the command.
    pub fn leave_screen(&mut self, lines: &[Line]) -> io::Result<()> {
        match &mut self.front_end {
            FrontEnd::Lines(_) => Ok(()),
            FrontEnd::Screen(screen) => screen.close(lines),
        }
    }
}
