//! The one round loop, where a [`Game`], a [`Gallows`] and the input meet.

use std::io::{self, BufRead, Write};

use crate::gallows::Gallows;
use crate::game::Game;
use crate::referee::{Feedback, Referee, Setup};
use crate::ui::Ui;
use crate::ui::view::{Board, View};

/// Plays one round, a guess to a line of `input`, and writes a board at the
/// start and after every line. Nothing past the end of the round is read.
///
/// Returns `Some(tries left)` for a win, `Some(0)` for a loss, and `None` if
/// the input ends or the player quits first.
///
/// ```
/// use hangman::{Gallows, Game, play};
///
/// let mut game = Game::new("otter", 6)?;
/// let score = play(&mut game, &Gallows::default(), &b"t\na\notter\n"[..], std::io::sink())?;
/// assert_eq!(score, Some(5));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If reading or writing fails, or one line of input passes a gigabyte.
pub fn play(
    game: &mut Game,
    gallows: &Gallows,
    mut input: impl BufRead,
    mut output: impl Write,
) -> io::Result<Option<u32>> {
    let mut ui = Ui::open(View::default(), &mut input, &mut output)?;
    let mut referee = Referee::new(game.clone(), Setup::bare(game.answer()));
    let score = play_round(&mut referee, gallows, &[], &mut ui);
    game.clone_from(referee.game());
    score
}

/// Plays until the game is over or the player leaves, and returns the score.
/// The `ui` reads the injected input: a person's keyboard, a pipe or a test's bytes.
pub(crate) fn play_round(
    referee: &mut Referee,
    gallows: &Gallows,
    heading: &[String],
    ui: &mut Ui,
) -> io::Result<Option<u32>> {
    let mut feedback = Feedback::Start;
    loop {
        let board = Board::new(referee, gallows, heading, &feedback);
        if referee.has_ended() {
            ui.show_result(&board)?;
            return Ok(referee.game().score());
        }
        ui.show_board(&board)?;
        let command = ui.read_command(&board)?;
        feedback = ui.view.thinking(|| referee.play(command));
    }
}
