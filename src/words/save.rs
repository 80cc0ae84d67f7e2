//! `hangman list --save`: a list as it was read, in a form that can be mended in any editor.

use std::fs::File;
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{self, Path};

use anyhow::{Result, bail};

use super::category;
use super::list::WordList;
use super::theme::Figure;
use crate::reader::{Entries, Fate, Id, RowNote, Setting, Why, plain};
use crate::text::clean;
use crate::text::spelling::Capitals;

const HOW_TO_EDIT: &str = "\
# Each line has a word, and perhaps a hint after a bar:  otter | Swims
# A line such as [Animals] starts a category.
# Put # before a line to leave it out, or take the # away to play it.
# Keep the next line. It has hangman read this file just as it stands.";

impl WordList {
    /// Writes the list, or one `category` of it, to a file that must not exist yet.
    pub(crate) fn save(&self, category: Option<&str>, path: &Path) -> Result<()> {
        let ids = match category {
            Some(text) => category::matching(&self.entries, text)?,
            None => (0..self.entries.answers.len()).collect(),
        };
        // Half a list would pass for a whole one, so it gets its name only when it is complete.
        let save = || {
            let folder = path::absolute(path)?.with_file_name("");
            let mut file = tempfile::Builder::new().make_in(folder, |it| File::create_new(it))?;
            self.write(&ids, &mut BufWriter::new(&mut file))?;
            file.as_file().sync_all()?;
            io::Result::Ok(file.persist_noclobber(path)?)
        };
        let name = path.display();
        match save() {
            Ok(_) => Ok(()),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                bail!("{name}: exists, and was left untouched; give --save a new name")
            }
            Err(error) => bail!("{name}: {}; give --save another name", error.kind()),
        }
    }

    /// A puzzle's answer with its notes. A language's homonyms need their articles too.
    fn with_notes(&self, id: Id) -> String {
        let (answer, taught) = (self.answer(id), self.taught_form(id));
        match taught.split_once(answer) {
            Some((article, _)) if !article.is_empty() && self.has_homonyms(answer) => {
                format!("({}) {answer}", article.trim())
            }
            _ => self.entries.with_notes.get(id).to_owned(),
        }
    }

    fn write(&self, ids: &[Id], file: &mut impl Write) -> io::Result<()> {
        // Without the byte-order mark, an old Notepad would not take it for UTF-8.
        writeln!(file, "\u{feff}{HOW_TO_EDIT}\n{}", plain::MARK)?;
        for Setting { key, value, .. } in &self.settings {
            match (key.as_str(), &self.theme.figure) {
                ("format", _) => {}
                // The new file may be in another folder.
                ("gallows", Figure::File(figure)) => {
                    writeln!(file, "#{key}: {}", path::absolute(figure)?.display())?
                }
                _ => writeln!(file, "#{key}: {value}")?,
            }
        }
        let has_capital = |&id: &Id| self.answer(id).contains(char::is_uppercase);
        if self.theme.capitals.is_none() && ids.iter().any(has_capital) {
            let are_marked = self.capitals() == Capitals::Count;
            writeln!(file, "#capitals: {}", if are_marked { "yes" } else { "no" })?;
        }
        for (_, sentence) in &self.notes.parts {
            writeln!(file, "# Note: {}", clean(sentence))?;
        }
        writeln!(file)?;

        let entries = &self.entries;
        let joined = self.distinct.joined();
        let depths = unshown_depths(entries);
        let (mut headings, mut category) = ([""; 3], "");
        let mut notes = self.notes.rows.iter().peekable();
        for &id in ids {
            let prompt = entries.prompts.get(id);
            for &depth in &depths {
                let heading = entries.headings[depth].get(id);
                if heading != headings[depth] {
                    writeln!(file, "{} {heading}", "#".repeat(depth + 2))?;
                    headings[depth] = heading;
                }
            }
            if prompt != category {
                writeln!(file, "[{prompt}]")?;
                category = prompt;
            }
            while let Some(note) = notes.next_if(|note| note.before <= id) {
                write_note(note, prompt, file)?;
            }
            // A dictionary has millions of such words, and each reads back as it stands.
            let (answer, hint) = (self.answer(id), entries.hint(id));
            let is_bare = hint.is_empty() && entries.with_notes.get(id).is_empty();
            if is_bare && answer.chars().all(char::is_alphabetic) {
                writeln!(file, "{answer}")?;
                continue;
            }
            // With other notes than its puzzle has, a repeat would become a puzzle itself.
            let with_notes = self.with_notes(joined.get(&id).copied().unwrap_or(id));
            let line = plain::line(answer, &with_notes, hint);
            let start = if self.is_dropped(id) { "# " } else { "" };
            writeln!(file, "{start}{line}")?;
        }
        for note in notes {
            write_note(note, "", file)?;
        }
        file.flush()
    }
}

/// A row that is not played, as a comment. A heading that has become the `category` needs none.
fn write_note(note: &RowNote, category: &str, file: &mut impl Write) -> io::Result<()> {
    let text = clean(&note.text);
    match note.fate {
        Fate::PlayInDoubt(doubt) => writeln!(file, "# Check the next line: {}.", doubt.reason()),
        Fate::LeaveOut(Why::Heading) if text.trim_end_matches(':') == category => Ok(()),
        Fate::LeaveOut(Why::Comment) => writeln!(file, "# {}", text.trim_start_matches(['#', ' '])),
        _ => writeln!(file, "# {text}"),
    }
}

/// The levels of heading that `--category` can choose by, though they are not the prompts.
fn unshown_depths(entries: &Entries) -> Vec<usize> {
    let is_unshown = |&depth: &usize| {
        let named = || {
            entries.headings[depth]
                .ranges(entries.answers.len())
                .filter(|(_, name)| !name.is_empty())
        };
        named().count() > 1
            && named().any(|(mut ids, name)| ids.any(|id| entries.prompts.get(id) != name))
    };
    (0..entries.headings.len()).filter(is_unshown).collect()
}
