//! The days in a row on which the daily word was won.

use std::collections::BTreeSet;

use jiff::civil::Date;

use super::calendar::{Calendar, days_in_a_row};
use super::mode::Mode;
use super::round::Round;

#[derive(Clone, Copy, Debug)]
pub struct DailyStreak {
    /// Today's word may be still to come, but once it is lost the streak is over.
    pub current: usize,
    pub best: usize,
}

impl DailyStreak {
    /// Only a word that was played on its own date counts.
    pub fn of<'a>(rounds: impl IntoIterator<Item = &'a Round>, calendar: &Calendar) -> Self {
        let (mut won, mut lost) = (BTreeSet::new(), BTreeSet::new());
        for round in rounds {
            if let Mode::Daily(date) = round.mode
                && calendar.day_of(round.time) == date
            {
                let days = if round.is_missed() {
                    &mut lost
                } else {
                    &mut won
                };
                days.insert(date);
            }
        }
        let today = calendar.today();
        let is_over = lost.contains(&today) && !won.contains(&today);
        let days: Vec<Date> = won.iter().copied().collect();
        let runs = days.chunk_by(|day, next| day.tomorrow().is_ok_and(|day| day == *next));
        Self {
            current: if is_over {
                0
            } else {
                days_in_a_row(&won, today)
            },
            best: runs.map(<[Date]>::len).max().unwrap_or(0),
        }
    }
}
