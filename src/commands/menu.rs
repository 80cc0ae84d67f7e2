//! The menu between rounds. Each choice is a command line, which is then run as if typed.

use std::io;

use anyhow::Result;

use crate::cli::KEEP_THE_LIST;
use crate::cli::settings::GameSettings;
use crate::text::for_shell;
use crate::ui::Ui;
use crate::ui::console::InputKind;
use crate::ui::line::{Line, Priority, width};
use crate::ui::locale::Locale;
use crate::ui::message::Message;
use crate::ui::table::aligned;
use crate::words::built_in::{self, THEMES};
use crate::words::english;

const TOPIC: &str = "--category";
const THEME: &str = "--theme";

const CHOICES: [(Message, &str); 8] = [
    (Message::MenuDaily, "--daily"),
    (Message::MenuSurvival, "--survival"),
    (Message::MenuTopic, TOPIC),
    (Message::MenuEvil, "--evil"),
    (Message::MenuTwoPlayers, "--two-players"),
    (Message::MenuChallenge, "challenge"),
    (Message::MenuSolve, "solve"),
    (Message::MenuStats, "stats"),
];

enum Reply {
    /// The index of an item.
    Chosen(usize),
    Enter,
    Left,
}

/// The arguments that the player chooses. They are empty for going on as before, and
/// `None` if the player leaves.
pub fn choose(ui: &mut Ui, game: &GameSettings) -> Result<Option<Vec<String>>> {
    let args = loop {
        let page = choices(ui, game);
        match ask(ui, page, Message::MenuPrompt, CHOICES.len())? {
            Reply::Left => return Ok(None),
            Reply::Enter => break Vec::new(),
            Reply::Chosen(index) if CHOICES[index].1 == TOPIC => {
                let topics = topics(ui.view.presentation.locale);
                match choose_topic(ui, &topics)? {
                    Reply::Chosen(index) => break topics[index].to_vec(),
                    Reply::Enter => {}
                    Reply::Left => return Ok(None),
                }
            }
            Reply::Chosen(index) => break vec![CHOICES[index].1.to_owned()],
        }
    };
    // The command takes the menu's place, to be seen and typed another day.
    let mut page = Vec::new();
    if let Some((arg, values)) = args.split_first() {
        let mut typed = vec![command(game, arg)];
        typed.extend(values.iter().map(|value| for_shell(value)));
        page.push(Line::text(typed.join(" ")));
    }
    ui.console.show(page.into())?;
    Ok(Some(args))
}

/// What to type to go straight to the choice `arg`.
fn command(game: &GameSettings, arg: &str) -> String {
    let mut parts = vec![game.program.as_str()];
    if KEEP_THE_LIST.contains(&arg) {
        parts.extend(game.word_flags.iter().map(String::as_str));
    }
    parts.push(arg);
    parts.join(" ")
}

fn choices(ui: &Ui, game: &GameSettings) -> Vec<Line> {
    let rows = |typed: &dyn Fn(&str) -> String| -> Vec<Vec<String>> {
        let row = |(number, (name, arg)): (usize, (Message, &str))| {
            let value = if arg == TOPIC { " ..." } else { "" };
            vec![
                format!("{number} {}", ui.view.say(name)),
                typed(arg) + value,
            ]
        };
        (1..).zip(CHOICES).map(row).collect()
    };
    let (whole, short) = (rows(&|arg| command(game, arg)), rows(&str::to_owned));
    let in_columns = |rows| {
        let lines = aligned(rows, ui.view.presentation.columns()?)?;
        (ui.view.is_drawn() && lines.len() == CHOICES.len()).then_some(lines)
    };
    let in_sentences = || whole.iter().map(|row| Line::text(row.join(": "))).collect();
    // A narrow window has room for only the end of each command.
    let lines = in_columns(&whole)
        .or_else(|| in_columns(&short))
        .unwrap_or_else(in_sentences);
    [ui.view.new_page(), lines, vec![Line::blank()]].concat()
}

/// Shows as many at a time as fit. Enter turns the page, and on the last goes back.
fn choose_topic(ui: &mut Ui, topics: &[[String; 2]]) -> io::Result<Reply> {
    let item = |(number, [flag, name]): (usize, &[String; 2])| match flag.as_str() {
        THEME => format!("{number:>2} Theme: {name}"),
        _ => format!("{number:>2} {name}"),
    };
    let items: Vec<String> = (1..).zip(topics).map(item).collect();
    let mut start = 0;
    loop {
        let mut end = items.len();
        while end > start + 1 && !ui.has_room_for(&grid(ui, &items[start..end])) {
            end -= 1;
        }
        let prompt = if end < items.len() {
            Message::MenuMore
        } else {
            Message::MenuBack
        };
        match ask(ui, grid(ui, &items[start..end]), prompt, items.len())? {
            Reply::Enter if end < items.len() => start = end,
            reply => return Ok(reply),
        }
    }
}

/// Each as its flag and its name. The themes exist only in English.
fn topics(locale: Locale) -> Vec<[String; 2]> {
    let choice = |flag: &str, name: &str| [flag.to_owned(), name.to_owned()];
    if locale == Locale::default() {
        let themes = THEMES.iter().map(|(name, _)| choice(THEME, name));
        return themes
            .chain(english::topics().map(|(name, _)| choice(TOPIC, name)))
            .collect();
    }
    let list = built_in::language(locale.0, locale.0);
    let mut names: Vec<&str> = list.ids().iter().map(|&id| list.prompt(id)).collect();
    names.sort_unstable();
    names.dedup();
    names.into_iter().map(|name| choice(TOPIC, name)).collect()
}

/// As many side by side as the window takes, or one to a line for a screen reader.
fn grid(ui: &Ui, items: &[String]) -> Vec<Line> {
    let widest = items.iter().map(|item| width(item) + 2).max().unwrap_or(1);
    let columns = if ui.view.is_drawn() {
        ui.view.presentation.columns()
    } else {
        None
    };
    let across = (columns.unwrap_or(0) / widest).max(1);
    let row = |items: &[String]| {
        let padded = items
            .iter()
            .map(|item| item.clone() + &" ".repeat(widest - width(item)));
        Line::art(padded.collect::<String>().trim_end()).with_priority(Priority::Essential)
    };
    items.chunks(across).map(row).collect()
}

/// Asks until the answer is empty or a number up to `count`.
fn ask(ui: &mut Ui, page: Vec<Line>, prompt: Message, count: usize) -> io::Result<Reply> {
    ui.console.show(page.into())?;
    while let Some(line) = ui.ask(prompt, InputKind::Line)? {
        match line.trim().parse() {
            Ok(number) if (1..=count).contains(&number) => return Ok(Reply::Chosen(number - 1)),
            _ if line.trim().is_empty() => return Ok(Reply::Enter),
            _ if ui.is_refusal(&line) => break,
            _ => {}
        }
    }
    Ok(Reply::Left)
}
