//! Opening the words of a command, and telling the user how that goes.

mod question;

use std::io::{BufRead, Write};

use anyhow::Result;

use crate::reader::{AmbiguousColumns, Preview};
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

/// As `open`, and gives notice of what the reader lost or guessed.
pub fn open_with_notices(request: &WordRequest, presentation: Presentation) -> Result<Words> {
    Ok(with_notices(open(request, presentation)?))
}

/// As `open_with_notices`, but a person is asked about columns that the reader cannot
/// settle. `None` if they leave instead of answering.
pub fn open_or_ask(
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
        && let Some(preview) = columns_in_doubt(&opened)
    {
        options.columns = question::ask(path, preview, presentation, input, output)?;
        if options.columns.is_none() {
            return Ok(None);
        }
        return open_with_notices(&request, presentation).map(Some);
    }
    Ok(Some(with_notices(opened?)))
}

fn columns_in_doubt(opened: &Result<Words>) -> Option<&Preview> {
    match opened {
        Ok(words) => words.list.doubtful_columns.as_ref(),
        Err(error) => error
            .downcast_ref()
            .map(|AmbiguousColumns(preview)| preview),
    }
}

fn with_notices(words: Words) -> Words {
    let name = &words.list.name;
    for notice in words.list.diagnostics.notices(name) {
        notify(&format!("{name}: {notice}"));
    }
    words
}
