//! The spans of days that a leaderboard covers.

use chrono::{Datelike, Months, NaiveDate, Weekday};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Period {
    Day,
    Week,
    Month,
    All,
}

impl Period {
    /// The first and last day of the period that holds `date`. All time has none of its own.
    pub fn around(self, date: NaiveDate) -> Option<(NaiveDate, NaiveDate)> {
        match self {
            Self::Day => Some((date, date)),
            Self::Week => {
                Some((date.week(Weekday::Mon).first_day(), date.week(Weekday::Mon).last_day()))
            }
            Self::Month => {
                let first = date.with_day(1)?;
                Some((first, first.checked_add_months(Months::new(1))?.pred_opt()?))
            }
            Self::All => None,
        }
    }

    /// Its key in the table of totals.
    pub(super) fn key(self, date: NaiveDate) -> String {
        self.around(date).map_or("all".into(), |(first, last)| format!("{first}/{last}"))
    }
}
