//! What the solver has worked out. Par and the openers are in the state folder too, in a file that
//! may be deleted or damaged at any time.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, OnceLock};

use serde::{Deserialize, Serialize};
use wordle_platform::{Unusable, lock, read_versioned_json, replace_file};

use crate::review::{Memory, Solved};

/// Raise it with any change to the search's results.
const VERSION: u64 = 1;
const MAX_OPENINGS: usize = 5000;
const MAX_OTHERS: usize = 50_000;

/// A question names its lists, so one file serves any number of them.
pub struct Cache {
    path: PathBuf,
    entries: OnceLock<Mutex<Entries>>,
}

type Openings = BTreeMap<String, (String, u32)>;

#[derive(Default)]
struct Entries {
    openings: Openings,
    others: HashMap<String, Solved>,
    has_unsaved: bool,
}

#[derive(Serialize, Deserialize)]
struct CacheFile {
    version: u64,
    /// A changed digit would otherwise be a wrong par for good.
    checksum: String,
    openings: Openings,
}

impl Cache {
    pub fn in_state_dir(state_dir: &Path) -> Self {
        Self { path: state_dir.join("review-cache.json"), entries: OnceLock::new() }
    }

    pub fn save(&self) {
        let mut entries = self.entries();
        if !std::mem::take(&mut entries.has_unsaved) {
            return;
        }
        // Other servers may share the folder.
        match self.read() {
            Ok(theirs) if theirs.len() + entries.openings.len() < MAX_OPENINGS => {
                entries.openings.extend(theirs);
            }
            Err(Unusable::Newer(_)) => return,
            _ => {}
        }
        let file = CacheFile {
            version: VERSION,
            checksum: checksum(&entries.openings),
            openings: entries.openings.clone(),
        };
        if let Err(error) = replace_file(&self.path, &serde_json::to_vec(&file).unwrap_or_default())
        {
            tracing::warn!(
                "cannot write {}, so reviews will be slower after a restart: {error}",
                self.path.display()
            );
        }
    }

    fn entries(&self) -> MutexGuard<'_, Entries> {
        let stored = || Entries { openings: self.read().unwrap_or_default(), ..Entries::default() };
        lock(self.entries.get_or_init(|| stored().into()))
    }

    fn read(&self) -> Result<Openings, Unusable> {
        let file = read_versioned_json::<CacheFile>(&self.path, VERSION)?;
        let file = file.filter(|file| file.checksum == checksum(&file.openings));
        Ok(file.map(|file| file.openings).unwrap_or_default())
    }
}

impl Memory for Cache {
    fn recall(&self, question: &str) -> Option<Solved> {
        let Entries { openings, others, .. } = &*self.entries();
        match openings.get(question) {
            Some((word, total)) => {
                Some(Solved { word: wordle_rules::Word::from_tiles(word)?, total: *total })
            }
            None => others.get(question).copied(),
        }
    }

    /// A part that is full starts again.
    fn remember(&self, question: String, solved: Solved, is_opening: bool) {
        let mut entries = self.entries();
        if entries.openings.len() >= MAX_OPENINGS {
            entries.openings.clear();
        }
        if entries.others.len() >= MAX_OTHERS {
            entries.others.clear();
        }
        if is_opening {
            entries.openings.insert(question, (solved.word.to_string(), solved.total));
            entries.has_unsaved = true;
        } else {
            entries.others.insert(question, solved);
        }
    }
}

fn checksum(openings: &Openings) -> String {
    format!("{:.16}", blake3::hash(&serde_json::to_vec(openings).unwrap_or_default()).to_hex())
}
