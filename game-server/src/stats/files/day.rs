//! One day's two files, and the order of steps that keeps them true.
//!
//! The lock is on the journal, which is never replaced, and ends when that file is closed.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::os::unix::fs::{FileExt as _, MetadataExt};
use std::path::{Path, PathBuf};
use std::time::Duration;

use chrono::NaiveDate;
use fs2::FileExt;
use wordle_platform::{Failure, Unusable, create_folder};

use super::journal;
use super::ledger::Ledger;
use super::summary::{self, Summary};
use crate::stats::tally::{Entry, GameId, Tally};

/// A longer stretch of unreadable bytes is left in place, for someone to look at.
const MAX_TORN_TAIL_BYTES: u64 = 4096;

pub(super) struct Day {
    date: NaiveDate,
    journal: PathBuf,
    summary: PathBuf,
    known: Known,
}

/// What this process has read of the journal.
#[derive(Default)]
struct Known {
    inode: u64,
    end: u64,
    ledger: Ledger,
    folder_synced: bool,
}

impl Day {
    pub(super) fn new(folder: &Path, date: NaiveDate) -> Self {
        let path = |extension| folder.join(format!("{date}.{extension}"));
        Self {
            date,
            journal: path(journal::EXTENSION),
            summary: path(summary::EXTENSION),
            known: Known::default(),
        }
    }

    /// Makes the entries durable and the day's file current. With no entries it only mends.
    pub(super) fn commit(&mut self, entries: &[Entry]) -> Result<(), Failure> {
        let file = self.lock_for_writing().map_err(|error| disk_failure(&self.journal, &error))?;
        let shown = self.read_summary()?;
        let length = self.catch_up(&file)?;
        self.append(&file, length, entries).map_err(|error| disk_failure(&self.journal, &error))?;

        let summary = Summary::of(self.date, self.known.ledger.tally());
        if shown.as_ref().is_some_and(|shown| shown.players > summary.players) {
            tracing::warn!(
                "{} had more players than its journal, which decides",
                self.summary.display()
            );
        }
        if !entries.is_empty() || shown.as_ref() != Some(&summary) {
            summary.write(&self.summary).map_err(|(path, error)| disk_failure(&path, &error))?;
        }
        Ok(())
    }

    /// Writes nothing.
    pub(super) fn tally(&mut self) -> Result<Tally, Failure> {
        match File::open(&self.journal).and_then(|file| FileExt::lock_shared(&file).map(|()| file))
        {
            Ok(file) => drop(self.catch_up(&file)?),
            Err(error) if error.kind() == ErrorKind::NotFound => self.known = Known::default(),
            Err(error) => return Err(disk_failure(&self.journal, &error)),
        }
        Ok(self.known.ledger.tally())
    }

    pub(super) fn has_game(&mut self, id: GameId) -> Result<bool, Failure> {
        self.tally().map(|_| self.known.ledger.has(id))
    }

    pub(super) fn journal(&self) -> &Path {
        &self.journal
    }

    /// Opens and locks what a commit would, where it exists.
    pub(super) fn check_files(&mut self) -> Result<(), Failure> {
        self.restore_folder().map_err(|error| disk_failure(self.folder(), &error))?;
        self.check_versions()?;
        let open = |path: &Path| match File::options().read(true).write(true).open(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            file => file.map(Some).map_err(|error| disk_failure(path, &error)),
        };
        open(&summary::draft_of(&self.summary))?;
        if let Err(unreadable @ Unusable::Unreadable(_)) = Summary::read(&self.summary) {
            return Err(unreadable.at(&self.summary));
        }
        let Some(file) = open(&self.journal)? else { return Ok(()) };
        FileExt::lock_exclusive(&file).map_err(|error| disk_failure(&self.journal, &error))?;
        self.catch_up(&file).map(drop)
    }

    /// Writes and syncs a nameless file, as far out as the next record would go.
    pub(super) fn check_disk(&self) -> Result<(), Failure> {
        let length = fs::metadata(&self.journal).map_or(0, |journal| journal.len());
        let write = |scratch: File| {
            scratch.write_all_at(&[0; 64], length).and_then(|()| scratch.sync_data())
        };
        tempfile::tempfile_in(self.folder())
            .and_then(write)
            .map_err(|error| disk_failure(self.folder(), &error))
    }

    /// A stopped process may hold the lock for ever, and must not hang a start.
    pub(super) fn is_unlocked_soon(&self) -> bool {
        let is_locked = || {
            File::open(&self.journal).is_ok_and(|file| FileExt::try_lock_exclusive(&file).is_err())
        };
        for _ in 0..50 {
            if !is_locked() {
                return true;
            }
            std::thread::sleep(Duration::from_millis(10));
        }
        tracing::warn!(
            "waiting for the lock on {}, which another process holds; that day's results wait too",
            self.journal.display()
        );
        false
    }

    /// Fails only for a file from a newer release.
    pub(super) fn check_versions(&self) -> Result<(), Failure> {
        let mut start = Vec::new();
        // Whoever needs an unreadable journal reports it.
        let _ = File::open(&self.journal).and_then(|file| file.take(64).read_to_end(&mut start));
        match (journal::newer_version(&start), Summary::read(&self.summary)) {
            (Some(version), _) => Err(Unusable::Newer(version).at(&self.journal)),
            (_, Err(newer @ Unusable::Newer(_))) => Err(newer.at(&self.summary)),
            _ => Ok(()),
        }
    }

    /// A quick look, so that a start need not read every journal there ever was.
    pub(super) fn summary_looks_stale(&self) -> bool {
        let modified = |path| fs::metadata(path).and_then(|file| file.modified()).ok();
        !matches!(Summary::read(&self.summary), Ok(Some(_)))
            || modified(&self.summary) < modified(&self.journal)
    }

    fn folder(&self) -> &Path {
        self.journal.parent().expect("it was joined to one")
    }

    fn restore_folder(&mut self) -> io::Result<()> {
        if !self.folder().is_dir() {
            create_folder(self.folder())?;
            tracing::error!("{} was deleted, and is made again, empty", self.folder().display());
            self.known = Known::default();
        }
        Ok(())
    }

    fn lock_for_writing(&mut self) -> io::Result<File> {
        self.restore_folder()?;
        let file = File::options()
            .read(true)
            .write(true)
            .create(true)
            .truncate(false)
            .open(&self.journal)?;
        FileExt::lock_exclusive(&file)?;
        Ok(file)
    }

    fn read_summary(&self) -> Result<Option<Summary>, Failure> {
        match Summary::read(&self.summary) {
            Err(Unusable::Damaged) => {
                tracing::warn!(
                    "{} is damaged, and is rebuilt from its journal",
                    self.summary.display()
                );
                Ok(None)
            }
            summary => summary.map_err(|problem| problem.at(&self.summary)),
        }
    }

    /// Reads what other servers have appended. Returns the journal's length.
    fn catch_up(&mut self, file: &File) -> Result<u64, Failure> {
        let failure = |error| disk_failure(&self.journal, &error);
        let (inode, length) =
            file.metadata().map(|file| (file.ino(), file.len())).map_err(failure)?;
        if inode != self.known.inode || length < self.known.end {
            self.known = Known { inode, ..Known::default() };
        }
        let known = &mut self.known;
        let mut unread =
            vec![
                0;
                usize::try_from(length - known.end).map_err(io::Error::other).map_err(failure)?
            ];
        file.read_exact_at(&mut unread, known.end).map_err(failure)?;
        if let Some(version) = journal::newer_version(&unread).filter(|_| known.end == 0) {
            return Err(Unusable::Newer(version).at(&self.journal));
        }
        let scan = journal::scan(&unread);
        known.ledger.apply(scan.entries);
        if let Some(first) = scan.damage.first() {
            tracing::error!(
                "{} is damaged: {} bytes cannot be read, the first at offset {}; all other results are kept",
                self.journal.display(),
                scan.damage.iter().map(ExactSizeIterator::len).sum::<usize>(),
                known.end + first.start as u64,
            );
        }
        known.end += scan.end as u64;
        Ok(length)
    }

    fn append(&mut self, file: &File, length: u64, entries: &[Entry]) -> io::Result<()> {
        let at = self.mend_tail(file, length)?;
        let records: Vec<Entry> =
            entries.iter().filter_map(|&entry| self.known.ledger.record_for(entry)).collect();
        if records.is_empty() {
            return Ok(());
        }
        let mut bytes = if at == 0 { journal::HEADER.to_vec() } else { Vec::new() };
        bytes.extend(records.iter().copied().flat_map(journal::encode));
        if let Err(error) = self.write_durably(file, &bytes, at) {
            // Nobody was told of these results. Should they stay, they are still true ones.
            let _ = file.set_len(at);
            return Err(error);
        }
        self.known.end = at + bytes.len() as u64;
        self.known.ledger.apply(records);
        Ok(())
    }

    /// Returns where the next record goes.
    fn mend_tail(&self, file: &File, length: u64) -> io::Result<u64> {
        let path = self.journal.display();
        match length - self.known.end {
            0 => Ok(length),
            torn @ ..=MAX_TORN_TAIL_BYTES => {
                tracing::warn!("{path}: dropping a torn tail of {torn} bytes");
                file.set_len(self.known.end).map(|()| self.known.end)
            }
            unreadable => {
                tracing::error!("{path} is damaged: its last {unreadable} bytes cannot be read");
                Ok(length)
            }
        }
    }

    fn write_durably(&mut self, file: &File, bytes: &[u8], at: u64) -> io::Result<()> {
        file.write_all_at(bytes, at)?;
        file.sync_data()?;
        // Whoever created the journal may have died before syncing its name.
        if !self.known.folder_synced {
            File::open(self.folder())?.sync_all()?;
            self.known.folder_synced = true;
        }
        Ok(())
    }
}

fn disk_failure(path: &Path, error: &io::Error) -> Failure {
    Failure::new(
        format!("cannot use {}: {error}", path.display()),
        "Check the disk's free space and the folder's permissions; no restart is needed.",
    )
}
