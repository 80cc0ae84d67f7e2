//! The record of finished rounds: a text file that is only ever appended to.
//!
//! `README.md` in this folder gives its format and the rules of practice.

pub mod attempts;
pub mod calendar;
mod cell;
mod climb;
mod contents;
mod daily;
mod dialect;
mod file;
mod format;
mod mode;
mod round;
pub mod schedule;
mod spelling_test;
mod times;
mod totals;

use std::env;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};

pub use climb::{Climb, Level};
pub use contents::History;
pub use daily::{DailyLog, Day};
pub use file::InUse;
pub use mode::{Mode, Rules, TestKind};
pub use round::{Correction, Origin, Round, ShortHash, TestId, TestList};
pub use spelling_test::Test;
pub use times::now;
pub use totals::{Totals, best_run};

/// Where rounds are recorded. Its errors name the file.
#[derive(Clone, Debug)]
pub enum HistoryFile {
    /// The user's own, in the system's folder for data.
    Own,
    Named(PathBuf),
}

impl HistoryFile {
    pub fn read(&self) -> Result<History> {
        let path = self.path()?;
        file::read(&path).with_context(|| path.display().to_string())
    }

    /// Finds out whether rounds could be added.
    pub fn check(&self) -> Result<()> {
        let path = self.path()?;
        file::check(&path).with_context(|| path.display().to_string())
    }

    /// If the file is locked, this waits for as long as its `patience` lasts.
    pub fn append(&self, rounds: &[Round], patience: Duration) -> Result<()> {
        let path = self.path()?;
        file::append(&path, rounds, patience).with_context(|| path.display().to_string())
    }

    /// A warning if LibreOffice has the record open. On Linux it takes no lock that we could
    /// wait for, and only leaves a file beside the record.
    pub fn lock_notice(&self) -> Option<String> {
        let path = self.path().ok()?;
        let lock = format!(".~lock.{}#", path.file_name()?.to_string_lossy());
        path.with_file_name(lock).exists().then(|| {
            format!(
                "{} is open in LibreOffice. Saving it there would drop the new rounds; \
                 close it without saving",
                path.display()
            )
        })
    }

    /// What to tell someone who asks about a `history` that they have named wrongly.
    /// Their own file is missing only because they are new.
    pub fn missing_notice(&self, history: &History) -> Option<String> {
        let is_misnamed = history.is_missing && matches!(self, Self::Named(_));
        is_misnamed.then(|| {
            format!(
                "{}: there is no such file, so it has no rounds; check the name",
                history.path.display()
            )
        })
    }

    fn path(&self) -> Result<PathBuf> {
        if let Self::Named(path) = self {
            return Ok(path.clone());
        }
        let folder = data_folder()
            .context("there is no home folder; set XDG_DATA_HOME or use --history FILE")?;
        Ok(folder.join("hangman").join("history.tsv"))
    }
}

fn data_folder() -> Option<PathBuf> {
    let folder_in = |variable| {
        env::var_os(variable)
            .map(PathBuf::from)
            .filter(|path| path.is_absolute())
    };
    if let Some(folder) = folder_in("XDG_DATA_HOME") {
        return Some(folder);
    }
    match env::consts::OS {
        "windows" => folder_in("APPDATA"),
        "macos" => Some(env::home_dir()?.join("Library/Application Support")),
        _ => Some(env::home_dir()?.join(".local/share")),
    }
}
