//! The record of each day's word: one file a day, which never changes once that word has been served.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use wordle_platform::{
    Failure, Unusable, create_once, files_in, read_versioned_json, replace_file,
};
use wordle_proto::parse_date;
use wordle_rules::{LiveDates, Word};

const VERSION: u64 = 1;

pub struct WordHistory {
    folder: PathBuf,
    /// The days whose damage has been logged.
    damaged: BTreeSet<NaiveDate>,
    /// The days whose word the host chose, each with what is said in place of its definition, if anything.
    pub chosen: BTreeMap<NaiveDate, String>,
    /// The days that this server has served. Their words stay, even if their files go.
    pub served: BTreeSet<NaiveDate>,
    /// The days whose word was chosen ahead, and has not been served ahead of this server's own date.
    pub pending: BTreeSet<NaiveDate>,
}

#[derive(Serialize, Deserialize)]
struct Record {
    version: u64,
    word: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    note: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    chosen: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pending: bool,
}

impl WordHistory {
    /// In a language's folder.
    pub fn in_folder(folder: &Path) -> Self {
        Self {
            folder: folder.join("words"),
            damaged: BTreeSet::new(),
            chosen: BTreeMap::new(),
            served: BTreeSet::new(),
            pending: BTreeSet::new(),
        }
    }

    /// Adds the days that `recorded` lacks, and from `today` on, follows those that were corrected or taken
    /// back. A damaged file costs its own day; one from a newer release is an error.
    pub fn read_into(
        &mut self,
        recorded: &mut BTreeMap<NaiveDate, Word>,
        today: NaiveDate,
    ) -> Result<(), Failure> {
        let files = files_in(&self.folder, "json")
            .map_err(|error| Unusable::Unreadable(error).at(&self.folder))?;
        let is_taken_back = |date: &NaiveDate| {
            !self.served.contains(date) && !files.iter().any(|(name, _)| *name == date.to_string())
        };
        let taken_back: Vec<_> =
            recorded.range(today..).map(|(&date, _)| date).filter(is_taken_back).collect();
        for date in &taken_back {
            recorded.remove(date);
            self.chosen.remove(date);
            self.pending.remove(date);
        }
        let mut outcome = Ok(());
        for (name, path) in files {
            let Some(date) = parse_date(&name)
                .ok()
                .filter(|date| *date >= today || !recorded.contains_key(date))
            else {
                continue;
            };
            match read(&path) {
                Ok((word, Record { note, chosen, pending, .. })) => {
                    self.pending.remove(&date);
                    self.pending.extend(pending.then_some(date));
                    recorded.insert(date, word);
                    self.chosen.remove(&date);
                    self.chosen.extend((chosen || !note.is_empty()).then_some((date, note)));
                }
                Err(newer @ Unusable::Newer(_)) => outcome = Err(newer.at(&path)),
                Err(problem) if self.damaged.insert(date) => {
                    tracing::error!(
                        "{} Until then, the lists give that day's word.",
                        problem.at(&path)
                    );
                }
                Err(_) => {}
            }
        }
        outcome
    }

    /// `--set-word`. A running server reads the file when it first needs that day's word.
    pub fn choose(
        &mut self,
        date: NaiveDate,
        word: Word,
        note: String,
        LiveDates { server: today, latest, .. }: LiveDates,
    ) -> Result<(), Failure> {
        let mut recorded = BTreeMap::new();
        self.read_into(&mut recorded, today)?;
        if date < today {
            return Err(Failure::new(
                format!("{date} is over"),
                format!("Choose {today} or a later day."),
            ));
        }
        let mut neighbours = [date.pred_opt(), date.succ_opt()].into_iter().flatten();
        if let Some(other) = neighbours.find(|other| recorded.get(other) == Some(&word)) {
            return Err(Failure::new(
                format!("that is the word of {other}"),
                "Choose another: consecutive days differ.",
            ));
        }
        self.chosen.insert(date, note);
        if date > today && !self.is_served_abroad(date, &recorded, latest) {
            self.pending.insert(date);
            return self.write(date, word, replace_file);
        }
        if recorded.contains_key(&date) || self.record(date, word)? != word {
            return Err(Failure::new(
                format!("{date} has its word already"),
                "Choose a later day.",
            ));
        }
        Ok(())
    }

    /// `--unset-word`.
    pub fn take_back(&mut self, date: NaiveDate, live: LiveDates) -> Result<(), Failure> {
        let mut recorded = BTreeMap::new();
        self.read_into(&mut recorded, live.server)?;
        let remedy = "--list-words shows those that are to come.";
        if date <= live.server || self.is_served_abroad(date, &recorded, live.latest) {
            return Err(Failure::new(format!("{date} has begun, so its word stays"), remedy));
        }
        if !recorded.contains_key(&date) {
            return Err(Failure::new(format!("no word is chosen for {date}"), remedy));
        }
        let path = self.path(date);
        fs::remove_file(&path).and_then(|()| File::open(&self.folder)?.sync_all()).map_err(
            |error| {
                let problem = format!("cannot remove {}: {error}", path.display());
                Failure::new(problem, "Make the state folder writable.")
            },
        )
    }

    /// `--list-words`: the chosen words after today, with their notes.
    pub fn upcoming(&mut self, live: LiveDates) -> Result<Vec<(NaiveDate, Word, String)>, Failure> {
        let mut recorded = BTreeMap::new();
        self.read_into(&mut recorded, live.server)?;
        let is_chosen = |date| {
            self.chosen.contains_key(&date) || !self.is_served_abroad(date, &recorded, live.latest)
        };
        let note = |date| self.chosen.get(&date).cloned().unwrap_or_default();
        let days = recorded.iter().filter(|&(&date, _)| date > live.server && is_chosen(date));
        Ok(days.map(|(&date, &word)| (date, word, note(date))).collect())
    }

    /// East of here, a later day may have begun and been played.
    fn is_served_abroad(
        &self,
        date: NaiveDate,
        recorded: &BTreeMap<NaiveDate, Word>,
        latest: NaiveDate,
    ) -> bool {
        date <= latest && recorded.contains_key(&date) && !self.pending.contains(&date)
    }

    /// Keeps a chosen word from being chosen again, now that it is served.
    pub fn settle(&mut self, date: NaiveDate, word: Word) -> Result<(), Failure> {
        if self.pending.remove(&date) { self.write(date, word, replace_file) } else { Ok(()) }
    }

    /// If today's file has gone, writes every missing day again.
    pub fn restore(&self, today: NaiveDate, recorded: &BTreeMap<NaiveDate, Word>) {
        let is_missing = |date| self.path(date).try_exists().is_ok_and(|exists| !exists);
        if recorded.contains_key(&today) && is_missing(today) {
            let mut missing = recorded.iter().rev().filter(|&(&date, _)| is_missing(date));
            if missing.all(|(&date, &word)| self.record(date, word).is_ok()) {
                tracing::error!(
                    "words were deleted from {}, and are written again",
                    self.folder.display()
                );
            }
        }
    }

    /// Records the word, unless another server was first. Returns the word that stands.
    pub fn record(&self, date: NaiveDate, word: Word) -> Result<Word, Failure> {
        self.write(date, word, create_once)?;
        Ok(read(&self.path(date)).map_err(|problem| problem.at(&self.path(date)))?.0)
    }

    fn write(
        &self,
        date: NaiveDate,
        word: Word,
        store: fn(&Path, &[u8]) -> io::Result<()>,
    ) -> Result<(), Failure> {
        let (path, note) = (self.path(date), self.chosen.get(&date).cloned().unwrap_or_default());
        let write = || -> io::Result<()> {
            let json = serde_json::to_string(&Record {
                version: VERSION,
                word: word.to_string(),
                note,
                chosen: self.chosen.contains_key(&date),
                pending: self.pending.contains(&date),
            })?;
            store(&path, format!("{json}\n").as_bytes())
        };
        write().map_err(|error| {
            Failure::new(
                format!("cannot write {}: {error}", path.display()),
                "Until the state folder is writable, editing the lists may change this day's word.",
            )
        })
    }

    fn path(&self, date: NaiveDate) -> PathBuf {
        self.folder.join(format!("{date}.json"))
    }
}

fn read(path: &Path) -> Result<(Word, Record), Unusable> {
    let record: Option<Record> = read_versioned_json(path, VERSION)?;
    record
        .and_then(|record| Some((Word::from_tiles(&record.word)?, record)))
        .ok_or(Unusable::Damaged)
}
