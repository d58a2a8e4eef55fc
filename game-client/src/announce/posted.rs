//! What a chat has had: a mark for each day, under a lock that is held while a post is made.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use chrono::NaiveDate;
use fs2::FileExt;
use serde::{Deserialize, Serialize};
use wordle_platform::{Failure, create_folder, files_in, read_versioned_json, replace_file};
use wordle_proto::parse_date;

use crate::player::Crown;

const VERSION: u64 = 2;
/// Ends the name of a mark whose post was not taken.
const TRIED: &str = "tried";

#[derive(Clone)]
pub struct Posted {
    pub folder: PathBuf,
}

#[derive(Serialize, Deserialize)]
struct Mark {
    version: u64,
    /// Those whose winners the post named, such as `week 2026-03-29`.
    crowns: Vec<String>,
}

impl Posted {
    /// It blocks. The file is made anew each time, which shows that the folder can be written.
    pub fn lock(&self) -> Result<File, Failure> {
        let lock =
            create_folder(&self.folder).and_then(|()| File::create(self.folder.join("lock")));
        let locked = lock.and_then(|lock| FileExt::lock_exclusive(&lock).map(|()| lock));
        locked.map_err(|error| self.failure(&error))
    }

    /// Moves the marks of the same chat here, from a folder of another name.
    pub fn take_over(&self, other: &Path) -> Result<(), Failure> {
        if other == self.folder {
            return Ok(());
        }
        let take = |extension| {
            for (name, path) in files_in(other, extension)? {
                create_folder(&self.folder)?;
                fs::rename(path, self.folder.join(name).with_extension(extension))?;
            }
            Ok(())
        };
        take("json").and_then(|()| take(TRIED)).map_err(|error| self.failure(&error))
    }

    pub fn days(&self) -> Result<BTreeSet<NaiveDate>, Failure> {
        let marks = files_in(&self.folder, "json").map_err(|error| self.failure(&error))?;
        Ok(marks.iter().filter_map(|(name, _)| parse_date(name).ok()).collect())
    }

    /// The first day whose post was not taken. A chat that is mended later is owed it.
    pub fn first_tried(&self) -> Option<NaiveDate> {
        files_in(&self.folder, TRIED).ok()?.iter().find_map(|(name, _)| parse_date(name).ok())
    }

    pub fn has_crown(&self, crown: &Crown, days: &BTreeSet<NaiveDate>) -> bool {
        days.range(crown.last_date..).any(|&day| {
            match read_versioned_json::<Mark>(&self.path(day), VERSION) {
                Ok(Some(mark)) => mark.crowns.contains(&name_of(crown)),
                // A mark of version 1 stands for the crowns of its own day too.
                _ => day == crown.last_date,
            }
        })
    }

    pub fn mark(&self, days: &[NaiveDate], crowns: &[Crown]) -> Result<(), Failure> {
        let crowns = crowns.iter().filter(|crown| crown.is_final).map(name_of).collect();
        let mark = serde_json::json!(Mark { version: VERSION, crowns }).to_string() + "\n";
        let written =
            days.iter().try_for_each(|&day| replace_file(&self.path(day), mark.as_bytes()));
        written.map_err(|error| self.failure(&error))
    }

    pub fn unmark(&self, days: &[NaiveDate]) -> Result<(), Failure> {
        let undo =
            |&day: &NaiveDate| fs::rename(self.path(day), self.path(day).with_extension(TRIED));
        days.iter().try_for_each(undo).map_err(|error| self.failure(&error))
    }

    pub fn path(&self, day: NaiveDate) -> PathBuf {
        self.folder.join(format!("{day}.json"))
    }

    fn failure(&self, error: &io::Error) -> Failure {
        let cause = format!("cannot note the day in {}: {error}", self.folder.display());
        Failure::new(cause, "Make that folder writable, or choose another --state-dir.")
    }
}

fn name_of(crown: &Crown) -> String {
    format!("{} {}", crown.period.name(), crown.last_date)
}
