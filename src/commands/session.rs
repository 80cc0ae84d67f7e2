//! Playing: what the command line asks for, and then whatever is chosen from the menu.

use anyhow::Result;

use super::words::OpenLists;
use super::{menu, solve};
use crate::cli::settings::Activity;
use crate::cli::{GameSettings, Plan};
use crate::history::Totals;
use crate::modes::{self, Sitting};
use crate::ui::view::View;
use crate::ui::{Ending, Home, Next, Reply, Ui};

/// Returns the score of the last round, if that was finished. The choices of the
/// menu start from the `home` settings.
pub fn run(first: Activity, home: &GameSettings, ui: &mut Ui) -> Result<Option<u32>> {
    let home = &home.for_menu(ui.view.presentation.locale.0);
    let mut session = Session::default();
    let mut activity = first;
    let mut way_back = Home::Shell;
    loop {
        let ending = session.start(&activity, ui)?;
        match (ui.conclude(&ending, way_back)?, way_back) {
            (Next::Quit, _) | (Next::On | Next::Back, Home::Shell) => break,
            _ => way_back = Home::Menu,
        }
        let Reply::Given(words) = session.lists.get(&home.words_in_play(), ui)? else {
            break;
        };
        activity = match menu::choose(home, words, ui)? {
            Reply::Given(chosen) => chosen,
            Reply::Left(Next::Quit) => break,
            // Playing on is going back to the game that was left for the menu.
            Reply::Left(_) if ending.next == Next::Menu => activity,
            Reply::Left(_) if home.plan == Plan::Classic => Activity::Game(home.clone()),
            Reply::Left(_) => Activity::Game(home.for_plan(Plan::Classic)),
        };
    }
    Ok(session.last_score)
}

/// What outlasts a visit to the menu.
#[derive(Default)]
struct Session {
    lists: OpenLists,
    /// The rounds of the classic game.
    tally: Totals,
    last_score: Option<u32>,
}

impl Session {
    fn start(&mut self, activity: &Activity, ui: &mut Ui) -> Result<Ending> {
        match activity {
            Activity::Game(settings) => self.play(settings, ui),
            Activity::SetChallenge => modes::challenge::set(ui),
            Activity::Solve(settings) => solve::dialogue(settings, ui),
        }
    }

    fn play(&mut self, settings: &GameSettings, ui: &mut Ui) -> Result<Ending> {
        let words = match self.lists.get(&settings.words_in_play(), ui)? {
            Reply::Given(words) => words,
            Reply::Left(next) => return Ok(Ending::bare(next)),
        };
        let mut sitting = Sitting::open(settings, words)?;
        let view = View::new(
            ui.view.presentation,
            words.list.theme.clone(),
            settings.input_mode(),
        );
        ui.begin(match modes::name(settings) {
            Some(name) => view.for_game(name),
            None => view,
        });
        let ending = modes::run(&mut sitting, &mut self.tally, ui);
        // Whatever went wrong, the finished rounds are saved first.
        self.last_score = sitting.close(ui)?;
        ending
    }
}
