//! The two places where statistics can be kept, behind one interface.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use chrono::NaiveDate;
use wordle_platform::{Failure, lock};

use super::database::PostgresStore;
use super::files::FileStore;
use super::tally::{Entry, GameId, Tally};
use crate::metrics::Metrics;
use crate::postgres::Postgres;

pub enum Store {
    Files(FileStore),
    Postgres(PostgresStore),
}

/// Callers do the same whatever went wrong. The cause is in the log.
#[derive(Debug, Clone, Copy, thiserror::Error)]
#[error("the store failed")]
pub struct StoreError;

/// A store whose failures are counted, and logged once for each outage.
pub(super) struct WatchedStore {
    store: Store,
    metrics: Arc<Metrics>,
    logged: Mutex<Vec<String>>,
}

impl Store {
    pub async fn in_folder(state_dir: &std::path::Path) -> Result<Self, Failure> {
        FileStore::open(state_dir).await.map(Self::Files)
    }

    pub async fn in_database(database: Postgres) -> Result<Self, Failure> {
        PostgresStore::open(database).await.map(Self::Postgres)
    }
}

impl WatchedStore {
    pub(super) fn new(store: Store, metrics: Arc<Metrics>) -> Self {
        Self { store, metrics, logged: Mutex::default() }
    }

    /// Stores the entries durably. It may be repeated, and a failure may still have stored them.
    pub(super) async fn commit(
        &self,
        date: NaiveDate,
        entries: Vec<Entry>,
    ) -> Result<(), StoreError> {
        let _timer = self.metrics.commit_seconds.start_timer();
        let committed = match &self.store {
            Store::Files(files) => files.commit(date, entries).await,
            Store::Postgres(database) => database.commit(date, &entries).await,
        };
        committed.map_err(|failure| self.report(&failure))?;
        if !std::mem::take(&mut *lock(&self.logged)).is_empty() {
            tracing::info!("results are being stored again");
        }
        Ok(())
    }

    pub(super) async fn tally(&self, date: NaiveDate) -> Result<Tally, StoreError> {
        let tally = match &self.store {
            Store::Files(files) => files.tally(date).await,
            Store::Postgres(database) => database.tally(date).await,
        };
        tally.map_err(|failure| self.report(&failure))
    }

    pub(super) async fn has_game(&self, date: NaiveDate, id: GameId) -> Result<bool, StoreError> {
        let found = match &self.store {
            Store::Files(files) => files.has_game(date, id).await,
            Store::Postgres(database) => database.has_game(date, id).await,
        };
        found.map_err(|failure| self.report(&failure))
    }

    pub(super) async fn check(&self, today: NaiveDate) -> Result<(), StoreError> {
        let ready = match &self.store {
            Store::Files(files) => files.check(today).await,
            Store::Postgres(database) => database.check().await,
        };
        ready.map_err(|failure| self.report(&failure))
    }

    pub(super) fn report_delay(&self, waited: Duration) -> StoreError {
        self.report(&Failure::new(
            format!("the statistics' store did not answer within {waited:?}"),
            "Check its disk or database, and that no stopped game server holds its lock.",
        ))
    }

    fn report(&self, failure: &Failure) -> StoreError {
        const REMEMBERED: usize = 16;

        self.metrics.store_errors.inc();
        let (mut logged, line) = (lock(&self.logged), failure.to_string());
        if !logged.contains(&line) {
            tracing::error!("{line}");
            logged.truncate(REMEMBERED - 1);
            logged.insert(0, line);
        }
        StoreError
    }
}
