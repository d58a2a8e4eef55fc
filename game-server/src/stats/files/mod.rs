//! The statistics in a folder, which any number of game servers may share.

mod closed;
mod day;
mod journal;
mod ledger;
mod summary;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use chrono::NaiveDate;
use tokio::task::spawn_blocking;
use wordle_platform::{Failure, Unusable, create_folder, files_in, lock};
use wordle_proto::parse_date;

use self::closed::ClosedDays;
use self::day::Day;
use super::tally::{Entry, GameId, Tally};

/// Three dates can be live on Earth, and a game of the day before them can still be finished.
const OPEN_DAYS_APART: i64 = 3;

/// Callers queue for it as tasks, so a stuck disk holds one thread for each day.
type SharedDay = Arc<tokio::sync::Mutex<Day>>;

pub struct FileStore {
    folder: PathBuf,
    /// The days that can still change, and so are worth their memory.
    open_days: Mutex<BTreeMap<NaiveDate, SharedDay>>,
    closed_days: ClosedDays,
    /// Held by the thread that tries the disk, so that a stuck disk holds only one.
    checking: Arc<tokio::sync::Mutex<()>>,
}

impl FileStore {
    pub(super) async fn open(state_dir: &Path) -> Result<Self, Failure> {
        let folder = state_dir.join("stats");
        create_folder(&folder).map_err(|error| Failure::cannot_create(&folder, &error))?;
        tracing::info!("the statistics are in {}", folder.display());
        let recovering = folder.clone();
        let open_days = off_thread(move || recover(&recovering)).await?;
        Ok(Self {
            folder,
            open_days: open_days.into(),
            closed_days: ClosedDays::new(),
            checking: Arc::default(),
        })
    }

    pub(super) async fn commit(&self, date: NaiveDate, entries: Vec<Entry>) -> Result<(), Failure> {
        self.with_open_day(date, move |day| day.commit(&entries)).await
    }

    pub(super) async fn tally(&self, date: NaiveDate) -> Result<Tally, Failure> {
        if lock(&self.open_days).contains_key(&date) {
            self.with_open_day(date, Day::tally).await
        } else {
            self.closed_days.tally(date, Day::new(&self.folder, date)).await
        }
    }

    pub(super) async fn has_game(&self, date: NaiveDate, id: GameId) -> Result<bool, Failure> {
        self.with_open_day(date, move |day| day.has_game(id)).await
    }

    pub(super) async fn look(&self, today: NaiveDate) -> Result<(), Failure> {
        self.with_open_day(today, Day::check_files).await
    }

    /// Tries what a finish does, and leaves nothing behind.
    pub(super) async fn check(&self, today: NaiveDate) -> Result<(), Failure> {
        self.look(today).await?;
        // Apart from the day, so that no finish waits for this sync.
        let (turn, day) =
            (Arc::clone(&self.checking).lock_owned().await, Day::new(&self.folder, today));
        off_thread(move || day.check_disk().inspect(|()| drop(turn))).await
    }

    /// Only neighbouring days can change together, so using one lets the others go.
    async fn with_open_day<T: Send + 'static>(
        &self,
        date: NaiveDate,
        work: impl FnOnce(&mut Day) -> T + Send + 'static,
    ) -> T {
        let day = {
            let mut open_days = lock(&self.open_days);
            open_days.retain(|&other, _| (date - other).num_days().abs() <= OPEN_DAYS_APART);
            let new_day = || Arc::new(Day::new(&self.folder, date).into());
            Arc::clone(open_days.entry(date).or_insert_with(new_day))
        };
        let mut day = day.lock_owned().await;
        off_thread(move || work(&mut day)).await
    }
}

/// Refuses a folder that a newer release has used, mends what a crash or an accident left, and
/// returns the latest days.
fn recover(folder: &Path) -> Result<BTreeMap<NaiveDate, SharedDay>, Failure> {
    let dates_of = |extension| -> Result<Vec<NaiveDate>, Failure> {
        let files =
            files_in(folder, extension).map_err(|error| Unusable::Unreadable(error).at(folder))?;
        Ok(files.iter().filter_map(|(name, _)| parse_date(name).ok()).collect())
    };
    let journals = dates_of(journal::EXTENSION)?;
    for &date in journals.iter().chain(&dates_of(summary::EXTENSION)?) {
        Day::new(folder, date).check_versions()?;
    }
    let mut open_days = BTreeMap::new();
    for &date in journals.iter().rev() {
        let mut day = Day::new(folder, date);
        let stays_open = (journals[journals.len() - 1] - date).num_days() <= OPEN_DAYS_APART;
        if (stays_open || day.summary_looks_stale())
            && day.is_unlocked_soon()
            && let Err(failure) = day.commit(&[])
        {
            tracing::error!("{failure}");
        }
        if stays_open {
            open_days.insert(date, Arc::new(day.into()));
        }
    }
    Ok(open_days)
}

async fn off_thread<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    spawn_blocking(work).await.expect("the store does not panic")
}
