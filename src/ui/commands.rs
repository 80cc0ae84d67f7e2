//! The one table of commands, which gives their parsing and their help.

use super::line::Line;
use super::locale::Locale;
use super::message::Message;
use super::view::View;
use crate::referee::{Board, Command};

/// Each command, its names in a language, and what the help says of it.
const COMMANDS: [(Command, Message, Option<Message>); 7] = [
    (Command::Help, Message::CommandHelp, None),
    (Command::Hint, Message::CommandHint, Some(Message::HelpHint)),
    (
        Command::Reveal,
        Message::CommandReveal,
        Some(Message::HelpReveal),
    ),
    (Command::Skip, Message::CommandSkip, Some(Message::HelpSkip)),
    (Command::Know, Message::CommandKnow, Some(Message::HelpKnow)),
    (Command::Menu, Message::CommandMenu, Some(Message::HelpMenu)),
    (Command::Quit, Message::CommandQuit, Some(Message::HelpQuit)),
];

/// A mistyped command asks for help, as it should not cost a try.
pub fn parse(line: &str, locale: Locale) -> Command {
    match line.trim().strip_prefix('/') {
        Some(rest) => {
            named(rest.split(' ').next().unwrap_or(rest), locale).unwrap_or(Command::Help)
        }
        None if line.trim() == "?" => Command::Help,
        None => Command::Guess(line.to_owned()),
    }
}

/// What follows the name of a command.
pub fn argument(line: &str) -> &str {
    line.trim().split_once(' ').map_or("", |(_, rest)| rest)
}

/// The command that has this name, without its slash, in the `locale` or in English.
pub fn named(name: &str, locale: Locale) -> Option<Command> {
    let mut rows = COMMANDS.into_iter();
    let (command, ..) = rows.find(|&(_, names, _)| locale.is_one_of(names, name))?;
    Some(command)
}

/// What to type for a command, such as `/pista`.
pub fn typed(command: &Command, locale: Locale) -> String {
    match COMMANDS.iter().find(|(known, ..)| known == command) {
        Some(&(_, names, Some(_))) => {
            let names = locale.say(names);
            format!("/{}", names.split(' ').next().unwrap_or_default())
        }
        _ => "?".to_owned(),
    }
}

/// A line of help for each command that works on this `board`.
pub fn help(board: &Board, view: View) -> Vec<Line> {
    let mut lines = Vec::new();
    for (command, _, help) in COMMANDS {
        if let Some(help) = help
            && board.allows(&command)
            && (command != Command::Menu || view.has_person())
        {
            let command = typed(&command, view.locale);
            lines.push(Line::item(command + " ", view.say(help)));
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::Language;

    #[test]
    fn every_name_in_every_language_gives_its_own_command_and_so_does_the_english() {
        for locale in Language::all().map(Locale) {
            for (command, names, _) in COMMANDS {
                let names = locale.say(names) + " " + &Locale::default().say(names);
                for name in names.split(' ') {
                    let line = format!(" /{} ", name.to_uppercase());
                    assert_eq!(parse(&line, locale), command, "{locale:?} {name}");
                }
            }
        }
    }
}
