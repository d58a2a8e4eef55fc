//! Each player's record, at a cost that does not grow with the years.
//!
//! A record is a stored tally and the few results after it. Tallies only save work: whatever changes
//! a day deletes those from that day on, and a record is right without them.

use std::collections::HashMap;

use chrono::NaiveDate;
use wordle_platform::Failure;
use wordle_rules::{AsOf, Finish, Record, RecordKeeper, Tally};

use super::database::{Access, Database};
use super::transaction::{List, Row, Transaction, damaged, date_of, day_number};
use super::{PlayerId, imports};

pub(super) const RESULTS_PER_TALLY: u8 = 8;

/// All that a player's record is worked out from.
pub(super) struct History {
    pub keeper: RecordKeeper,
    pub timezone: Option<String>,
    tally: Tally,
    /// After the tally, oldest first.
    results: Vec<(NaiveDate, Finish)>,
}

impl History {
    pub(super) fn record(&self, as_of: AsOf) -> Record {
        self.keeper.record_from(self.tally, self.results.iter().copied(), as_of)
    }

    /// The games that were played on time here, and the day of the last.
    pub(super) fn played(&self) -> (u32, NaiveDate) {
        let add = |tally, &(date, finish): &_| self.keeper.add(tally, date, finish);
        let tally = self.results.iter().fold(self.tally, add);
        (tally.record.played, tally.through)
    }

    /// No earlier day off can change the record: there was no streak, or the tally has it.
    fn first_open_day(&self) -> NaiveDate {
        if self.tally != Tally::default() {
            return self.tally.through;
        }
        let first_result = self.results.first().map(|&(date, _)| date);
        let imported = self.keeper.imported.map(|it| it.last_date());
        first_result.into_iter().chain(imported).min().unwrap_or(NaiveDate::MAX)
    }

    fn read(row: &Row) -> sqlx::Result<(PlayerId, Self)> {
        let result = |text: &str| {
            let (day, board) = text.split_once('=')?;
            Some((
                date_of(day.parse().ok()?)?,
                Finish::of(&wordle_rules::Row::all_from_text(board)?)?,
            ))
        };
        let mut keeper = RecordKeeper { imported: imports::read(row)?, ..RecordKeeper::default() };
        keeper.days_off.excused = row.list("excused", |day| date_of(day.parse().ok()?))?;
        keeper.days_off.skipped = row.list("skipped", |day| date_of(day.parse().ok()?))?;
        let (timezone, results) = (row.get("timezone")?, row.list("results", result)?);
        Ok((PlayerId(row.get("id")?), Self { keeper, timezone, tally: read_tally(row)?, results }))
    }
}

impl Database {
    /// One player at a time, so that no game waits long for it.
    pub(super) async fn update_tallies(&self) -> Result<(), Failure> {
        for player in self.players_due_a_tally().await? {
            self.update_tallies_of(player).await?;
        }
        self.update_group_tallies().await
    }

    pub(super) async fn players_due_a_tally(&self) -> Result<Vec<PlayerId>, Failure> {
        let select = "
            SELECT id AS player FROM wordle_players AS known WHERE (
                SELECT day FROM wordle_games WHERE player = known.id AND (is_ranked OR is_record_only)
                AND day > coalesce((SELECT max(day) FROM wordle_tallies WHERE player = known.id), 0)
                ORDER BY day LIMIT 1 OFFSET $1 - 1
            ) IS NOT NULL";
        self.read().await?.fetch(select, &[&i64::from(RESULTS_PER_TALLY)], PlayerId::read).await
    }

    pub(super) async fn update_tallies_of(&self, player: PlayerId) -> Result<(), Failure> {
        let mut db = self.begin(Access::Write).await?;
        db.add_tallies(player).await?;
        db.commit().await
    }
}

impl Transaction<'_> {
    /// Up to and including the day `latest`, with only the days off that the record needs.
    pub(super) async fn histories(
        &mut self,
        players: Vec<i64>,
        latest: NaiveDate,
    ) -> Result<HashMap<PlayerId, History>, Failure> {
        self.histories_with_days_off(players, latest, NaiveDate::MAX).await
    }

    /// The same, and with every day off from `since` on.
    pub(super) async fn histories_with_days_off(
        &mut self,
        players: Vec<i64>,
        latest: NaiveDate,
        since: NaiveDate,
    ) -> Result<HashMap<PlayerId, History>, Failure> {
        let (select, [latest, first]) =
            (include_str!("histories.sql"), [latest, since].map(day_number));
        let mut histories =
            self.fetch(select, &[&List(players), &latest, &first], History::read).await?;
        let earliest = histories.iter().map(|(_, it)| it.first_open_day()).fold(since, Ord::min);
        let groups = self.days_off(earliest).await?;
        for (_, history) in &mut histories {
            let needed = groups.excused.range(history.first_open_day().min(since)..);
            history.keeper.days_off.excused.extend(needed);
            history.keeper.days_off.rest_days = groups.rest_days;
        }
        Ok(histories.into_iter().collect())
    }

    pub(super) async fn replace_tallies(&mut self, player: PlayerId) -> Result<(), Failure> {
        self.execute("DELETE FROM wordle_tallies WHERE player = $1", &[&player.0]).await?;
        self.add_tallies(player).await
    }

    async fn add_tallies(&mut self, player: PlayerId) -> Result<(), Failure> {
        let mut histories = self.histories(vec![player.0], NaiveDate::MAX).await?;
        let Some(History { keeper, mut tally, results, .. }) = histories.remove(&player) else {
            return Ok(());
        };
        let mut batch = Vec::new();
        for results in results.chunks_exact(RESULTS_PER_TALLY.into()) {
            tally = results
                .iter()
                .fold(tally, |tally, &(date, finish)| keeper.add(tally, date, finish));
            let Record {
                played,
                guess_distribution,
                streak,
                longest_streak,
                streak_is_imported,
                ..
            } = tally.record;
            batch.push(serde_json::json!({
                "day": day_number(tally.through),
                "played": played,
                "wins": guess_distribution.map(|count| count.to_string()).join(","),
                "streak": streak,
                "longest_streak": longest_streak,
                "streak_is_imported": streak_is_imported,
            }));
        }
        let insert = "
            INSERT INTO wordle_tallies (player, day, played, wins, streak, longest_streak, streak_is_imported)
            SELECT $2, CAST(value ->> 'day' AS bigint), CAST(value ->> 'played' AS bigint), value ->> 'wins',
                CAST(value ->> 'streak' AS bigint), CAST(value ->> 'longest_streak' AS bigint),
                CAST(value ->> 'streak_is_imported' AS boolean)
            FROM jsonb_array_elements(CAST($1 AS jsonb))";
        self.execute(insert, &[&serde_json::Value::from(batch).to_string(), &player.0]).await
    }
}

fn read_tally(row: &Row) -> sqlx::Result<Tally> {
    let Some(through) = row.optional_date("day")? else { return Ok(Tally::default()) };
    let wins: Vec<u32> = row.list("wins", |count| count.parse().ok())?;
    let record = Record {
        played: row.number("played")?,
        won: wins.iter().sum(),
        guess_distribution: wins.try_into().map_err(|_| damaged("wins"))?,
        streak: row.number("streak")?,
        longest_streak: row.number("longest_streak")?,
        streak_is_imported: row.get("streak_is_imported")?,
    };
    Ok(Tally { through, record })
}
