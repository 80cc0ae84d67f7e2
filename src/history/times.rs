//! The clock, and the times of a history, which a spreadsheet may have respelt.

use std::time::SystemTime;

use jiff::civil::{Date, DateTime, date};
use jiff::tz::Offset;
use jiff::{SignedDuration, Timestamp};

use crate::text::clean;

/// A spreadsheet counts days from this one, and may save the bare count.
const DAY_ZERO: Date = date(1899, 12, 30);

/// The counts for about the years 2000 to 2100. Any other number is no time.
const LIKELY_DAY_COUNTS: std::ops::Range<f64> = 36_500.0..73_000.0;

const DAY_FIRST: [&str; 4] = ["%d/%m/%y", "%d/%m/%Y", "%d-%m-%y", "%d-%m-%Y"];
const MONTH_FIRST: [&str; 4] = ["%m/%d/%y", "%m/%d/%Y", "%m-%d-%y", "%m-%d-%Y"];

/// Dates that can be read only one way. No country puts the month first before a dot.
const CLEAR_DATES: [&str; 10] = [
    "%d.%m.%y",
    "%d.%m.%Y",
    "%Y-%m-%d",
    "%Y/%m/%d",
    "%Y.%m.%d",
    "%d-%b-%y",
    "%d-%b-%Y",
    "%d %b %Y",
    "%d %B %Y",
    "%b %d, %Y",
];

const CLOCKS: [&str; 5] = [
    "%H:%M:%S%.f",
    "%H:%M",
    "%I:%M:%S %p",
    "%I:%M %p",
    "%H.%M.%S",
];

/// What one cell says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    Clear(Timestamp),
    /// As `01/02/2026`. Where only one order gives a date, it tells the order of the file.
    ByOrder {
        day_first: Option<Timestamp>,
        month_first: Option<Timestamp>,
    },
    Unreadable,
}

/// Why some times could not be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadTime {
    Ambiguous,
    Unreadable,
}

/// A clock that is set past the last day that can be written stands still there.
pub fn now() -> Timestamp {
    Timestamp::try_from(SystemTime::now()).unwrap_or(Timestamp::MAX)
}

/// A respelt time is still in UTC, as it was written.
pub fn read(cell: &str) -> Reading {
    if let Ok(time) = cell.parse() {
        return Reading::Clear(time);
    }
    // Some locales put a narrow no-break space before PM.
    let cell = &clean(cell);
    let [day_first, month_first] = [DAY_FIRST, MONTH_FIRST].map(|forms| by_forms(cell, &forms));
    if day_first.is_some() || month_first.is_some() {
        return Reading::ByOrder {
            day_first,
            month_first,
        };
    }
    match by_forms(cell, &CLEAR_DATES).or_else(|| by_day_count(cell)) {
        Some(time) => Reading::Clear(time),
        None => Reading::Unreadable,
    }
}

/// Settles the order of day and month for a whole file.
pub fn settle(readings: &[Reading]) -> impl Iterator<Item = Result<Timestamp, BadTime>> {
    let shows_day_first = readings.iter().any(|it| {
        matches!(
            it,
            Reading::ByOrder {
                month_first: None,
                ..
            }
        )
    });
    let shows_month_first = readings.iter().any(|it| {
        matches!(
            it,
            Reading::ByOrder {
                day_first: None,
                ..
            }
        )
    });
    readings.iter().map(move |&reading| match reading {
        Reading::Clear(time) => Ok(time),
        Reading::Unreadable => Err(BadTime::Unreadable),
        Reading::ByOrder {
            day_first: Some(one),
            month_first: Some(other),
        } if one != other => match (shows_day_first, shows_month_first) {
            (true, false) => Ok(one),
            (false, true) => Ok(other),
            _ => Err(BadTime::Ambiguous),
        },
        Reading::ByOrder {
            day_first,
            month_first,
        } => day_first.or(month_first).ok_or(BadTime::Unreadable),
    })
}

/// A date in one of the `forms`, and after it perhaps a time of day.
fn by_forms(cell: &str, forms: &[&str]) -> Option<Timestamp> {
    let (day, rest) = forms.iter().find_map(|form| {
        let (parsed, length) = jiff::fmt::strtime::BrokenDownTime::parse_prefix(form, cell).ok()?;
        let (day, rest) = (parsed.to_date().ok()?, &cell[length..]);
        let is_whole = !rest.starts_with(|c: char| c.is_ascii_digit());
        (is_whole && day.year() >= 2000).then_some((day, rest))
    })?;
    let clock = rest.trim_matches([' ', ',', 'T', 'Z']);
    let time = if clock.is_empty() {
        // Noon is on that same day in nearly every zone.
        jiff::civil::time(12, 0, 0, 0)
    } else {
        CLOCKS
            .iter()
            .find_map(|form| jiff::civil::Time::strptime(form, clock).ok())?
    };
    in_utc(day.to_datetime(time))
}

fn by_day_count(cell: &str) -> Option<Timestamp> {
    let days: f64 = cell.replace(',', ".").parse().ok()?;
    if !LIKELY_DAY_COUNTS.contains(&days) {
        return None;
    }
    let seconds = (days * 24.0 * 60.0 * 60.0).round() as i64;
    in_utc(DAY_ZERO.into())?
        .checked_add(SignedDuration::from_secs(seconds))
        .ok()
}

fn in_utc(time: DateTime) -> Option<Timestamp> {
    Offset::UTC.to_timestamp(time).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn settled(cells: &[&str]) -> Vec<Result<String, BadTime>> {
        let readings: Vec<Reading> = cells.iter().map(|cell| read(cell)).collect();
        settle(&readings)
            .map(|time| Ok(time?.to_string()))
            .collect()
    }

    #[test]
    fn each_clear_spelling_gives_the_same_time() {
        for cell in [
            "2026-12-25T15:00:00Z",
            "2026-12-25T15:00:00",
            "2026-12-25 15:00",
            "2026/12/25 15:00:00",
            "25.12.2026 15:00",
            "25.12.26 15:00",
            "25/12/2026 15:00",
            "12/25/2026 3:00 PM",
            "12/25/26 03:00:00 PM",
            "12/25/2026 3:00\u{202f}PM",
            "Dec\u{a0}25, 2026, 3:00:00\u{202f}PM",
            "25-Dec-26 15:00",
            "Dec 25, 2026, 3:00 PM",
            "46381.625",
            "46381,625",
        ] {
            assert_eq!(
                settled(&[cell]),
                [Ok("2026-12-25T15:00:00Z".to_owned())],
                "{cell}"
            );
        }
    }

    #[test]
    fn the_order_of_day_and_month_is_taken_from_the_file_and_never_guessed() {
        assert_eq!(settled(&["1/2/2026 9:00"]), [Err(BadTime::Ambiguous)]);
        assert_eq!(
            settled(&["1/2/2026 9:00", "13/2/2026"])[0],
            Ok("2026-02-01T09:00:00Z".to_owned())
        );
        assert_eq!(
            settled(&["1/2/2026 9:00", "2/13/2026"])[0],
            Ok("2026-01-02T09:00:00Z".to_owned())
        );
        assert_eq!(
            settled(&["#####", "7", "09:00"]),
            [const { Err(BadTime::Unreadable) }; 3]
        );
    }
}
