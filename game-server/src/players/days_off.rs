//! The tables of days off: excused days, for the group or one player, and weekly rest days.

use std::ops::RangeInclusive;

use chrono::{NaiveDate, Weekday, WeekdaySet};
use wordle_platform::Failure;
use wordle_rules::DaysOff;

use super::PlayerId;
use super::database::{Access, Database};
use super::transaction::{Row, Transaction, damaged, day_number};

impl Database {
    /// For one player, or else for the group. Undoing either leaves the other as it is.
    pub async fn set_excused(
        &self,
        days: RangeInclusive<NaiveDate>,
        player: Option<PlayerId>,
        is_excused: bool,
    ) -> Result<(), Failure> {
        let mut db = self.begin(Access::Create).await?;
        let (first, player) = (day_number(*days.start()), player.map(|player| player.0));
        for day in first..=day_number(*days.end()) {
            let delete =
                "DELETE FROM wordle_excused_days WHERE day = $1 AND player IS NOT DISTINCT FROM $2";
            db.execute(delete, &[&day, &player]).await?;
            if is_excused {
                let insert = "INSERT INTO wordle_excused_days (day, player) VALUES ($1, $2)";
                db.execute(insert, &[&day, &player]).await?;
            }
        }
        let outdated =
            "DELETE FROM wordle_tallies WHERE day >= $1 AND player = coalesce($2, player)";
        db.execute(outdated, &[&first, &player]).await?;
        db.commit().await?;
        self.update_tallies().await
    }

    pub async fn set_rest_days(&self, rest_days: WeekdaySet) -> Result<(), Failure> {
        let mut db = self.begin(Access::Create).await?;
        db.execute("DELETE FROM wordle_rest_days", &[]).await?;
        for weekday in rest_days.iter(Weekday::Mon) {
            let number = i64::from(weekday.num_days_from_monday());
            db.execute("INSERT INTO wordle_rest_days (weekday) VALUES ($1)", &[&number]).await?;
        }
        db.execute("DELETE FROM wordle_tallies", &[]).await?;
        db.commit().await?;
        self.update_tallies().await
    }
}

impl Transaction<'_> {
    /// The group's, which hold for guests too.
    pub(super) async fn days_off(&mut self) -> Result<DaysOff, Failure> {
        let select = "SELECT day FROM wordle_excused_days WHERE player IS NULL";
        let excused = self.fetch(select, &[], |row| row.date("day")).await?;
        let read = |row: &Row| {
            let number = u8::try_from(row.number("weekday")?).ok();
            number.and_then(|it| Weekday::try_from(it).ok()).ok_or_else(|| damaged("weekday"))
        };
        let rest_days = self.fetch("SELECT weekday FROM wordle_rest_days", &[], read).await?;
        Ok(DaysOff {
            excused: excused.into_iter().collect(),
            rest_days: rest_days.into_iter().collect(),
        })
    }
}
