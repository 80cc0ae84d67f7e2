//! `hangman list` and `hangman themes`.

use std::io::{self, BufWriter, Write};

use anyhow::Result;

use super::words;
use crate::ui::Presentation;
use crate::ui::console::notify;
use crate::ui::line::Line;
use crate::ui::locale::Locale;
use crate::ui::message::Message;
use crate::words::theme::HintMode;
use crate::words::{Language, WordRequest, Words, built_in};

const BUFFER_BYTES: usize = 64 << 10;

pub fn puzzles(
    request: &WordRequest,
    hints: Option<HintMode>,
    presentation: Presentation,
    output: &mut dyn Write,
) -> Result<()> {
    let Words { list, ids, .. } = words::open(request, presentation)?;
    let mut output = BufWriter::with_capacity(BUFFER_BYTES, output);
    for &id in &ids {
        let hint = match hints.unwrap_or(list.theme.hints) {
            HintMode::Shown => list.hint(id),
            HintMode::Asked => "".into(),
        };
        write_puzzle(&mut output, list.answer(id), &hint, list.prompt(id))?;
    }
    output.flush()?;
    // This comes last, so that a long list does not scroll it away.
    for line in list.account(ids.len()) {
        notify(&format!("{}: {line}", list.name));
    }
    Ok(())
}

/// One line, with tabs between its fields and no empty ones at its end.
fn write_puzzle(output: &mut impl Write, answer: &str, hint: &str, prompt: &str) -> io::Result<()> {
    output.write_all(answer.as_bytes())?;
    if !prompt.is_empty() {
        write!(output, "\t{hint}\t{prompt}")?;
    } else if !hint.is_empty() {
        write!(output, "\t{hint}")?;
    }
    output.write_all(b"\n")
}

pub fn themes(presentation: Presentation, output: &mut dyn Write) -> Result<()> {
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
    Ok(presentation.print(output, &lines)?)
}
