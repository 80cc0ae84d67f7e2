//! Text that is made of lines. A few formats declare themselves, and all else is
//! a `typed` list or table.

mod anki;
mod glossary;
mod hunspell;
pub mod lines;
mod markdown;
mod outline;
pub mod paragraph;
mod quotes;
mod scan;
mod separator;
mod splitter;
pub mod typed;

use std::path::Path;

use anyhow::{Result, ensure};

use super::{Extras, Setting};
use crate::reader::diagnostics::Skip;
use crate::reader::options::Options;
use crate::reader::shape::{MAX_ENTRY_BYTES, is_one_of};
use crate::reader::table::{Header, Sink};
use crate::text::clean;
use lines::Lines;
use paragraph::as_setting;

/// Far more than a theme can use. Later ones are comments.
const MAX_SETTINGS: usize = 10_000;

/// The one-word keys of an Anki export, which are no settings of ours.
const ANKI_KEYS: &str = "separator html columns deck notetype tags";

pub fn read(
    mut text: String,
    path: &Path,
    options: &Options,
    sink: &mut dyn Sink,
) -> Result<Extras> {
    if !options.is_verbatim() {
        markdown::blank_front_matter(&mut text, sink.diagnostics());
        quotes::join_lines(&mut text, sink.diagnostics());
    }
    let mut lines = Lines::of_text(&text, options);
    if is_one_of(
        &path.extension().unwrap_or_default().to_string_lossy(),
        "csv tsv",
    ) {
        lines.header = Header::Likely;
    }
    let is_declared = !options.is_verbatim()
        && (anki::read(&lines, options, sink)
            || hunspell::read(&lines, options, sink)
            || markdown::read(&lines, options, sink)
            || glossary::read(&lines, options, sink));
    if !is_declared {
        typed::read(&lines, options, sink);
    }
    Ok(Extras {
        settings: settings(&lines, sink)?,
    })
}

/// The settings among the comments. The other comments are noted.
fn settings(lines: &Lines, sink: &mut dyn Sink) -> Result<Vec<Setting>> {
    let mut settings = Vec::new();
    for (line, comment) in lines.comments() {
        match as_setting(comment) {
            Some((key, value))
                if !key.contains(' ')
                    && !is_one_of(key, ANKI_KEYS)
                    && settings.len() < MAX_SETTINGS =>
            {
                ensure!(
                    value.len() <= MAX_ENTRY_BYTES,
                    "line {line}: more than 64 KB; shorten it"
                );
                settings.push(Setting {
                    line,
                    key: key.to_lowercase(),
                    value: clean(value).into_owned(),
                });
            }
            _ => sink.diagnostics().skip("line", line, Skip::Comment),
        }
    }
    Ok(settings)
}
