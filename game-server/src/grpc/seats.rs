//! The limit on open games. When it is reached, the game that has been idle longest makes room.

use std::collections::BTreeMap;
use std::pin::Pin;
use std::sync::Mutex;
use std::time::Duration;

use tokio::sync::{oneshot, watch};
use tokio::time::{Instant, Sleep, timeout};
use wordle_platform::{RareWarning, lock};

/// After this long without a request, a game's seat may go to a new one.
const OFFER_AFTER: Duration = Duration::from_secs(10);

pub struct Seats {
    max_games: u32,
    state: Mutex<State>,
    /// Each seat holds a receiver, so this closes when none is taken.
    holders: watch::Sender<()>,
    refusal: RareWarning,
}

#[derive(Default)]
struct State {
    /// Above the limit for a moment, while a game that gave its seat up is being counted.
    taken: u32,
    /// The idle games, oldest first. Dropping its sender tells a game to go.
    offers: BTreeMap<u64, oneshot::Sender<()>>,
    offers_made: u64,
}

/// Given back with [`Seats::release`].
pub struct Seat {
    _holder: watch::Receiver<()>,
}

/// Withdrawn when it is dropped.
struct Offer<'a>(&'a Seats, u64);

impl Seats {
    pub fn new(max_games: u32) -> Self {
        Self {
            max_games,
            state: Mutex::default(),
            holders: watch::Sender::new(()),
            refusal: RareWarning::new(),
        }
    }

    pub fn take(&self) -> Option<Seat> {
        let mut state = lock(&self.state);
        if state.taken >= self.max_games && state.offers.pop_first().is_none() {
            self.refusal.log(format_args!(
                "new games are refused: all {} of --max-games are in play",
                self.max_games
            ));
            return None;
        }
        state.taken += 1;
        Some(Seat { _holder: self.holders.subscribe() })
    }

    pub fn release(&self, seat: Seat) {
        lock(&self.state).taken -= 1;
        drop(seat);
    }

    pub fn has_room(&self) -> bool {
        let state = lock(&self.state);
        state.taken < self.max_games || !state.offers.is_empty()
    }

    /// For a game that waits for its player. Resolves at `limit`, or when a new game takes its seat.
    /// A game keeps one `timer`, since putting that off costs much less than making another.
    pub async fn idle_too_long(&self, limit: Duration, mut timer: Pin<&mut Sleep>) {
        timer.as_mut().reset(Instant::now() + OFFER_AFTER.min(limit));
        timer.await;
        let (offer, taken) = oneshot::channel();
        let _offer = {
            let mut state = lock(&self.state);
            state.offers_made += 1;
            let number = state.offers_made;
            state.offers.insert(number, offer);
            Offer(self, number)
        };
        let _ = timeout(limit.saturating_sub(OFFER_AFTER), taken).await;
    }

    pub async fn all_free(&self) {
        self.holders.closed().await;
    }
}

impl Drop for Offer<'_> {
    fn drop(&mut self) {
        lock(&self.0.state).offers.remove(&self.1);
    }
}
