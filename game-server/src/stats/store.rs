//! The two places where statistics can be kept, behind one interface.

use std::path::Path;

use chrono::NaiveDate;
use prometheus::Histogram;
use wordle_platform::Failure;

use super::database::PostgresStore;
use super::files::FileStore;
use super::tally::{Entry, GameId, Tally};
use crate::metrics::Metrics;
use crate::outages::{Outages, StoreError};
use crate::postgres::Postgres;

pub enum Store {
    Files(FileStore),
    Postgres(PostgresStore),
}

/// A store whose failures are counted, and logged once for each outage.
pub(super) struct WatchedStore {
    store: Store,
    commit_seconds: Histogram,
    pub(super) outages: Outages,
}

impl Store {
    pub async fn in_folder(state_dir: &Path) -> Result<Self, Failure> {
        FileStore::open(state_dir).await.map(Self::Files)
    }

    pub async fn in_database(database: Postgres) -> Result<Self, Failure> {
        PostgresStore::open(database).await.map(Self::Postgres)
    }
}

impl WatchedStore {
    pub(super) fn new(store: Store, metrics: &Metrics) -> Self {
        Self {
            store,
            commit_seconds: metrics.commit_seconds.clone(),
            outages: Outages::new(metrics.store_errors.clone()),
        }
    }

    /// Stores the entries durably. It may be repeated, and a failure may still have stored them.
    pub(super) async fn commit(
        &self,
        date: NaiveDate,
        entries: &[Entry],
    ) -> Result<(), StoreError> {
        let _timer = self.commit_seconds.start_timer();
        let committed = match &self.store {
            Store::Files(files) => files.commit(date, entries.into()).await,
            Store::Postgres(database) => database.commit(date, entries).await,
        };
        committed.map_err(|failure| self.outages.report(&failure))?;
        self.outages.end();
        Ok(())
    }

    pub(super) async fn tally(&self, date: NaiveDate) -> Result<Tally, StoreError> {
        let tally = match &self.store {
            Store::Files(files) => files.tally(date).await,
            Store::Postgres(database) => database.tally(date).await,
        };
        tally.map_err(|failure| self.outages.report(&failure))
    }

    pub(super) async fn has_game(&self, date: NaiveDate, id: GameId) -> Result<bool, StoreError> {
        let found = match &self.store {
            Store::Files(files) => files.has_game(date, id).await,
            Store::Postgres(database) => database.has_game(date, id).await,
        };
        found.map_err(|failure| self.outages.report(&failure))
    }

    pub(super) async fn look(&self, today: NaiveDate) -> Result<(), StoreError> {
        let Store::Files(files) = &self.store else { return Ok(()) };
        files.look(today).await.map_err(|failure| self.outages.report(&failure))
    }

    pub(super) async fn check(&self, today: NaiveDate) -> Result<(), StoreError> {
        let ready = match &self.store {
            Store::Files(files) => files.check(today).await,
            Store::Postgres(database) => database.check().await,
        };
        ready.map_err(|failure| self.outages.report(&failure))
    }
}
