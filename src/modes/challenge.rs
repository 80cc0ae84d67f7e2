//! A word for a friend: setting one, and playing one.

use super::ending::Ending;
use super::share;
use super::sitting::Sitting;
use super::two_players::ask_for_puzzle;
use crate::plan::Activity;
use crate::ui::line::{Line, STRONG};
use crate::ui::message::Message;
use crate::ui::{Body, Page, Stop, Ui};
use crate::words::{Puzzle, challenge};

/// A result is named by the start of its code, which tells the sender what it is for.
const NAME_CHARS: usize = 6;

/// Asks for a secret and a hint, and gives the command that plays them.
pub fn set(ui: &mut Ui) -> Result<Ending, Stop> {
    let page = Page::new(ui.view.say(Message::MenuChallenge), Body::Text(Vec::new()));
    let header = page.header.clone();
    let puzzle = ask_for_puzzle(page, Message::SetChallenge, Message::GotChallenge, ui)?;
    let command = format!("hangman --challenge {}", challenge::encode(&puzzle));
    let mut summary = vec![Line::text(command).styled(STRONG).unbroken()];
    // A script gets only the command on stdout.
    let advice = ui.view.line(Message::SendChallenge);
    if ui.view.has_person() {
        summary.splice(..0, [advice, Line::blank()]);
    } else {
        ui.warn(&advice.text);
    }
    Ok(Ending {
        header,
        ..Ending::new(Ok(()), summary)
    })
}

pub fn play(sitting: &mut Sitting, puzzle: &Puzzle, ui: &mut Ui) -> Result<Ending, Stop> {
    let mut next = sitting.round_set_as(puzzle.clone());
    next.header.title = ui.view.say(Message::FromAFriend);
    let played = sitting.play(next, ui);
    let mut summary = Vec::new();
    if let Some(round) = sitting.rounds.last() {
        let name = format!("hangman {}", &challenge::encode(puzzle)[..NAME_CHARS]);
        summary.push(
            ui.view
                .share_round(&name, round, &share::flags_of(round, sitting.settings)),
        );
    }
    let mut page = match played {
        Ok(finished) if sitting.settings.has_person => finished.page,
        Ok(finished) => return Ok(Ending::new(ui.show_and_wait(&finished.page), summary)),
        Err(stop) => return Ok(Ending::new(Err(stop), summary)),
    };
    page.news.extend_from_slice(&summary);
    let stop = ui.offer(&page, Message::SendBack).err();
    Ok(Ending {
        stop: Some(stop.unwrap_or(Stop::FollowUp(Box::new(Activity::SetChallenge)))),
        seen: summary.clone(),
        summary,
        ..Ending::default()
    })
}
