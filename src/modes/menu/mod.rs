//! The menu of ways to play. It opens on top of the page that is waiting, and loses nothing.

mod choosing;
mod record;
mod topics;

use super::sitting::figure_and_tries;
use super::survival::personal_best;
use crate::history::attempts::without_retries;
use crate::history::calendar::Calendar;
use crate::history::{Climb, DailyLog, History, Level, Mode, Rules, Totals};
use crate::plan::{Activity, GameSettings, Plan, SolveSettings};
use crate::text::letter::Accents;
use crate::ui::line::Line;
use crate::ui::message::Message;
use crate::ui::page::{Choice, Standing};
use crate::ui::{Arrow, Leaving, Page, Stop, Ui, View};
use crate::words::{WordRequest, Words};
use choosing::{Chooser, Picked};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Continue,
    Classic,
    Daily,
    Survival,
    Topic,
    Evil,
    TwoPlayers,
    Challenge,
    Solve,
    Record,
    Quit,
}

/// The items that have numbers, each with its name and what it is.
#[rustfmt::skip]
const NUMBERED: [(Item, Message, Message); 9] = [
    (Item::Classic, Message::MenuClassic, Message::AboutClassic),
    (Item::Daily, Message::MenuDaily, Message::AboutDaily),
    (Item::Survival, Message::MenuSurvival, Message::AboutSurvival),
    (Item::Topic, Message::MenuTopic, Message::AboutTopic),
    (Item::Evil, Message::MenuEvil, Message::AboutEvil),
    (Item::TwoPlayers, Message::MenuTwoPlayers, Message::AboutTwoPlayers),
    (Item::Challenge, Message::MenuChallenge, Message::AboutChallenge),
    (Item::Solve, Message::MenuSolve, Message::AboutSolve),
    (Item::Record, Message::MenuStats, Message::AboutStats),
];

/// Returns `Ok` if the player continues with the page that is `waiting`. The choices start
/// from the `home` settings, whose list has these `words`.
pub fn run(
    waiting: Option<&Page>,
    home: &GameSettings,
    words: &Words,
    ui: &mut Ui,
) -> Result<(), Stop> {
    let view = ui.view;
    let game = |plan| Activity::Game(home.for_plan(plan));
    let (standing, notice) = standing(home, words, ui)?;
    let (topic_choices, topics) = topics::all(home, view);
    let classic = home.for_plan(Plan::Classic);
    let climb = waiting
        .and_then(|page| page.header.climb)
        .unwrap_or(standing.climb);
    let mut level = classic.has_levels().then_some(climb.level);
    let mut chooser = Chooser::new(Message::Menu, &topic_choices);
    chooser.notice = notice;
    loop {
        let (items, choices): (Vec<Item>, Vec<Choice>) =
            rows(waiting, &standing, level, view).into_iter().unzip();
        let item = match chooser.ask(&choices, ui)? {
            Picked::Shown(index) => items[index],
            Picked::Other(index) => return Err(Stop::GoTo(Box::new(topics[index].clone()))),
            Picked::Adjusted(arrow) => {
                level = level.map(if arrow == Arrow::Left {
                    Level::below
                } else {
                    Level::above
                });
                continue;
            }
            Picked::Back if waiting.is_some() => Item::Continue,
            Picked::Back => continue,
        };
        let activity = match item {
            Item::Continue => return Ok(()),
            Item::Quit => return Err(Stop::Quit),
            Item::Classic => Activity::Game(GameSettings { level, ..classic }),
            Item::Daily => game(Plan::Daily(standing.daily.today)),
            Item::Survival => game(Plan::Survival),
            Item::TwoPlayers => game(Plan::TwoPlayers),
            Item::Challenge => Activity::SetChallenge,
            Item::Evil => Activity::Game(GameSettings {
                rules: Rules::Evil,
                ..home.for_plan(Plan::Classic)
            }),
            Item::Solve => Activity::Solve(SolveSettings {
                words: WordRequest::of_own(view.locale.0),
                tries: None,
                accents: Accents::default(),
                gallows: home.gallows.clone(),
            }),
            Item::Topic => match Chooser::new(Message::MenuTopic, &[]).ask(&topic_choices, ui)? {
                Picked::Shown(index) => topics[index].clone(),
                _ => continue,
            },
            Item::Record => match record::show(&standing, waiting.and_then(cost_of_leaving), ui)? {
                Some(date) => game(Plan::Daily(date)),
                None => continue,
            },
        };
        return Err(Stop::GoTo(Box::new(activity)));
    }
}

fn rows(
    waiting: Option<&Page>,
    standing: &Standing,
    level: Option<Level>,
    view: View,
) -> Vec<(Item, Choice)> {
    let row = |item, number, name, about| {
        let name = view.say(name);
        (
            item,
            Choice {
                number,
                name,
                about,
                is_adjustable: item == Item::Classic && level.is_some(),
            },
        )
    };
    let mut rows = Vec::new();
    if let Some(page) = waiting {
        rows.push(row(
            Item::Continue,
            None,
            Message::MenuContinue,
            about_page(page, view),
        ));
    }
    let cost = waiting.and_then(cost_of_leaving).map(|cost| view.say(cost));
    let will_wait = waiting.is_some_and(|page| {
        let is_in_play = page.board().is_some_and(|board| board.end.is_none());
        matches!(page.header.leaving, Leaving::Pauses) && is_in_play
    });
    for (number, (item, name, about)) in (1..).zip(NUMBERED) {
        let about = match (&cost, level) {
            (Some(cost), Some(level)) if item == Item::Classic => format!("< {level} > {cost}"),
            (Some(cost), _) if item != Item::Record => cost.clone(),
            (None, Some(level)) if item == Item::Classic => {
                format!("< {} >", view.say(Message::Level { level: &level }))
            }
            _ => about_item(item, about, standing, view),
        };
        rows.push(row(item, Some(number), name, about));
    }
    let about_quit = if will_wait {
        Some(view.say(Message::DailyWaits))
    } else {
        cost
    };
    rows.push(row(
        Item::Quit,
        None,
        Message::MenuQuit,
        about_quit.unwrap_or_default(),
    ));
    rows
}

/// What the player would lose by leaving the `page` that is waiting, if anything.
fn cost_of_leaving(page: &Page) -> Option<Message<'static>> {
    match page.header.leaving {
        Leaving::Ends(message) => Some(message),
        Leaving::Pauses => None,
        Leaving::Usual => {
            let board = page.board().filter(|board| board.end.is_none())?;
            let is_lost = board.is_asked_again() && board.state.tries_lost() > 0;
            is_lost.then_some(Message::LosesWord)
        }
    }
}

/// How the page that is waiting stands, such as "Tries left: 4".
fn about_page(page: &Page, view: View) -> String {
    match page.board() {
        Some(board) if board.end.is_none() && page.header.progress.is_empty() => view
            .labelled(Message::TriesLeft, board.state.tries_left)
            .plain(),
        _ if page.header.progress.is_empty() => page.header.game.clone(),
        _ => page.header.progress.clone(),
    }
}

/// The daily word and survival say how they stand, once there is something to say.
fn about_item(item: Item, usual: Message, standing: &Standing, view: View) -> String {
    let daily = &standing.daily;
    let about = view.say(match item {
        Item::Daily if daily.day(daily.today).is_some() => Message::AboutDailyPlayed,
        Item::Daily if standing.is_daily_paused => Message::AboutDailyPaused,
        _ => usual,
    });
    let figure = match item {
        Item::Daily => Some((Message::StreakLabel, daily.streak())),
        Item::Survival => Some((Message::BestLabel, standing.best_run)),
        _ => None,
    };
    match figure {
        Some((label, figure @ 1..)) => format!("{about}. {}", view.labelled(label, figure).plain()),
        _ => about,
    }
}

/// How the player stands by the record of the `home` settings. The best run is the one on
/// their `words`. A record that cannot be read has no rounds, and draws a notice.
fn standing(
    home: &GameSettings,
    words: &Words,
    ui: &mut Ui,
) -> Result<(Standing, Option<Line>), Stop> {
    let (history, notice) = match home.history.read() {
        Ok(history) => (history, None),
        Err(error) => (History::default(), ui.warn(&format!("{error:#}")).pop()),
    };
    let calendar = Calendar::local();
    let survival = home.for_plan(Plan::Survival);
    let (_, tries) = figure_and_tries(&survival, words)?;
    let (rounds, _) = without_retries(history.rounds, &calendar);
    let standing = Standing {
        daily: DailyLog::of(&rounds, &calendar),
        is_daily_paused: history
            .unfinished
            .iter()
            .any(|it| it.mode == Mode::Daily(calendar.today())),
        climb: Climb::of(&rounds),
        best_run: personal_best(&rounds, &words.origin, survival.rules, tries),
        totals: Totals::of(&rounds),
    };
    Ok((standing, notice))
}
