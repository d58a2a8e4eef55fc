//! The statistics in PostgreSQL, for game servers on any number of machines.

use chrono::NaiveDate;
use wordle_platform::Failure;
use wordle_rules::MAX_GUESSES;

use super::tally::{Entry, GameId, Outcome, Tally};
use crate::postgres::{Postgres, Schema};
use tokio::sync::Semaphore;
use wordle_rules::Finish;

const MIGRATIONS: &[(&str, &str)] =
    &[("statistics", include_str!("../../migrations/statistics/0001_statistics.sql"))];

pub struct PostgresStore {
    database: Postgres,
    schema: [Schema; 1],
    /// Readers take turns, so that they leave connections for the results.
    reading: Semaphore,
}

impl PostgresStore {
    /// A database that is only down is no reason not to start: it is migrated when it comes up.
    pub(super) async fn open(database: Postgres) -> Result<Self, Failure> {
        let schema = Schema::new("wordle_migrations", MIGRATIONS);
        match schema.migrate(&database).await {
            Ok(()) => tracing::info!("the statistics are in {}", database.name()),
            Err(error) if error.may_pass => tracing::warn!("{}", error.failure),
            Err(error) => return Err(error.failure),
        }
        Ok(Self { database, schema: [schema], reading: Semaphore::new(1) })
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
        self.database
            .run(&self.schema, |connection| Box::pin(statement.execute(connection)))
            .await
            .map(drop)
    }

    pub(super) async fn tally(&self, date: NaiveDate) -> Result<Tally, Failure> {
        let statement = sqlx::query_as(
            "SELECT players, ARRAY[won_in_1, won_in_2, won_in_3, won_in_4, won_in_5, won_in_6]
             FROM wordle_days WHERE day = $1",
        );
        let _turn = self.reading.acquire().await;
        let row = self
            .database
            .run(&self.schema, |connection| {
                Box::pin(statement.bind(date).fetch_optional(connection))
            })
            .await?;
        let (players, won_in): (i32, [i32; MAX_GUESSES]) = row.unwrap_or_default();
        Ok(Tally {
            players: players.cast_unsigned(),
            guess_distribution: won_in.map(i32::cast_unsigned),
        })
    }

    pub(super) async fn has_game(&self, date: NaiveDate, id: GameId) -> Result<bool, Failure> {
        let statement = sqlx::query("SELECT FROM wordle_players WHERE day = $1 AND game = $2")
            .bind(date)
            .bind(id.0);
        let _turn = self.reading.acquire().await;
        let row = self
            .database
            .run(&self.schema, |connection| Box::pin(statement.fetch_optional(connection)));
        Ok(row.await?.is_some())
    }

    /// Changes no row, but needs the locks and the rights that a commit needs.
    pub(super) async fn check(&self) -> Result<(), Failure> {
        let statement = sqlx::query(
            "WITH players AS (INSERT INTO wordle_players SELECT * FROM wordle_players WHERE false),
                 finishes AS (INSERT INTO wordle_finishes SELECT * FROM wordle_finishes WHERE false)
             UPDATE wordle_days SET players = players WHERE false",
        );
        self.database
            .run(&self.schema, |connection| Box::pin(statement.execute(connection)))
            .await
            .map(drop)
    }
}
