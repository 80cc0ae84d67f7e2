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
mod next;
mod picture;
mod presentation;
pub mod progress;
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
use crate::words::theme::{InputMode, Theme};
use console::{Console, InputKind, Pipe, Question, notify};
use line::{Colour, Line, Priority};
use message::Message;
use slip::Slip;
use terminal::Terminal;
use view::{Board, Heading, View, json};

pub use console::Device;
pub use next::{Ending, Next, Reply};
pub use presentation::{Presentation, Renderer};
pub use report::Report;

pub struct Ui<'a> {
    pub view: View,
    console: Box<dyn Console + 'a>,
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
        }
    }

    /// Gives the next pages a list's look. `input_mode` is that of the flags, if they give one.
    pub fn set_theme(&mut self, theme: &Theme, input_mode: Option<InputMode>) {
        self.view = View::new(self.view.presentation, theme.clone(), input_mode);
    }

    pub fn show(&mut self, page: layout::Page) -> io::Result<()> {
        self.console.show(page)
    }

    /// Writes a notice to stderr without spoiling the page.
    pub fn warn(&mut self, message: &str) -> io::Result<()> {
        self.console.warn(message)
    }

    /// Lets time pass. Returns false, and at once, if the player leaves.
    pub fn wait(&mut self, duration: Duration) -> bool {
        self.console.wait(duration)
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
        let question = self.view.guess_question(board.referee.game());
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
        let game = board.referee.game();
        if board.referee.is_dictation() {
            return Ok(());
        }
        // A script gets one board for each line of its input, so none for the end of it.
        let is_end_of_input = matches!(board.feedback, Feedback::InputEnded);
        if self.view.is_drawn() || !is_end_of_input {
            self.show_board(board)?;
        }
        if board.referee.was_misspelt() {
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

    /// The answer and the score of a round from the record. JSON gets its object at once.
    pub fn recall(&mut self, round: &Round) -> io::Result<Vec<Line>> {
        if self.is_json() {
            self.console.add(&[json::recorded(round)])?;
        }
        let score = self.view.labelled(Message::Score, round.score);
        Ok(vec![self.view.answer_line(&round.answer), score])
    }

    /// Shows the solver's turn. JSON has no place for a complaint, which goes to stderr.
    pub fn show_solving(&mut self, turn: &view::Solving) -> io::Result<()> {
        if let (Some(complaint), true) = (turn.complaint, self.is_json()) {
            self.warn(complaint)?;
        }
        self.console.show(self.view.solving(turn))
    }

    /// Tells a person how the game stands, now that a round has ended.
    pub fn restate(&mut self, standing: String) -> io::Result<()> {
        if !self.has_person() {
            return Ok(());
        }
        self.remark(Line::text(standing))
    }

    /// Says what was wrong with the last answer.
    pub fn complain(&mut self, sentence: String) -> io::Result<()> {
        self.console.add(&[Line::text(sentence).styled(view::BAD)])
    }

    /// Says something before the next page.
    pub fn announce(&mut self, lines: &[Line]) -> io::Result<()> {
        self.summarise(lines)
    }

    /// Shows a summary and asks whether to go on. If so, the summary goes out of sight.
    pub fn offer_after(&mut self, summary: &[Line], question: Message) -> io::Result<Next> {
        self.summarise(summary)?;
        let next = self.offer(question)?;
        self.console.scroll_away()?;
        Ok(next)
    }

    /// Shows a word to be spelt, until the player is ready.
    pub fn look_and_cover(&mut self, word: &str, _heading: &Heading) -> io::Result<Next> {
        let view = &self.view;
        let mut page = view.new_page();
        let word = view.word_to_learn(word, word, "").styled(view.theme.accent);
        page.extend([
            view.line(Message::LookAtWord),
            Line::blank(),
            word,
            Line::blank(),
        ]);
        Ok(self.show_and_cover(page, Message::CoverWord)?.next())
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
    pub fn give_notices(&mut self, notices: &[String]) -> io::Result<()> {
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
    pub fn remark(&mut self, sentence: Line) -> io::Result<()> {
        if self.is_json() {
            return Ok(());
        }
        self.console
            .add(&[sentence.with_priority(Priority::Feedback)])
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

    /// Types out the theme's intro, if it has one.
    pub fn greet(&mut self) -> io::Result<Next> {
        let intro = self.view.in_accent(&self.view.theme.intro);
        if !self.has_person() || intro.is_empty() {
            return Ok(Next::On);
        }
        self.console.type_out(&intro)?;
        self.console.add(&[Line::blank()])?;
        Ok(self.ask(Message::AnyKey, InputKind::AnyKey)?.next())
    }

    /// Shows a `page` until the player has typed a line.
    pub fn show_and_cover(&mut self, page: Vec<Line>, prompt: Message) -> io::Result<Reply> {
        self.console.show(page.into())?;
        let reply = self.ask(prompt, InputKind::Line)?;
        self.console.cover()?;
        Ok(reply)
    }

    pub fn ask(&mut self, prompt: Message, kind: InputKind) -> io::Result<Reply> {
        self.put(&Question::new(self.view.say(prompt), kind))
    }

    /// Asks a question. The commands that leave work at every one.
    pub fn put(&mut self, question: &Question) -> io::Result<Reply> {
        let reply = self.console.ask(question)?;
        let Reply::Given(line) = &reply else {
            return Ok(reply);
        };
        Ok(match Next::after(&self.parse(line)) {
            Next::On => reply,
            left => Reply::Left(left),
        })
    }

    /// Asks whether to go on. A script is never asked, and always does.
    pub fn offer(&mut self, question: Message) -> io::Result<Next> {
        if !self.has_person() {
            return Ok(Next::On);
        }
        let (question, locale) = (&self.view.say(question), self.view.presentation.locale);
        let (prompt, kind) = match self.view.input_mode {
            InputMode::Keys => (Message::MenuByKey { question }, InputKind::AnyKey),
            InputMode::Lines => (Message::MenuByLine { question }, InputKind::Line),
        };
        loop {
            let answer = match self.ask(prompt, kind)? {
                Reply::Given(answer) => answer.trim().to_owned(),
                Reply::Left(next) => return Ok(next),
            };
            // No guess is being asked for, so a command needs no slash.
            match commands::named(&answer, locale) {
                Some(Command::Menu) => return Ok(Next::Menu),
                _ if kind == InputKind::AnyKey => return Ok(Next::On),
                Some(Command::Quit) => return Ok(Next::Quit),
                _ if answer.is_empty() || locale.is_one_of(Message::Yes, &answer) => {
                    return Ok(Next::On);
                }
                _ if locale.is_one_of(Message::No, &answer) => return Ok(Next::Back),
                // It may be a guess typed too late, so the question is asked again.
                _ => {}
            }
        }
    }
}
