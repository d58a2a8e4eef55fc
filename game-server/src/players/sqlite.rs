//! The players' SQLite file, which may be replaced, damaged or made read-only at any time.

use std::fmt::Display;
use std::fs::{self, File, Permissions};
use std::os::unix::fs::{MetadataExt, OpenOptionsExt, PermissionsExt};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, SystemTime};

use backon::{ConstantBuilder, Retryable};
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{SqlitePool, query, query_scalar};
use tokio::sync::Mutex;
use tokio::time::Instant;
use wordle_platform::{Failure, Unusable, create_folder};

use super::database::Access;
use super::upgrade::{VERSION, copy_of, migrate};

/// Less than a player waits for the store.
const BUSY_TIMEOUT: Duration = Duration::from_secs(4);
/// Of a new file. A finish changes a few bytes in each of many pages, and whole pages are written,
/// but with smaller ones a search reads more of them.
const PAGE_BYTES: u32 = 2048;
/// The writer's. More would cost more than they save, since most commits walk through them all.
const CACHED_PAGES: &str = "2000";
/// Gathered in the log before they are copied to the file.
const LOGGED_PAGES: &str = "16384";
/// With fewer, a statement would stop halfway through a batch, until a busy thread took its rows.
const ROWS_AHEAD: usize = 4096;
/// A larger file is read through only once it has failed or shrunk: that takes seconds.
const MAX_CHECKED_BYTES: u64 = 32 * 1024 * 1024;
/// Between two readings of the file, however often it changes or fails.
const CHECK_INTERVAL: Duration = Duration::from_millis(500);

/// It is made when the first player joins, so anonymous play leaves none.
pub struct SqliteFile {
    path: PathBuf,
    /// A statement or the last opening failed, so the file is read through before it is trusted.
    is_suspect: AtomicBool,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    open: Option<Open>,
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

impl SqliteFile {
    pub(super) fn new(path: PathBuf) -> Self {
        Self { path, is_suspect: false.into(), state: Mutex::default() }
    }

    /// Open connections would go on writing to files that are deleted, or over contents that are
    /// no longer theirs. So after any change but to the log, the file is opened and checked anew.
    pub(super) async fn pool(&self, access: Access) -> Result<Option<SqlitePool>, Failure> {
        let (mut state, files) = (self.state.lock().await, Files::at(&self.path));
        if let Some(open) = &state.open {
            let is_lost = files.inodes != open.files.inodes || files.length < open.files.length;
            if is_lost {
                tracing::error!("{} was deleted, replaced or cut short", self.path.display());
            }
            let is_changed =
                files.modified != open.files.modified && files.length <= MAX_CHECKED_BYTES;
            let is_suspect = self.is_suspect.fetch_or(is_lost, Ordering::Relaxed);
            if is_lost || (is_suspect || is_changed) && open.since.elapsed() > CHECK_INTERVAL {
                Box::pin(state.close()).await;
            }
        }
        if state.open.is_none() && (access == Access::Create || self.path.exists()) {
            if let Some((_, failure)) =
                state.refusal.as_ref().filter(|(at, _)| at.elapsed() < CHECK_INTERVAL)
            {
                return Err(failure.clone());
            }
            let opened = Box::pin(self.open()).await;
            self.is_suspect.store(opened.is_err(), Ordering::Relaxed);
            state.refusal = opened.as_ref().err().map(|failure| (Instant::now(), failure.clone()));
            state.open = Some(opened?);
        }
        let pool =
            |open: &Open| if access == Access::Read { &open.readers } else { &open.writer }.clone();
        Ok(state.open.as_ref().map(pool))
    }

    /// Waits for a statement's answer. After a failure the file is opened anew: a connection that
    /// was opened read-only stays so, and damage may be the cause.
    pub(super) async fn answer<T>(
        &self,
        statement: impl Future<Output = sqlx::Result<T>>,
    ) -> Result<T, Failure> {
        const BUSY: &str = "5";

        statement.await.map_err(|error| {
            let code = error.as_database_error().and_then(sqlx::error::DatabaseError::code);
            self.is_suspect.fetch_or(code.is_some_and(|code| code != BUSY), Ordering::Relaxed);
            self.failure(error)
        })
    }

    /// Removes the copy from before the migration, if there is one.
    pub(super) fn remove_copy(&self) -> Result<(), Failure> {
        let copy = copy_of(&self.path);
        if copy.exists() {
            fs::remove_file(&copy).map_err(|error| self.failure(error))?;
            tracing::info!("removed {}, which may have had this player too", copy.display());
        }
        Ok(())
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

    async fn open(&self) -> Result<Open, Failure> {
        self.path.parent().map_or(Ok(()), create_folder).map_err(|error| self.failure(error))?;
        keep_private(&self.path);
        // With less than `Full`, a power cut can lose a commit.
        let options = SqliteConnectOptions::new()
            .filename(&self.path)
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full)
            .page_size(PAGE_BYTES)
            .row_buffer_size(ROWS_AHEAD)
            .busy_timeout(BUSY_TIMEOUT);
        // A last connection that closed by itself would take the log away, like someone else.
        let pool = |size, options| {
            let pool = SqlitePoolOptions::new().max_connections(size).test_before_acquire(false);
            pool.idle_timeout(None).max_lifetime(None).connect_lazy_with(options)
        };
        let writing = options
            .clone()
            .pragma("cache_size", CACHED_PAGES)
            .pragma("wal_autocheckpoint", LOGGED_PAGES)
            .pragma("secure_delete", "ON")
            // Or a large batch would first copy each page that it changes to a temporary file.
            .pragma("temp_store", "MEMORY");
        let writer = pool(1, writing.create_if_missing(true));
        let readers = pool(3, options);
        let prepared = self.prepare(&writer, &readers).await;
        if prepared.is_err() {
            readers.close().await;
            writer.close().await;
        }
        prepared.map(|files| Open { readers, writer, files, since: Instant::now() })
    }

    async fn prepare(&self, writer: &SqlitePool, readers: &SqlitePool) -> Result<Files, Failure> {
        // Of two servers that make the file together, one may fail without waiting.
        let pauses = ConstantBuilder::new().with_delay(Duration::from_millis(50)).with_jitter();
        let version = self.answer((|| migrate(&self.path, writer, readers)).retry(pauses)).await?;
        if version > VERSION {
            return Err(Unusable::Newer(version.unsigned_abs()).at(&self.path));
        }
        let files = Files::at(&self.path);
        if self.is_suspect.load(Ordering::Relaxed) || files.length <= MAX_CHECKED_BYTES {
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

/// It has the group's codes, and its log gets the same mode. SQLite reports a file that cannot be made.
fn keep_private(path: &Path) {
    const OTHERS: u32 = 0o007;

    let _ = File::options().write(true).create_new(true).mode(0o600).open(path);
    if let Some(mode) = path.metadata().ok().map(|it| it.mode()).filter(|it| it & OTHERS != 0) {
        let _ = fs::set_permissions(path, Permissions::from_mode(mode & !OTHERS));
    }
}
