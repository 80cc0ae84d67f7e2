//! The menu of ways to play.

use anyhow::Result;

use super::choosing::{self, Picked};
use super::{record, topics};
use crate::cli::settings::{Activity, SolveSettings};
use crate::cli::{GameSettings, Plan};
use crate::game::Rules;
use crate::history::calendar::Calendar;
use crate::modes::standing;
use crate::text::letter::Accents;
use crate::ui::frame::choices::Choice;
use crate::ui::message::Message;
use crate::ui::view::{Standing, View};
use crate::ui::{Next, Reply, Ui};
use crate::words::{WordRequest, Words};

#[derive(Clone, Copy)]
enum Item {
    Classic,
    Daily,
    Survival,
    Topic,
    Evil,
    TwoPlayers,
    Challenge,
    Solve,
    Record,
}

/// Each with its name, and what it is.
const ITEMS: [(Item, Message, Message); 9] = [
    (Item::Classic, Message::MenuClassic, Message::AboutClassic),
    (Item::Daily, Message::MenuDaily, Message::AboutDaily),
    (
        Item::Survival,
        Message::MenuSurvival,
        Message::AboutSurvival,
    ),
    (Item::Topic, Message::MenuTopic, Message::AboutTopic),
    (Item::Evil, Message::MenuEvil, Message::AboutEvil),
    (
        Item::TwoPlayers,
        Message::MenuTwoPlayers,
        Message::AboutTwoPlayers,
    ),
    (
        Item::Challenge,
        Message::MenuChallenge,
        Message::AboutChallenge,
    ),
    (Item::Solve, Message::MenuSolve, Message::AboutSolve),
    (Item::Record, Message::MenuStats, Message::AboutStats),
];

/// What the player chooses to do. The choices start from the `home` settings, whose
/// list has these `words`.
pub fn choose(home: &GameSettings, words: &Words, ui: &mut Ui) -> Result<Reply<Activity>> {
    let locale = ui.view.presentation.locale;
    let game = |plan| Activity::Game(home.for_plan(plan));
    let on_topic = |words| {
        Activity::Game(GameSettings {
            words,
            ..home.for_plan(Plan::Classic)
        })
    };
    let standing = standing::of(home, words, ui)?;
    let (topic_choices, topic_words) = topics::all(&home.words.source, &ui.view);
    loop {
        ui.view = View::without_theme(ui.view.presentation).for_game(Message::Menu);
        let choices = ITEMS.map(|item| choice(item, &standing, &ui.view));
        let item = match choosing::ask(&choices, &topic_choices, Message::EnterPlaysOn, ui)? {
            Picked::Shown(index) => ITEMS[index].0,
            Picked::Other(index) => return Ok(Reply::Given(on_topic(topic_words[index].clone()))),
            Picked::Left(Next::Menu) => continue,
            Picked::Left(next) => return Ok(Reply::Left(next)),
        };
        let reply = match item {
            Item::Classic => Reply::Given(game(Plan::Classic)),
            Item::Daily => Reply::Given(game(Plan::Daily(Calendar::local().today()))),
            Item::Survival => Reply::Given(game(Plan::Survival)),
            Item::TwoPlayers => Reply::Given(game(Plan::TwoPlayers)),
            Item::Challenge => Reply::Given(Activity::SetChallenge),
            Item::Evil => Reply::Given(Activity::Game(GameSettings {
                rules: Rules::Evil,
                ..home.for_plan(Plan::Classic)
            })),
            Item::Solve => Reply::Given(Activity::Solve(SolveSettings {
                words: WordRequest::of_own(locale.0),
                tries: None,
                accents: Accents::default(),
                gallows: home.gallows.clone(),
            })),
            Item::Topic => topics::choose(&topic_choices, ui)?
                .map(|index| on_topic(topic_words[index].clone())),
            Item::Record => record::show(&standing, ui)?.map(|date| game(Plan::Daily(date))),
        };
        if let Reply::Given(_) | Reply::Left(Next::Quit) = reply {
            return Ok(reply);
        }
    }
}

/// The daily word and survival say how they stand, once there is something to say.
fn choice(
    (item, name, about): (Item, Message, Message),
    standing: &Standing,
    view: &View,
) -> Choice {
    let mut about = view.say(match item {
        Item::Daily if standing.daily.day(standing.daily.today).is_some() => {
            Message::AboutDailyPlayed
        }
        _ => about,
    });
    let figure = match item {
        Item::Daily => Some((Message::StreakLabel, standing.daily.streak())),
        Item::Survival => Some((Message::BestLabel, standing.best_run)),
        _ => None,
    };
    if let Some((label, figure @ 1..)) = figure {
        about += &format!(". {}", view.labelled(label, figure).plain());
    }
    Choice {
        name: view.say(name),
        about,
        ..Choice::default()
    }
}
