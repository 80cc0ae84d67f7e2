//! The flags to print in a share line, which give a friend the same game.

use std::path::Path;

use clap::ValueEnum;

use crate::gallows::Gallows;
use crate::history::{Round, Rules};
use crate::plan::GameSettings;
use crate::text::flag;
use crate::text::letter::Accents;
use crate::words::{Source, WordRequest};

/// The flags for a `round` that was played with these `settings`. It may be from an
/// earlier sitting, and so have other tries and rules.
pub fn flags_of(round: &Round, settings: &GameSettings) -> String {
    flags(&GameSettings {
        tries: Some(round.tries),
        rules: round.rules,
        ..settings.clone()
    })
}

pub fn flags(settings: &GameSettings) -> String {
    let mut flags = Vec::new();
    if settings.plan.deals_from_list() {
        flags = word_flags(&settings.words);
    }
    flags.extend(flag("seed", settings.seed.as_ref()));
    flags.extend(flag("hints", settings.hints.and_then(name_of)));
    if settings.accents == Accents::Strict {
        flags.push("--strict-accents".to_owned());
    }
    let usual_tries = Gallows::default().natural_tries();
    flags.extend(flag(
        "tries",
        settings.tries.filter(|&tries| tries != usual_tries),
    ));
    if settings.rules == Rules::Spelling {
        flags.push("--spell".to_owned());
    }
    flags.join(" ")
}

fn word_flags(words: &WordRequest) -> Vec<String> {
    let mut flags = match &words.source {
        Source::English => Vec::new(),
        Source::Theme(name) => vec![flag("theme", Some(name))],
        // A speaker and a learner of one language have different words and hints.
        Source::Language { answers, hints } => vec![
            flag("language", Some(answers.code())),
            flag("locale", Some(hints.code())),
        ],
        // A friend keeps the file in another folder.
        Source::File { path, options } => {
            let name = path.file_name().map(|name| Path::new(name).display());
            [flag("words", name)]
                .into_iter()
                .chain(options.flags().into_iter().map(Some))
                .collect()
        }
    };
    flags.extend([
        flag("category", words.category.as_ref()),
        flag("min-length", words.selection.min_length),
        flag("max-length", words.selection.max_length),
        flag("difficulty", words.selection.difficulty.and_then(name_of)),
    ]);
    flags.into_iter().flatten().collect()
}

fn name_of(value: impl ValueEnum) -> Option<String> {
    Some(value.to_possible_value()?.get_name().to_owned())
}
