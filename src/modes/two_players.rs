//! Two people taking turns to set a word and to guess it.

use std::io;

use anyhow::Result;

use super::scoreboard::{Scoreboard, Verdict};
use super::sitting::{Deal, Sitting};
use crate::game::answer::{MAX_ANSWER_CHARS, check_answer};
use crate::text::clean;
use crate::ui::Ui;
use crate::ui::console::InputKind;
use crate::ui::line::{Line, Priority};
use crate::ui::message::Message;
use crate::ui::view::View;
use crate::words::Puzzle;

/// The player that each side of the scoreboard is. Player 1 sets first, so 2 guesses first.
const PLAYERS: [usize; 2] = [2, 1];

pub fn run(sitting: &mut Sitting) -> Result<()> {
    sitting.scoreboard = Scoreboard::new(PLAYERS.len());
    loop {
        let turn = sitting.scoreboard.turn();
        let (guesser, setter) = (&PLAYERS[turn], &PLAYERS[1 - turn]);
        let request = Message::SetSecret { setter, guesser };
        let thanks = Message::GotSecret { guesser };
        let Some(puzzle) = ask_for_puzzle(&mut sitting.ui, request, thanks)? else {
            break;
        };
        let mut heading = vec![sitting.ui.view.say(Message::ToGuess { guesser })];
        if sitting.scoreboard.rounds() > 0 {
            heading.push(sitting.ui.view.say(standing(&sitting.scoreboard)));
        }
        if sitting.play(Deal::Set(puzzle), heading)?.is_none() {
            break;
        }
        sitting
            .ui
            .remark(standing(&sitting.scoreboard), Priority::Feedback)?;
        if !sitting.goes_on(sitting.settings.max_rounds(), Message::SwapOver)? {
            break;
        }
    }
    let verdict = verdict(&sitting.scoreboard, &sitting.ui.view);
    Ok(sitting.ui.summarise(verdict.as_slice())?)
}

fn standing(scoreboard: &Scoreboard) -> Message<'_> {
    Message::Standing {
        first: scoreboard.score(1),
        second: scoreboard.score(0),
    }
}

fn verdict(scoreboard: &Scoreboard, view: &View) -> Option<Line> {
    let message = match scoreboard.verdict() {
        Verdict::NoContest => return None,
        Verdict::UnequalTurns => Message::UnequalTurns,
        Verdict::Leaders(sides) => match sides[..] {
            [side] => Message::Winner {
                player: &PLAYERS[side],
                high: scoreboard.score(side),
                low: scoreboard.score(1 - side),
            },
            _ => Message::Draw {
                score: scoreboard.score(0),
            },
        },
    };
    Some(view.line(message))
}

/// Gets a secret after the `request`, and its hint after the `thanks`. `None` if
/// the setter leaves instead.
pub fn ask_for_puzzle(
    ui: &mut Ui,
    request: Message,
    thanks: Message,
) -> io::Result<Option<Puzzle>> {
    ui.instruct(request)?;
    let Some(answer) = ask_for_secret(ui)? else {
        return Ok(None);
    };
    ui.instruct(thanks)?;
    let hint = ui.ask(Message::HintPrompt, InputKind::Line)?;
    Ok(hint.map(|hint| Puzzle::new(&answer, &clean(&hint), "")))
}

fn ask_for_secret(ui: &mut Ui) -> io::Result<Option<String>> {
    while let Some(line) = ui.ask(Message::SecretPrompt, InputKind::Secret)? {
        let secret = clean(&line);
        if check_answer(&secret).is_ok() {
            return Ok(Some(secret.into_owned()));
        }
        ui.tell(Message::BadSecret {
            most: &MAX_ANSWER_CHARS,
        })?;
    }
    Ok(None)
}
