//! Connections to a database that has this release's schema, and that may be down at any time.

use std::fmt::Display;
use std::time::Duration;

use futures_util::future::BoxFuture;
use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::postgres::{PgConnectOptions, PgPoolOptions, PgSslMode};
use sqlx::{ConnectOptions, Connection, PgConnection, PgPool, SqlSafeStr};
use tokio::sync::OnceCell;
use tokio::time::timeout;
use wordle_platform::Failure;

/// A released migration never changes: its checksum is in every database that it made.
const MIGRATIONS: [(i64, &str, &str); 1] =
    [(1, "statistics", include_str!("../../../migrations/0001_statistics.sql"))];
/// A commit that is not yet on disk could be announced and then lost.
const COMMIT_SYNCHRONOUSLY: &str = "SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off'";
const MAX_CONNECTIONS: u32 = 4;
const CONNECT_TIMEOUT: Duration = Duration::from_secs(1);
const STATEMENT_TIMEOUT: Duration = Duration::from_secs(3);
const MIGRATION_TIMEOUT: Duration = Duration::from_secs(10);

pub(super) struct Database {
    pool: PgPool,
    migrated: OnceCell<()>,
}

enum Trouble {
    MayPass(Failure),
    NeedsTheOperator(Failure),
}

impl Database {
    /// A database that is only down is no reason not to start: it is migrated when it comes up.
    pub(super) async fn open(url: &str) -> Result<Self, Failure> {
        let pool = PgPoolOptions::new()
            .max_connections(MAX_CONNECTIONS)
            .acquire_timeout(CONNECT_TIMEOUT)
            .after_connect(|connection, _| {
                Box::pin(async {
                    sqlx::query(COMMIT_SYNCHRONOUSLY).execute(connection).await.map(drop)
                })
            })
            .connect_lazy_with(parse_url(url)?);
        let database = Self { pool, migrated: OnceCell::new() };
        match database.migrate().await {
            Ok(()) => tracing::info!("the statistics are in {}", database.name()),
            Err(Trouble::MayPass(failure)) => tracing::warn!("{failure}"),
            Err(Trouble::NeedsTheOperator(failure)) => return Err(failure),
        }
        Ok(database)
    }

    pub(super) async fn run<T>(
        &self,
        statement: impl FnOnce(&mut PgConnection) -> BoxFuture<'_, sqlx::Result<T>>,
    ) -> Result<T, Failure> {
        self.migrate()
            .await
            .map_err(|(Trouble::MayPass(failure) | Trouble::NeedsTheOperator(failure))| failure)?;
        let mut connection = Box::pin(self.pool.acquire()).await.map_err(|error| match error {
            sqlx::Error::PoolTimedOut => self.failure("no connection to it could be made"),
            error => self.failure(error),
        })?;
        let Ok(result) = timeout(STATEMENT_TIMEOUT, statement(&mut connection)).await else {
            // Back in the pool, it would hold its place for as long as the database is silent.
            drop(connection.detach());
            return Err(self.failure("it does not answer"));
        };
        result.map_err(|error| self.failure(error))
    }

    /// sqlx holds an advisory lock meanwhile, so servers may start together. The connection is not
    /// the pool's, so that a failure cannot leave the lock held.
    async fn migrate(&self) -> Result<(), Trouble> {
        let attempt = async || {
            let migrations = MIGRATIONS.map(|(version, name, sql)| {
                Migration::new(
                    version,
                    name.into(),
                    MigrationType::Simple,
                    sql.into_sql_str(),
                    false,
                )
            });
            let mut migrator = Migrator::with_migrations(migrations.into());
            // Its own table, so that the database can be shared with other users of sqlx.
            migrator.dangerous_set_table_name("wordle_migrations");
            let mut connection = self.pool.connect_options().connect().await?;
            migrator.run_direct(None, &mut connection, false).await?;
            Ok(connection.close().await?)
        };
        let migrated = self.migrated.get_or_try_init(async || {
            match timeout(MIGRATION_TIMEOUT, Box::pin(attempt())).await {
                Ok(result) => result.map_err(|error| self.judge(error)),
                Err(_) => Err(Trouble::MayPass(self.failure("it does not answer"))),
            }
        });
        migrated.await.copied()
    }

    fn judge(&self, error: MigrateError) -> Trouble {
        match error {
            MigrateError::VersionMissing(version) => Trouble::NeedsTheOperator(Failure::new(
                format!("{} has schema version {version}, from a newer release", self.name()),
                "Upgrade this program, or use another --database-url.",
            )),
            MigrateError::Execute(error) | MigrateError::ExecuteMigration(error, _)
                if may_pass(&error) =>
            {
                Trouble::MayPass(self.failure(error))
            }
            MigrateError::Execute(error) => Trouble::NeedsTheOperator(self.failure(error)),
            error => Trouble::NeedsTheOperator(self.failure(error)),
        }
    }

    fn failure(&self, cause: impl Display) -> Failure {
        Failure::new(
            format!("cannot use {}: {cause}", self.name()),
            "Check that PostgreSQL is running, and check --database-url.",
        )
    }

    /// Made from parts, so that the password is not in it.
    fn name(&self) -> String {
        let options = self.pool.connect_options();
        format!("the database at {}:{}", options.get_host(), options.get_port())
    }
}

fn parse_url(url: &str) -> Result<PgConnectOptions, Failure> {
    let is_postgres = ["postgres://", "postgresql://"].iter().any(|scheme| url.starts_with(scheme));
    // The parser's own message might quote the password.
    let options: PgConnectOptions = url.parse().ok().filter(|_| is_postgres).ok_or_else(|| {
        Failure::new(
            "--database-url is not a valid PostgreSQL URL",
            "Write postgres://USER:PASSWORD@HOST:PORT/DATABASE, with special characters percent-encoded.",
        )
    })?;
    // As in libpq, naming an authority means checking against it. sqlx would ignore it.
    let checks_authority =
        url.contains("sslrootcert=") && matches!(options.get_ssl_mode(), PgSslMode::Require);
    Ok(if checks_authority { options.ssl_mode(PgSslMode::VerifyCa) } else { options })
}

fn may_pass(error: &sqlx::Error) -> bool {
    // The classes of SQLSTATE for a broken connection, a lack of resources, and a restart.
    const PASSING: [&str; 3] = ["08", "53", "57"];

    match error {
        // rustls reports a bad certificate as invalid data.
        sqlx::Error::Io(error) => error.kind() != std::io::ErrorKind::InvalidData,
        sqlx::Error::Database(error) => {
            error.code().is_some_and(|code| PASSING.iter().any(|class| code.starts_with(class)))
        }
        _ => false,
    }
}
