//! The record of each day's word: one file a day, written once and never changed.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use wordle_platform::{Failure, Unusable, create_once, files_in, read_versioned_json};
use wordle_proto::{Word, parse_date};

const VERSION: u64 = 1;

pub struct WordHistory {
    folder: PathBuf,
}

#[derive(Serialize, Deserialize)]
struct Record {
    version: u64,
    word: String,
}

impl WordHistory {
    pub fn in_state_dir(state_dir: &Path) -> Self {
        Self { folder: state_dir.join("words") }
    }

    pub fn read_all(&self) -> Result<BTreeMap<NaiveDate, Word>, Failure> {
        let files = files_in(&self.folder, "json")
            .map_err(|error| Unusable::Unreadable(error).at(&self.folder))?;
        let mut recorded = BTreeMap::new();
        for (name, path) in files {
            if let Ok(date) = parse_date(&name) {
                recorded.insert(date, read(&path).map_err(|problem| problem.at(&path))?);
            }
        }
        Ok(recorded)
    }

    /// Records the word, unless another server was first. Returns the word that stands.
    pub fn record(&self, date: NaiveDate, word: Word) -> Result<Word, Failure> {
        let path = self.folder.join(format!("{date}.json"));
        let write = || -> io::Result<()> {
            let json = serde_json::to_string(&Record { version: VERSION, word: word.to_string() })?;
            create_once(&path, format!("{json}\n").as_bytes())
        };
        write().map_err(|error| {
            Failure::new(
                format!("cannot write {}: {error}", path.display()),
                "Until the state folder is writable, editing the lists may change this day's word.",
            )
        })?;
        read(&path).map_err(|problem| problem.at(&path))
    }
}

fn read(path: &Path) -> Result<Word, Unusable> {
    let record: Option<Record> = read_versioned_json(path, VERSION)?;
    record.and_then(|record| record.word.parse().ok()).ok_or(Unusable::Damaged)
}
