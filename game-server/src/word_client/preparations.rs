//! Has the word server work on a game's review while its player thinks, so that it opens at once.
//!
//! It is only a hint. No game waits for it, its answer is never read, and a crowd gets none.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{Notify, mpsc};
use tokio::time::{Instant, sleep, sleep_until};
use wordle_rules::{Game, LanguageCode, WordSource};

use super::calls::Calls;

/// With more guesses waiting than this, the players are a crowd, and need the processor themselves.
const MAX_WAITING: usize = 64;
/// A guess waits this long, so that a crowd is noticed before any work begins.
const DELAY: Duration = Duration::from_millis(500);
/// While a crowd lasts, this is how often the queue is tried again.
const PAUSE_FOR_CROWD: Duration = Duration::from_secs(1);

pub(super) struct Preparations {
    waiting: mpsc::Sender<Preparation>,
    overflow: Arc<Notify>,
}

struct Preparation {
    source: WordSource,
    language: LanguageCode,
    game: Game,
    due: Instant,
}

impl Preparations {
    pub(super) fn start(calls: Arc<Calls>) -> Self {
        let ((waiting, queue), overflow) = (mpsc::channel(MAX_WAITING), Arc::new(Notify::new()));
        tokio::spawn(send_in_turn(calls, queue, Arc::clone(&overflow)));
        Self { waiting, overflow }
    }

    pub(super) fn offer(&self, source: WordSource, language: LanguageCode, game: &Game) {
        let Ok(slot) = self.waiting.try_reserve() else { return self.overflow.notify_waiters() };
        let due = Instant::now() + DELAY;
        slot.send(Preparation { source, language, game: *game, due });
    }
}

async fn send_in_turn(
    calls: Arc<Calls>,
    mut queue: mpsc::Receiver<Preparation>,
    overflow: Arc<Notify>,
) {
    while let Some(next) = queue.recv().await {
        let send = async {
            sleep_until(next.due).await;
            calls.prepare_review(next.source, next.language, &next.game).await;
        };
        // Dropping the call stops the word server's work.
        let is_crowd = queue.len() + 1 >= MAX_WAITING
            || tokio::select! { () = overflow.notified() => true, () = send => false };
        if is_crowd {
            sleep(PAUSE_FOR_CROWD).await;
            while queue.try_recv().is_ok() {}
        }
    }
}
