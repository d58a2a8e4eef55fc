//! Forgetting a player: their rows, and in SQLite every byte of their name.

use chrono::NaiveDate;
use sqlx::{ConnectOptions, Connection, Executor, SqlitePool, query_scalar};
use wordle_platform::Failure;

use super::PlayerId;
use super::database::{Access, Database};
use super::transaction::Transaction;

/// `secure_delete` wipes a deleted row, but not the copies that it left as it moved between pages.
/// So the table is emptied, which wipes its pages, and filled again. `VACUUM` would do as well, but
/// would hold up every game while it copied all the years.
const REWRITE_NAMES: &str = "
    BEGIN IMMEDIATE;
    CREATE TEMP TABLE kept AS SELECT * FROM wordle_players;
    DELETE FROM wordle_players;
    INSERT INTO wordle_players SELECT * FROM kept;
    COMMIT";

impl Transaction<'_> {
    /// Removes a player, and with them every row that is theirs. Returns how many results they had.
    /// End the transaction with [`Database::commit`].
    pub(super) async fn forget(&mut self, player: PlayerId) -> Result<u32, Failure> {
        let count = "SELECT count(*) AS count FROM wordle_games WHERE player = $1 AND (is_ranked OR is_record_only)";
        let results = self.count(count, &[&player.0]).await?;
        self.execute("DELETE FROM wordle_players WHERE id = $1", &[&player.0]).await?;
        self.drop_group_tallies(NaiveDate::MIN).await?;
        Ok(results)
    }
}

impl Database {
    /// If the transaction has forgotten anybody, their names are wiped from the files too.
    pub(super) async fn commit(
        &self,
        db: Transaction<'_>,
        has_forgotten: bool,
    ) -> Result<(), Failure> {
        let (Self::Sqlite(file), true) = (self, has_forgotten) else { return db.commit().await };
        // First, because a player who is gone cannot be forgotten again.
        file.remove_copy()?;
        db.commit().await?;
        if let Some(writer) = file.pool(Access::Write).await?
            && !file.answer(wipe_deleted_names(&writer)).await?
        {
            tracing::warn!(
                "another program is reading the players' database, so the forgotten name stays in \
                 its files until that has ended and the game server is restarted"
            );
        }
        Ok(())
    }
}

/// Returns false if a reader kept the log from being emptied.
async fn wipe_deleted_names(writer: &SqlitePool) -> sqlx::Result<bool> {
    let _turn = writer.acquire().await?;
    // With foreign keys, emptying the table would delete everybody's games.
    let options = (*writer.connect_options()).clone().foreign_keys(false);
    // The writer's options keep the temporary table, with its names, in memory.
    let mut db = options.connect().await?;
    db.execute(REWRITE_NAMES).await?;
    let is_busy: bool = query_scalar("PRAGMA wal_checkpoint(TRUNCATE)").fetch_one(&mut db).await?;
    db.close().await.map(|()| !is_busy)
}
