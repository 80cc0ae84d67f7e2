//! Talking to the player. A [`View`] turns a round into a page, a [`Console`] shows
//! it and reads the answers, and [`Ui`] joins the two.

mod closing;
pub mod commands;
pub mod console;
#[cfg(windows)]
mod escape_codes;
pub mod frame;
pub mod line;
pub mod locale;
pub mod message;
mod next;
mod presentation;
pub mod progress;
mod questions;
mod report;
mod slip;
pub mod table;
mod terminal;
pub mod view;
mod window;

use std::io::{self, BufRead, Write};
use std::time::Duration;

use crate::history::Round;
use crate::referee::{Command, Feedback};
use closing::Parting;
use console::{Console, Pipe};
use frame::{Page, Room};
use line::Line;
use message::Message;
use slip::Slip;
use terminal::Terminal;
use view::{Board, Plight, Solving, View, json};

pub use closing::Home;
pub use console::Device;
pub use next::{Ending, Next, Reply};
pub use presentation::{Presentation, Renderer};
pub use report::Report;

pub struct Ui<'a> {
    pub view: View,
    console: Box<dyn Console + 'a>,
    /// News that waits for the next page of the frame.
    announced: Vec<Line>,
    /// Whether a round has ended, and nothing has been asked since.
    has_unread_result: bool,
    parting: Parting,
}

impl<'a> Ui<'a> {
    /// A terminal is taken over at the first page, and restored when the `Ui` is dropped.
    pub fn new(
        presentation: Presentation,
        input: &'a mut dyn BufRead,
        output: &'a mut dyn Write,
    ) -> Self {
        let Presentation { device, colour, .. } = presentation;
        let console: Box<dyn Console> = match device {
            Device::Pipe => Box::new(Pipe {
                input,
                output,
                colour,
            }),
            Device::Terminal | Device::ScrollingTerminal => {
                Box::new(Terminal::new(input, output, device, colour))
            }
        };
        Self {
            view: View::without_theme(presentation),
            console,
            announced: Vec::new(),
            has_unread_result: false,
            parting: Parting::default(),
        }
    }

    /// Starts a game, whose pages this `view` makes.
    pub fn begin(&mut self, view: View) {
        self.view = view;
        self.start_parting_afresh();
    }

    fn has_person(&self) -> bool {
        self.view.presentation.has_person()
    }

    fn has_frame(&self) -> bool {
        self.view.presentation.device == Device::Terminal
    }

    fn is_json(&self) -> bool {
        self.view.presentation.renderer == Renderer::Json
    }

    /// The room that a page has. `None` where pages scroll, and so have no end.
    pub fn room(&self) -> Option<Room> {
        self.has_frame().then(|| Room::of(window::window_size()))
    }

    pub fn show(&mut self, mut page: Page) -> io::Result<()> {
        self.has_unread_result = false;
        page.news.append(&mut self.announced);
        self.console.show(page)
    }

    pub fn show_board(&mut self, board: &Board) -> io::Result<()> {
        self.show(self.view.board(board))
    }

    /// The next thing that the player does. A person's slip of the fingers is
    /// answered here, on the same `board`, and never reaches the referee.
    pub fn read_command(&mut self, board: &Board) -> io::Result<Command> {
        let question = self.view.guess_question(board.referee);
        loop {
            let line = match self.console.ask(&question)? {
                Reply::Given(line) => line,
                Reply::Left(Next::Back) => return Ok(Command::Back),
                Reply::Left(_) => return Ok(Command::EndOfInput),
            };
            let slip = if self.has_person() {
                Slip::find(&line, board.referee, self.view.presentation.locale)
            } else {
                None
            };
            if slip.is_none() {
                return Ok(self.parse(&line));
            }
            self.show_board(&Board {
                slip: slip.as_ref(),
                ..*board
            })?;
        }
    }

    /// A script has no menu, so for one `/menu` is a mistyped command.
    fn parse(&self, line: &str) -> Command {
        match commands::parse(line, self.view.presentation.locale) {
            Command::Menu if !self.has_person() => Command::Help,
            command => command,
        }
    }

    /// Shows the last board, and says how the round ended.
    pub fn show_result(&mut self, board: &Board) -> io::Result<()> {
        let (referee, game) = (board.referee, board.referee.game());
        if referee.is_dictation() {
            return Ok(());
        }
        if self.has_frame() {
            self.parting.round = self.view.parting_lines(referee);
            self.parting.figures = self.view.figures(board.scene.gallows, Plight::of(board));
        }
        self.update_parting();
        // A script gets one board for each line of its input, so none for the end of it.
        let is_end_of_input = matches!(board.feedback, Feedback::InputEnded);
        if self.view.is_drawn() || !is_end_of_input {
            self.show_board(board)?;
        }
        self.has_unread_result = true;
        if referee.was_misspelt() {
            // The right spelling has to be seen.
            self.console.ignore_a_quick_enter();
        }
        if self.has_frame() && referee.was_left() {
            Ok(())
        } else if !self.is_json() {
            self.console.type_out(&self.view.closing_lines(game))?;
            self.console.add(&self.view.result(referee))
        } else if is_end_of_input || (referee.was_left() && !game.is_over()) {
            self.console.add(&[json::result(referee)])
        } else {
            // The last object has said it all.
            Ok(())
        }
    }

    /// The answer and the score of a round from the record. JSON gets its object at once.
    pub fn recall(&mut self, round: &Round) -> io::Result<Vec<Line>> {
        if self.is_json() {
            self.console.add(&[json::recorded(round)])?;
        }
        let score = self.view.labelled(Message::Score, round.score);
        Ok(vec![self.view.answer_line(&round.answer), score])
    }

    /// Shows the solver's turn. JSON has no place for a complaint, which goes to stderr.
    pub fn show_solving(&mut self, turn: &Solving) -> io::Result<()> {
        if let Some(complaint) = turn.complaint
            && self.is_json()
        {
            self.warn(complaint)?;
        }
        self.parting.round.clear();
        if turn.board.as_ref().is_some_and(|it| it.position.is_over()) {
            self.parting.round.clone_from(&turn.remarks);
        }
        self.update_parting();
        self.show(self.view.solving(turn))
    }

    /// Says something at the start of the next page.
    pub fn announce(&mut self, line: Line) -> io::Result<()> {
        if !self.has_frame() {
            return self.print(&[line]);
        }
        self.announced.push(line);
        Ok(())
    }

    /// Adds a sentence to the page. JSON has no place for one.
    pub fn remark(&mut self, sentence: Line) -> io::Result<()> {
        if self.is_json() {
            return Ok(());
        }
        self.console.add(&[sentence])
    }

    /// Brings the header up to date with the round that has just ended.
    pub fn restate(&mut self, standing: &str) -> io::Result<()> {
        self.console
            .amend(&mut |page| standing.clone_into(&mut page.header.standing))
    }

    /// Writes a notice to stderr. The frame hides that, and so shows it too.
    pub fn warn(&mut self, message: &str) -> io::Result<()> {
        self.console.warn(message);
        let line = Line::text(crate::text::printable(message)).styled(line::FAINT);
        match (self.has_frame(), self.has_unread_result) {
            (false, _) => Ok(()),
            (true, false) => self.announce(line),
            (true, true) => self.remark(line),
        }
    }

    /// Lets time pass. Returns false, and at once, if the player leaves.
    pub fn wait(&mut self, duration: Duration) -> bool {
        self.console.wait(duration)
    }
}
