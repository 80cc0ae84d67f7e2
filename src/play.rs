//! The one round loop, where a [`Game`], a [`Gallows`] and the input meet.

use std::io::{self, BufRead, Write};

use crate::gallows::Gallows;
use crate::game::Game;
use crate::history::{Mode, Rules};
use crate::referee::{Board, Clues, Command, Feedback, Playable, Referee};
use crate::ui::{Scene, Stop, Ui, View};

/// Shows the board, reads a command and plays it, until the round ends. Returns the last
/// board, which is for the caller to show. If the player leaves first, the error says how.
///
/// `before_showing` is given each earlier board, so that a lost try can be recorded at once.
pub(crate) fn play_round(
    round: &mut dyn Playable,
    scene: &Scene,
    ui: &mut Ui,
    mut before_showing: impl FnMut(&Board),
) -> Result<Board, Stop> {
    let mut board = round.board(Feedback::Start);
    while board.end.is_none() {
        before_showing(&board);
        let command = ui.ask_for_command(scene, &board)?;
        let thinking = (board.rules == Rules::Evil).then(|| ui.view.thinking());
        let feedback = round.play(command);
        drop(thinking);
        board = round.board(feedback);
    }
    Ok(board)
}

/// The last board of a round that the player has left.
pub(crate) fn leave_round(round: &mut dyn Playable) -> Board {
    let feedback = round.play(Command::Quit);
    round.board(feedback)
}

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
    let mut ui = Ui::new(View::default(), &mut input, &mut output);
    let scene = Scene::new(gallows, game.tries());
    let mut referee = Referee::new(game.clone(), Clues::none(game.answer()), Mode::Secret, "");
    let played = play_round(&mut referee, &scene, &mut ui, |_| {});
    game.clone_from(referee.game());
    match played {
        Ok(board) => ui.show(&scene.page(board))?,
        Err(Stop::Failed(error)) => return Err(error.downcast().unwrap_or_else(io::Error::other)),
        Err(stop) => ui.show_abandoned(&scene.page(leave_round(&mut referee)), &stop)?,
    }
    Ok(game.score())
}
