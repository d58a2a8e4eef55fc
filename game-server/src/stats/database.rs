//! The statistics in PostgreSQL, for game servers on any number of machines.

mod database;

use chrono::NaiveDate;
use wordle_platform::Failure;
use wordle_rules::MAX_GUESSES;

use self::database::Database;
use super::tally::{Entry, Outcome, Tally};
use wordle_rules::Finish;

pub struct PostgresStore(Database);

impl PostgresStore {
    pub(super) async fn open(url: &str) -> Result<Self, Failure> {
        Database::open(url).await.map(Self)
    }

    pub(super) async fn commit(&self, date: NaiveDate, entries: &[Entry]) -> Result<(), Failure> {
        let won_in = |entry: &Entry| match entry.outcome {
            Outcome::Finished(Finish::Won(guesses)) => Some(i16::from(guesses.get())),
            _ => None,
        };
        let statement = sqlx::query(include_str!("commit.sql"))
            .bind(date)
            .bind(entries.iter().map(|entry| entry.id.0).collect::<Vec<_>>())
            .bind(
                entries
                    .iter()
                    .map(|entry| entry.outcome != Outcome::Unfinished)
                    .collect::<Vec<_>>(),
            )
            .bind(entries.iter().map(won_in).collect::<Vec<_>>());
        self.0.run(|connection| Box::pin(statement.execute(connection))).await.map(drop)
    }

    pub(super) async fn tally(&self, date: NaiveDate) -> Result<Tally, Failure> {
        let statement = sqlx::query_as(
            "SELECT players, ARRAY[won_in_1, won_in_2, won_in_3, won_in_4, won_in_5, won_in_6]
             FROM wordle_days WHERE day = $1",
        );
        let row = self
            .0
            .run(|connection| Box::pin(statement.bind(date).fetch_optional(connection)))
            .await?;
        let (players, won_in): (i32, [i32; MAX_GUESSES]) = row.unwrap_or_default();
        Ok(Tally {
            players: players.cast_unsigned(),
            guess_distribution: won_in.map(i32::cast_unsigned),
        })
    }

    /// Changes no row, but fails on a standby or without the right to write.
    pub(super) async fn check(&self) -> Result<(), Failure> {
        let statement = sqlx::query("UPDATE wordle_days SET players = players WHERE false");
        self.0.run(|connection| Box::pin(statement.execute(connection))).await.map(drop)
    }
}
