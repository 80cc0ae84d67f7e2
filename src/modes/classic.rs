//! Word after word, until the player has had enough.

use std::cmp::Ordering;

use super::scoreboard;
use super::sitting::{Finished, NextRound, Sitting};
use crate::history::{Climb, Level, Totals};
use crate::plan::Plan;
use crate::ui::line::Line;
use crate::ui::message::Message;
use crate::ui::page::GAP;
use crate::ui::{Header, Stop, Ui, View};
use crate::words::{Deck, Ladder};

/// How the classic game stands. It outlasts a visit to another game.
#[derive(Default)]
pub struct Score {
    tally: Totals,
    /// `None` until a game with levels has read it from the record.
    climb: Option<Climb>,
    /// The contests that each side has won, once there has been one.
    contests: Option<(usize, usize)>,
}

/// Where the words come from.
enum Dealer<'a> {
    Deck(Deck<'a>),
    Ladder(Ladder<'a>),
}

/// Plays rounds, and adds them to the `score`.
pub fn run(sitting: &mut Sitting, score: &mut Score, ui: &mut Ui) -> Result<(), Stop> {
    let count = sitting.settings.max_rounds();
    let mut dealer = new_dealer(sitting, score)?;
    for number in 1.. {
        let mut next = deal(sitting, &mut dealer, score)?;
        if let Some(count @ 2..) = &count {
            let number = &number;
            next.header.progress = ui.view.say(Message::WordOf { number, count });
        }
        score.fill_in(&mut next.header, sitting);

        let Finished { round, mut page } = sitting.play(next, ui)?;
        score.tally.add(&round);
        if let Some(contest) = &page.panel.contest {
            let (player, computer) = score.contests.get_or_insert_default();
            *player += usize::from(contest.player == Ordering::Greater);
            *computer += usize::from(contest.player == Ordering::Less);
        }
        if let (Some(level), Some(climb)) = (round.level, &mut score.climb) {
            climb.add(&round);
            page.news.extend(news_of_climb(level, *climb, ui.view));
        }
        score.fill_in(&mut page.header, sitting);
        if count == Some(number) {
            return ui.show_and_wait(&page);
        }
        ui.offer(&page, Message::PlayAgain)?;
    }
    Ok(())
}

fn new_dealer<'a>(sitting: &Sitting<'a>, score: &mut Score) -> Result<Dealer<'a>, Stop> {
    if !sitting.settings.has_levels() {
        return Ok(Dealer::Deck(sitting.deck()?));
    }
    let climb = score
        .climb
        .get_or_insert_with(|| Climb::of(sitting.earlier()));
    climb.move_to(sitting.settings.level.unwrap_or(climb.level));
    Ok(Dealer::Ladder(sitting.ladder(sitting.new_rng()?)))
}

fn deal<'a>(
    sitting: &Sitting<'a>,
    dealer: &mut Dealer<'a>,
    score: &Score,
) -> Result<NextRound<'a>, Stop> {
    let ladder = match (&sitting.settings.plan, dealer) {
        (Plan::Secret(puzzle), _) => return Ok(sitting.round_set_as(puzzle.clone())),
        (_, Dealer::Deck(deck)) => return Ok(sitting.round_on(deck.deal())),
        (_, Dealer::Ladder(ladder)) => ladder,
    };
    let level = score.climb.unwrap_or_default().level;
    loop {
        if let Some(dealt) = ladder.deal(level, sitting.earlier()) {
            let mut next = sitting.round_at(level, dealt);
            next.level = Some(level);
            return Ok(next);
        }
        // Every word has been played, so all of them come again.
        *ladder = sitting.ladder(sitting.new_rng()?);
    }
}

/// What a round at this `level` has done to the `climb`.
fn news_of_climb(level: Level, climb: Climb, view: View) -> Option<Line> {
    let next = &climb.level.above();
    Some(view.line(match climb.level.cmp(&level) {
        Ordering::Greater if climb.level == Level::TOP => Message::UpToTop {
            level: &climb.level,
        },
        Ordering::Greater => Message::LevelUp {
            level: &climb.level,
        },
        Ordering::Less => Message::LevelDown {
            level: &climb.level,
        },
        Ordering::Equal if climb.is_halfway && level < Level::TOP => {
            Message::OneMoreWin { level: next }
        }
        Ordering::Equal => return None,
    }))
}

impl Score {
    /// Puts the level or the tally in a `header`, and the count of contests after it.
    fn fill_in(&self, header: &mut Header, sitting: &Sitting) {
        let view = sitting.view;
        let mut parts = Vec::new();
        match self.climb {
            Some(climb) if sitting.settings.has_levels() => {
                header.title = view.say(Message::Level {
                    level: &climb.level,
                });
                header.climb = Some(climb);
                if climb.streak > 0 {
                    parts.push(view.labelled(Message::StreakLabel, climb.streak).plain());
                }
            }
            _ => parts.push(scoreboard::standing(sitting, &self.tally)),
        }
        if let Some((player, computer)) = &self.contests {
            parts.push(view.say(Message::Contests { player, computer }));
        }
        header.standing = parts.join(GAP);
    }

    /// The closing totals. A script gets none.
    pub fn summary(&self, sitting: &Sitting) -> Vec<Line> {
        if !sitting.settings.has_person {
            return Vec::new();
        }
        Vec::from_iter(scoreboard::summary(&self.tally, sitting.view))
    }
}
