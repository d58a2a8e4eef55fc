//! Conversions between the messages of a record and the rules' types.

use chrono::{Weekday, WeekdaySet};
use tonic::Status;
use wordle_rules::{DaysOff, Figures, ImportedRecord, Record};

use crate::parse_date;
use crate::v1::{self, ErrorReason};

/// As `rest_days` has them: Monday is 1.
pub fn weekday_numbers(days: WeekdaySet) -> Vec<u32> {
    days.iter(Weekday::Mon).map(|day| day.number_from_monday()).collect()
}

/// The inverse of [`weekday_numbers`]. `None` if a number is no weekday's.
pub fn weekdays_of(numbers: &[u32]) -> Option<WeekdaySet> {
    let weekday = |&it: &u32| Weekday::try_from(u8::try_from(it).ok()?.checked_sub(1)?).ok();
    numbers.iter().map(weekday).collect()
}

impl From<&DaysOff> for v1::DaysOff {
    fn from(days_off: &DaysOff) -> Self {
        Self {
            excused_dates: days_off.excused.iter().map(ToString::to_string).collect(),
            skipped_dates: days_off.skipped.iter().map(ToString::to_string).collect(),
            rest_days: weekday_numbers(days_off.rest_days),
        }
    }
}

impl v1::DaysOff {
    /// `None` if it has a malformed date or weekday.
    pub fn checked(&self) -> Option<DaysOff> {
        let dates =
            |texts: &[String]| texts.iter().map(|it| parse_date(it).ok()).collect::<Option<_>>();
        Some(DaysOff {
            excused: dates(&self.excused_dates)?,
            skipped: dates(&self.skipped_dates)?,
            rest_days: weekdays_of(&self.rest_days)?,
        })
    }
}

impl From<Figures> for v1::Figures {
    fn from(figures: Figures) -> Self {
        let Figures { played, win_percent, streak, longest_streak, guess_distribution } = figures;
        let guess_distribution = guess_distribution.map(Vec::from).unwrap_or_default();
        Self { played, win_percent, streak, longest_streak, guess_distribution }
    }
}

impl TryFrom<v1::Figures> for Figures {
    type Error = Status;

    fn try_from(figures: v1::Figures) -> Result<Self, Status> {
        let v1::Figures { played, win_percent, streak, longest_streak, guess_distribution } =
            figures;
        let counts = Some(guess_distribution).filter(|counts| !counts.is_empty());
        let guess_distribution = counts.map(TryInto::try_into).transpose().map_err(|_| {
            ErrorReason::BadRequest.status("guess_distribution has six counts, or none")
        })?;
        Ok(Self { played, win_percent, streak, longest_streak, guess_distribution })
    }
}

impl From<ImportedRecord> for v1::ImportedRecord {
    fn from(imported: ImportedRecord) -> Self {
        Self {
            figures: Some(imported.figures().into()),
            entered_date: imported.entered_on.to_string(),
            includes_that_day: imported.includes_that_day,
        }
    }
}

impl v1::ImportedRecord {
    /// `None` if it is malformed.
    pub fn checked(&self) -> Option<ImportedRecord> {
        let figures = self.figures.clone()?.try_into().ok()?;
        ImportedRecord::new(figures, parse_date(&self.entered_date).ok()?, self.includes_that_day)
            .ok()
    }
}

impl From<Record> for v1::Record {
    fn from(record: Record) -> Self {
        Self {
            played: record.played,
            won: record.won,
            guess_distribution: record.guess_distribution.into(),
            streak: record.streak,
            longest_streak: record.longest_streak,
            streak_is_imported: record.streak_is_imported,
            ..Self::default()
        }
    }
}

impl v1::Record {
    /// Its figures. `None` without six counts, as for a guest.
    pub fn checked(&self) -> Option<Record> {
        Some(Record {
            played: self.played,
            won: self.won,
            guess_distribution: self.guess_distribution[..].try_into().ok()?,
            streak: self.streak,
            longest_streak: self.longest_streak,
            streak_is_imported: self.streak_is_imported,
        })
    }
}
