//! Connections to a PostgreSQL database, which may be down, locked or read-only at any time.

mod schema;
mod url;

use std::fmt::Display;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use futures_util::future::BoxFuture;
use sqlx::pool::PoolConnection;
use sqlx::postgres::PgPoolOptions;
use sqlx::{Executor, PgConnection, PgPool};
use tokio::time::timeout;
use wordle_platform::Failure;

pub use self::schema::Schema;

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
}

impl Postgres {
    /// Nothing is connected yet.
    pub fn new(url: &str) -> Result<Self, Failure> {
        let pool = PgPoolOptions::new()
            .max_connections(MAX_CONNECTIONS)
            .acquire_timeout(CONNECT_TIMEOUT)
            .after_connect(|connection, _| {
                Box::pin(async { connection.execute(SESSION).await.map(drop) })
            });
        Ok(Self { pool: pool.connect_lazy_with(url::parse(url)?), is_down: Arc::default() })
    }

    /// Runs statements on the tables of `schemas`, which are made first if need be.
    pub async fn run<T>(
        &self,
        schemas: &[Schema],
        statements: impl FnOnce(&mut PgConnection) -> BoxFuture<'_, sqlx::Result<T>>,
    ) -> Result<T, Failure> {
        for schema in schemas {
            schema.migrate(self).await.map_err(|error| error.failure)?;
        }
        let mut connection = self.connection().await?;
        let failure = match timeout(ANSWER_TIMEOUT, statements(&mut connection)).await {
            Ok(Ok(result)) => return Ok(result),
            Ok(Err(error)) => self.failure(error),
            Err(_) => self.failure("it does not answer"),
        };
        // Back in the pool, a silent connection would hold its place, and a read-only one stay so.
        drop(connection.detach());
        Err(failure)
    }

    /// Made from parts, so that the password is not in it.
    pub fn name(&self) -> String {
        let options = self.pool.connect_options();
        format!("the database at {}:{}", options.get_host(), options.get_port())
    }

    async fn connection(&self) -> Result<PoolConnection<sqlx::Postgres>, Failure> {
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
