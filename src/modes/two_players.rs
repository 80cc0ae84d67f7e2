//! Two people taking turns to set a word and to guess it.

use super::ending::Ending;
use super::scoreboard::{Placing, Scoreboard};
use super::sitting::Sitting;
use crate::game::answer::{MAX_ANSWER_CHARS, check_answer};
use crate::text::clean;
use crate::ui::line::Line;
use crate::ui::message::Message;
use crate::ui::{Body, Page, Question, Stop, Typing, Ui};
use crate::words::Puzzle;

/// The player that each side of the scoreboard is. Player 1 sets first, so 2 guesses first.
const PLAYERS: [usize; 2] = [2, 1];

pub fn run(sitting: &mut Sitting, ui: &mut Ui) -> Ending {
    let end = take_turns(sitting, ui);
    let mut summary = Vec::from_iter(verdict(sitting));
    // Elsewhere the scores are still in sight.
    if ui.view.has_screen() && !summary.is_empty() {
        summary.insert(0, Line::text(standing(sitting)));
    }
    Ending::new(end, summary)
}

fn take_turns(sitting: &mut Sitting, ui: &mut Ui) -> Result<(), Stop> {
    loop {
        let turn = scoreboard(sitting).turn();
        let (guesser, setter) = (&PLAYERS[turn], &PLAYERS[1 - turn]);
        let request = Message::SetSecret { setter, guesser };
        let page = sitting.page(Body::Text(Vec::new()));
        let puzzle = ask_for_puzzle(page, request, Message::GotSecret { guesser }, ui)?;

        let mut next = sitting.round_set_as(puzzle);
        next.header.progress = ui.view.say(Message::ToGuess { guesser });
        if !sitting.rounds.is_empty() {
            next.header.standing = standing(sitting);
        }
        let mut page = sitting.play(next, ui)?.page;
        page.header.standing = standing(sitting);
        page.news.push(Line::text(standing(sitting)));
        if sitting.settings.max_rounds() == Some(sitting.rounds.len()) {
            return ui.show_and_wait(&page);
        }
        ui.offer(&page, Message::SwapOver)?;
    }
}

fn scoreboard<'a>(sitting: &'a Sitting) -> Scoreboard<'a> {
    Scoreboard {
        rounds: &sitting.rounds,
        sides: PLAYERS.len(),
    }
}

fn standing(sitting: &Sitting) -> String {
    sitting.view.say(Message::Standing {
        first: &scoreboard(sitting).score(1),
        second: &scoreboard(sitting).score(0),
    })
}

fn verdict(sitting: &Sitting) -> Option<Line> {
    let (scoreboard, view) = (scoreboard(sitting), sitting.view);
    Some(match scoreboard.placing() {
        Placing::NotBegun => return None,
        Placing::UnequalTurns => view.line(Message::UnequalTurns),
        Placing::Leaders(sides) => match sides[..] {
            [side] => view.line(Message::Winner {
                player: &PLAYERS[side],
                high: &scoreboard.score(side),
                low: &scoreboard.score(1 - side),
            }),
            _ => view.line(Message::Draw {
                score: &scoreboard.score(0),
            }),
        },
    })
}

/// On the `page`, says the `request` and asks for a secret, and then says the `thanks` and
/// asks for its hint. A script needs neither sentence.
pub fn ask_for_puzzle(
    mut page: Page,
    request: Message,
    thanks: Message,
    ui: &mut Ui,
) -> Result<Puzzle, Stop> {
    let view = ui.view;
    let saying = |sentence| {
        Body::Text(Vec::from_iter(
            view.has_person().then(|| view.line(sentence)),
        ))
    };
    page.body = saying(request);
    let question = Question::new(Message::SecretPrompt, Typing::Secret, view);
    let secret = ui.ask_until(&page, &question, |response| {
        let secret = clean(&response.into_line()?).into_owned();
        let most = &MAX_ANSWER_CHARS;
        check_answer(&secret).map_err(|_| view.say(Message::BadSecret { most }))?;
        Ok(secret)
    })?;
    page.preface.clear();
    page.body = saying(thanks);
    let hint = ui.ask(
        &page,
        &Question::new(Message::HintPrompt, Typing::Line, view),
    )?;
    Ok(Puzzle::new(&secret, &clean(&hint), ""))
}
