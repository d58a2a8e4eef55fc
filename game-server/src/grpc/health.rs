//! Keeps the health service true, by trying what a game needs.

use std::time::Duration;

use wordle_transport::Health;

use super::Shared;
use crate::play::Backends;

const INTERVAL: Duration = Duration::from_secs(1);

/// Returns at shutdown.
pub async fn follow(health: &Health, Shared { backends, seats, shutdown, .. }: &Shared) {
    let keep_checking = async {
        let mut was_playable = false;
        loop {
            let playable = backends_answer(backends).await && seats.has_room();
            // Every change is sent to every watcher.
            if playable != was_playable {
                health.set(playable).await;
                was_playable = playable;
            }
            tokio::time::sleep(INTERVAL).await;
        }
    };
    tokio::select! {
        biased;
        () = shutdown.requested() => {}
        () = keep_checking => {}
    }
}

/// The word server's own health would not show a wrong token.
async fn backends_answer(backends: &Backends) -> bool {
    let Ok(word) = backends.words.today().await else { return false };
    backends.players.follow(word.live);
    backends.stats.check(word.today).await.is_ok() && backends.players.check().await.is_ok()
}
