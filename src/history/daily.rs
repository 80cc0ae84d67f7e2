//! How each day's word went, and the days in a row on which it was won.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;

use super::calendar::{Calendar, days_in_a_row};
use super::mode::Mode;
use super::round::Round;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Day {
    Won,
    Lost,
    /// It was won, but not on its own date.
    CaughtUp,
    Missed,
}

/// The daily word that counts for each date: of those from any list, the first that
/// was played on that date, or else the first that was played at all.
pub struct DailyLog {
    pub today: Date,
    /// How each went, and its score.
    days: BTreeMap<Date, (Day, u32)>,
}

impl DailyLog {
    /// The `rounds` must be oldest first.
    pub fn of(rounds: &[Round], calendar: &Calendar) -> Self {
        let (mut on_time, mut days) = (BTreeMap::new(), BTreeMap::new());
        for round in rounds {
            let Mode::Daily(date) = round.mode else {
                continue;
            };
            let (log, if_won) = match calendar.day_of(round.time) == date {
                true => (&mut on_time, Day::Won),
                false => (&mut days, Day::CaughtUp),
            };
            let result = if round.is_missed() {
                (Day::Lost, 0)
            } else {
                (if_won, round.score)
            };
            log.entry(date).or_insert(result);
        }
        let today = calendar.today();
        // A word that was played early is still to be played on its day.
        days.retain(|&date, _| date < today);
        days.extend(on_time);
        Self { today, days }
    }

    /// `None` while the word of `date` is still to come.
    pub fn day(&self, date: Date) -> Option<Day> {
        match self.days.get(&date) {
            Some(&(day, _)) => Some(day),
            None => (date < self.today).then_some(Day::Missed),
        }
    }

    /// How many words had each score, from the highest. The highest has any above it too.
    pub fn score_counts(&self) -> Vec<(u32, usize)> {
        const TOP_SCORE: u32 = 6;
        let scores = || self.days.values().map(|&(_, score)| score.min(TOP_SCORE));
        let count = |score| scores().filter(|&other| other == score).count();
        let all = (0..=TOP_SCORE).rev();
        all.map(|score| (score, count(score))).collect()
    }

    /// Today's word may be still to come, but once it is lost the streak is over.
    pub fn streak(&self) -> usize {
        match self.day(self.today) {
            Some(Day::Lost) => 0,
            _ => self.streak_before_any_loss(),
        }
    }

    /// The streak, or what it was until today's word was lost.
    pub fn streak_before_any_loss(&self) -> usize {
        days_in_a_row(&self.days_won(), self.today)
    }

    pub fn best_streak(&self) -> usize {
        let days = Vec::from_iter(self.days_won());
        let runs = days.chunk_by(|day, next| day.tomorrow().is_ok_and(|day| day == *next));
        runs.map(<[Date]>::len).max().unwrap_or(0)
    }

    fn days_won(&self) -> BTreeSet<Date> {
        let won = self.days.iter().filter(|(_, (day, _))| *day == Day::Won);
        won.map(|(&date, _)| date).collect()
    }
}
