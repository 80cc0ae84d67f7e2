//! A word for a friend: setting one, and playing one.

use std::io::{BufRead, Write};

use anyhow::Result;

use super::sitting::{Deal, Sitting};
use super::two_players::ask_for_puzzle;
use crate::ui::message::Message;
use crate::ui::view::View;
use crate::ui::{Ending, Presentation, Ui};
use crate::words::{Puzzle, challenge};

/// So much of its code tells the sender which challenge a result is for.
const NAME_CHARS: usize = 6;

/// Asks for a secret and a hint, and prints the command that plays them.
pub fn set(
    presentation: Presentation,
    input: &mut dyn BufRead,
    output: &mut dyn Write,
) -> Result<Ending> {
    let mut ui = Ui::open(View::without_theme(presentation), input, output)?;
    let Some(puzzle) = ask_for_puzzle(&mut ui, Message::SetChallenge, Message::GotChallenge)?
    else {
        return Ok(Ending::Left);
    };
    ui.tell(Message::SendChallenge)?;
    drop(ui);
    // It is not wrapped to the window, so that it can be copied in one piece.
    writeln!(output, "hangman --challenge {}", challenge::encode(&puzzle))?;
    Ok(Ending::Finished)
}

pub fn play(sitting: &mut Sitting, puzzle: &Puzzle) -> Result<()> {
    let heading = vec![sitting.ui.view.say(Message::FromAFriend)];
    sitting.play(Deal::Set(puzzle.clone()), heading)?;
    if let Some(round) = sitting.rounds.last() {
        let name = format!("hangman {}", &challenge::encode(puzzle)[..NAME_CHARS]);
        let lines = sitting
            .ui
            .view
            .share_round(&name, round, &sitting.shared_flags(round));
        sitting.ui.summarise(&lines)?;
    }
    Ok(())
}
