//! The players, as their host sees and changes them.

use chrono::NaiveDate;
use serde::Serialize;
use sqlx::{query, query_as, query_scalar};
use wordle_platform::Failure;

use super::database::{Access, Database, Engine, on_database};
use super::identity::{Name, Player, PlayerId};
use super::results::date_of;

const MEMBERS: &str = "
    SELECT player, name, coalesce(played, 0), last_day,
        1 + (SELECT count(*) FROM wordle_keys WHERE player = known.player),
        player IN (SELECT player FROM wordle_blocks)
    FROM wordle_names AS known LEFT JOIN (
        SELECT player, count(*) AS played, max(day) AS last_day FROM wordle_results GROUP BY player
    ) AS results USING (player)
    ORDER BY folded";

/// The field names are those of `players --json`.
#[derive(Serialize)]
pub struct Member {
    pub name: String,
    pub played: i64,
    pub streak: u32,
    /// Empty for never.
    pub last_played: String,
    pub keys: i64,
    pub blocked: bool,
}

impl Database {
    /// No word server is asked, so the latest day that anyone played stands in for today.
    pub async fn members(&self) -> Result<Vec<Member>, Failure> {
        let rows: Vec<(i64, String, i64, Option<i64>, i64, bool)> =
            on_database!(self, Access::Read, |db| { query_as(MEMBERS).fetch_all(db).await? })?;
        let latest: Option<NaiveDate> = rows.iter().filter_map(|row| date_of(row.3?)).max();
        let streaks = self.streaks(latest.unwrap_or_default(), None).await?;
        let member = |(id, name, played, last, keys, blocked): (_, _, _, Option<i64>, _, _)| {
            let last_played = last.and_then(date_of).map(|it| it.to_string()).unwrap_or_default();
            Member { name, played, streak: streaks.of(PlayerId(id)), last_played, keys, blocked }
        };
        Ok(rows.into_iter().map(member).collect())
    }

    /// The player of that name, or else the nearest name that anyone has.
    pub async fn named(&self, name: &Name) -> Result<Result<Player, Option<String>>, Failure> {
        let rows: Vec<(i64, String, Vec<u8>, bool)> = on_database!(self, Access::Read, |db| {
            let select = "SELECT player, name, folded, player IN (SELECT player FROM wordle_blocks) FROM wordle_names";
            query_as(select).fetch_all(db).await?
        })?;
        let wanted = name.folded();
        let nearest = rows
            .into_iter()
            .min_by_key(|(_, _, folded, _)| strsim::generic_levenshtein(folded, &wanted));
        Ok(match nearest {
            Some((id, name, folded, is_blocked)) if folded == wanted => {
                Ok(Player { id: PlayerId(id), name, is_blocked })
            }
            other => Err(other.map(|(_, name, ..)| name)),
        })
    }

    /// Nobody can take the old name again. Returns false if the new one is taken.
    pub async fn rename(&self, player: PlayerId, name: Name) -> Result<bool, Failure> {
        let is_lookalike = self.is_lookalike(&name, Some(player)).await?;
        on_database!(self, Access::Write, |db| {
            let holders = query_scalar(
                "SELECT (SELECT count(*) FROM wordle_names WHERE folded = $1 AND player <> $2)
                      + (SELECT count(*) FROM wordle_retired_names WHERE folded = $1)",
            );
            let holders: i64 =
                holders.bind(name.folded()).bind(player.0).fetch_one(&mut *db).await?;
            if holders > 0 || is_lookalike {
                return Ok(false);
            }
            let retire = query(
                "INSERT INTO wordle_retired_names SELECT folded, name FROM wordle_names
                 WHERE player = $1 AND folded <> $2 ON CONFLICT DO NOTHING",
            );
            retire.bind(player.0).bind(name.folded()).execute(&mut *db).await?;
            let update = query("UPDATE wordle_names SET name = $2, folded = $3 WHERE player = $1");
            update.bind(player.0).bind(name.as_str()).bind(name.folded()).execute(db).await?;
            true
        })
    }

    pub async fn set_blocked(&self, player: PlayerId, is_blocked: bool) -> Result<(), Failure> {
        on_database!(self, Access::Write, |db| {
            let change = if is_blocked {
                query("INSERT INTO wordle_blocks VALUES ($1) ON CONFLICT DO NOTHING")
            } else {
                query("DELETE FROM wordle_blocks WHERE player = $1")
            };
            change.bind(player.0).execute(&mut *db).await?;
            query("DELETE FROM wordle_links WHERE player = $1").bind(player.0).execute(db).await?;
        })
    }
}
