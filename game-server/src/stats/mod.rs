//! The statistics: each game once, and its finish on stable storage before it is announced.

mod database;
mod files;
mod recorder;
mod store;
mod tally;

use std::sync::Arc;
use std::time::Duration;

use chrono::NaiveDate;
use tokio::time::timeout;
use wordle_rules::Finish;

use self::recorder::Queue;
pub use self::recorder::Recorder;
pub use self::store::Store;
use self::store::WatchedStore;
pub use self::tally::GameId;
use self::tally::{Entry, Outcome, Tally};
use crate::batch::Batcher;
use crate::metrics::Metrics;
use crate::outages::StoreError;

/// Nothing is announced to a player who leaves, so this is only for their next `GetStats`.
const PATIENCE_ON_LEAVING: Duration = Duration::from_millis(500);

pub struct Stats {
    store: Arc<WatchedStore>,
    queue: Queue,
    /// Those who ask about one day together share a reading.
    readings: Batcher<NaiveDate, (), Result<Tally, StoreError>>,
}

impl Stats {
    pub fn start(store: Store, metrics: &Metrics) -> (Self, Recorder) {
        let store = Arc::new(WatchedStore::new(store, metrics));
        let (queue, recorder) = Recorder::spawn(Arc::clone(&store));
        let readings = Batcher::new(&store, async |store, date, callers| {
            vec![store.tally(date).await; callers.len()]
        });
        (Self { store, queue, readings }, recorder)
    }

    /// Succeeds once this game has a finish on stable storage: this one, or an earlier one.
    pub async fn record_finish(
        &self,
        date: NaiveDate,
        id: GameId,
        finish: Finish,
    ) -> Result<(), StoreError> {
        let entry = Entry { id, outcome: Outcome::Finished(finish) };
        self.store
            .outages
            .patiently(async { self.queue.submit(date, entry).await.stored().await })
            .await
    }

    /// Cannot fail: the recorder keeps trying after the player has gone.
    pub async fn record_unfinished(&self, date: NaiveDate, id: GameId) {
        let receipt = self.queue.submit(date, Entry { id, outcome: Outcome::Unfinished }).await;
        let _ = timeout(PATIENCE_ON_LEAVING, receipt.stored()).await;
    }

    pub async fn has_game(&self, date: NaiveDate, id: GameId) -> Result<bool, StoreError> {
        self.store.outages.patiently(self.store.has_game(date, id)).await
    }

    pub async fn tally(&self, date: NaiveDate) -> Result<Tally, StoreError> {
        self.store.outages.patiently(self.readings.ask(date, ())).await
    }

    /// Succeeds if a result could be stored today.
    pub async fn check(&self, today: NaiveDate) -> Result<(), StoreError> {
        self.store.outages.patiently(self.store.check(today)).await
    }
}
