//! Connections to a PostgreSQL database, which may be down, locked or read-only at any time.

mod schema;
mod url;

use std::fmt::Display;
use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use sqlx::pool::PoolConnection;
use sqlx::postgres::PgPoolOptions;
use sqlx::{Executor, PgPool};
use tokio::sync::OnceCell;
use tokio::time::timeout;
use wordle_platform::{Failure, lock};

/// Begins a transaction that is the only writer of the players' tables, on any server. A lock on a
/// table would do too, but it would cancel autovacuum.
pub const BEGIN_WRITING: &str = "BEGIN; SELECT pg_advisory_xact_lock(1464816196)";

const MAX_CONNECTIONS: u32 = 6;
/// A login takes many round trips and a slow hash. This is less than a player waits for the store.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(4);
/// sqlx retries a refused connection until its timeout, which nobody should sit through each time.
const PATIENCE_WHILE_DOWN: Duration = Duration::from_secs(1);
/// Longer than the session's `statement_timeout`, because only the database can end a wait for a
/// lock.
const ANSWER_TIMEOUT: Duration = Duration::from_secs(3);
/// Whatever the database's defaults: a commit is on disk before it is announced, and two servers
/// that add to one row take turns.
const SESSION: &str = "
    SET statement_timeout = '2500ms';
    SET idle_in_transaction_session_timeout = '2500ms';
    SET default_transaction_isolation = 'read committed';
    SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off'";

#[derive(Clone)]
pub struct Postgres {
    pool: PgPool,
    /// The last try for a connection failed.
    is_down: Arc<AtomicBool>,
    last_failure: Arc<Mutex<Instant>>,
    migrated: Arc<OnceCell<()>>,
}

impl Postgres {
    /// Nothing is connected yet.
    pub fn new(url: &str) -> Result<Self, Failure> {
        let last_failure = Arc::new(Mutex::new(Instant::now()));
        let failed = Arc::clone(&last_failure);
        let pool = PgPoolOptions::new()
            .max_connections(MAX_CONNECTIONS)
            .acquire_timeout(CONNECT_TIMEOUT)
            .after_connect(|connection, _| {
                Box::pin(async { connection.execute(SESSION).await.map(drop) })
            })
            // Back in the pool, a silent connection would hold its place, and a read-only one stay so.
            .after_release(move |_, connection| {
                Box::pin(std::future::ready(Ok(connection.age < lock(&failed).elapsed())))
            })
            .connect_lazy_with(url::parse(url)?);
        Ok(Self { pool, is_down: Arc::default(), last_failure, migrated: Arc::default() })
    }

    /// Waits for a statement's answer. After a failure, no connection from before it is kept.
    pub async fn answer<T>(
        &self,
        statement: impl Future<Output = sqlx::Result<T>>,
    ) -> Result<T, Failure> {
        within(ANSWER_TIMEOUT, statement).await.map_err(|error| {
            *lock(&self.last_failure) = Instant::now();
            self.failure(error)
        })
    }

    /// Made from parts, so that the password is not in it.
    pub fn name(&self) -> String {
        let options = self.pool.connect_options();
        match options.get_socket() {
            Some(folder) => format!("the database in {}", folder.display()),
            None => format!("the database at {}:{}", options.get_host(), options.get_port()),
        }
    }

    /// The tables are made first, if need be.
    pub async fn connection(&self) -> Result<PoolConnection<sqlx::Postgres>, Failure> {
        self.migrate().await.map_err(|error| error.failure)?;
        let was_down = self.is_down.load(Ordering::Relaxed);
        let patience = if was_down { PATIENCE_WHILE_DOWN } else { CONNECT_TIMEOUT };
        // In a task, so that a slow login still ends in the pool after its caller has given up.
        let connection = match timeout(patience, tokio::spawn(self.pool.acquire())).await {
            Err(_) | Ok(Err(_) | Ok(Err(sqlx::Error::PoolTimedOut))) => {
                Err(self.failure("no connection to it could be made in time"))
            }
            Ok(Ok(acquired)) => acquired.map_err(|error| self.failure(error)),
        };
        self.is_down.store(connection.is_err(), Ordering::Relaxed);
        connection
    }

    fn failure(&self, cause: impl Display) -> Failure {
        Failure::new(
            format!("cannot use {}: {cause}", self.name()),
            "Check that PostgreSQL is running, and check --database-url.",
        )
    }
}

async fn within<T>(
    limit: Duration,
    work: impl Future<Output = sqlx::Result<T>>,
) -> sqlx::Result<T> {
    timeout(limit, work).await.map_err(|_| io::Error::other("it does not answer"))?
}
