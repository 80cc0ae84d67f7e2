//! Opening the words of a command, and telling the user how that goes.

mod columns;

use std::rc::Rc;

use anyhow::{Result, anyhow};

use crate::reader::AmbiguousColumns;
use crate::text::flag;
use crate::ui::line::{FAINT, Line};
use crate::ui::message::Message;
use crate::ui::{Stop, Ui, View};
use crate::words::{Source, WordRequest, Words};

/// Opens a list, and says "Reading the words..." if that is slow.
pub fn open(request: &WordRequest, view: View) -> Result<Words> {
    let is_file = matches!(request.source, Source::File { .. });
    let _reading = is_file.then(|| view.progress.start(|| "Reading the words...".to_owned()));
    Words::open(request)
}

/// The one line that a player gets about a file in which something is in doubt.
pub fn notice(words: &Words, request: &WordRequest) -> Option<String> {
    Some(format!(
        "{}. See: {}",
        doubts(words)?,
        list_command(request)?
    ))
}

/// It quotes nothing of the list, as the player may be about to sit a test on it.
fn doubts(words: &Words) -> Option<String> {
    let (name, doubts) = (&words.list.name, words.list.notes.summary()?);
    Some(format!("{name}: {}; {doubts}", words.size()))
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
pub struct OpenLists {
    lists: Vec<(WordRequest, Rc<Words>)>,
    introductions: Vec<Line>,
}

impl OpenLists {
    /// Opens a list, or finds it open.
    pub fn get(&mut self, request: &WordRequest, ui: &mut Ui) -> Result<Rc<Words>, Stop> {
        if let Some((_, words)) = self.lists.iter().find(|(known, _)| known == request) {
            return Ok(words.clone());
        }
        let (words, as_read) = open_or_ask(request, ui)?;
        if as_read != *request && ui.view.has_screen() {
            self.introductions.extend(
                columns::tip(&as_read)
                    .iter()
                    .flat_map(|tip| Line::notice(tip)),
            );
        }
        let notice = notice(&words, &as_read);
        Ok(self.add(request, words, notice, ui))
    }

    /// Opens the list of a test. The pupil is shown nothing of it, nor told how to list it.
    pub fn get_for_a_pupil(&mut self, request: &WordRequest, ui: &mut Ui) -> Result<Rc<Words>> {
        let words = open(request, ui.view).map_err(|error| {
            let cause = match &request.source {
                Source::File { path, .. } if error.is::<AmbiguousColumns>() => format!(
                    "{}: it is not clear which column has the words, so it needs --columns",
                    path.display()
                ),
                _ => format!("{error:#}"),
            };
            anyhow!("{cause}. {}", ui.view.say(Message::CallTeacher))
        })?;
        let notice = doubts(&words);
        Ok(self.add(request, words, notice, ui))
    }

    fn add(
        &mut self,
        request: &WordRequest,
        words: Words,
        notice: Option<String>,
        ui: &mut Ui,
    ) -> Rc<Words> {
        if let Some(notice) = notice {
            self.introductions.extend(ui.warn(&notice));
        } else if matches!(request.source, Source::File { .. }) && ui.view.has_person() {
            let count = &words.ids.len();
            self.introductions
                .push(ui.view.line(Message::WordCount { count }).styled(FAINT));
        }
        let words = Rc::new(words);
        self.lists.push((request.clone(), words.clone()));
        words
    }

    /// What a person should read about the files that were opened since the last call.
    pub fn take_introductions(&mut self) -> Vec<Line> {
        std::mem::take(&mut self.introductions)
    }
}

/// As `open`, but a person is asked about columns that the reader cannot settle. The request
/// comes back with their answer in it.
pub fn open_or_ask(request: &WordRequest, ui: &mut Ui) -> Result<(Words, WordRequest), Stop> {
    let mut opened = open(request, ui.view);
    let mut request = request.clone();
    // A pipe could not be read a second time.
    if let Source::File { path, options } = &mut request.source
        && ui.view.has_person()
        && path.is_file()
        && let Err(error) = &opened
        && let Some(AmbiguousColumns { preview, .. }) = error.downcast_ref()
    {
        options.columns = Some(columns::ask(path, preview, ui)?);
        if let Some(tip) = columns::tip(&request) {
            ui.warn(&tip);
        }
        opened = open(&request, ui.view);
    }
    Ok((opened?, request))
}
