//! Teams taking turns on the words of a list, a round each.

use anyhow::Result;

use super::dealer::Dealer;
use super::scoreboard::{Scoreboard, Verdict};
use super::sitting::{RoundSpec, Sitting};
use crate::cli::Rounds;
use crate::history::Mode;
use crate::ui::line::{Line, NBSP};
use crate::ui::message::Message;
use crate::ui::view::{Heading, View};
use crate::ui::{Ending, Next, Ui};

pub fn run(sitting: &mut Sitting, names: &[String], ui: &mut Ui) -> Result<Ending> {
    let count = match sitting.settings.rounds {
        // Words that would make the turns unequal are left over.
        Some(Rounds::All) => Some((sitting.words.ids.len() / names.len()).max(1) * names.len()),
        _ => sitting.settings.max_rounds(),
    };
    let mut dealer = Dealer::new(sitting, &sitting.settings.earlier_rounds())?;
    let mut scoreboard = Scoreboard::new(names.len());
    if let Some(count) = count
        && count.is_multiple_of(names.len())
    {
        let count = &(count / names.len());
        ui.announce(ui.view.line(Message::TeamTurns { count }))?;
    }
    let next = loop {
        let team = &names[scoreboard.turn()];
        let mut heading = Heading::of(ui.view.say(Message::TeamTurn { team }));
        if let Some(count) = count {
            heading.progress += &format!(" ({}/{count})", scoreboard.rounds() + 1);
        }
        heading.standing = scores(names, &scoreboard);
        let played = sitting.play(RoundSpec::new(dealer.deal(), Mode::Teams, heading), ui)?;
        if let Some(round) = played.round() {
            dealer.remember(round);
            scoreboard.add(round);
            ui.restate(&scores(names, &scoreboard))?;
            if sitting.settings.shows_tally {
                ui.remark(Line::text(scores(names, &scoreboard)))?;
            }
        }
        if count == Some(scoreboard.rounds()) {
            break played.next();
        }
        match played.then_offer(Message::NextWord, ui)? {
            Next::On => {}
            left => break left,
        }
    };
    let scores = Line::text(scores(names, &scoreboard));
    let summary = vec![Line::blank(), scores, verdict(names, &scoreboard, &ui.view)];
    Ok(Ending { next, summary })
}

/// "Red 5, Blue 3". A name stays on one row with its score.
fn scores(names: &[String], scoreboard: &Scoreboard) -> String {
    let score = |(side, name)| format!("{name} {}", scoreboard.score(side)).replace(' ', NBSP);
    let scores: Vec<String> = names.iter().enumerate().map(score).collect();
    scores.join(", ")
}

fn verdict(names: &[String], scoreboard: &Scoreboard, view: &View) -> Line {
    let leaders = match scoreboard.verdict() {
        Verdict::NoContest => return Line::blank(),
        Verdict::UnequalTurns => return view.line(Message::UnequalTurns),
        Verdict::Leaders(sides) => sides,
    };
    let teams = &view
        .presentation
        .locale
        .listed(leaders.iter().map(|&side| &names[side]));
    let message = match leaders[..] {
        [_] => Message::TeamWins { team: teams },
        _ => Message::TeamsDraw { teams },
    };
    view.line(message).styled(view.theme.accent)
}
