//! The players' SQLite file, which may be replaced, damaged or made read-only at any time.

use std::fmt::Display;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use backon::{ConstantBuilder, Retryable};
use sqlx::migrate::MigrateError;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{SqlitePool, query, query_scalar};
use tokio::sync::Mutex;
use tokio::time::Instant;
use wordle_platform::{Failure, Unusable, create_folder};

use crate::postgres::Schema;

/// Less than a player waits for the store.
const BUSY_TIMEOUT: Duration = Duration::from_secs(4);
/// A finish changes a few bytes in each of many pages, and whole pages are written.
const PAGE_BYTES: u32 = 1024;
/// Held in memory, and gathered in the log before they are copied to the file.
const WRITER_PAGES: &str = "16384";
/// A larger file is read through only once it has failed or shrunk: that takes seconds.
const MAX_CHECKED_BYTES: u64 = 32 * 1024 * 1024;
/// Between two readings of the file, however often it changes or fails.
const CHECK_INTERVAL: Duration = Duration::from_millis(500);

/// It is made when the first player joins, so anonymous play leaves none.
pub(super) struct SqliteFile {
    path: PathBuf,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    open: Option<Open>,
    /// A statement or the last opening failed, so the file is read through before it is trusted.
    is_suspect: bool,
    refusal: Option<(Instant, Failure)>,
}

struct Open {
    readers: SqlitePool,
    /// One connection, so that this server's writers queue here and not on SQLite's lock.
    writer: SqlitePool,
    files: Files,
    since: Instant,
}

/// The database and its log, as they were seen.
#[derive(Default)]
struct Files {
    inodes: [Option<u64>; 3],
    length: u64,
    modified: Option<SystemTime>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Access {
    Read,
    /// In a transaction that is the only writer, on any server.
    Write,
    /// The same, and the database is made if there is none.
    Create,
}

impl SqliteFile {
    pub(super) fn new(path: PathBuf) -> Self {
        Self { path, state: Mutex::default() }
    }

    /// Open connections would go on writing to files that are deleted, or over contents that are
    /// no longer theirs. So after any change but to the log, the file is opened and checked anew.
    pub(super) async fn pool(
        &self,
        schemas: &[Schema],
        access: Access,
    ) -> Result<Option<SqlitePool>, Failure> {
        let (mut state, files) = (self.state.lock().await, Files::at(&self.path));
        if let Some(open) = &state.open {
            let is_lost = files.inodes != open.files.inodes || files.length < open.files.length;
            if is_lost {
                tracing::error!("{} was deleted, replaced or cut short", self.path.display());
            }
            let is_changed =
                files.modified != open.files.modified && files.length <= MAX_CHECKED_BYTES;
            if is_lost || (state.is_suspect || is_changed) && open.since.elapsed() > CHECK_INTERVAL
            {
                state.is_suspect |= is_lost;
                Box::pin(state.close()).await;
            }
        }
        if state.open.is_none() && (access == Access::Create || self.path.exists()) {
            if let Some((_, failure)) =
                state.refusal.as_ref().filter(|(at, _)| at.elapsed() < CHECK_INTERVAL)
            {
                return Err(failure.clone());
            }
            let opened = Box::pin(self.open(schemas, state.is_suspect)).await;
            state.is_suspect = opened.is_err();
            state.refusal = opened.as_ref().err().map(|failure| (Instant::now(), failure.clone()));
            state.open = Some(opened?);
        }
        let pool =
            |open: &Open| if access == Access::Read { &open.readers } else { &open.writer }.clone();
        Ok(state.open.as_ref().map(pool))
    }

    /// A connection that was opened read-only stays so, and damage may be the cause.
    pub(super) async fn failed(&self, error: sqlx::Error) -> Failure {
        const BUSY: &str = "5";

        let code = error.as_database_error().and_then(sqlx::error::DatabaseError::code);
        self.state.lock().await.is_suspect |= code.is_some_and(|code| code != BUSY);
        self.failure(error)
    }

    /// Afterwards the file alone is the whole database.
    pub(super) async fn close(&self) {
        self.state.lock().await.close().await;
    }

    fn failure(&self, cause: impl Display) -> Failure {
        Failure::new(
            format!("cannot use {}: {cause}", self.path.display()),
            "Check the disk's free space and the folder's permissions, or restore it from a backup.",
        )
    }

    async fn open(&self, schemas: &[Schema], is_suspect: bool) -> Result<Open, Failure> {
        self.path.parent().map_or(Ok(()), create_folder).map_err(|error| self.failure(error))?;
        // With less than `Full`, a power cut can lose a commit.
        let options = SqliteConnectOptions::new()
            .filename(&self.path)
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full)
            .page_size(PAGE_BYTES)
            .busy_timeout(BUSY_TIMEOUT);
        // A last connection that closed by itself would take the log away, like someone else.
        let pool = |size, options| {
            let pool = SqlitePoolOptions::new().max_connections(size).test_before_acquire(false);
            pool.idle_timeout(None).max_lifetime(None).connect_lazy_with(options)
        };
        let writing = options.clone().pragma("cache_size", WRITER_PAGES);
        let writer =
            pool(1, writing.pragma("wal_autocheckpoint", WRITER_PAGES).create_if_missing(true));
        let prepared = self.prepare(&writer, schemas, is_suspect).await;
        if prepared.is_err() {
            writer.close().await;
        }
        prepared.map(|files| Open {
            readers: pool(3, options),
            writer,
            files,
            since: Instant::now(),
        })
    }

    async fn prepare(
        &self,
        writer: &SqlitePool,
        schemas: &[Schema],
        is_suspect: bool,
    ) -> Result<Files, Failure> {
        // Of two servers that make the tables together, one fails, and then finds them made.
        let pauses = ConstantBuilder::new().with_delay(Duration::from_millis(50)).with_jitter();
        for migrator in schemas.iter().map(Schema::migrator) {
            (|| migrator.run(writer)).retry(pauses).await.map_err(|error| match error {
                MigrateError::VersionMissing(version) => {
                    Unusable::Newer(version.unsigned_abs()).at(&self.path)
                }
                error => self.failure(error),
            })?;
        }
        let files = Files::at(&self.path);
        if is_suspect || files.length <= MAX_CHECKED_BYTES {
            let verdict =
                query_scalar::<_, String>("PRAGMA quick_check(1)").fetch_one(writer).await;
            if verdict.map_err(|error| self.failure(error))? != "ok" {
                return Err(Unusable::Damaged.at(&self.path));
            }
        }
        Ok(files)
    }
}

impl State {
    /// The log is emptied first. If it stayed, SQLite would replay it onto whichever file next has
    /// the database's name.
    async fn close(&mut self) {
        let Some(Open { readers, writer, .. }) = self.open.take() else { return };
        readers.close().await;
        if let Err(error) = query("PRAGMA wal_checkpoint(TRUNCATE)").execute(&writer).await {
            tracing::warn!("cannot move the players' log into their database: {error}");
        }
        writer.close().await;
    }
}

impl Files {
    fn at(path: &Path) -> Self {
        let Ok(file) = path.metadata() else { return Self::default() };
        let beside = |extension| path.with_extension(extension).metadata().ok().map(|it| it.ino());
        let inodes = [Some(file.ino()), beside("sqlite-wal"), beside("sqlite-shm")];
        Self { inodes, length: file.len(), modified: file.modified().ok() }
    }
}
