//! The word server, as a game sees it. Games that ask at the same time share a call.

mod agreement;
mod calls;

use std::sync::{Arc, Mutex};
use std::time::{Duration, SystemTime};

use chrono::NaiveDate;
use tokio::time::{Instant, timeout_at};
use wordle_platform::lock;
use wordle_proto::v1::{ErrorReason, Language, Review};
use wordle_rules::{Alphabet, Game, Puzzle, Word};
use wordle_transport::{BearerToken, Replicas};

use self::agreement::Agreement;
use self::calls::Calls;
use crate::batch::Batcher;
use crate::installation::Installation;
use crate::metrics::Metrics;

/// The longest that a request waits for the word server, from its arrival.
const PATIENCE: Duration = Duration::from_secs(2);

pub struct WordClient {
    calls: Arc<Calls>,
    fetches: Batcher<Puzzle, (), Result<Arc<Fetched>, WordError>>,
    lookups: Batcher<(), Word, Result<bool, WordError>>,
}

/// A puzzle's answer, and the calendar as it stood when that was fetched.
pub struct Fetched {
    pub answer: Word,
    pub today: NaiveDate,
    pub next_word_time: SystemTime,
    pub server_time: SystemTime,
    pub installation: Installation,
    pub definition: String,
    pub spelling: String,
    /// `None` for English.
    pub language: Option<Language>,
    pub alphabet: Alphabet,
}

/// With a sentence for players, who need not learn where the answers are. The log has the rest.
#[derive(Debug, Clone, thiserror::Error)]
pub enum WordError {
    #[error("{1}")]
    Refused(ErrorReason, String),
    #[error("the game server cannot reach the word server")]
    Unreachable,
    #[error("{0}")]
    Failed(&'static str),
}

impl WordClient {
    pub fn new(replicas: Replicas, token: Option<BearerToken>, metrics: Arc<Metrics>) -> Self {
        let (agreement, last_seen) = (Agreement::default(), Mutex::default());
        let calls = Arc::new(Calls { replicas, token, metrics, agreement, last_seen });
        Self {
            fetches: Batcher::new(&calls, async |calls, puzzle, callers| {
                vec![calls.get_word(puzzle).await; callers.len()]
            }),
            lookups: Batcher::new(&calls, async |calls, (), words| {
                calls.validate_all(&words).await
            }),
            calls,
        }
    }

    pub async fn today(&self) -> Result<Arc<Fetched>, WordError> {
        self.fetch(Puzzle::Today, Instant::now()).await
    }

    /// For what `GetStats` tells even while the word server is down. No game goes by it.
    pub fn last_seen(&self) -> Option<Arc<Fetched>> {
        lock(&self.calls.last_seen).clone()
    }

    pub async fn fetch(&self, puzzle: Puzzle, arrived: Instant) -> Result<Arc<Fetched>, WordError> {
        patiently(arrived, self.fetches.ask(puzzle, ())).await
    }

    /// The review is passed on as the word server made it.
    pub async fn review(&self, puzzle: Puzzle, game: &Game) -> Result<Review, WordError> {
        self.calls.review(puzzle, game).await
    }

    pub async fn is_playable(&self, word: Word, arrived: Instant) -> Result<bool, WordError> {
        patiently(arrived, self.lookups.ask((), word)).await
    }
}

async fn patiently<T>(
    arrived: Instant,
    answer: impl Future<Output = Result<T, WordError>>,
) -> Result<T, WordError> {
    // A moment more than the call's own limit, so that it is the call that reports an outage.
    let deadline = arrived + PATIENCE + Duration::from_millis(10);
    timeout_at(deadline, answer).await.unwrap_or(Err(WordError::Unreachable))
}
