//! `hangman solve`: the computer guesses.

mod advice;
mod all;
mod dialogue;
mod pattern;
mod reply;
mod vocabulary;

use std::io::Write;

use anyhow::Result;

use crate::cli::settings::SolveSettings;
use crate::cli::usage_error;
use crate::ui::console::notify;
use crate::ui::message::Message;
use crate::ui::view::View;
use crate::ui::{Ending, Presentation, Report, Ui};
use vocabulary::Vocabulary;

/// Names the best guess for one position.
pub fn advise(
    settings: &SolveSettings,
    pattern: &str,
    misses: &str,
    presentation: Presentation,
    output: &mut dyn Write,
) -> Result<()> {
    // A bad pattern is refused before a dictionary is read for it.
    let accents = settings.words.accents(settings.accents);
    let readings = pattern::readings(pattern, accents).map_err(usage_error)?;
    let vocabulary = open_with_notice(settings, presentation)?;
    let advice = advice::advise(&vocabulary, readings, misses)?;
    Ok(advice.print(presentation, output)?)
}

/// Plays every word of the list.
pub fn all(
    settings: &SolveSettings,
    presentation: Presentation,
    output: &mut dyn Write,
) -> Result<()> {
    let vocabulary = open_with_notice(settings, presentation)?;
    all::run(&vocabulary, output)
}

fn open_with_notice(settings: &SolveSettings, presentation: Presentation) -> Result<Vocabulary> {
    let vocabulary = Vocabulary::open(settings, presentation)?;
    if let Some(notice) = &vocabulary.notice {
        notify(notice);
    }
    Ok(vocabulary)
}

/// Guesses the word that the player is thinking of.
pub fn dialogue(settings: &SolveSettings, ui: &mut Ui) -> Result<Ending> {
    let vocabulary = Vocabulary::open(settings, ui.view.presentation)?;
    // A person who has come to play has no use for the name of the dictionary.
    if let Some(notice) = &vocabulary.notice
        && !(vocabulary.is_default && ui.view.presentation.has_person())
    {
        ui.warn(notice)?;
    }
    let view = View::new(
        ui.view.presentation,
        vocabulary.words.list.theme.clone(),
        None,
    );
    ui.begin(view.for_game(Message::MenuSolve));
    Ok(dialogue::run(&vocabulary, ui)?)
}
