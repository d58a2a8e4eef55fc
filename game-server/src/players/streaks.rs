//! Streaks, across the days that the host has excused.
//!
//! Each result stores its run of wins on consecutive days. A streak is a chain of those runs, so
//! excusing a day changes no result, and needs only the results just before each excused stretch.

use std::collections::{BTreeSet, HashMap};

use chrono::NaiveDate;
use wordle_platform::Failure;

use super::database::{Access, Database};
use super::identity::PlayerId;
use super::transaction::{List, Row, Transaction, day_number};

/// $1 is the last day, and $2 is today, which is not missed until it is over.
const GROUP_STREAK: &str = "
    WITH RECURSIVE days (n) AS (
        SELECT CAST($1 AS bigint) + 1
        UNION ALL
        SELECT n - 1 FROM days WHERE n - 1 = $2 OR n - 1 IN (SELECT day FROM wordle_excused_days)
            OR EXISTS (SELECT 1 FROM wordle_games WHERE day = n - 1 AND points > 0)
    )
    SELECT count(*) AS count FROM days WHERE n <= $1 AND n NOT IN (SELECT day FROM wordle_excused_days)
        AND EXISTS (SELECT 1 FROM wordle_games WHERE day = n AND points > 0)";

pub(super) struct Streaks {
    today: i64,
    excused: BTreeSet<i64>,
    /// By player and day. A loss has 0.
    runs: HashMap<(i64, i64), i64>,
}

impl Streaks {
    pub(super) fn of(&self, player: PlayerId) -> u32 {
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

impl Transaction<'_> {
    pub(super) async fn streaks(
        &mut self,
        today: NaiveDate,
        players: Vec<i64>,
    ) -> Result<Streaks, Failure> {
        let today = day_number(today);
        let excused: BTreeSet<i64> = self.excused().await?.into_iter().map(day_number).collect();
        let days = List(excused.iter().map(|day| day - 1).chain([today - 1, today]).collect());
        let select = "
            SELECT player, day, run FROM wordle_games
            WHERE player = ANY($1) AND day = ANY($2) AND is_ranked";
        let read = |row: &Row| Ok(((row.get("player")?, row.get("day")?), row.get("run")?));
        let runs = self.fetch(select, &[&List(players), &days], read).await?;
        Ok(Streaks { today, excused, runs: runs.into_iter().collect() })
    }

    /// The days in a row on which somebody won.
    pub(super) async fn group_streak(
        &mut self,
        last: NaiveDate,
        today: NaiveDate,
    ) -> Result<u32, Failure> {
        self.count(GROUP_STREAK, &[&day_number(last), &day_number(today)]).await
    }

    pub(super) async fn excused(&mut self) -> Result<Vec<NaiveDate>, Failure> {
        self.fetch("SELECT day FROM wordle_excused_days ORDER BY day", &[], |row| row.date("day"))
            .await
    }
}

impl Database {
    pub async fn excuse(&self, date: NaiveDate) -> Result<(), Failure> {
        let mut db = self.begin(Access::Create).await?;
        let insert = "INSERT INTO wordle_excused_days (day) VALUES ($1) ON CONFLICT DO NOTHING";
        db.execute(insert, &[&day_number(date)]).await?;
        db.commit().await
    }
}
