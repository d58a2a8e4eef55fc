//! Runs reviews as guests: off the serving threads, a few at a time, and only while someone waits.

mod cache;
mod turns;

use std::path::Path;
use std::sync::Arc;
use std::thread;

use tokio::sync::{Semaphore, oneshot};
use wordle_rules::{Game, Word};

use self::cache::Cache;
use self::turns::{Priority, Turns};
use crate::edition::Edition;
use crate::review::{self, Solver, Table, Turn};

const MAX_WAITING: usize = 16;
const MAX_THREADS: usize = 2;

/// One for all languages. Nothing in it is worked out or read until it is first asked.
pub struct Reviewer {
    cache: Cache,
    turns: Turns,
    queue: Semaphore,
    /// One at a time, so that each finds what the one before it has solved.
    preparing: Semaphore,
}

/// Too many reviews are waiting.
pub struct Busy;

impl Reviewer {
    pub fn new(state_dir: &Path) -> Self {
        let threads = thread::available_parallelism()
            .map_or(1, |cores| (cores.get() / 2).clamp(1, MAX_THREADS));
        Self {
            cache: Cache::in_state_dir(state_dir),
            turns: Turns::new(threads),
            queue: Semaphore::new(threads + MAX_WAITING),
            preparing: Semaphore::new(1),
        }
    }

    /// Dropping the future stops the search.
    pub async fn review(
        self: &Arc<Self>,
        edition: Arc<Edition>,
        game: Game,
        answer: Word,
    ) -> Result<Vec<Turn>, Busy> {
        let _place = self.queue.try_acquire().map_err(|_| Busy)?;
        self.search(edition, game, answer, Priority::Awaited).await
    }

    /// Solves the positions of a game so far, and keeps them in memory for its review. Dropping the
    /// future stops this too.
    pub async fn prepare(self: &Arc<Self>, edition: Arc<Edition>, game: Game, answer: Word) {
        let _turn = self.preparing.acquire().await;
        let _ = self.search(edition, game, answer, Priority::Ahead).await;
    }

    async fn search(
        self: &Arc<Self>,
        edition: Arc<Edition>,
        game: Game,
        answer: Word,
        priority: Priority,
    ) -> Result<Vec<Turn>, Busy> {
        let (reply, review) = oneshot::channel();
        let reviewer = Arc::clone(self);
        let work = move || {
            // On Linux, this is the calling thread's alone. If it is refused, the review still runs.
            let _ = rustix::process::setpriority_process(None, priority.niceness());
            let place = reviewer.turns.join(priority);
            let should_stop = || {
                place.step(|| reply.is_closed());
                reply.is_closed()
            };
            let turns = reviewer.solve(&edition, &game, answer, &should_stop);
            drop(place);
            if let Some(turns) = turns {
                let _ = reply.send(turns);
            }
            if priority == Priority::Awaited {
                reviewer.cache.save();
            }
        };
        thread::Builder::new().name("review".into()).spawn(work).map_err(|_| Busy)?;
        review.await.map_err(|_| Busy)
    }

    fn solve(
        &self,
        Edition { dictionary, table, .. }: &Edition,
        game: &Game,
        answer: Word,
        should_stop: &dyn Fn() -> bool,
    ) -> Option<Vec<Turn>> {
        let (mut answers, playable) = (dictionary.answers().to_vec(), dictionary.playable());
        let is_too_long =
            answers.len() > Table::MAX_ANSWERS || playable.len() > Table::MAX_PLAYABLE;
        let is_added = !answers.contains(&answer);
        answers.extend(is_added.then_some(answer));
        answers.sort_unstable();
        if is_too_long {
            return Some(review::count(&answers, game.rows()));
        }
        let new_table = || Table::new(&answers, playable);
        let table = if is_added { &new_table() } else { table.get_or_init(new_table) };
        Solver { table, memory: &self.cache, should_stop }
            .review(game.rows(), game.is_hard_mode())
            .ok()
    }
}
