//! Group commit: results that arrive while one batch is being stored form the next.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;
use std::time::Duration;

use chrono::NaiveDate;
use tokio::sync::{mpsc, oneshot};
use tokio::task::JoinHandle;
use tokio::time::{Instant, sleep_until};

use super::store::WatchedStore;
use super::tally::{Entry, Outcome};
use crate::outages::StoreError;

const MAX_QUEUED: usize = 64 * 1024;
const MAX_BATCH: usize = 8 * 1024;
/// Unfinished games that wait for the store to recover. Any beyond count when they are resumed.
const MAX_BACKLOG: usize = 1_000_000;
const RETRY_AFTER: Duration = Duration::from_millis(250);

/// The task that writes.
pub struct Recorder {
    task: JoinHandle<()>,
    stop: oneshot::Sender<()>,
}

pub(super) struct Queue(mpsc::Sender<Job>);

pub(super) struct Receipt(oneshot::Receiver<Result<(), StoreError>>);

struct Job {
    date: NaiveDate,
    entry: Entry,
    waiter: Option<oneshot::Sender<Result<(), StoreError>>>,
}

impl Recorder {
    pub(super) fn spawn(store: Arc<WatchedStore>) -> (Queue, Self) {
        let (queue, jobs) = mpsc::channel(MAX_QUEUED);
        let (stop, stopped) = oneshot::channel();
        (Queue(queue), Self { task: tokio::spawn(record(store, jobs, stopped)), stop })
    }

    /// Returns once everything submitted so far is stored.
    pub async fn finish(self) {
        drop(self.stop);
        self.task.await.expect("the recorder does not panic");
    }
}

impl Queue {
    pub(super) async fn submit(&self, date: NaiveDate, entry: Entry) -> Receipt {
        let (waiter, receipt) = oneshot::channel();
        // A refused job drops its waiter, which the receipt reads as a failure.
        let _ = self.0.send(Job { date, entry, waiter: Some(waiter) }).await;
        Receipt(receipt)
    }
}

impl Receipt {
    pub(super) async fn stored(self) -> Result<(), StoreError> {
        self.0.await.unwrap_or(Err(StoreError))
    }
}

async fn record(
    store: Arc<WatchedStore>,
    mut jobs: mpsc::Receiver<Job>,
    mut stopped: oneshot::Receiver<()>,
) {
    let mut backlog = VecDeque::new();
    let mut retry_at = Instant::now();
    let mut drained = false;
    while !(drained && backlog.is_empty()) {
        let mut batch = Vec::new();
        tokio::select! {
            received = jobs.recv_many(&mut batch, MAX_BATCH), if !drained => drained = received == 0,
            () = async { sleep_until(retry_at).await }, if !backlog.is_empty() => {}
            _ = &mut stopped, if !jobs.is_closed() => jobs.close(),
        }
        batch.extend(backlog.drain(..backlog.len().min(MAX_BATCH)));

        let failed = commit(&store, batch).await;
        if !failed.is_empty() {
            retry_at = Instant::now() + RETRY_AFTER;
        }
        // A player whose finish failed was told so, and holds the token to try again.
        backlog.extend(failed.into_iter().filter(|job| job.entry.outcome == Outcome::Unfinished));
        backlog.truncate(MAX_BACKLOG);
    }
}

/// Tells every waiter how it went, and returns the jobs that failed.
async fn commit(store: &WatchedStore, batch: Vec<Job>) -> Vec<Job> {
    let mut by_day: BTreeMap<NaiveDate, Vec<Job>> = BTreeMap::new();
    for job in batch {
        by_day.entry(job.date).or_default().push(job);
    }
    let mut failed = Vec::new();
    for (date, mut jobs) in by_day {
        let result = store.commit(date, jobs.iter().map(|job| job.entry).collect()).await;
        for waiter in jobs.iter_mut().filter_map(|job| job.waiter.take()) {
            // The player may have gone.
            let _ = waiter.send(result);
        }
        if result.is_err() {
            failed.append(&mut jobs);
        }
    }
    failed
}
