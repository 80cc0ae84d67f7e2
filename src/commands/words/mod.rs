//! Opening the words of a command, and telling the user how that goes.

mod question;

use std::io;

use anyhow::Result;

use crate::reader::AmbiguousColumns;
use crate::text::flag;
use crate::ui::line::FAINT;
use crate::ui::message::Message;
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

/// The one line that a player gets about a file in which something is in doubt. It quotes
/// nothing of the list, as they may be about to sit a test on it.
pub fn notice(words: &Words, request: &WordRequest) -> Option<String> {
    let (name, doubts) = (&words.list.name, words.list.notes.summary()?);
    Some(format!(
        "{name}: {}; {doubts}. See: {}",
        words.size(),
        list_command(request)?
    ))
}

/// The command that lists a file as it was read.
pub fn list_command(request: &WordRequest) -> Option<String> {
    let Source::File { path, options } = &request.source else {
        return None;
    };
    let flags = flag("words", Some(path.display()))
        .into_iter()
        .chain(options.flags());
    Some(format!("hangman list {}", Vec::from_iter(flags).join(" ")))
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
                Reply::Given((words, as_read)) => {
                    introduce(&words, &as_read, ui)?;
                    self.0.push((request.clone(), words));
                }
                Reply::Left(next) => return Ok(Reply::Left(next)),
            }
        }
        Ok(Reply::Given(&self.0[index].1))
    }
}

/// Gives the notice about a file, or else tells a person how many words it has.
fn introduce(words: &Words, request: &WordRequest, ui: &mut Ui) -> io::Result<()> {
    if let Some(notice) = notice(words, request) {
        return ui.warn(&notice);
    }
    if matches!(request.source, Source::File { .. }) && ui.view.presentation.has_person() {
        ui.announce(
            ui.view
                .line(Message::WordCount {
                    count: &words.ids.len(),
                })
                .styled(FAINT),
        )?;
    }
    Ok(())
}

/// As `open`, but a person is asked about columns that the reader cannot settle. The request
/// comes back with their answer in it.
pub fn open_or_ask(request: &WordRequest, ui: &mut Ui) -> Result<Reply<(Words, WordRequest)>> {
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
        return Ok(Reply::Given((open(&request, presentation)?, request)));
    }
    Ok(Reply::Given((opened?, request)))
}
