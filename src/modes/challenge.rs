//! A word for a friend: setting one, and playing one.

use anyhow::Result;

use super::share;
use super::sitting::{Deal, RoundSpec, Sitting};
use super::two_players::ask_for_puzzle;
use crate::history::Mode;
use crate::ui::line::{Line, STRONG};
use crate::ui::message::Message;
use crate::ui::view::{Heading, View};
use crate::ui::{Ending, Next, Reply, Ui};
use crate::words::{Puzzle, challenge};

/// A result is named by so much of its code, which tells the sender what it is for.
const NAME_CHARS: usize = 6;

/// Asks for a secret and a hint, and gives the command that plays them.
pub fn set(ui: &mut Ui) -> Result<Ending> {
    ui.begin(View::without_theme(ui.view.presentation).for_game(Message::MenuChallenge));
    let puzzle = match ask_for_puzzle(ui, Message::SetChallenge, Message::GotChallenge)? {
        Reply::Given(puzzle) => puzzle,
        Reply::Left(next) => return Ok(Ending::bare(next)),
    };
    let command = format!("hangman --challenge {}", challenge::encode(&puzzle));
    let mut summary = vec![Line::text(command).styled(STRONG).unbroken()];
    // A script gets only the command on stdout.
    let advice = ui.view.line(Message::SendChallenge);
    if ui.view.presentation.has_person() {
        summary.splice(..0, [advice, Line::blank()]);
    } else {
        ui.warn(&advice.text)?;
    }
    Ok(Ending {
        next: Next::On,
        summary,
    })
}

pub fn play(sitting: &mut Sitting, puzzle: &Puzzle, ui: &mut Ui) -> Result<Ending> {
    let heading = Heading::titled(ui.view.say(Message::FromAFriend));
    let spec = RoundSpec::new(Deal::Set(puzzle.clone()), Mode::Challenge, heading);
    let played = sitting.play(spec, ui)?;
    let mut ending = Ending::bare(played.next());
    if let Some(round) = played.round() {
        let name = format!("hangman {}", &challenge::encode(puzzle)[..NAME_CHARS]);
        let flags = share::flags_of(round, sitting.settings);
        ending.summary = ui.view.share_round(&name, round, &flags);
    }
    if ending.next == Next::On && sitting.settings.is_open_ended {
        ending.next = ui.offer_after(ending.summary.clone(), Message::SendBack)?;
        if ending.next == Next::On {
            return set(ui);
        }
    }
    Ok(ending)
}
