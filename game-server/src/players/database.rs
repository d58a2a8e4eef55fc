//! The two databases that can hold the players. They take the same SQL.

use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use backon::{ConstantBuilder, Retryable};
use sqlx::SqlitePool;
use sqlx::migrate::MigrateError;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use tokio::sync::Mutex;
use wordle_platform::{Failure, Unusable, create_folder};

use crate::postgres::{Postgres, Schema};

const MIGRATIONS: &[(&str, &str)] =
    &[("players", include_str!("../../migrations/players/0001_players.sql"))];
/// Less than a player waits for the store.
const BUSY_TIMEOUT: Duration = Duration::from_secs(4);

/// A finish changes a few bytes in each of many pages, and whole pages are written.
const PAGE_BYTES: u32 = 1024;
/// Held in memory, and gathered in the log before they are copied to the file.
const WRITER_PAGES: &str = "16384";

pub struct Database {
    pub(super) schema: Schema,
    pub(super) engine: Engine,
}

pub(super) enum Engine {
    Sqlite(SqliteFile),
    Postgres(Postgres),
}

/// It is made when the first player joins, so anonymous play leaves none.
pub(super) struct SqliteFile {
    path: PathBuf,
    /// With the inode that they opened.
    pools: Mutex<Option<(u64, Pools)>>,
}

#[derive(Clone)]
struct Pools {
    readers: SqlitePool,
    /// One connection, so that this server's writers queue here and not on SQLite's lock.
    writer: SqlitePool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Access {
    Read,
    /// In a transaction that is the only writer, on any server.
    Write,
    /// The same, and the database is made if there is none.
    Create,
}

/// Runs a block on a connection to either database, as `$db`, with `Db` as its type. The block owns
/// what it uses. Where there is no database yet, the result is the default of its type.
///
/// A macro, because sqlx's bounds for code that is generic over databases are longer than the code.
macro_rules! on_database {
    ($database:expr, $access:expr, |$db:ident| $work:block) => {
        match &$database.engine {
            Engine::Postgres(postgres) => {
                let begin = if $access == Access::Read { "BEGIN" } else { "BEGIN; LOCK TABLE wordle_totals IN EXCLUSIVE MODE" };
                postgres.run(&$database.schema, move |connection| {
                    Box::pin(on_database!(@transaction sqlx::Postgres, sqlx::Connection::begin_with(connection, begin), $db, $work))
                }).await
            }
            Engine::Sqlite(file) => match file.pool(&$database.schema, $access).await {
                Ok(Some(pool)) => {
                    // A deferred transaction that turns into a write fails at once, without waiting.
                    let begin = if $access == Access::Read { "BEGIN" } else { "BEGIN IMMEDIATE" };
                    let work = on_database!(@transaction sqlx::Sqlite, pool.begin_with(begin), $db, $work);
                    Box::pin(work).await.map_err(|error| file.failure(error))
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
        Self::new(Engine::Sqlite(SqliteFile {
            path: state_dir.join("players.sqlite"),
            pools: Mutex::default(),
        }))
    }

    /// Without its tables, anonymous play goes on, and each named game tries to make them again.
    pub async fn in_postgres(postgres: Postgres) -> Self {
        let database = Self::new(Engine::Postgres(postgres.clone()));
        if let Err(error) = database.schema.migrate(&postgres).await {
            tracing::warn!("names and the leaderboard must wait: {}", error.failure);
        }
        database
    }

    /// PostgreSQL may lack the tables, as SQLite may lack its file.
    pub(super) fn may_hold_players(&self) -> bool {
        matches!(self.engine, Engine::Sqlite(_)) || self.schema.is_migrated()
    }

    fn new(engine: Engine) -> Self {
        Self { schema: Schema::new("wordle_player_migrations", MIGRATIONS), engine }
    }
}

impl SqliteFile {
    pub(super) async fn pool(
        &self,
        schema: &Schema,
        access: Access,
    ) -> Result<Option<SqlitePool>, Failure> {
        let mut pools = self.pools.lock().await;
        let inode = || self.path.metadata().map(|file| file.ino()).ok();
        // Open connections would go on writing to a deleted file.
        if pools.take_if(|(opened, _)| Some(*opened) != inode()).is_some() {
            tracing::error!("{} was deleted or replaced, with its players", self.path.display());
        }
        if pools.is_none() && (access == Access::Create || inode().is_some()) {
            // Of two servers that make the file together, one fails, and then finds it made.
            let pauses = ConstantBuilder::new().with_delay(Duration::from_millis(50)).with_jitter();
            let opened =
                Box::pin((|| self.open(schema)).retry(pauses)).await.map_err(
                    |error| match error {
                        MigrateError::VersionMissing(version) => {
                            Unusable::Newer(version.unsigned_abs()).at(&self.path)
                        }
                        error => self.failure(error),
                    },
                )?;
            *pools = inode().map(|inode| (inode, opened));
        }
        Ok(pools
            .clone()
            .map(|(_, pools)| if access == Access::Read { pools.readers } else { pools.writer }))
    }

    pub(super) fn failure(&self, cause: impl std::fmt::Display) -> Failure {
        Failure::new(
            format!("cannot use {}: {cause}", self.path.display()),
            "Check the disk's free space and the folder's permissions, or restore it from a backup.",
        )
    }

    async fn open(&self, schema: &Schema) -> Result<Pools, MigrateError> {
        self.path.parent().map_or(Ok(()), create_folder).map_err(sqlx::Error::Io)?;
        // With less than `Full`, a power cut can lose a commit.
        let options = SqliteConnectOptions::new()
            .filename(&self.path)
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full)
            .page_size(PAGE_BYTES)
            .busy_timeout(BUSY_TIMEOUT);
        let pool = |size, options| {
            SqlitePoolOptions::new()
                .max_connections(size)
                .test_before_acquire(false)
                .connect_lazy_with(options)
        };
        let writing = options
            .clone()
            .pragma("cache_size", WRITER_PAGES)
            .pragma("wal_autocheckpoint", WRITER_PAGES);
        let writer = pool(1, writing.create_if_missing(true));
        schema.migrator().run(&writer).await?;
        Ok(Pools { readers: pool(3, options), writer })
    }
}
