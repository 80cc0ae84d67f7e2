//! The menu's topics and themes.

use crate::plan::{Activity, GameSettings, Plan};
use crate::ui::View;
use crate::ui::message::Message;
use crate::ui::page::Choice;
use crate::words::{Difficulty, Source, WordRequest};

/// The themes by their names in the menu, and the topics that follow them. These open the
/// English list, and the other topics come after.
#[rustfmt::skip]
const THEMES: [(&str, &str); 6] = [
    ("WarGames", "wargames"), ("Tricky words", "tricky"), ("Sayings", "sayings"),
    ("Animals", "animals"), ("Countries", "countries"), ("Space", "space"),
];
#[rustfmt::skip]
const FAVOURITE_TOPICS: [&str; 8] = [
    "Sports", "Food and drink", "Music", "Jobs", "Toys and games", "The human body", "Weather",
    "School",
];

/// The longest word that the snowman asks of a child, in a language that has no list for them.
const MAX_LETTERS_FOR_CHILDREN: usize = 6;

/// Each as a choice, and the game that it leads to. A learner whose `home` is a course gets
/// its topics. The themes exist only in English, but for the snowman.
pub fn all(home: &GameSettings, view: View) -> (Vec<Choice>, Vec<Activity>) {
    let source = match &home.words.source {
        course @ Source::Language { .. } => course.clone(),
        _ => WordRequest::of_own(view.locale.0).source,
    };
    let game = |source: &Source, category: Option<&String>| GameSettings {
        words: WordRequest {
            source: source.clone(),
            category: category.cloned(),
            ..WordRequest::default()
        },
        has_usual_words: false,
        ..home.for_plan(Plan::Classic)
    };
    let theme = |name: &str| game(&Source::Theme(name.to_owned()), None);

    let mut all = Vec::new();
    let mut snowman = game(&source, None);
    snowman.words.selection.difficulty = Some(Difficulty::Easy);
    snowman.words.selection.max_length = Some(MAX_LETTERS_FOR_CHILDREN);
    if source == Source::English {
        all.extend(THEMES.map(|(name, list)| (name.to_owned(), theme(list))));
        snowman = theme("kids");
    }
    snowman.gallows = Some("snowman".into());
    all.push((view.say(Message::MenuSnowman), snowman));

    let mut topics = source.topics();
    topics.retain(|topic| all.iter().all(|(name, _)| name != topic));
    let rank = |topic: &String| FAVOURITE_TOPICS.iter().position(|it| it == topic);
    topics.sort_by_key(|topic| rank(topic).unwrap_or(usize::MAX));
    all.extend(
        topics
            .iter()
            .map(|name| (name.clone(), game(&source, Some(name)))),
    );

    let entry = |(number, (name, game))| {
        let choice = Choice {
            number: Some(number),
            name,
            ..Choice::default()
        };
        (choice, Activity::Game(game))
    };
    (1..).zip(all).map(entry).unzip()
}
