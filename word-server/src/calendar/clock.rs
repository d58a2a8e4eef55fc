//! What day it is. Everything goes from an instant to a date and never back, because a local
//! midnight may be missing or come twice.

use std::str::FromStr;

use chrono::{DateTime, Datelike, DurationRound, FixedOffset, NaiveDate, TimeDelta, Utc};
use jiff::tz::{Offset, TimeZone};
use wordle_platform::Failure;
use wordle_rules::LiveDates;

/// The offsets from UTC, in hours, where a date ends last and where it begins first.
const WESTMOST: i64 = -12;
const EASTMOST: i64 = 14;

/// Browsers still report these names, which newer systems keep in a package of their own.
const OLD_NAMES: [(&str, &str); 19] = [
    ("Africa/Asmera", "Africa/Asmara"),
    ("America/Buenos_Aires", "America/Argentina/Buenos_Aires"),
    ("America/Catamarca", "America/Argentina/Catamarca"),
    ("America/Cordoba", "America/Argentina/Cordoba"),
    ("America/Jujuy", "America/Argentina/Jujuy"),
    ("America/Mendoza", "America/Argentina/Mendoza"),
    ("America/Coral_Harbour", "America/Atikokan"),
    ("America/Godthab", "America/Nuuk"),
    ("America/Indianapolis", "America/Indiana/Indianapolis"),
    ("America/Louisville", "America/Kentucky/Louisville"),
    ("Asia/Calcutta", "Asia/Kolkata"),
    ("Asia/Katmandu", "Asia/Kathmandu"),
    ("Asia/Rangoon", "Asia/Yangon"),
    ("Asia/Saigon", "Asia/Ho_Chi_Minh"),
    ("Atlantic/Faeroe", "Atlantic/Faroe"),
    ("Europe/Kiev", "Europe/Kyiv"),
    ("Pacific/Enderbury", "Pacific/Kanton"),
    ("Pacific/Ponape", "Pacific/Pohnpei"),
    ("Pacific/Truk", "Pacific/Chuuk"),
];

#[derive(Clone)]
pub struct Clock {
    pub zone: Zone,
    clock_offset: TimeDelta,
}

/// A fixed offset, or rules from the system's zone files.
#[derive(Debug, Clone)]
pub struct Zone(TimeZone);

impl Clock {
    pub fn new(zone: Option<Zone>, clock_offset: TimeDelta) -> Result<Self, Failure> {
        let shifted = wall_clock().checked_add_signed(clock_offset);
        if !shifted.is_some_and(|now| (2..9999).contains(&now.year())) {
            return Err(Failure::new(
                "--clock-offset moves the clock outside the years 2 to 9998",
                "Give a smaller offset.",
            ));
        }
        let clock = Self { zone: zone.map_or_else(Zone::from_environment, Ok)?, clock_offset };
        tracing::info!("today is {}", clock.zone.date_at(clock.now()));
        Ok(clock)
    }

    pub fn now(&self) -> DateTime<Utc> {
        wall_clock() + self.clock_offset
    }

    pub fn live_dates(&self, now: DateTime<Utc>) -> LiveDates {
        let server = self.zone.date_at(now);
        let [earliest, latest] =
            [WESTMOST, EASTMOST].map(|it| (now + TimeDelta::hours(it)).date_naive());
        LiveDates { earliest: earliest.min(server), server, latest: latest.max(server) }
    }
}

impl Zone {
    /// `None` if it is unknown, or is an offset that no place has.
    pub fn of_player(name: &str, now: DateTime<Utc>) -> Option<Self> {
        let on_earth = TimeDelta::hours(WESTMOST)..=TimeDelta::hours(EASTMOST);
        name.parse().ok().filter(|zone: &Self| on_earth.contains(&zone.offset_at(now)))
    }

    pub fn date_at(&self, instant: DateTime<Utc>) -> NaiveDate {
        (instant + self.offset_at(instant)).date_naive()
    }

    pub fn offset_at(&self, instant: DateTime<Utc>) -> TimeDelta {
        let timestamp = jiff::Timestamp::from_second(instant.timestamp()).unwrap_or_default();
        TimeDelta::seconds(self.0.to_offset(timestamp).seconds().into())
    }

    /// The first instant after `now` that falls on a later date.
    pub fn next_day_start(&self, now: DateTime<Utc>) -> DateTime<Utc> {
        let today = self.date_at(now);
        let second = TimeDelta::seconds(1);
        let mut last_of_today = now.duration_trunc(second).unwrap_or(now);
        for step in [TimeDelta::hours(1), TimeDelta::minutes(1), second] {
            while self.date_at(last_of_today + step) <= today {
                last_of_today += step;
            }
        }
        last_of_today + second
    }

    fn from_environment() -> Result<Self, Failure> {
        match (TimeZone::try_system(), std::env::var_os("TZ")) {
            (Ok(zone), _) => Ok(Self(zone)),
            // A machine with no zone at all is on UTC.
            (Err(_), None) => Ok(Self(TimeZone::UTC)),
            (Err(_), Some(name)) => utc(&name.to_string_lossy()).map(Self).ok_or_else(|| Failure::new(
                format!("TZ={} is not a known time zone", name.display()),
                "Set it, or --timezone, to a name such as Europe/Paris. Names need the tzdata package.",
            )),
        }
    }
}

impl FromStr for Zone {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let with_minutes = if text.len() == "+14".len() { &format!("{text}:00") } else { text };
        let offset =
            with_minutes.parse::<FixedOffset>().ok().filter(|_| text.len() <= "+05:45".len());
        let fixed = offset.and_then(|offset| Offset::from_seconds(offset.local_minus_utc()).ok());
        let get = |name| TimeZone::get(name).ok().filter(|zone| !zone.is_unknown());
        let named = || get(text).or_else(|| get(OLD_NAMES.iter().find(|(old, _)| *old == text)?.1));
        fixed.map(TimeZone::fixed).or_else(named).or_else(|| utc(text)).map(Self).ok_or(
            "unknown time zone; write a name such as Europe/Paris, which needs the tzdata package, \
             or an offset such as +05:45",
        )
    }
}

/// A small container often has one of these names in `TZ`, and no zone files.
fn utc(name: &str) -> Option<TimeZone> {
    matches!(name.trim_start_matches(':').trim_start_matches("Etc/"), "UTC" | "GMT")
        .then_some(TimeZone::UTC)
}

#[expect(clippy::disallowed_methods, reason = "this is the calendar")]
fn wall_clock() -> DateTime<Utc> {
    Utc::now()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_next_day_starts_at_its_true_first_instant_in_named_zones() {
        for (zone, now, today, next) in [
            ("UTC", "2026-03-28T23:59:59.999Z", "2026-03-28", "2026-03-29T00:00:00Z"),
            ("UTC", "2026-03-28T00:00:00Z", "2026-03-28", "2026-03-29T00:00:00Z"),
            // Midnight is missing.
            ("America/Santiago", "2023-09-02T12:00:07Z", "2023-09-02", "2023-09-03T04:00:00Z"),
            // Midnight comes twice: the first counts, and the second changes nothing.
            ("America/Havana", "2023-11-04T12:00:00Z", "2023-11-04", "2023-11-05T04:00:00Z"),
            ("America/Havana", "2023-11-05T04:30:00Z", "2023-11-05", "2023-11-06T05:00:00Z"),
            // The hour before midnight comes twice.
            ("America/Santiago", "2023-04-02T02:30:00Z", "2023-04-01", "2023-04-02T04:00:00Z"),
            // A whole day is missing.
            ("Pacific/Apia", "2011-12-30T09:00:00Z", "2011-12-29", "2011-12-30T10:00:00Z"),
            ("Asia/Kathmandu", "2026-03-28T18:14:59Z", "2026-03-28", "2026-03-28T18:15:00Z"),
            ("+05:45", "2026-03-28T18:15:00Z", "2026-03-29", "2026-03-29T18:15:00Z"),
            ("+14", "2026-03-28T10:00:00Z", "2026-03-29", "2026-03-29T10:00:00Z"),
        ] {
            let calendar: Zone = zone.parse().unwrap();
            let now = now.parse().unwrap();
            assert_eq!(calendar.date_at(now).to_string(), today, "{zone} {now}");
            assert_eq!(Ok(calendar.next_day_start(now)), next.parse(), "{zone} {now}");
        }
    }

    #[test]
    fn unknown_zones_are_refused() {
        for zone in ["", "Mars/Olympus", "+25:00", "+05:45 and more", "é1"] {
            assert!(zone.parse::<Zone>().is_err(), "{zone}");
        }
    }
}
