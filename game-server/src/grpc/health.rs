//! Whether a game could be played now, found by trying what a game needs.
//!
//! That takes a sync, which wears an SD card and keeps a disk awake. So it is done only for someone
//! who asks, at the start, and after a failure.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::{Instant, sleep, sleep_until};

use super::Shared;
use crate::batch::Batcher;
use crate::play::Backends;

const LOOK_EVERY: Duration = Duration::from_secs(1);
/// Anyone may ask, and a flood of questions must not become a flood of syncs.
const BETWEEN_PROBES: Duration = Duration::from_millis(200);

#[derive(Clone)]
pub struct Health {
    shared: Arc<Shared>,
    /// Those who ask together share a probe, which begins after they asked.
    probes: Batcher<(), (), bool>,
}

impl Health {
    pub fn new(shared: &Arc<Shared>) -> Self {
        let context =
            Arc::new((Arc::clone(&shared.backends), tokio::sync::Mutex::new(Instant::now())));
        let probes = Batcher::new(&context, async |context, (), callers: Vec<()>| {
            let (backends, next_probe) = &*context;
            let mut next_probe = next_probe.lock().await;
            sleep_until(*next_probe).await;
            *next_probe = Instant::now() + BETWEEN_PROBES;
            vec![probe(backends).await; callers.len()]
        });
        Self { shared: Arc::clone(shared), probes }
    }

    /// Whether a game could be played now.
    pub async fn check(self) -> bool {
        self.probes.ask((), ()).await && self.shared.seats.has_room()
    }

    /// Notices a new date, and files that are deleted or replaced, while nobody plays or asks.
    pub async fn keep_looking(&self) {
        let mut was_well = false;
        loop {
            was_well = if was_well {
                look(&self.shared.backends).await
            } else {
                self.probes.ask((), ()).await
            };
            sleep(LOOK_EVERY).await;
        }
    }
}

/// The word server's own health would not show a wrong token, so this asks it for a word.
async fn probe(Backends { words, stats, players, .. }: &Backends) -> bool {
    let Ok(word) = words.today().await else { return false };
    players.follow(word.live);
    stats.check(word.today).await.is_ok() && players.check().await.is_ok()
}

/// The part of a probe that writes nothing while all is well.
async fn look(Backends { words, stats, players, .. }: &Backends) -> bool {
    let Ok(word) = words.today().await else { return false };
    players.follow(word.live);
    stats.look(word.today).await.is_ok() && players.look().await.is_ok()
}
