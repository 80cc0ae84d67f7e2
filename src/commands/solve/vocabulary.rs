//! The words that the computer knows.

use std::path::Path;

use anyhow::Result;

use crate::cli::settings::{SolveGoal, SolveSettings};
use crate::commands::words;
use crate::reader::Options;
use crate::solver::Position;
use crate::text::letter::Accents;
use crate::text::word::Word;
use crate::ui::Presentation;
use crate::ui::console::notify;
use crate::ui::message::Message;
use crate::words::{Source, WordRequest, Words};

const SYSTEM_DICTIONARIES: [&str; 2] = ["/usr/share/dict/words", "/usr/dict/words"];

pub struct Vocabulary {
    pub words: Words,
    pub accents: Accents,
    pub presentation: Presentation,
}

impl Vocabulary {
    /// If no list is named, it is the system's dictionary, or else the built-in list.
    pub fn open(settings: &SolveSettings, presentation: Presentation) -> Result<Self> {
        let words = if matches!(settings.words.source, Source::English) {
            let request = WordRequest {
                source: system_dictionary().unwrap_or(Source::English),
                ..settings.words.clone()
            };
            let words = words::open(&request, presentation)?;
            // A person who has come to play has no use for this.
            if !(presentation.has_person() && matches!(settings.goal, SolveGoal::Dialogue)) {
                notify(&format!("using {}", words.list.name));
            }
            words
        } else {
            words::open_with_notices(&settings.words, presentation)?
        };
        Ok(Self {
            words,
            accents: settings.accents,
            presentation,
        })
    }

    /// In file order.
    pub fn iter(&self) -> impl Iterator<Item = Word<'_>> {
        self.words
            .answers()
            .map(|answer| Word::new(answer, self.accents))
    }

    /// The words that fit, in file order.
    pub fn candidates(&self, position: &Position) -> Vec<Word<'_>> {
        let Presentation {
            locale, progress, ..
        } = self.presentation;
        let search = || self.iter().filter(|&word| position.fits(word)).collect();
        progress.during(|| locale.say(Message::Thinking), search)
    }
}

fn system_dictionary() -> Option<Source> {
    let has_words = |path: &&Path| path.metadata().is_ok_and(|file| file.len() > 0);
    let path = SYSTEM_DICTIONARIES
        .map(Path::new)
        .into_iter()
        .find(has_words)?;
    Some(Source::File {
        path: path.to_owned(),
        options: Options::default(),
    })
}
