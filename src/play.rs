//! The one round loop, where a [`Game`], a [`Gallows`] and the input meet.

use std::io::{self, BufRead, Write};

use crate::gallows::Gallows;
use crate::game::Game;
use crate::referee::{Feedback, Referee, Setup};
use crate::ui::view::{Board, Heading, Scene};
use crate::ui::{Next, Presentation, Ui};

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
    let mut ui = Ui::new(Presentation::default(), &mut input, &mut output);
    let mut referee = Referee::new(game.clone(), Setup::bare(game.answer()));
    let scene = Scene {
        gallows,
        full_tries: game.tries(),
        heading: &Heading::default(),
    };
    let played = play_round(&mut referee, scene, &mut ui);
    game.clone_from(referee.game());
    played?;
    Ok(game.score())
}

/// Plays until the game is over or the player leaves, and returns where they go next.
/// The `ui` reads the injected input: a person's keyboard, a pipe or a test's bytes.
pub(crate) fn play_round(referee: &mut Referee, scene: Scene, ui: &mut Ui) -> io::Result<Next> {
    let mut feedback = Feedback::Start;
    let mut next = Next::On;
    while !referee.has_ended() {
        let board = Board::new(referee, scene, &feedback);
        ui.show_board(&board)?;
        let command = ui.read_command(&board)?;
        next = Next::after(&command);
        feedback = ui.view.thinking(|| referee.play(command));
    }
    ui.show_result(&Board::new(referee, scene, &feedback))?;
    Ok(next)
}
