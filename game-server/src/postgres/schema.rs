//! Brings the database's tables up to this program's version, in one transaction.

use std::time::Duration;

use sqlx::error::DatabaseError;
use sqlx::{ConnectOptions, Connection, Executor, PgConnection, query_scalar};
use wordle_platform::Failure;

use super::{BEGIN_WRITING, Postgres, SESSION, within};

const VERSION: i64 = 2;
const TABLES: &str = include_str!("../../migrations/postgres/0002_tables.sql");
const FROM_VERSION_1: &str = concat!(
    include_str!("../../migrations/postgres/0002_set_aside.sql"),
    include_str!("../../migrations/postgres/0002_tables.sql"),
    include_str!("../../migrations/postgres/0002_copy.sql"),
);

const LOGIN_TIMEOUT: Duration = Duration::from_secs(10);
/// Copying years of games takes longer than any other statement may. Waiting for a lock does not.
const UNHURRIED: &str = "SET LOCAL statement_timeout = 0; SET LOCAL lock_timeout = '2500ms'";
const MIGRATION_TIMEOUT: Duration = Duration::from_hours(1);

pub struct SchemaError {
    pub failure: Failure,
    /// An outage, as opposed to a mistake that the operator must put right.
    pub may_pass: bool,
}

impl Postgres {
    /// Does nothing once it has succeeded.
    pub async fn migrate(&self) -> Result<(), SchemaError> {
        let migrate = async || match Box::pin(self.try_migrating()).await {
            Ok(..=VERSION) => Ok(()),
            Ok(version) => Err(SchemaError {
                failure: Failure::new(
                    format!("{} has schema version {version}, from a newer release", self.name()),
                    "Upgrade this program, or use another --database-url.",
                ),
                may_pass: false,
            }),
            Err(error) => Err(self.judge(&error)),
        };
        self.migrated.get_or_try_init(migrate).await.copied()
    }

    /// Returns the version that it found. The pool would not say why it cannot connect.
    async fn try_migrating(&self) -> sqlx::Result<i64> {
        let mut db = within(LOGIN_TIMEOUT, self.pool.connect_options().connect()).await?;
        let version = within(LOGIN_TIMEOUT, lock_and_read_version(&mut db)).await?;
        if version < VERSION {
            let script = if version == 0 { TABLES } else { FROM_VERSION_1 };
            for statements in [UNHURRIED, script, "COMMIT"] {
                within(MIGRATION_TIMEOUT, db.execute(statements)).await?;
            }
        }
        db.close().await.map(|()| version)
    }

    fn judge(&self, error: &sqlx::Error) -> SchemaError {
        // SQLSTATEs: a broken connection, read-only, a deadlock, a lack of resources, a held lock,
        // and a restart.
        const PASSING: [&str; 6] = ["08", "25006", "40P01", "53", "55P03", "57"];
        const NOT_ALLOWED: &str = "42501";

        let code = error.as_database_error().and_then(DatabaseError::code).unwrap_or_default();
        // Only its message: the line that the error adds is one of PostgreSQL's own source.
        let failure = if let Some(error) = error.as_database_error().filter(|_| code == NOT_ALLOWED)
        {
            Failure::new(
                format!("cannot set up the tables in {}: {}", self.name(), error.message()),
                "Start one game server as their owner, and then grant this role the tables.",
            )
        } else {
            self.failure(error)
        };
        let may_pass = match error {
            // rustls reports a bad certificate as invalid data.
            sqlx::Error::Io(error) => error.kind() != std::io::ErrorKind::InvalidData,
            _ => PASSING.iter().any(|class| code.starts_with(class)),
        };
        SchemaError { failure, may_pass }
    }
}

/// Under the writers' lock, so that servers may start together. An empty database has version 0.
async fn lock_and_read_version(db: &mut PgConnection) -> sqlx::Result<i64> {
    db.execute(SESSION).await?;
    db.execute(BEGIN_WRITING).await?;
    if query_scalar("SELECT to_regclass('wordle_migrations') IS NULL").fetch_one(&mut *db).await? {
        return Ok(0);
    }
    query_scalar("SELECT coalesce(max(version), 0) FROM wordle_migrations").fetch_one(db).await
}
