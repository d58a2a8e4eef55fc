//! The statistics: each game once, and its finish on stable storage before it is announced.

mod database;
mod files;
mod store;
mod tally;

use std::sync::Arc;
use std::time::Duration;

use chrono::NaiveDate;
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};
use wordle_rules::Finish;

pub use self::store::Store;
use self::store::WatchedStore;
pub use self::tally::GameId;
use self::tally::{Entry, Outcome, Tally};
use crate::batch::Batcher;
use crate::metrics::Metrics;
use crate::outages::StoreError;

/// Nothing is announced to a player who leaves, so this is only for their next `GetStats`.
const PATIENCE_ON_LEAVING: Duration = Duration::from_millis(500);
/// Left games that may wait for the store. Any beyond count when they are resumed.
const MAX_BACKLOG: u32 = 1_000_000;
/// How many of them try at once, so that a long outage costs little CPU.
const MAX_TRYING: usize = 8 * 1024;
const RETRY_AFTER: Duration = Duration::from_millis(250);

pub struct Stats {
    store: Arc<WatchedStore>,
    /// Group commit: results that arrive while one batch is being stored form the next.
    commits: Batcher<NaiveDate, Entry, Result<(), StoreError>>,
    /// Those who ask about one day together share a reading.
    readings: Batcher<NaiveDate, (), Result<Tally, StoreError>>,
    backlog: Arc<Semaphore>,
    trying: Arc<Semaphore>,
}

impl Stats {
    pub fn new(store: Store, metrics: &Metrics) -> Self {
        let store = Arc::new(WatchedStore::new(store, metrics));
        Self {
            commits: Batcher::new(&store, async |store, date, entries| {
                vec![store.commit(date, &entries).await; entries.len()]
            }),
            readings: Batcher::new(&store, async |store, date, callers| {
                vec![store.tally(date).await; callers.len()]
            }),
            store,
            backlog: Semaphore::new(MAX_BACKLOG as usize).into(),
            trying: Semaphore::new(MAX_TRYING).into(),
        }
    }

    /// Succeeds once this game has a finish on stable storage: this one, or an earlier one.
    pub async fn record_finish(
        &self,
        date: NaiveDate,
        id: GameId,
        finish: Finish,
    ) -> Result<(), StoreError> {
        let entry = Entry { id, outcome: Outcome::Finished(finish) };
        self.store.outages.patiently(self.commits.ask(date, entry)).await
    }

    /// Cannot fail: nobody is left to try again, so a task does that until the game is stored.
    /// The result waits a moment for that task. There is none if too many are waiting.
    pub fn record_unfinished(&self, date: NaiveDate, id: GameId) -> Option<impl Future + use<>> {
        let place = Arc::clone(&self.backlog).try_acquire_owned().ok()?;
        let (commits, trying) = (self.commits.clone(), Arc::clone(&self.trying));
        let stored = tokio::spawn(async move {
            loop {
                let _turn = trying.acquire().await;
                if commits.ask(date, Entry { id, outcome: Outcome::Unfinished }).await.is_ok() {
                    return drop(place);
                }
                sleep(RETRY_AFTER).await;
            }
        });
        Some(timeout(PATIENCE_ON_LEAVING, stored))
    }

    /// For shutdown: returns once every game that was left is stored.
    pub async fn flush(&self) {
        let _every_place = self.backlog.acquire_many(MAX_BACKLOG).await;
    }

    pub async fn has_game(&self, date: NaiveDate, id: GameId) -> Result<bool, StoreError> {
        self.store.outages.patiently(self.store.has_game(date, id)).await
    }

    pub async fn tally(&self, date: NaiveDate) -> Result<Tally, StoreError> {
        self.store.outages.patiently(self.readings.ask(date, ())).await
    }

    /// Notices what has become of today's files. It writes only to make a deleted folder again.
    pub async fn look(&self, today: NaiveDate) -> Result<(), StoreError> {
        self.store.outages.patiently(self.store.look(today)).await
    }

    /// Succeeds if a result could be stored today.
    pub async fn check(&self, today: NaiveDate) -> Result<(), StoreError> {
        self.store.outages.patiently(self.store.check(today)).await
    }
}
