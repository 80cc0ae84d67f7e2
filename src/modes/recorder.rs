//! Getting a sitting's rounds into the record, even if that fails at first.

use std::io;

use anyhow::{Result, ensure};

use crate::cli::GameSettings;
use crate::history::{HistoryFile, InUse, Round};
use crate::text::counted;
use crate::ui::message::Message;
use crate::ui::{Next, Ui};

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

    /// Saves the round, and any that could not be saved before. A failure is said once.
    pub fn add(&mut self, round: Round, ui: &mut Ui) -> io::Result<()> {
        if !self.settings.is_recorded() {
            return Ok(());
        }
        self.unsaved.push(round);
        match self.save(ui) {
            Err(error) if self.unsaved.len() == 1 => {
                ui.warn(&format!("this round is not recorded yet: {error:#}"))
            }
            _ => Ok(()),
        }
    }

    /// Tries once more to save what is unsaved. Failing is an error only for a named record.
    pub fn close(mut self, ui: &mut Ui) -> Result<()> {
        while !self.unsaved.is_empty()
            && let Err(error) = self.save(ui)
        {
            if error.is::<InUse>()
                && self.settings.offers_retries
                && ui.offer(Message::SaveAgain)? == Next::On
            {
                continue;
            }
            // It is said now, as a process that Ctrl-C has ended returns no error.
            let rounds = counted(self.unsaved.len(), "round");
            ui.warn(&format!("{rounds} could not be recorded: {error:#}"))?;
            ensure!(
                matches!(self.settings.history, HistoryFile::Own),
                "the record is incomplete"
            );
            break;
        }
        Ok(())
    }

    fn save(&mut self, ui: &mut Ui) -> Result<()> {
        let wait = |duration| ui.wait(duration);
        self.settings.history.append(&self.unsaved, wait)?;
        self.unsaved.clear();
        Ok(())
    }
}
