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

pub struct Recorder<'a> {
    settings: &'a GameSettings,
    unsaved: Vec<Round>,
}

impl<'a> Recorder<'a> {
    /// A record that was asked for by name must work, or a whole test could go unrecorded.
    pub fn open(settings: &'a GameSettings) -> Result<Self> {
        if let HistoryFile::Named(_) = settings.history {
            settings.history.check()?;
        }
        Ok(Self {
            settings,
            unsaved: Vec::new(),
        })
    }

    /// Saves the round, and any that could not be saved before. A failure is said once. A
    /// person gets it as a line for the page, which will be gone if a retry succeeds.
    pub fn add(&mut self, round: Round) -> Option<Line> {
        if !self.settings.is_recorded() {
            return None;
        }
        self.unsaved.push(round);
        let error = self.save().err()?;
        if self.unsaved.len() > 1 {
            return None;
        }
        let notice = format!("this round is not recorded yet: {error:#}");
        if self.settings.has_person {
            return Some(Line::notice(&notice));
        }
        notify(&notice);
        None
    }

    /// Tries once more to save what is unsaved. Failing is an error only for a named record.
    pub fn close(&mut self, ui: &mut Ui) -> Result<()> {
        while !self.unsaved.is_empty()
            && let Err(error) = self.save()
        {
            let page = Page::new(String::new(), Body::Text(Vec::new()));
            let can_be_mended = error.is::<InUse>() && self.settings.has_person;
            if can_be_mended && ui.offer(&page, Message::SaveAgain).is_ok() {
                continue;
            }
            // It is said now, as a process that Ctrl-C has ended returns no error.
            let rounds = counted(self.unsaved.len(), "round");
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
