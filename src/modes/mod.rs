//! The ways to play, and the loop that leads from one to the next through the menu.
//!
//! Each way to play is a function that asks a [`Sitting`] for rounds.

mod challenge;
mod classic;
mod daily;
mod dictation;
mod drill;
mod ending;
mod lesson;
mod marks;
mod menu;
mod practice;
mod recorder;
mod scoreboard;
mod share;
mod sitting;
pub mod solve;
mod spelling;
mod survival;
mod teams;
mod two_players;

use anyhow::Result;

use crate::history::Rules;
use crate::opening::OpenLists;
use crate::plan::{Activity, GameSettings, Plan};
use crate::ui::{Stop, Ui};
use ending::{Ending, ExitLines};
use sitting::Sitting;

/// Plays the `first` activity, and then whatever is chosen from the menu, whose choices
/// start from the `home` settings. Returns the score of the last round, if that was finished.
pub fn run(first: Activity, home: &GameSettings, ui: &mut Ui) -> Result<Option<u32>> {
    let mut session = Session::default();
    let mut activity = first;
    let mut end = session.add_menu(home, ui);
    while end.is_ok() {
        let ending = match &activity {
            Activity::Game(settings) => session.play(settings, ui),
            Activity::SetChallenge => challenge::set(ui),
            Activity::Solve(settings) => solve::run(settings, ui),
        };
        end = session.next_after(ending, ui).map(|next| activity = next);
    }
    let written = ui.leave_screen(&session.exit_lines.into_lines());
    end.or_else(Stop::into_result)?;
    written?;
    Ok(session.last_score)
}

/// What outlasts a sitting.
#[derive(Default)]
struct Session {
    lists: OpenLists,
    classic: classic::Score,
    last_score: Option<u32>,
    exit_lines: ExitLines,
    /// Once a game has been chosen from the menu, the end of one leads back there.
    returns_to_menu: bool,
}

impl Session {
    fn add_menu(&mut self, home: &GameSettings, ui: &mut Ui) -> Result<(), Stop> {
        if ui.view.has_person() {
            let home = home.for_menu(ui.view.locale.0);
            let words = self.lists.get(&home.words_in_play(), ui)?;
            ui.add_menu(Box::new(move |waiting, ui| {
                menu::run(waiting, &home, &words, ui)
            }));
        }
        Ok(())
    }

    /// Shows how an activity ended, and returns the next. The error says why there is none.
    fn next_after(&mut self, ending: Result<Ending, Stop>, ui: &mut Ui) -> Result<Activity, Stop> {
        let mut ending = ending.unwrap_or_else(Ending::stopped);
        self.exit_lines.add(&ending);
        let end = if self.returns_to_menu {
            ending.stop.take_if(|stop| matches!(stop, Stop::Declined));
            ending.show(ui).and_then(|()| ui.open_menu(None))
        } else {
            ending.show(ui)
        };
        match end {
            Ok(()) => Err(Stop::Quit),
            Err(Stop::FollowUp(activity)) => Ok(*activity),
            Err(Stop::GoTo(activity)) => {
                self.returns_to_menu = true;
                Ok(*activity)
            }
            Err(stop) => Err(stop),
        }
    }

    /// Plays as the `settings` say, until the words run out or the player has had enough.
    fn play(&mut self, settings: &GameSettings, ui: &mut Ui) -> Result<Ending, Stop> {
        let words = if settings.is_test() && settings.has_person {
            self.lists.get_for_a_pupil(&settings.words_in_play(), ui)?
        } else {
            self.lists.get(&settings.words_in_play(), ui)?
        };
        let (gallows, tries) = sitting::figure_and_tries(settings, &words)?;
        let mut sitting = Sitting::open(settings, &words, &gallows, tries, ui.view)?;
        sitting.preface = self.lists.take_introductions();
        sitting.greet(ui)?;
        spelling::begin(&mut sitting);

        let sitting = &mut sitting;
        let ending = match &settings.plan {
            Plan::Secret(_) if settings.rules == Rules::Spelling => {
                Ok(spelling::run_open_ended(sitting, ui))
            }
            Plan::Classic | Plan::Secret(_) => {
                let end = classic::run(sitting, &mut self.classic, ui);
                Ok(Ending::new(end, self.classic.summary(sitting)))
            }
            Plan::Challenge(puzzle) => challenge::play(sitting, puzzle, ui),
            Plan::TwoPlayers => Ok(two_players::run(sitting, ui)),
            Plan::Teams(names) => Ok(teams::run(sitting, names, ui)),
            Plan::Survival => survival::run(sitting, ui),
            Plan::Daily(date) => daily::run(sitting, *date, ui),
            Plan::WholeList => drill::run_whole_list(sitting, ui),
            Plan::Review => drill::run_review(sitting, ui),
            Plan::Practice => practice::run(sitting, ui),
            Plan::SpellingTest => spelling::run_test(sitting, ui),
            Plan::Dictation => Ok(dictation::run(sitting, ui)),
        };
        self.last_score = sitting.last_score();
        Ok(Ending {
            last_round: sitting.exit_lines(),
            header: sitting.header(),
            recorder: Some(sitting.recorder.clone()),
            ..ending.unwrap_or_else(Ending::stopped)
        })
    }
}
