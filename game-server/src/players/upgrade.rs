//! Brings the SQLite file's tables up to this program's version, in one transaction.

use std::fs::{self, File};
use std::os::unix::fs::OpenOptionsExt;
use std::path::{Path, PathBuf};

use sqlx::{Executor, SqliteConnection, SqlitePool, query, query_scalar};

pub(super) const VERSION: i64 = 2;
const TABLES: &str = include_str!("../../migrations/sqlite/0002_tables.sql");
const FROM_VERSION_1: &str = concat!(
    include_str!("../../migrations/sqlite/0002_set_aside.sql"),
    include_str!("../../migrations/sqlite/0002_tables.sql"),
    include_str!("../../migrations/sqlite/0002_copy.sql"),
);

/// Where the database at `path` is kept as it was before its migration.
pub(super) fn copy_of(path: &Path) -> PathBuf {
    path.with_added_extension("before-upgrade")
}

/// Returns the version that it found.
pub(super) async fn migrate(
    path: &Path,
    writer: &SqlitePool,
    readers: &SqlitePool,
) -> sqlx::Result<i64> {
    if let found @ VERSION.. = version(&mut *writer.acquire().await?).await? {
        return Ok(found);
    }
    // Another server may get the lock first, and migrate it.
    let mut db = writer.begin_with("BEGIN IMMEDIATE").await?;
    let found = version(&mut db).await?;
    if found == 0 {
        db.execute(TABLES).await?;
    } else if found < VERSION {
        keep_copy(readers, &copy_of(path)).await?;
        db.execute(FROM_VERSION_1).await?;
    }
    db.commit().await.map(|()| found)
}

/// An empty database has version 0.
pub(super) async fn version(db: &mut SqliteConnection) -> sqlx::Result<i64> {
    let ledger = query("SELECT 1 FROM sqlite_schema WHERE name = 'wordle_player_migrations'");
    if ledger.fetch_optional(&mut *db).await?.is_none() {
        return Ok(0);
    }
    let latest = query_scalar("SELECT coalesce(max(version), 0) FROM wordle_player_migrations");
    latest.fetch_one(db).await
}

/// The copy is private, and gets its name only once it is whole.
async fn keep_copy(readers: &SqlitePool, copy: &Path) -> sqlx::Result<()> {
    let partial = copy.with_added_extension("partial");
    let file =
        File::options().write(true).create(true).truncate(true).mode(0o600).open(&partial)?;
    query("VACUUM INTO $1").bind(partial.to_str()).execute(readers).await?;
    file.sync_all()?;
    fs::rename(partial, copy)?;
    copy.parent().map_or(Ok(()), |folder| File::open(folder)?.sync_all())?;
    tracing::info!("upgrading the players' database; it is kept as it was in {}", copy.display());
    Ok(())
}
