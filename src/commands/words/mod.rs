//! Opening the words of a command, and telling the user how that goes.

mod question;

use std::io::{BufRead, Write};

use anyhow::Result;

use crate::reader::AmbiguousColumns;
use crate::ui::Presentation;
use crate::ui::console::notify;
use crate::words::{Source, WordRequest, Words};

/// Says so if a file is slow to read.
pub fn open(request: &WordRequest, presentation: Presentation) -> Result<Words> {
    if !matches!(request.source, Source::File { .. }) {
        return Words::open(request);
    }
    let message = || "Reading the words...".to_owned();
    presentation
        .progress
        .during(message, || Words::open(request))
}

/// As `open`, and gives notice of what is in doubt.
pub fn open_with_notices(request: &WordRequest, presentation: Presentation) -> Result<Words> {
    let words = open(request, presentation)?;
    for notice in notices(&words) {
        notify(&notice);
    }
    Ok(words)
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
    /// `None` if the person leaves instead of answering a question about it.
    pub fn get(
        &mut self,
        request: &WordRequest,
        presentation: Presentation,
        input: &mut dyn BufRead,
        output: &mut dyn Write,
    ) -> Result<Option<&Words>> {
        if self.find(request).is_none()
            && let Some(words) = open_or_ask(request, presentation, input, output)?
        {
            self.0.push((request.clone(), words));
        }
        Ok(self.find(request))
    }

    fn find(&self, request: &WordRequest) -> Option<&Words> {
        let (_, words) = self.0.iter().find(|(known, _)| known == request)?;
        Some(words)
    }
}

/// As `open`, but a person is asked about columns that the reader cannot settle.
/// `None` if they leave instead of answering.
fn open_or_ask(
    request: &WordRequest,
    presentation: Presentation,
    input: &mut dyn BufRead,
    output: &mut dyn Write,
) -> Result<Option<Words>> {
    let opened = open(request, presentation);
    let mut request = request.clone();
    // A pipe could not be read a second time.
    if let Source::File { path, options } = &mut request.source
        && presentation.has_person()
        && path.is_file()
        && let Err(error) = &opened
        && let Some(AmbiguousColumns { preview, .. }) = error.downcast_ref()
    {
        options.columns = question::ask(path, preview, presentation, input, output)?;
        if options.columns.is_none() {
            return Ok(None);
        }
        return open(&request, presentation).map(Some);
    }
    opened.map(Some)
}
