//! Copies and checks the SQLite file for `wordled`, which knows no table. Nothing is migrated.

use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Subcommand;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection, SqliteConnection, query, query_scalar};
use wordle_platform::{Failure, Unusable};

use super::upgrade::{VERSION, version};

/// Nobody is waiting for a backup.
const BUSY_TIMEOUT: Duration = Duration::from_secs(30);

#[derive(Subcommand)]
pub enum Snapshot {
    /// Make a whole copy of a database that may be in use, and check it
    #[command(hide = true)]
    CopyDatabase { from: PathBuf, to: PathBuf },
    /// Read a database through, and print `outdated` if a start would migrate it
    #[command(hide = true)]
    CheckDatabase { file: PathBuf },
}

impl Snapshot {
    /// Returns what to print.
    pub async fn run(self) -> Result<String, Failure> {
        match self {
            Self::CopyDatabase { from, to } => {
                let copy = async |db: &mut SqliteConnection| {
                    query("VACUUM INTO $1").bind(to.to_str()).execute(db).await
                };
                with_database(&from, copy).await?;
                check(&to).await
            }
            Self::CheckDatabase { file } => check(&file).await,
        }
    }
}

async fn check(path: &Path) -> Result<String, Failure> {
    let read = async |db: &mut SqliteConnection| {
        let verdict: String = query_scalar("PRAGMA quick_check(1)").fetch_one(&mut *db).await?;
        Ok((verdict == "ok", version(db).await?))
    };
    match with_database(path, read).await? {
        (false, _) => Err(Unusable::Damaged.at(path)),
        (_, found) if found > VERSION => Err(Unusable::Newer(found.unsigned_abs()).at(path)),
        (_, 0 | VERSION) => Ok("current".into()),
        _ => Ok("outdated".into()),
    }
}

/// Not read-only: such a connection could not take away the log files that it makes.
async fn with_database<T>(
    path: &Path,
    work: impl AsyncFnOnce(&mut SqliteConnection) -> sqlx::Result<T>,
) -> Result<T, Failure> {
    let options = SqliteConnectOptions::new().filename(path).busy_timeout(BUSY_TIMEOUT);
    let outcome = async {
        let mut db = options.connect().await?;
        let outcome = work(&mut db).await;
        db.close().await.and(outcome)
    };
    outcome.await.map_err(|error| {
        Failure::new(
            format!("cannot read {} through: {error}", path.display()),
            "Check the free space and the permissions, or go back to an earlier backup.",
        )
    })
}
