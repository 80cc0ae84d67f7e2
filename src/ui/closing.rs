//! The end of a game: its summary, and the lines that stay when the frame has gone.

use std::{io, mem};

use super::Ui;
use super::console::notify;
use super::frame::picture::Picture;
use super::line::{Colour, Line};
use super::message::Message;
use super::next::{Ending, Next};

/// What is left under the command.
#[derive(Default)]
pub struct Parting {
    /// The lines to share of earlier games.
    shared: Vec<Line>,
    /// The answer and the score of the last round.
    pub round: Vec<Line>,
    /// The figure that the last round ended with.
    pub figures: Vec<Picture>,
    summary: Vec<Line>,
}

/// Where the player goes when a game has run to its end.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Home {
    Shell,
    Menu,
}

impl Ui<'_> {
    /// Gives a game's summary, and returns where the player goes next.
    pub fn conclude(&mut self, ending: &Ending, home: Home) -> io::Result<Next> {
        if !self.has_frame() {
            let is_new = |line: &&Line| line.is_blank() || !self.parting.summary.contains(line);
            let lines: Vec<Line> = ending.summary.iter().filter(is_new).cloned().collect();
            self.print(&lines)?;
            return match (ending.next, home) {
                (Next::On, Home::Menu) => self.pause(),
                (next, _) => Ok(next),
            };
        }
        let summary: Vec<Line> = ending
            .summary
            .iter()
            .skip_while(|it| it.is_blank())
            .cloned()
            .collect();
        self.parting.summary.clone_from(&summary);
        self.update_parting();

        // A result must be read before it goes. One more line fits under it.
        let mut next = ending.next;
        let mut is_read = summary.is_empty();
        if next == Next::On && self.has_unread_result {
            if let [line] = &summary[..]
                && !line.is_unbroken()
            {
                self.remark(line.clone())?;
                is_read = true;
            }
            next = self.pause()?;
        }
        if next == Next::On && !is_read {
            self.show_summary(summary)?;
            return self.pause();
        }
        // Whoever leaves for the menu finds there what they would have found in the shell.
        self.announced.clear();
        if self.has_unread_result {
            self.announced.extend(self.parting.round.first().cloned());
        }
        if !is_read {
            self.announced.extend(summary);
        }
        Ok(next)
    }

    /// Shows a summary and asks whether to go on. It has answers, so then it is covered.
    pub fn offer_after(&mut self, summary: Vec<Line>, question: Message) -> io::Result<Next> {
        if self.has_frame() && self.has_unread_result {
            let next = self.pause()?;
            if next != Next::On {
                return Ok(next);
            }
        }
        self.parting.summary.clone_from(&summary);
        self.show_summary(summary)?;
        let next = self.offer(question)?;
        if next == Next::On {
            self.parting.summary.retain(Line::is_unbroken);
            self.console.cover()?;
        }
        Ok(next)
    }

    /// A result to share stands under the figure that it ended with.
    fn show_summary(&mut self, summary: Vec<Line>) -> io::Result<()> {
        let mut page = self.view.page(summary);
        if page.lines.iter().any(Line::is_unbroken) {
            page.emblems.clone_from(&self.parting.figures);
        }
        self.show(page)
    }

    /// Makes way for the next game's parting lines. What there is to share stays.
    pub(super) fn start_parting_afresh(&mut self) {
        let Parting {
            mut shared,
            summary,
            ..
        } = mem::take(&mut self.parting);
        shared.extend(summary.into_iter().filter(Line::is_unbroken));
        self.parting.shared = shared;
        self.update_parting();
    }

    pub(super) fn update_parting(&mut self) {
        if !self.has_frame() {
            return;
        }
        let Parting {
            shared,
            round,
            summary,
            ..
        } = &mut self.parting;
        shared.retain(|line| !summary.contains(line));
        self.console
            .set_parting([&shared[..], round, summary].concat());
    }

    /// Prints lines where there is no frame. Beside JSON they go to stderr.
    pub(super) fn print(&mut self, lines: &[Line]) -> io::Result<()> {
        if !self.is_json() {
            return self.console.add(lines);
        }
        for line in lines.iter().filter(|line| !line.is_blank()) {
            notify(&line.paint(Colour::Off));
        }
        Ok(())
    }
}
