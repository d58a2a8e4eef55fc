//! The word of each day. The day turns over at the first call after midnight.

mod clock;
mod history;
mod schedule;
mod secret;

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use chrono::{DateTime, NaiveDate, TimeDelta, Utc};
use tokio::task::spawn_blocking;
use wordle_platform::{Failure, lock};
use wordle_rules::{LiveDates, Word};

pub use self::clock::{Clock, Zone};
pub use self::history::WordHistory;
use self::schedule::Schedule;
pub use self::secret::Secret;

const RETRY_RECORD_AFTER: TimeDelta = TimeDelta::seconds(10);
const CHECK_FILES_EVERY: Duration = Duration::from_secs(1);

pub struct Calendar {
    pub clock: Clock,
    latest: Mutex<Option<Arc<Today>>>,
    /// Callers queue for it as tasks, so however many ask, files and shuffles take one thread.
    days: Arc<tokio::sync::Mutex<Days>>,
}

struct Days {
    schedule: Schedule,
    history: WordHistory,
    /// The dates other than this server's that were asked for while they were live elsewhere.
    abroad: BTreeSet<NaiveDate>,
}

/// Everything that a call needs to know of the current day.
pub struct Today {
    date: NaiveDate,
    word: Word,
    abroad: BTreeSet<NaiveDate>,
    recorded: BTreeMap<NaiveDate, Word>,
    chosen: BTreeMap<NaiveDate, String>,
    served: HashSet<Word>,
    good_until: DateTime<Utc>,
}

impl Calendar {
    pub fn open(
        answers: Vec<Word>,
        secret: Secret,
        clock: Clock,
        mut history: WordHistory,
    ) -> Result<Self, Failure> {
        let mut schedule = Schedule::new(answers, secret);
        history.read_into(&mut schedule.recorded, NaiveDate::MIN)?;
        Ok(Self {
            clock,
            latest: Mutex::default(),
            days: Arc::new(Days { schedule, history, abroad: BTreeSet::new() }.into()),
        })
    }

    pub async fn today(self: &Arc<Self>) -> Arc<Today> {
        if let Some(today) = self.still_current() {
            return today;
        }
        let calendar = Arc::clone(self);
        self.off_thread(move |days| {
            calendar.still_current().unwrap_or_else(|| calendar.turn_over(days))
        })
        .await
    }

    /// The word of a date that has begun, and if the host chose it, its note. One that is live
    /// anywhere is recorded first, so that neither an edit of the lists nor `--set-word` changes
    /// it under its players.
    pub async fn word_on(
        self: &Arc<Self>,
        date: NaiveDate,
        live: LiveDates,
    ) -> (Word, Option<String>) {
        let mut today = self.today().await;
        if date >= live.earliest && date != today.date && !today.abroad.contains(&date) {
            let calendar = Arc::clone(self);
            today = self
                .off_thread(move |days| {
                    let is_news = days.abroad.insert(date);
                    calendar
                        .still_current()
                        .filter(|_| !is_news)
                        .unwrap_or_else(|| calendar.turn_over(days))
                })
                .await;
        }
        let word = match today.recorded.get(&date) {
            _ if date == today.date => today.word,
            Some(&word) => word,
            None => self.off_thread(move |days| days.schedule.word_on(date)).await,
        };
        (word, today.chosen.get(&date).cloned())
    }

    /// Writes back what is deleted under this server, or its next start would change the words.
    pub async fn keep_files(calendars: &[Arc<Self>]) -> ! {
        loop {
            tokio::time::sleep(CHECK_FILES_EVERY).await;
            for calendar in calendars {
                calendar.restore_files().await;
            }
        }
    }

    async fn restore_files(&self) {
        let today = lock(&self.latest).as_ref().map(|today| today.date);
        self.off_thread(move |Days { schedule, history, .. }| {
            schedule.secret.restore();
            if let Some(today) = today {
                history.restore(today, &schedule.recorded);
            }
        })
        .await;
    }

    fn still_current(&self) -> Option<Arc<Today>> {
        let (now, latest) = (self.clock.now(), lock(&self.latest).clone());
        latest.filter(|today| now < today.good_until && self.clock.zone.date_at(now) == today.date)
    }

    /// A failing disk does not stop the game: the word is served, and recorded when it can be.
    fn turn_over(&self, days: &mut Days) -> Arc<Today> {
        let now = self.clock.now();
        let (live, next_word_time) =
            (self.clock.live_dates(now), self.clock.zone.next_day_start(now));
        let date = live.server;
        days.abroad.retain(|other| (live.earliest..=live.latest).contains(other));
        let good_until = match days.record_all(date) {
            Ok(()) => next_word_time,
            Err(failure) => {
                tracing::error!("{failure}");
                next_word_time.min(now + RETRY_RECORD_AFTER)
            }
        };
        let (word, recorded) = (days.schedule.word_on(date), days.schedule.recorded.clone());
        let is_served = |day: &NaiveDate| {
            *day <= date || *day <= live.latest && !days.history.pending.contains(day)
        };
        let served =
            recorded.iter().filter(|(day, _)| is_served(day)).map(|(_, &word)| word).collect();
        let today = Arc::new(Today {
            date,
            word,
            abroad: days.abroad.clone(),
            recorded,
            chosen: days.history.chosen.clone(),
            served,
            good_until,
        });
        *lock(&self.latest) = Some(Arc::clone(&today));
        today
    }

    async fn off_thread<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Days) -> T + Send + 'static,
    ) -> T {
        let mut days = Arc::clone(&self.days).lock_owned().await;
        spawn_blocking(move || work(&mut days)).await.expect("the work does not panic")
    }
}

impl Days {
    fn record_all(&mut self, today: NaiveDate) -> Result<(), Failure> {
        self.record(today)?;
        for date in self.abroad.clone() {
            self.record(date)?;
            self.history.settle(date, self.schedule.word_on(date))?;
        }
        Ok(())
    }

    fn record(&mut self, date: NaiveDate) -> Result<(), Failure> {
        let Self { schedule, history, .. } = self;
        // Other servers may share the folder.
        if let Err(failure) = history.read_into(&mut schedule.recorded, date) {
            tracing::error!("{failure}");
        }
        if !schedule.recorded.contains_key(&date) {
            let word = history.record(date, schedule.word_on(date))?;
            schedule.recorded.insert(date, word);
        }
        history.served.insert(date);
        if schedule.is_overridden(date) {
            tracing::info!("for {date}, the record of served words overrides the lists");
        }
        Ok(())
    }
}

impl Today {
    /// A word that was a day's stays playable, whatever becomes of the lists.
    pub fn has_served(&self, word: Word) -> bool {
        self.served.contains(&word)
    }
}
