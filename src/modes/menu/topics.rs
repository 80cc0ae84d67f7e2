//! The menu's topics and themes.

use crate::plan::{Activity, GameSettings, Plan};
use crate::ui::View;
use crate::ui::message::Message;
use crate::ui::page::Choice;
use crate::words::built_in::THEMES;
use crate::words::{Source, WordRequest};

/// Each as a choice, and the game that it leads to. A learner whose `home` is a course gets
/// its topics. The themes exist only in English.
pub fn all(home: &GameSettings, view: View) -> (Vec<Choice>, Vec<Activity>) {
    let source = match &home.words.source {
        course @ Source::Language { .. } => course.clone(),
        _ => WordRequest::of_own(view.locale.0).source,
    };
    let mut all = Vec::new();
    if source == Source::English {
        for (name, _) in THEMES {
            let theme = Source::Theme(name.to_owned());
            all.push((name.to_owned(), Message::AboutTheme, theme, None));
        }
    }
    for name in source.topics() {
        all.push((name.clone(), Message::Topic, source.clone(), Some(name)));
    }
    let entry = |(number, (name, about, source, category))| {
        let (number, about) = (Some(number), view.say(about));
        let words = WordRequest {
            source,
            category,
            ..WordRequest::default()
        };
        let game = GameSettings {
            words,
            ..home.for_plan(Plan::Classic)
        };
        (
            Choice {
                number,
                name,
                about,
            },
            Activity::Game(game),
        )
    };
    (1..).zip(all).map(entry).unzip()
}
