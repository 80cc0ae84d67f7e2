//! Playing: what the command line asks for, and then whatever is chosen from the menu.

use anyhow::Result;

use super::menu::{self, Choice};
use super::solve;
use super::words::{self, OpenLists};
use crate::cli::settings::Activity;
use crate::cli::{GameSettings, Plan};
use crate::history::Totals;
use crate::modes::{self, Sitting};
use crate::ui::message::Message;
use crate::ui::{Ending, Next, Reply, Ui};
use crate::words::theme::Theme;

/// Returns the score of the last round, if that was finished. The choices of the
/// menu start from the `home` settings.
pub fn run(first: Activity, home: &GameSettings, ui: &mut Ui) -> Result<Option<u32>> {
    let mut session = Session::default();
    let mut activity = first;
    let mut has_seen_menu = false;
    loop {
        let ending = session.start(&activity, ui)?;
        ui.summarise(&ending.summary)?;
        let next = match ending.next {
            Next::On if has_seen_menu => ui.offer(Message::BackToMenu)?,
            next => next,
        };
        if next == Next::Quit || (next != Next::Menu && !has_seen_menu) {
            return Ok(session.last_score);
        }
        has_seen_menu = true;
        ui.set_theme(&Theme::default(), None);
        activity = match menu::choose(home, ui)? {
            Choice::Start(chosen) => *chosen,
            Choice::PlayOn if ending.next == Next::Menu => activity,
            Choice::PlayOn if home.plan == Plan::Classic => Activity::Game(home.clone()),
            Choice::PlayOn => Activity::Game(home.for_plan(Plan::Classic)),
            Choice::Quit => return Ok(session.last_score),
        };
    }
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
        let words = match self.lists.get(&settings.words, ui)? {
            Reply::Given(words) => words,
            Reply::Left(next) => return Ok(Ending::bare(next)),
        };
        let mut sitting = Sitting::open(settings, words)?;
        ui.set_theme(&words.list.theme, settings.input_mode());
        ui.give_notices(&words::notices(words))?;
        let ending = modes::run(&mut sitting, &mut self.tally, ui);
        // Whatever went wrong, the finished rounds are saved first.
        self.last_score = sitting.close(ui)?;
        ending
    }
}
