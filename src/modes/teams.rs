//! Teams taking turns on the words of a list, a round each.

use super::ending::Ending;
use super::scoreboard::{Placing, Scoreboard};
use super::sitting::Sitting;
use crate::plan::Rounds;
use crate::ui::line::{Line, NBSP};
use crate::ui::message::Message;
use crate::ui::{Stop, Ui};

pub fn run(sitting: &mut Sitting, names: &[String], ui: &mut Ui) -> Ending {
    let end = take_turns(sitting, names, ui);
    let scores = Line::text(scores(sitting, names));
    Ending::new(end, vec![Line::blank(), scores, verdict(sitting, names)])
}

fn take_turns(sitting: &mut Sitting, names: &[String], ui: &mut Ui) -> Result<(), Stop> {
    let count = match sitting.settings.rounds {
        // Words that would make the turns unequal are left over.
        Some(Rounds::All) => Some((sitting.words.ids.len() / names.len()).max(1) * names.len()),
        _ => sitting.settings.max_rounds(),
    };
    if let Some(count) = count
        && count.is_multiple_of(names.len())
    {
        let count = &(count / names.len());
        sitting
            .preface
            .push(ui.view.line(Message::TeamTurns { count }));
    }
    let mut deck = sitting.deck()?;
    for (number, team) in (1..).zip(names.iter().cycle()) {
        let mut next = sitting.round_on(deck.deal());
        next.header.progress = ui.view.say(Message::TeamTurn { team });
        if let Some(count) = count {
            next.header.progress += &format!(" ({number}/{count})");
        }
        next.header.standing = scores(sitting, names);

        let mut page = sitting.play(next, ui)?.page;
        page.header.standing = scores(sitting, names);
        if sitting.settings.has_person {
            page.news.push(Line::text(&page.header.standing));
        }
        if count == Some(number) {
            return ui.show_and_wait(&page);
        }
        ui.offer(&page, Message::NextWord)?;
    }
    Ok(())
}

fn scoreboard<'a>(sitting: &'a Sitting, names: &[String]) -> Scoreboard<'a> {
    Scoreboard {
        rounds: &sitting.rounds,
        sides: names.len(),
    }
}

/// "Red 5, Blue 3". A name stays on one row with its score.
fn scores(sitting: &Sitting, names: &[String]) -> String {
    let scoreboard = scoreboard(sitting, names);
    let score = |(side, name)| format!("{name} {}", scoreboard.score(side)).replace(' ', NBSP);
    let scores: Vec<String> = names.iter().enumerate().map(score).collect();
    scores.join(", ")
}

fn verdict(sitting: &Sitting, names: &[String]) -> Line {
    let view = sitting.view;
    let leaders = match scoreboard(sitting, names).placing() {
        Placing::NotBegun => return Line::blank(),
        Placing::UnequalTurns => return view.line(Message::UnequalTurns),
        Placing::Leaders(sides) => sides,
    };
    let teams = &view.locale.listed(leaders.iter().map(|&side| &names[side]));
    let message = match leaders[..] {
        [_] => Message::TeamWins { team: teams },
        _ => Message::TeamsDraw { teams },
    };
    view.line(message).styled(sitting.words.list.theme.accent)
}
