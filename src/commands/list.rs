//! `hangman list` and `hangman themes`.

use std::io::{BufWriter, Write};

use anyhow::Result;

use super::words;
use crate::ui::Presentation;
use crate::ui::console::notify;
use crate::ui::line::Line;
use crate::ui::locale::Locale;
use crate::ui::message::Message;
use crate::ui::table::{Cell, write_row};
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
        let cells = [list.answer(id), &hint, list.prompt(id)].map(|text| match text {
            "" => Cell::Absent,
            _ => Cell::Text(text.into()),
        });
        write_row(
            &mut output,
            presentation,
            &["answer", "hint", "prompt"],
            &cells,
        )?;
    }
    output.flush()?;
    // This comes last, so that a long list does not scroll it away.
    for line in list.notes.account(ids.len()) {
        notify(&format!("{}: {line}", list.name));
    }
    Ok(())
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
