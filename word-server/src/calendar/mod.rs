//! Turns the day over at the first call after midnight, so that no timer is needed.

pub mod clock;
pub mod history;
mod schedule;
pub mod secret;

use std::collections::{BTreeMap, HashSet};
use std::sync::{Arc, PoisonError, RwLock};

use chrono::{DateTime, NaiveDate, TimeDelta, Utc};
use tokio::sync::Mutex;
use tokio::task::spawn_blocking;
use wordle_platform::Failure;
use wordle_rules::Word;

use crate::calendar::clock::Clock;
use crate::calendar::history::WordHistory;
use crate::calendar::schedule::Schedule;
use crate::calendar::secret::Secret;
use crate::dictionary::Dictionary;

const RETRY_RECORD_AFTER: TimeDelta = TimeDelta::seconds(10);

pub struct Calendar {
    dictionary: Dictionary,
    secret: Secret,
    clock: Clock,
    history: WordHistory,
    latest: RwLock<Option<Arc<Today>>>,
    /// The record as last read. Its lock also lets only one call turn the day over.
    recorded: Arc<Mutex<BTreeMap<NaiveDate, Word>>>,
}

/// Everything that a call needs to know of the current day.
pub struct Today {
    pub date: NaiveDate,
    pub word: Word,
    pub next_word_time: DateTime<Utc>,
    recorded: BTreeMap<NaiveDate, Word>,
    recorded_words: HashSet<Word>,
    good_until: DateTime<Utc>,
}

impl Calendar {
    /// Fails if the record is damaged: serving past it could change a day's word.
    pub fn open(
        dictionary: Dictionary,
        secret: Secret,
        clock: Clock,
        history: WordHistory,
    ) -> Result<Arc<Self>, Failure> {
        let recorded = Arc::new(history.read_all()?.into());
        Ok(Arc::new(Self {
            dictionary,
            secret,
            clock,
            history,
            latest: RwLock::default(),
            recorded,
        }))
    }

    pub fn dictionary(&self) -> &Dictionary {
        &self.dictionary
    }

    pub async fn today(self: &Arc<Self>) -> Arc<Today> {
        if let Some(today) = self.still_current() {
            return today;
        }
        let mut recorded = Arc::clone(&self.recorded).lock_owned().await;
        self.off_thread(move |days| {
            days.still_current().unwrap_or_else(|| days.turn_over(&mut recorded))
        })
        .await
    }

    /// A recorded word stays playable whatever becomes of the lists.
    pub fn is_playable(&self, today: &Today, word: Word) -> bool {
        self.dictionary.is_playable(word) || today.recorded_words.contains(&word)
    }

    pub async fn past_word(self: &Arc<Self>, today: Arc<Today>, date: NaiveDate) -> Word {
        self.off_thread(move |days| days.schedule(&today.recorded).word_on(date)).await
    }

    fn still_current(&self) -> Option<Arc<Today>> {
        let now = self.clock.now();
        let latest = self.latest.read().unwrap_or_else(PoisonError::into_inner).clone();
        latest.filter(|today| now < today.good_until && self.clock.date_at(now) == today.date)
    }

    /// A failing disk does not stop the game: the word is served, and recorded when it can be.
    fn turn_over(&self, recorded: &mut BTreeMap<NaiveDate, Word>) -> Arc<Today> {
        let now = self.clock.now();
        let date = self.clock.date_at(now);
        let next_word_time = self.clock.next_day_start(now);
        let good_until = match self.record(date, recorded) {
            Ok(()) => next_word_time,
            Err(failure) => {
                tracing::error!("{failure}");
                next_word_time.min(now + RETRY_RECORD_AFTER)
            }
        };
        let today = Arc::new(Today {
            date,
            word: self.schedule(recorded).word_on(date),
            next_word_time,
            recorded: recorded.clone(),
            recorded_words: recorded.values().copied().collect(),
            good_until,
        });
        *self.latest.write().unwrap_or_else(PoisonError::into_inner) = Some(Arc::clone(&today));
        today
    }

    fn record(
        &self,
        date: NaiveDate,
        recorded: &mut BTreeMap<NaiveDate, Word>,
    ) -> Result<(), Failure> {
        // Other servers may share the folder.
        recorded.extend(self.history.read_all()?);
        if !recorded.contains_key(&date) {
            let word = self.history.record(date, self.schedule(recorded).word_on(date))?;
            recorded.insert(date, word);
        }
        if self.schedule(recorded).is_overridden(date) {
            tracing::info!("for {date}, the record of served words overrides the lists");
        }
        Ok(())
    }

    fn schedule<'a>(&'a self, recorded: &'a BTreeMap<NaiveDate, Word>) -> Schedule<'a> {
        Schedule { answers: self.dictionary.answers(), secret: &self.secret, recorded }
    }

    /// Files and shuffles take too long for the thread that serves every call.
    async fn off_thread<T: Send + 'static>(
        self: &Arc<Self>,
        work: impl FnOnce(&Self) -> T + Send + 'static,
    ) -> T {
        let days = Arc::clone(self);
        spawn_blocking(move || work(&days)).await.expect("the work does not panic")
    }
}
