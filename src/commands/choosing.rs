//! Asking for one of some choices, by its number, its name or the start of that.

use std::io;

use crate::referee::Command;
use crate::text::letter::Letter;
use crate::text::word::letters_of;
use crate::ui::console::{InputKind, Question};
use crate::ui::frame::choices::Choice;
use crate::ui::message::Message;
use crate::ui::{Next, Reply, Ui, commands};

/// An ambiguous name is answered with at most so many of the choices that it fits.
const MAX_NAMED: usize = 4;

/// A choice that is not on the page takes so many letters, or an `n` for "no" would be Numbers.
const MIN_LETTERS_FOR_OTHERS: usize = 3;

pub enum Picked {
    /// The index of a choice on the page, or of one of the others.
    Shown(usize),
    Other(usize),
    /// Enter alone goes back, as Esc does.
    Left(Next),
}

/// Shows the `choices`, a page at a time. `others` can be typed by name too. `on_enter`
/// says in the footer where Enter leads from the last page.
pub fn ask(
    choices: &[Choice],
    others: &[Choice],
    on_enter: Message,
    ui: &mut Ui,
) -> io::Result<Picked> {
    let locale = ui.view.presentation.locale;
    let mut page = 0;
    ui.show(ui.view.choices(choices, page))?;
    loop {
        let has_more = ui
            .room()
            .is_some_and(|room| page + 1 < ui.view.page_count(choices, room));
        let enter = if has_more {
            Message::EnterForMore
        } else {
            on_enter
        };
        let question = Question {
            footer: vec![ui.view.say(enter), commands::typed(&Command::Quit, locale)],
            aside: Some(ui.view.say(enter)),
            ..ui.view
                .question(ui.view.say(Message::MenuPrompt), InputKind::Line)
        };
        let line = match ui.put(&question)? {
            Reply::Given(line) => line,
            Reply::Left(next) => return Ok(Picked::Left(next)),
        };
        let text = line.trim();
        if text.is_empty() && has_more {
            page += 1;
            ui.show(ui.view.choices(choices, page))?;
        } else if text.is_empty() {
            return Ok(Picked::Left(Next::Back));
        } else if commands::named(text, locale) == Some(Command::Quit) {
            return Ok(Picked::Left(Next::Quit));
        } else if text == "?" && ui.room().is_none() {
            ui.show(ui.view.numbered(choices).into())?;
        } else {
            match (&matching(text, choices)[..], &matching(text, others)[..]) {
                (&[index], _) => return Ok(Picked::Shown(index)),
                ([], &[index]) if letters_of(text).count() >= MIN_LETTERS_FOR_OTHERS => {
                    return Ok(Picked::Other(index));
                }
                (fitting, _) => ui.complain(complaint(fitting, choices, ui))?,
            }
        }
    }
}

/// The choices that `text` fits best: by their whole name, else its start, else the
/// start of one of its words. Case and accents do not count.
fn matching(text: &str, choices: &[Choice]) -> Vec<usize> {
    if let Ok(number) = text.parse::<usize>() {
        return Vec::from_iter(number.checked_sub(1).filter(|&index| index < choices.len()));
    }
    let keys = |text: &str| letters_of(text).map(Letter::key).collect::<String>();
    let typed = keys(text);
    let starts = |text: &str| !typed.is_empty() && keys(text).starts_with(&typed);
    let tests: [&dyn Fn(&str) -> bool; 3] = [&|name| keys(name) == typed, &starts, &|name| {
        name.match_indices([' ', '\''])
            .any(|(at, _)| starts(&name[at..]))
    }];
    let passing = |test: &dyn Fn(&str) -> bool| -> Vec<usize> {
        (0..choices.len())
            .filter(|&index| test(&choices[index].name))
            .collect()
    };
    tests
        .into_iter()
        .map(passing)
        .find(|found| !found.is_empty())
        .unwrap_or_default()
}

fn complaint(fitting: &[usize], choices: &[Choice], ui: &Ui) -> String {
    if fitting.is_empty() {
        return ui.view.say(Message::NoSuchChoice {
            count: &choices.len(),
        });
    }
    let name = |&index: &usize| format!("{} {}", index + 1, choices[index].name);
    let names: Vec<String> = fitting.iter().take(MAX_NAMED).map(name).collect();
    ui.view.say(Message::WhichChoice {
        names: &names.join(", "),
    })
}
