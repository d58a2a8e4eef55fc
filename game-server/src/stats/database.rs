//! The statistics in PostgreSQL, for game servers on any number of machines.

use chrono::NaiveDate;
use sqlx::postgres::{PgArguments, PgRow};
use sqlx::query::Query;
use sqlx::{Row, query};
use tokio::sync::Semaphore;
use wordle_platform::Failure;
use wordle_rules::{Finish, MAX_GUESSES};

use super::tally::{Entry, GameId, Outcome, Tally};
use crate::postgres::Postgres;

pub struct PostgresStore {
    database: Postgres,
    /// Readers take turns, so that they leave connections for the results.
    reading: Semaphore,
}

impl PostgresStore {
    /// A database that is only down is no reason not to start: it is migrated when it comes up.
    pub(super) async fn open(database: Postgres) -> Result<Self, Failure> {
        match database.migrate().await {
            Ok(()) => tracing::info!("the statistics are in {}", database.name()),
            Err(error) if error.may_pass => tracing::warn!("{}", error.failure),
            Err(error) => return Err(error.failure),
        }
        Ok(Self { database, reading: Semaphore::new(1) })
    }

    pub(super) async fn commit(&self, date: NaiveDate, entries: &[Entry]) -> Result<(), Failure> {
        let won_in = |entry: &Entry| match entry.outcome {
            Outcome::Finished(Finish::Won(guesses)) => Some(i16::from(guesses.get())),
            _ => None,
        };
        let games: Vec<_> = entries.iter().map(|entry| entry.id.0).collect();
        let finished: Vec<_> = entries.iter().map(|it| it.outcome != Outcome::Unfinished).collect();
        let won_in: Vec<_> = entries.iter().map(won_in).collect();
        let commit = query(include_str!("commit.sql"));
        self.run(commit.bind(date).bind(games).bind(finished).bind(won_in)).await.map(drop)
    }

    pub(super) async fn tally(&self, date: NaiveDate) -> Result<Tally, Failure> {
        let select = query(
            "SELECT players, ARRAY[won_in_1, won_in_2, won_in_3, won_in_4, won_in_5, won_in_6] AS wins
             FROM wordle_days WHERE day = $1",
        );
        let select = select.bind(date).try_map(|row: PgRow| {
            let wins: [i32; MAX_GUESSES] = row.try_get("wins")?;
            let players = row.try_get::<i32, _>("players")?.cast_unsigned();
            Ok(Tally { players, guess_distribution: wins.map(i32::cast_unsigned) })
        });
        let _turn = self.reading.acquire().await;
        let mut db = self.database.connection().await?;
        Ok(self.database.answer(select.fetch_optional(&mut *db)).await?.unwrap_or_default())
    }

    pub(super) async fn has_game(&self, date: NaiveDate, id: GameId) -> Result<bool, Failure> {
        let select = query("SELECT FROM wordle_counted_games WHERE day = $1 AND game = $2");
        let _turn = self.reading.acquire().await;
        Ok(self.run(select.bind(date).bind(id.0)).await? > 0)
    }

    /// Changes no row, but needs the locks and the rights that a commit needs.
    pub(super) async fn check(&self) -> Result<(), Failure> {
        let statement = query(
            "WITH games AS (INSERT INTO wordle_counted_games SELECT * FROM wordle_counted_games WHERE false),
                 finishes AS (INSERT INTO wordle_finishes SELECT * FROM wordle_finishes WHERE false)
             UPDATE wordle_days SET players = players WHERE false",
        );
        self.run(statement).await.map(drop)
    }

    /// Returns the number of rows that it found or changed.
    async fn run(&self, statement: Query<'_, sqlx::Postgres, PgArguments>) -> Result<u64, Failure> {
        let mut db = self.database.connection().await?;
        Ok(self.database.answer(statement.execute(&mut *db)).await?.rows_affected())
    }
}
