//! `hangman solve`: the computer guesses.

mod advice;
mod all;

use std::io::Write;

use anyhow::Result;

use crate::cli::usage_error;
use crate::modes::solve::{Vocabulary, pattern};
use crate::plan::SolveSettings;
use crate::ui::{Report, View, notify};

/// Names the best guess for one position.
pub fn advise(
    settings: &SolveSettings,
    pattern: &str,
    misses: &str,
    view: View,
    output: &mut dyn Write,
) -> Result<()> {
    // A bad pattern is refused before a dictionary is read for it.
    let accents = settings.words.accents(settings.accents);
    let readings = pattern::readings(pattern, accents).map_err(usage_error)?;
    let vocabulary = open_with_notice(settings, view)?;
    let advice = advice::advise(&vocabulary, readings, misses)?;
    Ok(advice.print(view, output)?)
}

/// Plays every word of the list.
pub fn all(settings: &SolveSettings, view: View, output: &mut dyn Write) -> Result<()> {
    let vocabulary = open_with_notice(settings, view)?;
    all::run(&vocabulary, output)
}

fn open_with_notice(settings: &SolveSettings, view: View) -> Result<Vocabulary> {
    let vocabulary = Vocabulary::open(settings, view)?;
    if let Some(notice) = &vocabulary.notice {
        notify(notice);
    }
    Ok(vocabulary)
}
