//! What a server does in the background when a date turns: it notes the dates, and adds tallies
//! and totals.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{Semaphore, watch};
use wordle_platform::Failure;
use wordle_rules::LiveDates;

use super::{Database, Store};

const RETRY_AFTER: Duration = Duration::from_secs(10);

pub(super) struct Upkeep {
    dates: watch::Sender<Option<LiveDates>>,
    /// Held for each step, and closed to stop.
    turn: Arc<Semaphore>,
}

impl Upkeep {
    pub(super) fn start(store: Arc<Store>) -> Self {
        let ((dates, mut news), turn) = (watch::channel(None), Arc::new(Semaphore::new(1)));
        let upkeep = Self { dates, turn: Arc::clone(&turn) };
        tokio::spawn(async move {
            while news.changed().await.is_ok() {
                let Some(live) = *news.borrow_and_update() else { continue };
                // No record depends on this, and the calls that do need the store report its outage.
                if let Err(failure) = catch_up(&store.database, live, &turn).await {
                    tracing::debug!("{failure}");
                    tokio::time::sleep(RETRY_AFTER).await;
                    news.mark_changed();
                }
            }
        });
        upkeep
    }

    pub(super) fn follow(&self, live: LiveDates) {
        self.dates.send_if_modified(|dates| dates.replace(live) != Some(live));
    }

    /// After tallies may have been deleted, or a day taken out of the totals.
    pub(super) fn run_again(&self) {
        self.dates.send_modify(|_| ());
    }

    /// Or it would open the database again after that was closed.
    pub(super) async fn stop(&self) {
        let _turn = self.turn.acquire().await;
        self.turn.close();
    }
}

async fn catch_up(database: &Database, live: LiveDates, turn: &Semaphore) -> Result<(), Failure> {
    let due = {
        let Ok(_turn) = turn.acquire().await else { return Ok(()) };
        database.note_dates(live).await?;
        database.update_group_tallies().await?;
        database.players_due_a_tally().await?
    };
    for player in due {
        let Ok(_turn) = turn.acquire().await else { break };
        database.update_tallies_of(player).await?;
    }
    while let Ok(_turn) = turn.acquire().await
        && database.total_a_day_before(live.earliest).await?
    {}
    Ok(())
}
