//! What happens when a store fails: it is counted, logged once, and the same to every caller.

use std::sync::Mutex;
use std::time::Duration;

use prometheus::IntCounter;
use tokio::time::timeout;
use wordle_platform::{Failure, lock};

/// The longest that a player waits for a store.
const PATIENCE: Duration = Duration::from_secs(5);
const REMEMBERED: usize = 16;

/// Callers do the same whatever went wrong. The cause is in the log.
#[derive(Debug, Clone, Copy, thiserror::Error)]
#[error("the store failed")]
pub struct StoreError;

pub struct Outages {
    errors: IntCounter,
    logged: Mutex<Vec<String>>,
}

impl Outages {
    pub fn new(errors: IntCounter) -> Self {
        Self { errors, logged: Mutex::default() }
    }

    pub fn report(&self, failure: &Failure) -> StoreError {
        self.errors.inc();
        let (mut logged, line) = (lock(&self.logged), failure.to_string());
        if !logged.contains(&line) {
            tracing::error!("{line}");
            logged.truncate(REMEMBERED - 1);
            logged.insert(0, line);
        }
        StoreError
    }

    /// After a write has succeeded.
    pub fn end(&self) {
        if !std::mem::take(&mut *lock(&self.logged)).is_empty() {
            tracing::info!("results are being stored again");
        }
    }

    pub async fn patiently<T>(
        &self,
        work: impl Future<Output = Result<T, StoreError>>,
    ) -> Result<T, StoreError> {
        timeout(PATIENCE, work).await.unwrap_or_else(|_| {
            Err(self.report(&Failure::new(
                format!("the store did not answer within {PATIENCE:?}"),
                "Check its disk or database, and that no stopped game server holds its lock.",
            )))
        })
    }
}
