//! The two databases that can hold the players, behind one interface.

use std::path::Path;

use sqlx::SqlSafeStr;
use wordle_platform::Failure;

use super::sqlite::SqliteFile;
use super::transaction::Transaction;
use crate::postgres::{BEGIN_WRITING, Postgres};

pub enum Database {
    Sqlite(Box<SqliteFile>),
    Postgres(Postgres),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Access {
    Read,
    /// As the only writer, on any server.
    Write,
    /// The same, and the database is made if there is none.
    Create,
}

impl Database {
    pub fn in_folder(state_dir: &Path) -> Self {
        Self::Sqlite(SqliteFile::new(state_dir.join("players.sqlite")).into())
    }

    pub async fn in_postgres(postgres: Postgres) -> Self {
        let database = Self::Postgres(postgres);
        // An outage is reported by the first call that needs the database.
        if let Ok(Some(encoding)) = database.narrow_encoding().await {
            tracing::error!("nobody can join: the database's encoding is {encoding}, not UTF8");
        }
        database
    }

    pub async fn close(&self) {
        if let Self::Sqlite(file) = self {
            file.close().await;
        }
    }

    pub(super) async fn read(&self) -> Result<Transaction<'_>, Failure> {
        self.begin(Access::Read).await
    }

    /// For reading with one statement, which spares SQLite's thread two of its four wakings.
    pub(super) async fn glance(&self) -> Result<Transaction<'_>, Failure> {
        let Self::Sqlite(file) = self else { return self.read().await };
        let Some(pool) = file.pool(Access::Read).await? else { return Ok(Transaction::Absent) };
        Ok(Transaction::SqliteAlone(file, file.answer(pool.acquire()).await?))
    }

    /// End one transaction before beginning another: reopening the file waits for all of them.
    pub(super) async fn begin(&self, access: Access) -> Result<Transaction<'_>, Failure> {
        match self {
            Self::Sqlite(file) => {
                let Some(pool) = file.pool(access).await? else { return Ok(Transaction::Absent) };
                // A deferred transaction that turns into a write fails at once, without waiting.
                let begin = if access == Access::Read { "BEGIN" } else { "BEGIN IMMEDIATE" };
                Ok(Transaction::Sqlite(file, file.answer(pool.begin_with(begin)).await?))
            }
            Self::Postgres(postgres) => {
                let begin = if access == Access::Read { "BEGIN" } else { BEGIN_WRITING };
                let db = postgres.connection().await?;
                let transaction = sqlx::Transaction::begin(db, Some(begin.into_sql_str()));
                Ok(Transaction::Postgres(postgres, postgres.answer(transaction).await?))
            }
        }
    }

    /// The database's encoding, if it cannot hold every name. `SQL_ASCII` takes any bytes.
    pub(super) async fn narrow_encoding(&self) -> Result<Option<String>, Failure> {
        let Self::Postgres(_) = self else { return Ok(None) };
        let mut db = self.read().await?;
        let shown = db.fetch("SHOW server_encoding", &[], |row| row.get("server_encoding")).await?;
        Ok(shown.into_iter().find(|it| it != "UTF8" && it != "SQL_ASCII"))
    }

    /// A log that was deleted is saved only while it is still open, so this cannot wait for a game.
    pub(super) async fn look(&self) -> Result<(), Failure> {
        let Self::Sqlite(file) = self else { return Ok(()) };
        file.pool(Access::Read).await.map(drop)
    }

    /// Changes no row, but needs the locks and the rights that a finish needs.
    pub(super) async fn check(&self) -> Result<(), Failure> {
        let mut db = self.begin(Access::Write).await?;
        db.execute("UPDATE wordle_totals SET wins = wins WHERE false", &[]).await?;
        db.commit().await
    }
}
