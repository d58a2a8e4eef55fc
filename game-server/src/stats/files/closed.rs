//! The totals of days that are not held in memory. Each journal is read once, unless it changes.

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::SystemTime;

use chrono::NaiveDate;
use tokio::sync::Semaphore;
use wordle_platform::{Failure, lock};

use super::day::Day;
use super::off_thread;
use crate::stats::tally::Tally;

const LARGE_JOURNAL_BYTES: u64 = 1024 * 1024;

/// A journal's length and time of change.
type Stamp = (u64, Option<SystemTime>);

pub(super) struct ClosedDays {
    /// Only days that have a journal, so callers cannot make it grow.
    known: Mutex<HashMap<NaiveDate, (Stamp, Tally)>>,
    /// One thread for each queue, and a small day never waits behind a large one.
    small_days: Semaphore,
    large_days: Semaphore,
}

impl ClosedDays {
    pub(super) fn new() -> Self {
        Self {
            known: Mutex::default(),
            small_days: Semaphore::new(1),
            large_days: Semaphore::new(1),
        }
    }

    pub(super) async fn tally(&self, date: NaiveDate, mut day: Day) -> Result<Tally, Failure> {
        let journal = day.journal().to_owned();
        let file = in_turn(&self.small_days, move || journal.metadata().ok()).await;
        let stamp = file.map(|file| (file.len(), file.modified().ok()));
        if let Some(&(_, tally)) =
            lock(&self.known).get(&date).filter(|known| Some(known.0) == stamp)
        {
            return Ok(tally);
        }
        let is_large = stamp.is_some_and(|(length, _)| length > LARGE_JOURNAL_BYTES);
        let queue = if is_large { &self.large_days } else { &self.small_days };
        let tally = in_turn(queue, move || day.tally()).await?;
        lock(&self.known).extend(stamp.map(|stamp| (date, (stamp, tally))));
        Ok(tally)
    }
}

async fn in_turn<T: Send + 'static>(
    queue: &Semaphore,
    work: impl FnOnce() -> T + Send + 'static,
) -> T {
    let _turn = queue.acquire().await;
    off_thread(work).await
}
