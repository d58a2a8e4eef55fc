//! Streaks, across the days that the host has excused.
//!
//! Each result stores its run of wins on consecutive days. A streak is a chain of those runs, so
//! excusing a day changes no result, and needs only the results just before each excused stretch.

use std::collections::{BTreeSet, HashMap};

use chrono::NaiveDate;
use sqlx::{AssertSqlSafe, query, query_as, query_scalar};
use wordle_platform::Failure;

use super::database::{Access, Database, Engine, on_database};
use super::identity::PlayerId;
use super::results::{date_of, day_number};

/// $1 is the last day, and $2 is today, which is not missed until it is over.
const GROUP_STREAK: &str = "
    WITH RECURSIVE days (n) AS (
        SELECT CAST($1 AS bigint) + 1
        UNION ALL
        SELECT n - 1 FROM days WHERE n - 1 = $2 OR n - 1 IN (SELECT day FROM wordle_excused)
            OR EXISTS (SELECT 1 FROM wordle_results WHERE day = n - 1 AND points > 0)
    )
    SELECT count(*) FROM days WHERE n <= $1 AND n NOT IN (SELECT day FROM wordle_excused)
        AND EXISTS (SELECT 1 FROM wordle_results WHERE day = n AND points > 0)";

#[derive(Default)]
pub struct Streaks {
    today: i64,
    excused: BTreeSet<i64>,
    /// By player and day. A loss has 0.
    runs: HashMap<(i64, i64), i64>,
}

impl Streaks {
    pub fn of(&self, player: PlayerId) -> u32 {
        let run = |day| self.runs.get(&(player.0, day)).copied();
        let mut day = if run(self.today).is_some() { self.today } else { self.today - 1 };
        let mut streak = 0;
        loop {
            while self.excused.contains(&day) {
                day -= 1;
            }
            let Some(run @ 1..) = run(day) else { return streak };
            let counted = (day - run + 1..=day).filter(|day| !self.excused.contains(day)).count();
            streak += u32::try_from(counted).unwrap_or(0);
            day -= run;
            if !self.excused.contains(&day) {
                return streak;
            }
        }
    }
}

impl Database {
    /// Of these players, or of all.
    pub async fn streaks(
        &self,
        today: NaiveDate,
        players: Option<Vec<PlayerId>>,
    ) -> Result<Streaks, Failure> {
        let today = day_number(today);
        let ids = |players: Vec<PlayerId>| {
            players.iter().map(|it| format!(",{}", it.0)).collect::<Vec<_>>()
        };
        let chosen = players
            .map(|it| format!("AND player IN (NULL{})", ids(it).concat()))
            .unwrap_or_default();
        on_database!(self, Access::Read, |db| {
            let excused: Vec<i64> =
                query_scalar("SELECT day FROM wordle_excused").fetch_all(&mut *db).await?;
            let days: Vec<_> =
                excused.iter().chain([&today]).map(|day| format!(",{}", day - 1)).collect();
            let select = format!(
                "SELECT player, day, streak FROM wordle_results WHERE day IN ({today}{}) {chosen}",
                days.concat()
            );
            let runs: Vec<(i64, i64, i64)> =
                query_as(AssertSqlSafe(select)).persistent(false).fetch_all(db).await?;
            let runs = runs.into_iter().map(|(player, day, run)| ((player, day), run)).collect();
            Streaks { today, excused: excused.into_iter().collect(), runs }
        })
    }

    /// The days in a row on which somebody won.
    pub(super) async fn group_streak(
        &self,
        last: NaiveDate,
        today: NaiveDate,
    ) -> Result<u32, Failure> {
        let days: i64 = on_database!(self, Access::Read, |db| {
            query_scalar(GROUP_STREAK)
                .bind(day_number(last))
                .bind(day_number(today))
                .fetch_one(db)
                .await?
        })?;
        Ok(days.try_into().unwrap_or(u32::MAX))
    }

    pub(super) async fn excused(&self) -> Result<Vec<NaiveDate>, Failure> {
        if !self.may_hold_players() {
            return Ok(Vec::new());
        }
        let days: Vec<i64> = on_database!(self, Access::Read, |db| {
            query_scalar("SELECT day FROM wordle_excused ORDER BY day").fetch_all(db).await?
        })?;
        Ok(days.into_iter().filter_map(date_of).collect())
    }

    pub async fn excuse(&self, date: NaiveDate) -> Result<(), Failure> {
        on_database!(self, Access::Create, |db| {
            let insert = query("INSERT INTO wordle_excused VALUES ($1) ON CONFLICT DO NOTHING");
            insert.bind(day_number(date)).execute(db).await?;
        })
    }
}
