//! The menu's topics and themes.

use std::io;

use super::choosing::{self, Picked};
use crate::ui::frame::choices::Choice;
use crate::ui::message::Message;
use crate::ui::view::View;
use crate::ui::{Reply, Ui};
use crate::words::built_in::THEMES;
use crate::words::{Source, WordRequest};

/// Each as a choice, and the words of each. A learner whose `home` is a course gets its
/// topics. The themes exist only in English.
pub fn all(home: &Source, view: &View) -> (Vec<Choice>, Vec<WordRequest>) {
    let locale = view.presentation.locale;
    let choice = |group: Message, name: &str| Choice {
        name: name.to_owned(),
        group: view.say(group),
        ..Choice::default()
    };
    let mut all = Vec::new();
    let source = match home {
        Source::Language { .. } => home.clone(),
        _ => WordRequest::of_own(locale.0).source,
    };
    if source == Source::English {
        for (name, _) in THEMES {
            let source = Source::Theme(name.to_owned());
            all.push((
                choice(Message::Themes, name),
                WordRequest {
                    source,
                    ..WordRequest::default()
                },
            ));
        }
    }
    for name in source.topics() {
        let category = Some(name.clone());
        all.push((
            choice(Message::Topics, &name),
            WordRequest {
                source: source.clone(),
                category,
                ..WordRequest::default()
            },
        ));
    }
    all.into_iter().unzip()
}

/// The index of the choice.
pub fn choose(choices: &[Choice], ui: &mut Ui) -> io::Result<Reply<usize>> {
    ui.view = View::without_theme(ui.view.presentation).for_game(Message::MenuTopic);
    Ok(
        match choosing::ask(choices, &[], Message::EnterGoesBack, ui)? {
            Picked::Shown(index) | Picked::Other(index) => Reply::Given(index),
            Picked::Left(next) => Reply::Left(next),
        },
    )
}
