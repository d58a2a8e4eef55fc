//! The statistics in a folder, which any number of game servers may share.

mod day;
mod journal;
mod ledger;
mod summary;

use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use chrono::NaiveDate;
use tokio::task::spawn_blocking;
use wordle_platform::{Failure, Unusable, create_folder, files_in};
use wordle_proto::parse_date;

use self::day::Day;
use super::tally::{Entry, Tally};

/// Callers queue for it as tasks, so a stuck disk holds one thread for each day.
type SharedDay = Arc<tokio::sync::Mutex<Day>>;

pub struct FileStore {
    folder: PathBuf,
    /// The days that can still change, and so are worth their memory.
    open_days: Mutex<BTreeMap<NaiveDate, SharedDay>>,
    /// Any other day is read and forgotten, one at a time.
    reading_closed_day: Arc<tokio::sync::Mutex<()>>,
    write_failed: AtomicBool,
}

impl FileStore {
    pub(super) async fn open(state_dir: &Path) -> Result<Self, Failure> {
        let folder = state_dir.join("stats");
        create_folder(&folder).map_err(|error| {
            Failure::new(
                format!("cannot create {}: {error}", folder.display()),
                "Make the state folder writable, or choose another with --state-dir.",
            )
        })?;
        tracing::info!("the statistics are in {}", folder.display());
        let recovering = folder.clone();
        let open_days = off_thread(move || recover(&recovering)).await?;
        Ok(Self {
            folder,
            open_days: open_days.into(),
            reading_closed_day: Arc::default(),
            write_failed: false.into(),
        })
    }

    pub(super) async fn commit(&self, date: NaiveDate, entries: Vec<Entry>) -> Result<(), Failure> {
        let mut day = self.open_day(date).lock_owned().await;
        off_thread(move || day.commit(&entries))
            .await
            .inspect_err(|_| self.write_failed.store(true, Relaxed))
    }

    pub(super) async fn tally(&self, date: NaiveDate) -> Result<Tally, Failure> {
        let open = self.open_days().get(&date).cloned();
        if let Some(day) = open {
            let mut day = day.lock_owned().await;
            return off_thread(move || day.tally()).await;
        }
        let turn = Arc::clone(&self.reading_closed_day).lock_owned().await;
        let mut day = Day::new(&self.folder, date);
        off_thread(move || day.tally().inspect(|_| drop(turn))).await
    }

    pub(super) async fn check(&self, today: NaiveDate) -> Result<(), Failure> {
        self.open_days().retain(|&date, _| (today - date).num_days() <= 1);
        let mut day = self.open_day(today).lock_owned().await;
        off_thread(move || day.check_versions().and_then(|()| day.tally())).await?;
        if self.write_failed.load(Relaxed) {
            let folder = self.folder.clone();
            off_thread(move || try_writing(&folder)).await?;
            self.write_failed.store(false, Relaxed);
        }
        Ok(())
    }

    fn open_day(&self, date: NaiveDate) -> SharedDay {
        let new_day = || Arc::new(Day::new(&self.folder, date).into());
        Arc::clone(self.open_days().entry(date).or_insert_with(new_day))
    }

    fn open_days(&self) -> MutexGuard<'_, BTreeMap<NaiveDate, SharedDay>> {
        self.open_days.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Refuses a folder that a newer release has used, mends what a crash or an accident left, and
/// returns the two latest days.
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
        let stays_open = (journals[journals.len() - 1] - date).num_days() <= 1;
        if (stays_open || day.summary_looks_stale())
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

fn try_writing(folder: &Path) -> Result<(), Failure> {
    let write = || {
        let mut scratch = tempfile::tempfile_in(folder)?;
        scratch.write_all(b"\n")?;
        scratch.sync_data()
    };
    write().map_err(|error| day::disk_failure(folder, &error))
}

async fn off_thread<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    spawn_blocking(work).await.expect("the store does not panic")
}
