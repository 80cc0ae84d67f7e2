//! Two people taking turns to set a word and to guess it.

use std::io;

use anyhow::Result;

use super::scoreboard::{Scoreboard, Verdict};
use super::sitting::{Deal, RoundSpec, Sitting};
use crate::game::answer::{MAX_ANSWER_CHARS, check_answer};
use crate::history::Mode;
use crate::text::clean;
use crate::ui::console::InputKind;
use crate::ui::line::Line;
use crate::ui::message::Message;
use crate::ui::view::{Heading, View};
use crate::ui::{Ending, Next, Reply, Ui};
use crate::words::Puzzle;

/// The player that each side of the scoreboard is. Player 1 sets first, so 2 guesses first.
const PLAYERS: [usize; 2] = [2, 1];

pub fn run(sitting: &mut Sitting, ui: &mut Ui) -> Result<Ending> {
    let mut scoreboard = Scoreboard::new(PLAYERS.len());
    let next = loop {
        let turn = scoreboard.turn();
        let (guesser, setter) = (&PLAYERS[turn], &PLAYERS[1 - turn]);
        let request = Message::SetSecret { setter, guesser };
        let puzzle = match ask_for_puzzle(ui, request, Message::GotSecret { guesser })? {
            Reply::Given(puzzle) => puzzle,
            Reply::Left(next) => break next,
        };
        let mut heading = Heading::of(ui.view.say(Message::ToGuess { guesser }));
        if scoreboard.rounds() > 0 {
            heading.standing = ui.view.say(standing(&scoreboard));
        }
        let spec = RoundSpec::new(Deal::Set(puzzle), Mode::TwoPlayers, heading);
        let played = sitting.play(spec, ui)?;
        if let Some(round) = played.round() {
            scoreboard.add(round);
            let standing = ui.view.line(standing(&scoreboard));
            ui.restate(&standing.text)?;
            ui.remark(standing)?;
        }
        if sitting.settings.max_rounds() == Some(scoreboard.rounds()) {
            break played.next();
        }
        match played.then_offer(Message::SwapOver, ui)? {
            Next::On => {}
            left => break left,
        }
    };
    let summary = Vec::from_iter(verdict(&scoreboard, &ui.view));
    Ok(Ending { next, summary })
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

/// Says the `request` and asks for a secret, then says the `thanks` and asks for its hint.
pub fn ask_for_puzzle(ui: &mut Ui, request: Message, thanks: Message) -> io::Result<Reply<Puzzle>> {
    ui.instruct(request)?;
    let secret = loop {
        match ui.ask(Message::SecretPrompt, InputKind::Secret)? {
            Reply::Given(line) if check_answer(&clean(&line)).is_ok() => break line,
            Reply::Given(_) => ui.complain(ui.view.say(Message::BadSecret {
                most: &MAX_ANSWER_CHARS,
            }))?,
            Reply::Left(next) => return Ok(Reply::Left(next)),
        }
    };
    ui.instruct(thanks)?;
    let reply = ui.ask(Message::HintPrompt, InputKind::Line)?;
    Ok(reply.map(|hint| Puzzle::new(&clean(&secret), &clean(&hint), "")))
}
