//! Which reviews may run: those that have had least. So a quick one never waits for slow ones.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Condvar, Mutex, PoisonError};
use std::time::Duration;

use wordle_platform::lock;

/// The steps that a review takes before another may have its turn.
const STEPS_IN_A_TURN: u64 = 32;
/// How soon a review that waits notices that nobody wants it any more.
const LOOK_UP_EVERY: Duration = Duration::from_millis(50);

pub struct Turns {
    at_once: usize,
    /// The turns that each review has had, and its number.
    queue: Mutex<BTreeSet<(u64, u64)>>,
    changed: Condvar,
    joined: AtomicU64,
}

pub struct Place<'a> {
    turns: &'a Turns,
    number: u64,
    steps: std::cell::Cell<u64>,
}

impl Turns {
    pub fn new(at_once: usize) -> Self {
        Self {
            at_once,
            queue: Mutex::default(),
            changed: Condvar::new(),
            joined: AtomicU64::new(0),
        }
    }

    pub fn join(&self) -> Place<'_> {
        let number = self.joined.fetch_add(1, Ordering::Relaxed);
        lock(&self.queue).insert((0, number));
        Place { turns: self, number, steps: 0.into() }
    }
}

impl Place<'_> {
    /// Blocks until this review may take another step, or `gives_up`.
    pub fn step(&self, gives_up: impl Fn() -> bool) {
        let before = self.entry();
        self.steps.set(self.steps.get() + 1);
        let mut queue = lock(&self.turns.queue);
        if self.entry() != before {
            queue.remove(&before);
            queue.insert(self.entry());
            self.turns.changed.notify_all();
        }
        while queue.range(..self.entry()).count() >= self.turns.at_once && !gives_up() {
            let woken = self.turns.changed.wait_timeout(queue, LOOK_UP_EVERY);
            queue = woken.unwrap_or_else(PoisonError::into_inner).0;
        }
    }

    fn entry(&self) -> (u64, u64) {
        (self.steps.get() / STEPS_IN_A_TURN, self.number)
    }
}

impl Drop for Place<'_> {
    fn drop(&mut self) {
        lock(&self.turns.queue).remove(&self.entry());
        self.turns.changed.notify_all();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_newcomer_goes_before_a_review_that_has_had_more() {
        let (turns, waited) = (Turns::new(1), std::cell::Cell::new(false));
        let has_to_wait = |place: &Place<'_>| {
            place.step(|| !waited.replace(true));
            waited.take()
        };
        let slow = turns.join();
        assert!(!(0..100).any(|_| has_to_wait(&slow)));
        let quick = turns.join();
        assert!(has_to_wait(&slow) && !has_to_wait(&quick));
        drop(quick);
        assert!(!has_to_wait(&slow));
    }
}
