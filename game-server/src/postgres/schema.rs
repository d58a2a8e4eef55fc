//! Brings a set of tables up to this release's version.

use std::time::Duration;

use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::{AssertSqlSafe, ConnectOptions, Connection, Executor, SqlSafeStr};
use tokio::sync::OnceCell;
use tokio::time::timeout;
use wordle_platform::Failure;

use super::{Postgres, SESSION};

const MIGRATION_TIMEOUT: Duration = Duration::from_secs(10);

/// Each schema lists its migrations in a table of its own. A release refuses a list with a
/// migration that it does not know, so tables that it can ignore must not be listed in its own.
pub struct Schema {
    table: &'static str,
    /// Names and SQL, from version 1. A released one never changes: databases hold its checksum.
    migrations: &'static [(&'static str, &'static str)],
    migrated: OnceCell<()>,
}

pub struct SchemaError {
    pub failure: Failure,
    /// An outage, as opposed to a mistake that the operator must put right.
    pub may_pass: bool,
}

impl Schema {
    pub fn new(table: &'static str, migrations: &'static [(&'static str, &'static str)]) -> Self {
        Self { table, migrations, migrated: OnceCell::new() }
    }

    /// What `sqlx::migrate!` would make, without building sqlx a second time for its macros.
    pub fn migrator(&self) -> Migrator {
        let migrations = (1..).zip(self.migrations).map(|(version, &(name, sql))| {
            Migration::new(version, name.into(), MigrationType::Simple, sql.into_sql_str(), false)
        });
        let mut migrator = Migrator::with_migrations(migrations.collect());
        migrator.dangerous_set_table_name(self.table);
        migrator
    }

    pub fn is_migrated(&self) -> bool {
        self.migrated.initialized()
    }

    /// Does nothing once it has succeeded.
    pub async fn migrate(&self, database: &Postgres) -> Result<(), SchemaError> {
        let migrated = self.migrated.get_or_try_init(async || {
            match timeout(MIGRATION_TIMEOUT, Box::pin(self.try_migrating(database))).await {
                Ok(result) => result.map_err(|error| judge(error, database)),
                Err(_) => Err(SchemaError {
                    failure: database.failure("it does not answer"),
                    may_pass: true,
                }),
            }
        });
        migrated.await.copied()
    }

    /// sqlx holds an advisory lock meanwhile, so servers may start together. The connection is not
    /// the pool's, so that a failure cannot leave the lock held.
    async fn try_migrating(&self, database: &Postgres) -> Result<(), MigrateError> {
        let mut connection = database.pool.connect_options().connect().await?;
        connection.execute(SESSION).await?;
        // The migrator always asks to create its table, which a role for rows alone may not.
        let latest =
            AssertSqlSafe(format!("SELECT max(version) FROM {} WHERE success", self.table));
        let latest =
            sqlx::query_scalar::<_, i64>(latest).fetch_one(&mut connection).await.unwrap_or(0);
        match usize::try_from(latest).unwrap_or(0).cmp(&self.migrations.len()) {
            std::cmp::Ordering::Less => {
                self.migrator().run_direct(None, &mut connection, false).await?;
            }
            std::cmp::Ordering::Equal => {}
            std::cmp::Ordering::Greater => return Err(MigrateError::VersionMissing(latest)),
        }
        Ok(connection.close().await?)
    }
}

fn judge(error: MigrateError, database: &Postgres) -> SchemaError {
    match error {
        MigrateError::VersionMissing(version) => SchemaError {
            failure: Failure::new(
                format!("{} has schema version {version}, from a newer release", database.name()),
                "Upgrade this program, or use another --database-url.",
            ),
            may_pass: false,
        },
        MigrateError::Execute(error) | MigrateError::ExecuteMigration(error, _) => {
            SchemaError { may_pass: may_pass(&error), failure: database.failure(error) }
        }
        error => SchemaError { failure: database.failure(error), may_pass: false },
    }
}

fn may_pass(error: &sqlx::Error) -> bool {
    // SQLSTATEs: a broken connection, read-only, a lack of resources, a held lock, and a restart.
    const PASSING: [&str; 5] = ["08", "25006", "53", "55P03", "57"];

    match error {
        // rustls reports a bad certificate as invalid data.
        sqlx::Error::Io(error) => error.kind() != std::io::ErrorKind::InvalidData,
        sqlx::Error::Database(error) => {
            error.code().is_some_and(|code| PASSING.iter().any(|class| code.starts_with(class)))
        }
        _ => false,
    }
}
