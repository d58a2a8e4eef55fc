//! Which days a chat has had: a file for each, under a lock that is held while one is posted.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use chrono::NaiveDate;
use fs2::FileExt;
use wordle_platform::{Failure, create_folder, create_once};

/// Runs `post`, unless that day has been posted. Returns whether it ran.
pub fn once(
    folder: &Path,
    date: NaiveDate,
    post: impl FnOnce() -> Result<(), Failure>,
) -> Result<bool, Failure> {
    let failure = |error: io::Error| {
        let remedy = "Make that folder writable, or choose another --state-dir.";
        Failure::new(format!("cannot note the day in {}: {error}", folder.display()), remedy)
    };
    // Made anew each time, which shows before the post that the folder can be written.
    let lock =
        create_folder(folder).and_then(|()| File::create(folder.join("lock"))).map_err(failure)?;
    FileExt::lock_exclusive(&lock).map_err(failure)?;
    if exists(folder, date) {
        return Ok(false);
    }
    post()?;
    create_once(&mark(folder, date), b"{\"version\": 1}\n").map(|()| true).map_err(failure)
}

pub fn exists(folder: &Path, date: NaiveDate) -> bool {
    mark(folder, date).exists()
}

fn mark(folder: &Path, date: NaiveDate) -> PathBuf {
    folder.join(format!("{date}.json"))
}
