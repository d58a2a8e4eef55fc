//! The day's file, for people to read. The journal can always rebuild it, so it is never synced.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use chrono::NaiveDate;
use fs2::FileExt;
use serde::{Deserialize, Serialize};
use wordle_platform::{Unusable, read_versioned_json};
use wordle_rules::MAX_GUESSES;

use crate::stats::tally::Tally;

pub(super) const EXTENSION: &str = "json";
const VERSION: u64 = 1;

#[derive(PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Summary {
    version: u64,
    date: String,
    pub(super) players: u32,
    winners: u32,
    guess_distribution: [u32; MAX_GUESSES],
}

impl Summary {
    pub(super) fn of(date: NaiveDate, tally: Tally) -> Self {
        let Tally { players, guess_distribution } = tally;
        Self {
            version: VERSION,
            date: date.to_string(),
            players,
            winners: tally.winners(),
            guess_distribution,
        }
    }

    pub(super) fn read(path: &Path) -> Result<Option<Self>, Unusable> {
        read_versioned_json(path, VERSION)
    }

    /// Replaces the file in one step. The caller holds the day's lock, which covers the draft too.
    /// An error comes with the path that failed.
    pub(super) fn write(&self, path: &Path) -> Result<(), (PathBuf, io::Error)> {
        let draft = draft_of(path);
        self.write_draft(&draft).map_err(|error| (draft.clone(), error))?;
        fs::rename(draft, path).map_err(|error| (path.into(), error))
    }

    fn write_draft(&self, draft: &Path) -> io::Result<()> {
        // No value holds a colon or a comma, and the documented format has a space after each.
        let line = serde_json::to_string(self)?.replace(':', ": ").replace(',', ", ") + "\n";
        let mut file = fs::File::create(draft)?;
        // Only for speed: ext4 flushes a file that is renamed over another, unless it has its space.
        let _ = FileExt::allocate(&file, line.len() as u64);
        file.write_all(line.as_bytes())
    }
}

pub(super) fn draft_of(path: &Path) -> PathBuf {
    path.with_extension("draft")
}
