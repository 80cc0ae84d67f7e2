//! `hangman solve`: the computer guesses.

mod advice;
mod all;
mod dialogue;
mod pattern;
mod reply;
mod vocabulary;

use std::io::{BufRead, Write};

use anyhow::Result;

use crate::cli::settings::{SolveGoal, SolveSettings};
use crate::cli::usage_error;
use crate::ui::view::View;
use crate::ui::{Ending, Presentation, Ui};
use vocabulary::Vocabulary;

pub fn run(
    settings: &SolveSettings,
    presentation: Presentation,
    input: &mut dyn BufRead,
    output: &mut dyn Write,
) -> Result<Ending> {
    // A bad pattern is refused before a dictionary is read for it.
    let readings = match &settings.goal {
        SolveGoal::Advice { pattern, .. } => {
            pattern::readings(pattern, settings.accents).map_err(usage_error)?
        }
        SolveGoal::Dialogue | SolveGoal::WholeList => Vec::new(),
    };
    let vocabulary = Vocabulary::open(settings, presentation)?;
    let theme = &vocabulary.words.list.theme;
    let gallows = theme.figure_or(settings.gallows.as_deref())?.load()?;
    let tries = settings.tries.unwrap_or(gallows.natural_tries());
    match &settings.goal {
        SolveGoal::Advice { misses, .. } => {
            let lines = advice::advise(&vocabulary, readings, misses, tries)?;
            presentation.print(output, &lines)?;
        }
        SolveGoal::WholeList => all::run(&vocabulary, tries, output)?,
        SolveGoal::Dialogue => {
            let view = View::new(presentation, theme.clone(), None);

            let ui = Ui::open(view, input, output)?;
            return Ok(dialogue::run(&vocabulary, &gallows, tries, ui)?);
        }
    }
    Ok(Ending::Finished)
}
