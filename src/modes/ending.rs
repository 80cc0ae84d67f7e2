//! The end of a sitting: its summary, and the lines that stay in the shell.

use std::mem;

use super::recorder::Recorder;
use crate::ui::line::Line;
use crate::ui::{Body, Header, Leaving, Page, Stop, Ui};

#[derive(Default)]
pub struct Ending {
    /// `None` if the game ran to its end.
    pub stop: Option<Stop>,
    /// The closing lines: the result, and anything to share or to learn.
    pub summary: Vec<Line>,
    /// Lines that the game's last page has shown already.
    pub seen: Vec<Line>,
    /// The answer and the score of the last round.
    pub last_round: Vec<Line>,
    pub header: Header,
    /// It has any rounds that could not be saved yet.
    pub recorder: Option<Recorder>,
}

impl Ending {
    pub fn new(end: Result<(), Stop>, summary: Vec<Line>) -> Self {
        Self {
            stop: end.err(),
            summary,
            ..Self::default()
        }
    }

    /// An ending with nothing to sum up.
    pub fn stopped(stop: Stop) -> Self {
        Self::new(Err(stop), Vec::new())
    }

    /// Shows the summary, saves what is unsaved, and passes on whatever stopped the game.
    /// The summary comes first, so that a failing record cannot hide a mark.
    pub fn show(self, ui: &mut Ui) -> Result<(), Stop> {
        let mut lines = self.summary;
        lines.retain(|line| line.is_blank() || !self.seen.contains(line));
        let count = lines.iter().filter(|line| !line.is_blank()).count();
        // Where lines only scroll, the summary is a preface, which JSON sends to stderr.
        let mut page = Page::new(String::new(), Body::Text(Vec::new()));
        if ui.view.has_screen() {
            page.body = Body::Text(lines);
        } else {
            page.preface = lines;
        }
        page.header = self.header;
        page.header.leaving = Leaving::Usual;
        // One line is left in the shell with the last result, and needs no page of its own.
        let needs_page = count > 1 || (count == 1 && self.last_round.is_empty());
        let shown = match &self.stop {
            Some(Stop::Failed(_)) => Ok(()),
            _ if !ui.view.has_screen() => ui.show(&page).map_err(Stop::from),
            None if needs_page => ui.show_and_wait(&page),
            _ => Ok(()),
        };
        let saved = match self.recorder {
            Some(recorder) => recorder.close(ui),
            None => Ok(()),
        };
        match (self.stop, saved) {
            (Some(failure @ Stop::Failed(_)), _) => Err(failure),
            (_, Err(error)) => Err(error.into()),
            (Some(stop), Ok(())) => Err(stop),
            (None, Ok(())) => shown,
        }
    }
}

/// What the screen leaves under the command: how the last game ended, and the lines that
/// earlier games had to share.
#[derive(Default)]
pub struct ExitLines {
    to_share: Vec<Line>,
    last_game: Vec<Line>,
}

impl ExitLines {
    pub fn add(&mut self, ending: &Ending) {
        let summary = ending.summary.iter().skip_while(|line| line.is_blank());
        let mut lines: Vec<Line> = ending.last_round.iter().chain(summary).cloned().collect();
        // A line to share stands apart, so that the answer is not copied with it.
        if let Some(index @ 1..) = lines.iter().position(Line::is_unbroken)
            && !lines[index - 1].is_blank()
        {
            lines.insert(index, Line::blank());
        }
        let earlier = mem::replace(&mut self.last_game, lines);
        self.to_share
            .extend(earlier.into_iter().filter(Line::is_unbroken));
        self.to_share.retain(|line| !self.last_game.contains(line));
    }

    pub fn into_lines(self) -> Vec<Line> {
        [self.to_share, self.last_game].concat()
    }
}
