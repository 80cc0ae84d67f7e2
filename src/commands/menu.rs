//! The menu of ways to play.

use std::io;

use anyhow::Result;

use super::stats;
use crate::cli::settings::{Activity, SolveSettings};
use crate::cli::{GameSettings, Plan};
use crate::game::Rules;
use crate::history::calendar::Calendar;
use crate::ui::console::InputKind;
use crate::ui::line::{Line, Priority, width};
use crate::ui::locale::Locale;
use crate::ui::message::Message;
use crate::ui::{Next, Reply, Ui};
use crate::words::built_in::{self, THEMES};
use crate::words::{Source, WordRequest, english};

pub enum Choice {
    Start(Box<Activity>),
    PlayOn,
    Quit,
}

#[derive(Clone, Copy)]
enum Item {
    Daily,
    Survival,
    Topic,
    Evil,
    TwoPlayers,
    Challenge,
    Solve,
    Record,
}

const ITEMS: [(Item, Message); 8] = [
    (Item::Daily, Message::MenuDaily),
    (Item::Survival, Message::MenuSurvival),
    (Item::Topic, Message::MenuTopic),
    (Item::Evil, Message::MenuEvil),
    (Item::TwoPlayers, Message::MenuTwoPlayers),
    (Item::Challenge, Message::MenuChallenge),
    (Item::Solve, Message::MenuSolve),
    (Item::Record, Message::MenuStats),
];

pub fn choose(home: &GameSettings, ui: &mut Ui) -> Result<Choice> {
    let locale = ui.view.presentation.locale;
    let game = |plan| Activity::Game(home.for_plan(plan));
    loop {
        let mut page = ui.view.new_page();
        for (number, (_, name)) in (1..).zip(ITEMS) {
            page.push(Line::text(format!("{number} {}", ui.view.say(name))));
        }
        let item = match ask(ui, page, Message::MenuPrompt, ITEMS.len())? {
            Reply::Given(index) => ITEMS[index].0,
            Reply::Left(Next::Quit) => return Ok(Choice::Quit),
            Reply::Left(_) => return Ok(Choice::PlayOn),
        };
        let activity = match item {
            Item::Daily => game(Plan::Daily(Calendar::local().today())),
            Item::Survival => game(Plan::Survival),
            Item::TwoPlayers => game(Plan::TwoPlayers),
            Item::Challenge => Activity::SetChallenge,
            Item::Evil => Activity::Game(GameSettings {
                rules: Rules::Evil,
                ..home.for_plan(Plan::Classic)
            }),
            Item::Solve => Activity::Solve(SolveSettings {
                words: WordRequest::of_own(locale.0),
                tries: None,
                accents: Default::default(),
                gallows: home.gallows.clone(),
            }),
            Item::Topic => {
                let mut topics = topics(locale);
                match choose_topic(ui, &topics)? {
                    Reply::Given(index) => Activity::Game(GameSettings {
                        words: topics.swap_remove(index).1,
                        ..home.for_plan(Plan::Classic)
                    }),
                    Reply::Left(Next::Quit) => return Ok(Choice::Quit),
                    Reply::Left(_) => continue,
                }
            }
            Item::Record => {
                let summary = stats::summary(&home.history, &ui.view)?;
                match ui.offer_after(&summary, Message::BackToMenu)? {
                    Next::Quit => return Ok(Choice::Quit),
                    _ => continue,
                }
            }
        };
        return Ok(Choice::Start(Box::new(activity)));
    }
}

/// Shows as many at a time as fit. Enter turns the page, and on the last goes back.
fn choose_topic(ui: &mut Ui, topics: &[(String, WordRequest)]) -> io::Result<Reply<usize>> {
    let item = |(number, (name, _)): (usize, &(String, _))| format!("{number:>2} {name}");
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
            Reply::Left(Next::On) if end < items.len() => start = end,
            reply => return Ok(reply),
        }
    }
}

/// The name and the words of each. The themes exist only in English.
fn topics(locale: Locale) -> Vec<(String, WordRequest)> {
    let topic = |name: &str| {
        let category = Some(name.to_owned());
        (
            name.to_owned(),
            WordRequest {
                category,
                ..WordRequest::of_own(locale.0)
            },
        )
    };
    if locale == Locale::default() {
        let theme = |name: &str| {
            let source = Source::Theme(name.to_owned());
            (
                format!("Theme: {name}"),
                WordRequest {
                    source,
                    ..WordRequest::default()
                },
            )
        };
        let themes = THEMES.iter().map(|(name, _)| theme(name));
        return themes
            .chain(english::topics().map(|(name, _)| topic(name)))
            .collect();
    }
    let list = built_in::language(locale.0, locale.0);
    let mut names: Vec<&str> = list.ids().iter().map(|&id| list.prompt(id)).collect();
    names.sort_unstable();
    names.dedup();
    names.into_iter().map(topic).collect()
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

/// Asks until the answer is empty or a number up to `count`, and gives that number's index.
fn ask(ui: &mut Ui, page: Vec<Line>, prompt: Message, count: usize) -> io::Result<Reply<usize>> {
    ui.show(page.into())?;
    loop {
        let line = match ui.ask(prompt, InputKind::Line)? {
            Reply::Given(line) => line,
            Reply::Left(next) => return Ok(Reply::Left(next)),
        };
        match line.trim().parse() {
            Ok(number) if (1..=count).contains(&number) => return Ok(Reply::Given(number - 1)),
            _ if line.trim().is_empty() => return Ok(Reply::Left(Next::On)),
            _ => {}
        }
    }
}
