//! The tables of days off: excused days, for the group or one player, and weekly rest days.

use chrono::{NaiveDate, Weekday, WeekdaySet};
use wordle_platform::Failure;
use wordle_rules::DaysOff;

use super::PlayerId;
use super::transaction::{Row, Transaction, damaged, day_number};

/// So that a mistyped year is noticed.
const MAX_EXCUSED_DAYS: i64 = 366;

/// Days to be excused together.
#[derive(Clone, Copy)]
pub struct DayRange {
    first: NaiveDate,
    last: NaiveDate,
}

/// Never the whole week.
#[derive(Clone, Copy)]
pub struct RestDays(WeekdaySet);

#[derive(Debug, thiserror::Error)]
pub enum DaysOffError {
    #[error("write the earlier day first")]
    Backwards,
    #[error("excuse at most {MAX_EXCUSED_DAYS} days at a time")]
    TooMany,
    #[error("leave at least one day of the week to play")]
    WholeWeek,
}

impl DayRange {
    pub fn new(first: NaiveDate, last: NaiveDate) -> Result<Self, DaysOffError> {
        match (last - first).num_days() {
            ..0 => Err(DaysOffError::Backwards),
            0..MAX_EXCUSED_DAYS => Ok(Self { first, last }),
            _ => Err(DaysOffError::TooMany),
        }
    }

    pub(super) fn ends(self) -> (NaiveDate, NaiveDate) {
        (self.first, self.last)
    }
}

impl RestDays {
    pub fn new(days: WeekdaySet) -> Result<Self, DaysOffError> {
        if days == WeekdaySet::ALL { Err(DaysOffError::WholeWeek) } else { Ok(Self(days)) }
    }

    pub(super) fn get(self) -> WeekdaySet {
        self.0
    }
}

impl Transaction<'_> {
    /// For one player, or else for the group. Undoing either leaves the other as it is.
    pub(super) async fn set_excused(
        &mut self,
        days: DayRange,
        player: Option<PlayerId>,
        is_excused: bool,
    ) -> Result<(), Failure> {
        let [first, last] = [days.first, days.last].map(day_number);
        let player = player.map(|player| player.0);
        let delete = "
            DELETE FROM wordle_excused_days
            WHERE day BETWEEN $1 AND $2 AND player IS NOT DISTINCT FROM $3";
        self.execute(delete, &[&first, &last, &player]).await?;
        if is_excused {
            let insert = "
                WITH RECURSIVE days (day) AS (SELECT $1 UNION ALL SELECT day + 1 FROM days WHERE day < $2)
                INSERT INTO wordle_excused_days (day, player) SELECT day, $3 FROM days";
            self.execute(insert, &[&first, &last, &player]).await?;
        }
        self.drop_group_tallies(days.first).await?;
        let outdated =
            "DELETE FROM wordle_tallies WHERE day >= $1 AND player = coalesce($2, player)";
        self.execute(outdated, &[&first, &player]).await
    }

    pub(super) async fn set_rest_days(&mut self, days: RestDays) -> Result<(), Failure> {
        self.execute("DELETE FROM wordle_rest_days", &[]).await?;
        for weekday in days.0.iter(Weekday::Mon) {
            let number = i64::from(weekday.num_days_from_monday());
            self.execute("INSERT INTO wordle_rest_days (weekday) VALUES ($1)", &[&number]).await?;
        }
        self.drop_group_tallies(NaiveDate::MIN).await?;
        self.execute("DELETE FROM wordle_tallies", &[]).await
    }

    /// The group's, which hold for guests too. Excused days before `since` are left out.
    pub(super) async fn days_off(&mut self, since: NaiveDate) -> Result<DaysOff, Failure> {
        let select = "SELECT day FROM wordle_excused_days WHERE player IS NULL AND day >= $1";
        let excused = self.fetch(select, &[&day_number(since)], |row| row.date("day")).await?;
        let read = |row: &Row| {
            let number = u8::try_from(row.number("weekday")?).ok();
            number.and_then(|it| Weekday::try_from(it).ok()).ok_or_else(|| damaged("weekday"))
        };
        let rest_days = self.fetch("SELECT weekday FROM wordle_rest_days", &[], read).await?;
        Ok(DaysOff {
            excused: excused.into_iter().collect(),
            rest_days: rest_days.into_iter().collect(),
            ..DaysOff::default()
        })
    }
}
