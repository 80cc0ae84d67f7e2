//! Opening the words of a command, and telling the user how that goes.

mod question;

use anyhow::Result;

use crate::reader::AmbiguousColumns;
use crate::ui::console::notify;
use crate::ui::{Presentation, Reply, Ui};
use crate::words::{Source, WordRequest, Words};

/// Opens a list, and says "Reading the words..." if that is slow.
pub fn open(request: &WordRequest, presentation: Presentation) -> Result<Words> {
    if !matches!(request.source, Source::File { .. }) {
        return Words::open(request);
    }
    let message = || "Reading the words...".to_owned();
    presentation
        .progress
        .during(message, || Words::open(request))
}

/// Says on stderr what is in doubt.
pub fn notify_doubts(words: &Words) {
    for notice in notices(words) {
        notify(&notice);
    }
}

pub fn notices(Words { list, .. }: &Words) -> Vec<String> {
    let notices = list.notes.notices().into_iter();
    notices
        .map(|notice| format!("{}: {notice}", list.name))
        .collect()
}

/// The lists of this run. The menu leads back to them, and a file is not read or
/// asked about twice: it may be a pipe.
#[derive(Default)]
pub struct OpenLists(Vec<(WordRequest, Words)>);

impl OpenLists {
    /// Opens a list, or finds it open. The player may leave at a question about it.
    pub fn get(&mut self, request: &WordRequest, ui: &mut Ui) -> Result<Reply<&Words>> {
        let known = self.0.iter().position(|(known, _)| known == request);
        let index = known.unwrap_or(self.0.len());
        if known.is_none() {
            match open_or_ask(request, ui)? {
                Reply::Given(words) => {
                    for notice in notices(&words) {
                        ui.warn(&notice)?;
                    }
                    self.0.push((request.clone(), words));
                }
                Reply::Left(next) => return Ok(Reply::Left(next)),
            }
        }
        Ok(Reply::Given(&self.0[index].1))
    }
}

/// As `open`, but a person is asked about columns that the reader cannot settle.
fn open_or_ask(request: &WordRequest, ui: &mut Ui) -> Result<Reply<Words>> {
    let presentation = ui.view.presentation;
    let opened = open(request, presentation);
    let mut request = request.clone();
    // A pipe could not be read a second time.
    if let Source::File { path, options } = &mut request.source
        && presentation.has_person()
        && path.is_file()
        && let Err(error) = &opened
        && let Some(AmbiguousColumns { preview, .. }) = error.downcast_ref()
    {
        match question::ask(path, preview, ui)? {
            Reply::Given(columns) => options.columns = Some(columns),
            Reply::Left(next) => return Ok(Reply::Left(next)),
        }
        return open(&request, presentation).map(Reply::Given);
    }
    opened.map(Reply::Given)
}
