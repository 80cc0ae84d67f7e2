//! Days, as the player's own clock counts them.

use std::collections::BTreeSet;

use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{Timestamp, ToSpan};

use super::round::Round;
use super::schedule::Schedule;
use super::times::now;

/// The practice day turns at this hour, so that a sitting past midnight is one day.
const PRACTICE_DAY_STARTS: i8 = 4;

pub struct Calendar {
    zone: TimeZone,
    /// Fixed at the start, so that a long sitting keeps to its day.
    now: Timestamp,
}

impl Calendar {
    /// In UTC if the system names no zone.
    pub fn local() -> Self {
        Self {
            zone: TimeZone::system(),
            now: now(),
        }
    }

    pub fn today(&self) -> Date {
        self.day_of(self.now)
    }

    /// Rounded up. A day on which the clocks change is not 24 hours long.
    pub fn minutes_to_midnight(&self) -> i64 {
        let midnight = self
            .today()
            .tomorrow()
            .and_then(|day| self.zone.to_timestamp(day.into()));
        midnight.map_or(0, |midnight| {
            (midnight.duration_since(self.now).as_secs() + 59) / 60
        })
    }

    pub fn practice_today(&self) -> Date {
        self.practice_day_of(self.now)
    }

    pub fn day_of(&self, time: Timestamp) -> Date {
        self.zone.to_datetime(time).date()
    }

    pub fn practice_day_of(&self, time: Timestamp) -> Date {
        let local = self.zone.to_datetime(time);
        if local.hour() < PRACTICE_DAY_STARTS {
            local.date().yesterday().unwrap_or(Date::MIN)
        } else {
            local.date()
        }
    }

    /// From `rounds`, oldest first, and the puzzle that each counts for.
    pub fn schedule(&self, rounds: &[Round], puzzles: &[Option<u32>]) -> Schedule {
        let mut schedule = Schedule::default();
        for (round, puzzle) in rounds.iter().zip(puzzles) {
            if let Some(puzzle) = puzzle {
                schedule.add(self.practice_day_of(round.time), *puzzle, round);
            }
        }
        schedule
    }
}

/// Every day of the month that `date` is in.
pub fn month_of(date: Date) -> Vec<Date> {
    let days = date.first_of_month().series(1.day());
    days.take(date.days_in_month() as usize).collect()
}

/// How many `days` run unbroken up to `today`, which may be still to come.
pub fn days_in_a_row(days: &BTreeSet<Date>, today: Date) -> usize {
    let days_back = today
        .series(-1.day())
        .skip(usize::from(!days.contains(&today)));
    days_back.take_while(|day| days.contains(day)).count()
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;
    use jiff::tz::offset;

    use super::*;

    #[test]
    fn the_practice_day_turns_at_four_and_the_daily_one_at_midnight() {
        let at = |time: &str| Calendar {
            zone: TimeZone::fixed(offset(2)),
            now: time.parse().unwrap(),
        };
        let (night, morning) = (at("2027-01-02T03:59+02:00"), at("2027-01-02T04:00+02:00"));
        assert_eq!(night.today(), date(2027, 1, 2));
        assert_eq!(night.practice_today(), date(2027, 1, 1));
        assert_eq!(morning.practice_today(), date(2027, 1, 2));
    }
}
