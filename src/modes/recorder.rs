//! Getting a sitting's rounds into the record, even if that fails at first.

use std::time::Duration;

use anyhow::{Result, ensure};

use crate::history::{HistoryFile, InUse, Round};
use crate::plan::GameSettings;
use crate::text::counted;
use crate::ui::line::Line;
use crate::ui::message::Message;
use crate::ui::{Body, Page, Ui, notify};

/// How long to wait for a record that is locked. A person would notice a wait, and is asked.
const PATIENCE_OF_A_PERSON: Duration = Duration::from_millis(100);
const PATIENCE_OF_A_SCRIPT: Duration = Duration::from_secs(5);

#[derive(Clone)]
pub struct Recorder {
    settings: GameSettings,
    unsaved: Vec<Round>,
    /// What a person was told if LibreOffice had the record open.
    lock_notice: Option<String>,
}

impl Recorder {
    /// A record that was asked for by name must work, or a whole test could go unrecorded.
    pub fn open(settings: &GameSettings) -> Result<Self> {
        if let HistoryFile::Named(_) = settings.history {
            settings.history.check()?;
        }
        Ok(Self {
            settings: settings.clone(),
            unsaved: Vec::new(),
            lock_notice: None,
        })
    }

    /// Saves the `rows`, and any that could not be saved before. Each problem is said once.
    /// A person gets it as a line for the page, which will be gone if a retry succeeds.
    pub fn add(&mut self, rows: Vec<Round>) -> Option<Line> {
        if !self.settings.is_recorded() || rows.is_empty() {
            return None;
        }
        let are_interim = |rows: &[Round]| rows.iter().all(|row| row.is_unfinished);
        let is_news = !are_interim(&rows) && are_interim(&self.unsaved);
        self.unsaved.extend(rows);
        let notice = match self.save() {
            _ if !is_news => return None,
            Err(error) => format!("this round is not recorded yet: {error:#}"),
            Ok(()) if self.lock_notice.is_some() => return None,
            Ok(()) => self
                .lock_notice
                .insert(self.settings.history.lock_notice()?)
                .clone(),
        };
        if self.settings.has_person {
            return Line::notice(&notice).pop();
        }
        notify(&notice);
        None
    }

    /// Tries once more to save what is unsaved. Failing is an error only for a named record.
    pub fn close(mut self, ui: &mut Ui) -> Result<()> {
        if let Some(notice) = &self.lock_notice
            && ui.view.has_screen()
        {
            ui.warn(notice);
        }
        while !self.unsaved.is_empty()
            && let Err(error) = self.save()
        {
            let page = Page::new(String::new(), Body::Text(Vec::new()));
            let can_be_mended = error.is::<InUse>() && self.settings.has_person;
            if can_be_mended && ui.offer(&page, Message::SaveAgain).is_ok() {
                continue;
            }
            // It is said now, as a process that Ctrl-C has ended returns no error.
            let finished = self.unsaved.iter().filter(|round| round.is_played());
            let rounds = counted(finished.count().max(1), "round");
            ui.warn(&format!("{rounds} could not be recorded: {error:#}"));
            ensure!(
                matches!(self.settings.history, HistoryFile::Own),
                "the record is incomplete"
            );
            break;
        }
        Ok(())
    }

    fn save(&mut self) -> Result<()> {
        let patience = if self.settings.has_person {
            PATIENCE_OF_A_PERSON
        } else {
            PATIENCE_OF_A_SCRIPT
        };
        self.settings.history.append(&self.unsaved, patience)?;
        self.unsaved.clear();
        Ok(())
    }
}
