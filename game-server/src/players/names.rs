//! The table of names: joining, finding and forgetting.

use std::collections::{BTreeSet, HashMap};

use sqlx::{AssertSqlSafe, QueryBuilder, query, query_as, query_scalar};
use wordle_platform::Failure;

use super::database::{Access, Database, Engine, on_database};
use super::results::{date_of, day_is_from};
use super::{JoinError, KeyHash, Name, Period, Player, PlayerId};

const MAX_PLAYERS: i64 = 100_000;

/// A start has a key, and a token has an id.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Lookup {
    Key(KeyHash),
    Id(PlayerId),
}

impl Database {
    /// Gives the name to the key's player, who is new if the key is.
    pub(super) async fn join(
        &self,
        key: KeyHash,
        name: Name,
    ) -> Result<Option<Result<Player, JoinError>>, Failure> {
        if let Some(encoding) = self.narrow_encoding().await? {
            return Ok(Some(Err(JoinError::Encoding(encoding))));
        }
        let known = self.find(vec![Lookup::Key(key)]).await?.remove(&Lookup::Key(key));
        if known.as_ref().is_some_and(|player| player.is_blocked) {
            return Ok(Some(Err(JoinError::Blocked)));
        }
        let is_lookalike = self.is_lookalike(&name, known.as_ref().map(|player| player.id)).await?;
        on_database!(self, Access::Create, |db| {
            let (own, holder, count): (Option<i64>, Option<i64>, i64) = query_as(
                "SELECT (SELECT player FROM wordle_all_keys WHERE key_hash = $1),
                        coalesce((SELECT player FROM wordle_names WHERE folded = $2),
                                 (SELECT 0 FROM wordle_retired_names WHERE folded = $2)),
                        (SELECT count(*) FROM wordle_names)",
            )
            .bind(&key.0[..])
            .bind(name.folded())
            .fetch_one(&mut *db)
            .await?;
            Some(if holder.map_or(is_lookalike, |holder| Some(holder) != own) {
                Err(JoinError::NameTaken)
            } else if own.is_none() && count >= MAX_PLAYERS {
                Err(JoinError::Full)
            } else {
                let id = own.unwrap_or_else(|| rand::random_range(1..i64::MAX));
                let write = match own {
                    Some(_) => {
                        query("UPDATE wordle_names SET name = $2, folded = $3 WHERE player = $1")
                            .bind(id)
                    }
                    None => query("INSERT INTO wordle_names VALUES ($1, $2, $3, $4)")
                        .bind(id)
                        .bind(&key.0[..]),
                };
                write.bind(name.as_str()).bind(name.folded()).execute(db).await?;
                match known {
                    None => tracing::info!("{} has joined", name.as_str()),
                    Some(old) if old.name != name.as_str() => {
                        tracing::info!("{} is now {}", old.name, name.as_str());
                    }
                    Some(_) => {}
                }
                Ok(Player { id: PlayerId(id), name: name.as_str().into(), is_blocked: false })
            })
        })
    }

    /// It is worked out from the names themselves, so it also holds for those of an earlier release.
    pub(super) async fn is_lookalike(
        &self,
        name: &Name,
        owner: Option<PlayerId>,
    ) -> Result<bool, Failure> {
        let rivals = match (name.as_str().is_ascii(), &self.engine) {
            (false, _) => "true",
            (true, Engine::Sqlite(_)) => "name GLOB '*[^ -~]*'",
            (true, Engine::Postgres(_)) => "name ~ '[^ -~]'",
        };
        let others: Vec<String> = on_database!(self, Access::Read, |db| {
            let select = format!(
                "SELECT name FROM wordle_names WHERE {rivals} AND player <> $1
                 UNION ALL SELECT name FROM wordle_retired_names WHERE {rivals}"
            );
            query_scalar(AssertSqlSafe(select))
                .bind(owner.map_or(0, |it| it.0))
                .fetch_all(db)
                .await?
        })?;
        let name = name.clone();
        let compare = move || name.looks_like_any(others.iter().map(String::as_str));
        Ok(tokio::task::spawn_blocking(compare).await.unwrap_or(true))
    }

    pub(super) async fn find(
        &self,
        lookups: Vec<Lookup>,
    ) -> Result<HashMap<Lookup, Player>, Failure> {
        let rows: Vec<(i64, Vec<u8>, String, bool)> = on_database!(self, Access::Read, |db| {
            // Neither list may be empty, so each opens with a null, which equals nothing.
            let mut sql = QueryBuilder::<Db>::new(
                "SELECT *, player IN (SELECT player FROM wordle_blocks) FROM (
                 SELECT player, key_hash, name FROM wordle_all_keys WHERE key_hash IN (NULL",
            );
            for lookup in &lookups {
                if let Lookup::Key(key) = lookup {
                    sql.push(",").push_bind(&key.0[..]);
                }
            }
            sql.push(
                ") UNION ALL SELECT player, key_hash, name FROM wordle_names WHERE player IN (NULL",
            );
            for lookup in &lookups {
                if let Lookup::Id(id) = lookup {
                    sql.push(",").push_bind(id.0);
                }
            }
            sql.push(")) AS found").build_query_as().fetch_all(db).await?
        })?;
        let both_ways = |(id, key, name, is_blocked): (i64, Vec<u8>, String, bool)| {
            let player = Player { id: PlayerId(id), name, is_blocked };
            let key = Lookup::Key(KeyHash(key.try_into().unwrap_or_default()));
            [(Lookup::Id(player.id), player.clone()), (key, player)]
        };
        Ok(rows.into_iter().flat_map(both_ways).collect())
    }

    pub(super) async fn count(&self) -> Result<i64, Failure> {
        if !self.may_hold_players() {
            return Ok(0);
        }
        on_database!(self, Access::Read, |db| {
            query_scalar("SELECT count(*) FROM wordle_names").fetch_one(db).await?
        })
    }

    /// Removes a player and their results. Returns how many those were.
    pub async fn forget(&self, PlayerId(player): PlayerId) -> Result<usize, Failure> {
        on_database!(self, Access::Write, |db| {
            let delete = query_scalar(AssertSqlSafe(format!(
                "DELETE FROM wordle_results WHERE player = $1 AND {} RETURNING day",
                day_is_from(0)
            )));
            let days: Vec<i64> = delete.bind(player).fetch_all(&mut *db).await?;
            // The totals have no index by player either, so they are found by their periods.
            let dates = days.iter().copied().filter_map(date_of);
            for period in dates.flat_map(Period::keys_of).collect::<BTreeSet<_>>() {
                let delete = query("DELETE FROM wordle_totals WHERE period = $1 AND player = $2");
                delete.bind(period).bind(player).execute(&mut *db).await?;
            }
            for table in
                ["wordle_names", "wordle_blocks", "wordle_games", "wordle_keys", "wordle_links"]
            {
                let delete = query(AssertSqlSafe(format!("DELETE FROM {table} WHERE player = $1")));
                delete.bind(player).execute(&mut *db).await?;
            }
            days.len()
        })
    }
}
