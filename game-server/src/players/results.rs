//! The table of results: each player's first finish of a day.

use std::collections::{BTreeSet, HashMap};

use chrono::{Datelike, NaiveDate};
use sqlx::{AssertSqlSafe, QueryBuilder, query_as, query_scalar};
use wordle_platform::Failure;
use wordle_rules::{Finish, Row};

use super::database::{Access, Database, Engine, on_database};
use super::period::points;
use super::{Period, PlayerId};
use crate::stats::GameId;

pub(super) const MAX_OWN_RESULTS: usize = 1000;

/// A win goes on from the streak of the day before. Returns the results that are new.
const INSERT_RESULTS: &str = "
    INSERT INTO wordle_results
    SELECT finish.*, CASE WHEN points = 0 THEN 0 ELSE 1 + coalesce((
        SELECT streak FROM wordle_results WHERE day = finish.day - 1 AND player = finish.player
    ), 0) END
    FROM finish WHERE EXISTS (SELECT 1 FROM wordle_names WHERE player = finish.player)
    ON CONFLICT DO NOTHING RETURNING player, game, hard_mode, board";

/// Without its `WHERE`, SQLite would read `ON` as part of a join.
const ADD_TO_TOTALS: &str = "
    INSERT INTO wordle_totals AS total
    SELECT key, player, points, 1, CASE WHEN points = 0 THEN 0 ELSE 1 END
    FROM chosen, period WHERE true
    ON CONFLICT (period, player) DO UPDATE SET
        points = total.points + excluded.points,
        played = total.played + 1,
        won = total.won + excluded.won";

/// Yesterday's game may end after today's, and then joins two streaks into one.
const JOIN_STREAKS: &str = "
    UPDATE wordle_results
    SET streak = streak + (SELECT streak FROM chosen WHERE chosen.player = wordle_results.player)
    WHERE player IN (SELECT player FROM chosen)";

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct DayResult {
    pub date: NaiveDate,
    pub game: GameId,
    pub hard_mode: bool,
    pub rows: Vec<Row>,
}

/// The columns `day` or `player`, and then `game, hard_mode, board`.
type Columns = (i64, Vec<u8>, bool, Vec<u8>);

impl DayResult {
    pub(super) fn from_columns((day, game, hard_mode, board): Columns) -> Option<Self> {
        Some(Self {
            date: date_of(day)?,
            game: GameId(game.try_into().ok()?),
            hard_mode,
            rows: Row::all_from_bytes(&board)?,
        })
    }
}

pub(super) fn board_of(rows: &[Row]) -> Vec<u8> {
    rows.iter().flat_map(|row| row.to_bytes()).collect()
}

pub(super) fn day_number(date: NaiveDate) -> i64 {
    date.num_days_from_ce().into()
}

pub(super) fn date_of(day_number: i64) -> Option<NaiveDate> {
    NaiveDate::from_num_days_from_ce_opt(day_number.try_into().ok()?)
}

/// The condition `day >= first`, as a list of days. Results have no index by player, so this lets
/// a database look up one player's day by day, and not read everyone's.
pub(super) fn day_is_from(first: i64) -> String {
    format!(
        "day IN (WITH RECURSIVE days (n) AS (
            SELECT min(day) FROM wordle_results WHERE day >= {first}
            UNION ALL
            SELECT (SELECT min(day) FROM wordle_results WHERE day > n) FROM days WHERE n IS NOT NULL
        ) SELECT n FROM days)"
    )
}

impl Database {
    /// Stores what is new among one day's finishes, and returns each player's result that stands.
    /// It may be repeated. A player who has been forgotten gets none.
    pub(super) async fn record(
        &self,
        date: NaiveDate,
        finishes: Vec<(PlayerId, DayResult)>,
    ) -> Result<HashMap<PlayerId, DayResult>, Failure> {
        let day = day_number(date);
        let standing: Vec<Columns> = on_database!(self, Access::Write, |db| {
            let mut sql = QueryBuilder::<Db>::new(
                "WITH finish (day, player, game, hard_mode, board, points) AS (",
            );
            sql.push_values(
                &finishes,
                |mut values, (player, DayResult { game, hard_mode, rows, .. })| {
                    values.push_bind(day).push_bind(player.0).push_bind(&game.0[..]);
                    values
                        .push_bind(hard_mode)
                        .push_bind(board_of(rows))
                        .push_bind(points(Finish::of(rows)));
                },
            );
            let insert = sql.push(")").push(INSERT_RESULTS).build_query_as();
            let mut standing: Vec<Columns> = insert.persistent(false).fetch_all(&mut *db).await?;
            let new: BTreeSet<i64> = standing.iter().map(|&(player, ..)| player).collect();

            // Names these players' results of the day `chosen`.
            let with_chosen = |players: &BTreeSet<i64>| {
                let mut sql =
                    QueryBuilder::<Db>::new("WITH chosen AS (SELECT * FROM wordle_results");
                sql.push(" WHERE day = ").push_bind(day).push(" AND player IN (NULL");
                for &player in players {
                    sql.push(",").push_bind(player);
                }
                sql.push("))");
                sql
            };
            let mut sql = with_chosen(&new);
            sql.push(", period (key) AS (").push_values(
                Period::keys_of(date),
                |mut values, key| {
                    values.push_bind(key);
                },
            );
            sql.push(")").push(ADD_TO_TOTALS).build().persistent(false).execute(&mut *db).await?;

            let latest = query_scalar("SELECT max(day) FROM wordle_results").fetch_one(&mut *db);
            if Some(day) < latest.await? {
                let mut sql = with_chosen(&new);
                sql.push(JOIN_STREAKS).push(" AND ").push(day_is_from(day + 1));
                sql.push(" AND day - streak = ").push_bind(day);
                sql.build().persistent(false).execute(&mut *db).await?;
            }

            let players: BTreeSet<i64> = finishes.iter().map(|(player, _)| player.0).collect();
            if players != new {
                let mut sql = with_chosen(&(&players - &new));
                let select =
                    sql.push(" SELECT player, game, hard_mode, board FROM chosen").build_query_as();
                let earlier: Vec<Columns> = select.persistent(false).fetch_all(db).await?;
                standing.extend(earlier);
            }
            standing
        })?;
        let result = |(player, game, hard_mode, board)| {
            Some((PlayerId(player), DayResult::from_columns((day, game, hard_mode, board))?))
        };
        Ok(standing.into_iter().filter_map(result).collect())
    }

    pub(super) async fn results_since(
        &self,
        player: PlayerId,
        since: NaiveDate,
    ) -> Result<Vec<DayResult>, Failure> {
        let rows: Vec<Columns> = on_database!(self, Access::Read, |db| {
            let select = query_as(AssertSqlSafe(format!(
                "SELECT day, game, hard_mode, board FROM wordle_results
                 WHERE player = $1 AND {} ORDER BY day LIMIT {MAX_OWN_RESULTS}",
                day_is_from(day_number(since))
            )));
            select.bind(player.0).fetch_all(db).await?
        })?;
        Ok(rows.into_iter().filter_map(DayResult::from_columns).collect())
    }
}
