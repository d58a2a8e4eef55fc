//! How long a game stays on time. It must also have begun on its own date: see [`crate::Terms`].

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use chrono::NaiveDate;

/// The dates that it is on Earth at one instant. They are up to two days apart.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct LiveDates {
    /// Every date before it is over everywhere.
    pub earliest: NaiveDate,
    /// The word server's own, which a call with no time zone goes by.
    pub server: NaiveDate,
    /// No date after it has begun anywhere.
    pub latest: NaiveDate,
}

/// When a game that is still under way turns late. It is fixed at the start, so no journey moves it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Deadline {
    /// For a game with no time zone: when the next day ends at the word server.
    EndOfNextDay,
    /// At this instant.
    At(SystemTime),
}

impl Deadline {
    /// For a game in a time zone, whose date ends there at `midnight`.
    pub fn a_day_after(midnight: SystemTime) -> Self {
        Self::At(midnight + Duration::from_hours(24))
    }

    /// The instant in seconds since 1970, as tokens and tables keep it.
    pub fn seconds(self) -> Option<i64> {
        let Self::At(deadline) = self else { return None };
        deadline.duration_since(UNIX_EPOCH).ok()?.as_secs().try_into().ok()
    }

    /// The inverse of [`Self::seconds`].
    pub fn from_seconds(seconds: Option<i64>) -> Self {
        let instant = |it: i64| UNIX_EPOCH.checked_add(Duration::from_secs(it.try_into().ok()?));
        seconds.and_then(instant).map_or(Self::EndOfNextDay, Self::At)
    }

    /// For a game of `date`. `now` is by the word server's clock.
    pub fn has_passed(self, date: NaiveDate, live: LiveDates, now: SystemTime) -> bool {
        match self {
            Self::EndOfNextDay => is_before_yesterday(date, live.server),
            Self::At(deadline) => now >= deadline,
        }
    }
}

/// A guest's game of such a day joins their record when they take a name, but gives no points.
pub fn is_before_yesterday(date: NaiveDate, today: NaiveDate) -> bool {
    (today - date).num_days() > 1
}
