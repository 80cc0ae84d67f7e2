//! The words that the computer knows, and the rules that it plays by.

use std::path::Path;

use anyhow::Result;

use crate::gallows::Gallows;
use crate::opening;
use crate::plan::SolveSettings;
use crate::reader::Options;
use crate::solver::Position;
use crate::text::letter::Accents;
use crate::text::word::Word;
use crate::ui::View;
use crate::words::{Source, Words};

const SYSTEM_DICTIONARIES: [&str; 2] = ["/usr/share/dict/words", "/usr/dict/words"];

pub struct Vocabulary {
    pub words: Words,
    /// Whether no list was named.
    pub is_default: bool,
    /// For stderr: which dictionary was chosen, or what is in doubt in a named list.
    pub notice: Option<String>,
    pub accents: Accents,
    pub gallows: Gallows,
    pub tries: u32,
    pub view: View,
}

impl Vocabulary {
    /// If no list is named, it is the system's dictionary, or else the built-in list.
    pub fn open(settings: &SolveSettings, view: View) -> Result<Self> {
        let mut request = settings.words.clone();
        let is_default = request.source == Source::English;
        if is_default {
            request.source = system_dictionary().unwrap_or(Source::English);
        }
        let words = opening::open(&request, view)?;
        let figure = words.list.theme.figure_or(settings.gallows.as_deref())?;
        let gallows = figure.load()?;
        Ok(Self {
            notice: if is_default {
                Some(format!("using {}", words.list.name))
            } else {
                opening::notice(&words, &request)
            },
            words,
            is_default,
            accents: request.accents(settings.accents),
            tries: settings.tries.unwrap_or(gallows.natural_tries()),
            gallows,
            view,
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
        let _thinking = self.view.thinking();
        self.iter().filter(|&word| position.fits(word)).collect()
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
