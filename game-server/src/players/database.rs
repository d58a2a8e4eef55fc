//! The two databases that can hold the players. They take the same SQL.

use std::path::Path;

use sqlx::query_scalar;
use wordle_platform::Failure;

pub(super) use super::sqlite::Access;
use super::sqlite::SqliteFile;
use crate::postgres::{Postgres, Schema};

const PLAYERS: &[(&str, &str)] =
    &[("players", include_str!("../../migrations/players/0001_players.sql"))];
const GROUP: &[(&str, &str)] = &[
    ("own games", include_str!("../../migrations/group/0001_own_games.sql")),
    ("host", include_str!("../../migrations/group/0002_host.sql")),
];

/// The advisory lock makes it the only writer. Release 1.1 locks the table for that, which the
/// weaker lock on it waits for without cancelling autovacuum.
pub(super) const BEGIN_WRITING: &str = "BEGIN; SELECT pg_advisory_xact_lock(1464816196);
    LOCK TABLE wordle_totals IN ROW EXCLUSIVE MODE";

pub struct Database {
    pub(super) schemas: Vec<Schema>,
    pub(super) engine: Engine,
}

pub(super) enum Engine {
    Sqlite(Box<SqliteFile>),
    Postgres(Postgres),
}

/// Runs a block on a connection to either database, as `$db`, with `Db` as its type. The block owns
/// what it uses. Where there is no database yet, the result is the default of its type.
///
/// A macro, because sqlx's bounds for code that is generic over databases are longer than the code.
macro_rules! on_database {
    ($database:expr, $access:expr, |$db:ident| $work:block) => {
        match &$database.engine {
            Engine::Postgres(postgres) => {
                let begin = if $access == Access::Read { "BEGIN" } else { $crate::players::database::BEGIN_WRITING };
                postgres.run(&$database.schemas, move |connection| {
                    Box::pin(on_database!(@transaction sqlx::Postgres, sqlx::Connection::begin_with(connection, begin), $db, $work))
                }).await
            }
            Engine::Sqlite(file) => match file.pool(&$database.schemas, $access).await {
                Ok(Some(pool)) => {
                    // A deferred transaction that turns into a write fails at once, without waiting.
                    let begin = if $access == Access::Read { "BEGIN" } else { "BEGIN IMMEDIATE" };
                    let work = on_database!(@transaction sqlx::Sqlite, pool.begin_with(begin), $db, $work);
                    match Box::pin(work).await {
                        Ok(result) => Ok(result),
                        Err(error) => Err(file.failed(error).await),
                    }
                }
                none => none.map(|_| Default::default()),
            },
        }
    };
    (@transaction $type:ty, $begin:expr, $db:ident, $work:block) => {
        async move {
            #[allow(dead_code, reason = "only some blocks name it")]
            type Db = $type;
            let mut transaction = $begin.await?;
            let $db = &mut *transaction;
            let result = $work;
            transaction.commit().await.map(|()| result)
        }
    };
}
pub(super) use on_database;

impl Database {
    pub fn in_folder(state_dir: &Path) -> Self {
        Self::new(Engine::Sqlite(SqliteFile::new(state_dir.join("players.sqlite")).into()))
    }

    /// Without its tables, anonymous play goes on, and each named game tries to make them again.
    pub async fn in_postgres(postgres: Postgres) -> Self {
        let database = Self::new(Engine::Postgres(postgres));
        match database.narrow_encoding().await {
            Ok(None) => {}
            Ok(Some(encoding)) => {
                tracing::error!("nobody can join: the database's encoding is {encoding}, not UTF8");
            }
            Err(failure) => tracing::warn!("names and the leaderboard must wait: {failure}"),
        }
        database
    }

    pub async fn close(&self) {
        if let Engine::Sqlite(file) = &self.engine {
            file.close().await;
        }
    }

    /// The database's encoding, if it cannot hold every name. `SQL_ASCII` takes any bytes.
    pub(super) async fn narrow_encoding(&self) -> Result<Option<String>, Failure> {
        let Engine::Postgres(postgres) = &self.engine else { return Ok(None) };
        let show = query_scalar("SHOW server_encoding");
        let encoding: String =
            postgres.run(&self.schemas, |db| Box::pin(show.fetch_one(db))).await?;
        Ok(Some(encoding).filter(|it| it != "UTF8" && it != "SQL_ASCII"))
    }

    /// Changes no row, but needs the locks and the rights that a finish needs.
    pub(super) async fn check(&self) -> Result<(), Failure> {
        if !self.may_hold_players() {
            return Ok(());
        }
        on_database!(self, Access::Write, |db| {
            sqlx::query("UPDATE wordle_totals SET won = won WHERE false").execute(db).await?;
        })
    }

    /// PostgreSQL may lack the tables, as SQLite may lack its file.
    pub(super) fn may_hold_players(&self) -> bool {
        matches!(self.engine, Engine::Sqlite(_)) || self.schemas.iter().all(Schema::is_migrated)
    }

    fn new(engine: Engine) -> Self {
        Self {
            schemas: vec![
                Schema::new("wordle_player_migrations", PLAYERS),
                Schema::new("wordle_group_migrations", GROUP),
            ],
            engine,
        }
    }
}
