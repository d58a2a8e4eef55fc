//! Which reviews may run: those that have had least. So a quick one never waits for slow ones,
//! and none waits for work that is done ahead.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Condvar, Mutex, PoisonError};
use std::time::Duration;

use wordle_platform::lock;

/// The steps that a review takes before another may have its turn.
const STEPS_IN_A_TURN: u64 = 32;
/// How soon a review that waits notices that nobody wants it any more.
const LOOK_UP_EVERY: Duration = Duration::from_millis(50);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Priority {
    Awaited,
    /// Nobody has asked for the review yet.
    Ahead,
}

/// A review's priority, the turns that it has had, and its number. The least goes first.
type Entry = (Priority, u64, u64);

pub struct Turns {
    at_once: usize,
    queue: Mutex<BTreeSet<Entry>>,
    changed: Condvar,
    joined: AtomicU64,
}

pub struct Place<'a> {
    turns: &'a Turns,
    priority: Priority,
    number: u64,
    steps: std::cell::Cell<u64>,
}

impl Priority {
    /// Beside a serving thread, the scheduler gives these about a tenth and a seventieth as much.
    pub fn niceness(self) -> i32 {
        match self {
            Self::Awaited => 10,
            Self::Ahead => 19,
        }
    }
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

    pub fn join(&self, priority: Priority) -> Place<'_> {
        let number = self.joined.fetch_add(1, Ordering::Relaxed);
        lock(&self.queue).insert((priority, 0, number));
        Place { turns: self, priority, number, steps: 0.into() }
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

    fn entry(&self) -> Entry {
        (self.priority, self.steps.get() / STEPS_IN_A_TURN, self.number)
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

    fn has_to_wait(place: &Place<'_>) -> bool {
        let waited = std::cell::Cell::new(false);
        place.step(|| !waited.replace(true));
        waited.get()
    }

    #[test]
    fn a_newcomer_goes_before_a_review_that_has_had_more() {
        let turns = Turns::new(1);
        let slow = turns.join(Priority::Awaited);
        assert!(!(0..100).any(|_| has_to_wait(&slow)));
        let quick = turns.join(Priority::Awaited);
        assert!(has_to_wait(&slow) && !has_to_wait(&quick));
        drop(quick);
        assert!(!has_to_wait(&slow));
    }

    #[test]
    fn work_that_is_done_ahead_waits_for_the_slowest_review() {
        let turns = Turns::new(1);
        let (ahead, slow) = (turns.join(Priority::Ahead), turns.join(Priority::Awaited));
        assert!(!(0..100).any(|_| has_to_wait(&slow)));
        assert!(has_to_wait(&ahead));
        drop(slow);
        assert!(!has_to_wait(&ahead));
    }
}
