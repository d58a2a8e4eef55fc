//! Days that neither add to a streak nor break it, however they went.

use std::collections::BTreeSet;

use chrono::{Datelike, NaiveDate, WeekdaySet};

/// One player's days off. They hold for the past as for the future.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct DaysOff {
    /// For the whole group, or for this player.
    pub excused: BTreeSet<NaiveDate>,
    /// Every week, for the whole group.
    pub rest_days: WeekdaySet,
    /// Dates that a change of time zone jumped over. They need no game, but one that they have counts.
    pub skipped: BTreeSet<NaiveDate>,
}

impl DaysOff {
    /// Whether it is excused or a rest day.
    pub fn contains(&self, date: NaiveDate) -> bool {
        self.rest_days.contains(date.weekday()) || self.excused.contains(&date)
    }

    /// Whether a streak ends if that date has no result.
    pub fn needs_game(&self, date: NaiveDate) -> bool {
        !self.contains(date) && !self.skipped.contains(&date)
    }
}
