//! Keeps the health service true, by trying what a game needs.

use std::time::Duration;

use wordle_rules::Puzzle;
use wordle_transport::{Health, Shutdown};

use crate::grpc::stream::Streams;
use crate::play::Backends;

const INTERVAL: Duration = Duration::from_secs(1);

/// Returns at shutdown.
pub async fn follow(health: &Health, backends: &Backends, streams: &Streams, shutdown: &Shutdown) {
    let keep_checking = async {
        let mut was_playable = false;
        loop {
            let playable = backends_answer(backends).await && streams.has_free_seat();
            // Every change is sent to every watcher.
            if playable != was_playable {
                health.set(playable).await;
                was_playable = playable;
            }
            tokio::time::sleep(INTERVAL).await;
        }
    };
    tokio::select! {
        () = keep_checking => {}
        () = shutdown.requested() => health.set(false).await,
    }
}

/// The word server's own health would not show a wrong token.
async fn backends_answer(backends: &Backends) -> bool {
    match backends.words.fetch(Puzzle::Today).await {
        Ok(fetched) => backends.stats.prepare_for(fetched.today).await.is_ok(),
        Err(_) => false,
    }
}
