//! Teams taking turns on the words of a list, a round each.

use anyhow::Result;

use super::classic::fresh_deck;
use super::scoreboard::{Scoreboard, Verdict};
use super::sitting::{Deal, Sitting};
use crate::cli::Rounds;
use crate::ui::line::{Line, NBSP};
use crate::ui::message::Message;
use crate::ui::view::View;

pub fn run(sitting: &mut Sitting) -> Result<()> {
    let names = &sitting.settings.teams;
    let count = match sitting.settings.rounds {
        // Words that would make the turns unequal are left over.
        Some(Rounds::All) => Some((sitting.words.ids.len() / names.len()).max(1) * names.len()),
        _ => sitting.settings.max_rounds(),
    };
    let history = sitting.history_if_any();
    let mut deck = fresh_deck(sitting, history)?;
    sitting.scoreboard = Scoreboard::new(names.len());
    if let Some(count) = count
        && count.is_multiple_of(names.len())
    {
        let count = &(count / names.len());
        sitting
            .ui
            .summarise(&[sitting.ui.view.line(Message::TeamTurns { count })])?;
    }
    loop {
        let scoreboard = &sitting.scoreboard;
        let team = &names[scoreboard.turn()];
        let mut turn = sitting.ui.view.say(Message::TeamTurn { team });
        if let Some(count) = count {
            turn += &format!(" ({}/{count})", scoreboard.rounds() + 1);
        }
        let heading = vec![turn, scores(names, scoreboard)];
        let game = sitting.play(Deal::Card(deck.deal()), heading)?;
        if game.is_none() || !sitting.goes_on(count, Message::NextWord)? {
            break;
        }
    }
    let scores = Line::text(scores(names, &sitting.scoreboard));
    let verdict = verdict(names, &sitting.scoreboard, &sitting.ui.view);
    Ok(sitting.ui.summarise(&[Line::blank(), scores, verdict])?)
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
