//! `hangman list` and `hangman themes`.

use std::io::{self, BufRead, BufWriter, Write};
use std::path::Path;

use anyhow::Result;

use crate::cli::settings::ListSettings;
use crate::opening;
use crate::text::spelling::Capitals;
use crate::text::{counted, flag};
use crate::ui::line::{Colour, Line};
use crate::ui::locale::Locale;
use crate::ui::message::Message;
use crate::ui::table::{Cell, write_row};
use crate::ui::{Ui, View, notify};
use crate::words::theme::HintMode;
use crate::words::{Language, Words, built_in};

const BUFFER_BYTES: usize = 64 << 10;
const MAX_REPEATS_NAMED: usize = 20;

pub fn puzzles(
    settings: &ListSettings,
    view: View,
    input: &mut dyn BufRead,
    output: &mut dyn Write,
) -> Result<()> {
    let mut ui = Ui::new(settings.asking, input, output);
    let (words, request) = match opening::open_or_ask(&settings.words, &mut ui) {
        Ok(opened) => opened,
        Err(stop) => return stop.into_result(),
    };
    drop(ui);
    if let Some(path) = &settings.save {
        words.list.save(request.category.as_deref(), path)?;
    }
    print(&words, settings.hints, view, output)?;

    // This comes last, so that a long list does not scroll it away.
    match opening::list_command(&request) {
        Some(command) => give_account(&words, &command, settings.save.as_deref()),
        None => notify(&format!(
            "{}: {}",
            words.list.name,
            counted(words.ids.len(), "word")
        )),
    }
    Ok(())
}

/// Tells a file's author how it was read. `command` is the one that lists it.
fn give_account(words: &Words, command: &str, saved: Option<&Path>) {
    let (name, notes) = (&words.list.name, &words.list.notes);
    notify(&format!(
        "{name}: {} ({})",
        words.size(),
        notes.description()
    ));
    let for_a_test = repeats(words).into_iter().chain(capitals(words));
    for sentence in notes.account().into_iter().chain(for_a_test) {
        notify(&format!("{name}: {sentence}"));
    }
    if let Some(flag) = flag("words", saved.map(Path::display)) {
        notify(&format!(
            "saved. Mend it in any editor, and play it with: hangman {flag}"
        ));
    } else if notes.summary().is_some() {
        notify(&format!(
            "to mend any of this, save a copy to edit: {command} --save NEW.txt"
        ));
    }
}

/// Names the words that are listed twice, as a dictation would go out of step at them.
fn repeats(words: &Words) -> Option<String> {
    let count = words.list.repeated().count();
    let mut named: Vec<&str> = words.list.repeated().take(MAX_REPEATS_NAMED).collect();
    if count > named.len() {
        named.push("...");
    }
    let (repeats, named) = (counted(count, "repeat"), named.join(", "));
    (count > 0).then(|| format!("{repeats} joined with an earlier word, and asked once: {named}"))
}

/// No rule can tell whether a teacher meant a capital, so this says what a test will do.
fn capitals(words: &Words) -> Option<String> {
    let example = words.with_a_capital()?;
    let (does, otherwise, setting) = match words.list.capitals() {
        Capitals::Count => ("marks", "ignore", "no"),
        Capitals::Ignored => ("ignores", "mark", "yes"),
    };
    Some(format!(
        "a test {does} capitals, as in \"{example}\". To {otherwise} them, put \
         \"#capitals: {setting}\" at the top of a text file"
    ))
}

/// At a terminal the words are numbered, so that a teacher can read a dictation from them.
fn print(
    Words { list, ids, .. }: &Words,
    hints: Option<HintMode>,
    view: View,
    output: &mut dyn Write,
) -> io::Result<()> {
    let mut output = BufWriter::with_capacity(BUFFER_BYTES, output);
    let digits = ids.len().to_string().len();
    for (number, &id) in (1_usize..).zip(ids) {
        if view.has_person() {
            write!(output, "{number:>digits$}  ")?;
        }
        let hint = match hints.unwrap_or(list.theme.hints) {
            HintMode::Shown => list.hint(id),
            HintMode::Asked => "".into(),
        };
        let cells = [list.answer(id), &hint, list.prompt(id)].map(|text| match text {
            "" => Cell::Absent,
            _ => Cell::Text(text.into()),
        });
        write_row(&mut output, view, &["answer", "hint", "prompt"], &cells)?;
    }
    output.flush()
}

pub fn themes(view: View, output: &mut dyn Write) -> Result<()> {
    let mut lines = Vec::new();
    for (name, _) in built_in::THEMES {
        let list = built_in::theme(name)?;
        let about = format!("{} puzzles. {}", list.ids().len(), list.theme.about);
        lines.push(Line::item(format!("{name:<11}"), about));
    }

    let english = Language::default();
    let size = built_in::language(english, english).ids().len();
    lines.push(Line::blank());
    lines.push(Line::text(format!(
        "With --language CODE, {size} everyday words in:"
    )));
    for language in Language::all() {
        let mut name = Locale(language).say(Message::Language);
        if let Some(variety) = language.variety() {
            name += &format!(" ({variety})");
        }
        lines.push(Line::item(format!("  {:<9}", language.code()), name));
    }
    Ok(view.print(output, &lines, Colour::Off)?)
}
