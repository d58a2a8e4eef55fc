//! Games that `--resume` can continue: a file each, locked by the terminal that is playing it.
//!
//! Each turn appends a line with its token. The file is never replaced, so its lock holds, and a
//! line torn by a crash costs only that turn.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::os::unix::fs::{MetadataExt, OpenOptionsExt};
use std::path::{Path, PathBuf};

use fs2::FileExt;
use serde::{Deserialize, Serialize};
use wordle_platform::{Failure, Unusable, create_folder, files_in, from_versioned_json};

use crate::notice::{Notice, Notify};

const VERSION: u64 = 1;
const EXTENSION: &str = "jsonl";
const MAX_BYTES: u64 = 64 * 1024;

pub struct Unfinished {
    folder: PathBuf,
}

/// This terminal's, until it is dropped or the process dies.
pub struct SavedGame {
    path: PathBuf,
    file: File,
}

#[derive(Serialize, Deserialize)]
struct Turn {
    version: u64,
    token: String,
}

impl Unfinished {
    pub fn in_state_dir(state_dir: &Path) -> Self {
        Self { folder: state_dir.join("client/unfinished") }
    }

    pub fn add(&self, token: &str) -> Result<SavedGame, Failure> {
        let path = self.folder.join(format!("{:016x}.{EXTENSION}", rand::random::<u64>()));
        let create = || {
            create_folder(&self.folder)?;
            let file = File::options().append(true).create_new(true).mode(0o600).open(&path)?;
            FileExt::lock_exclusive(&file).map(|()| file)
        };
        let file = create().map_err(|error| cannot_save(&self.folder, &error))?;
        let mut saved = SavedGame { path, file };
        saved.update(token).map(|()| saved)
    }

    /// The games that no other terminal is playing, each with its last token.
    pub fn claim_newest_first(
        &self,
        notify: Notify<'_>,
    ) -> impl Iterator<Item = (SavedGame, String)> {
        let warn = move |problem: Unusable, path: &Path| notify(Notice::Warning(problem.at(path)));
        let files = files_in(&self.folder, EXTENSION);
        let mut files = files
            .map_err(|error| warn(Unusable::Unreadable(error), &self.folder))
            .unwrap_or_default();
        files.sort_by_cached_key(|(_, path)| {
            Reverse(fs::metadata(path).and_then(|file| file.modified()).ok())
        });
        files.into_iter().filter_map(move |(_, path)| {
            claim(&path).map_err(|problem| warn(problem, &path)).ok()?
        })
    }
}

impl SavedGame {
    pub fn update(&mut self, token: &str) -> Result<(), Failure> {
        let mut append = || {
            let turn = serde_json::to_string(&Turn { version: VERSION, token: token.into() })?;
            // The newline comes first, so that it also ends a torn line.
            self.file.write_all(format!("\n{turn}").as_bytes())
        };
        append().map_err(|error| cannot_save(&self.path, &error))
    }

    pub fn discard(self) {
        // If it stays, the game can be finished again, which changes nothing.
        let _ = fs::remove_file(self.path);
    }
}

fn claim(path: &Path) -> Result<Option<(SavedGame, String)>, Unusable> {
    let file = match File::options().read(true).append(true).open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        file => file.map_err(Unusable::Unreadable)?,
    };
    let is_being_played = FileExt::try_lock_exclusive(&file).is_err();
    // Its terminal may have just finished it, or be about to write its first line.
    if is_being_played || file.metadata().is_ok_and(|file| file.nlink() == 0 || file.len() == 0) {
        return Ok(None);
    }
    let mut bytes = Vec::new();
    (&file).take(MAX_BYTES).read_to_end(&mut bytes).map_err(Unusable::Unreadable)?;
    let mut turns =
        bytes.rsplit(|&byte| byte == b'\n').map(|line| from_versioned_json(line, VERSION));
    let Turn { token, .. } =
        turns.find(|turn| !matches!(turn, Err(Unusable::Damaged))).ok_or(Unusable::Damaged)??;
    Ok(Some((SavedGame { path: path.into(), file }, token)))
}

fn cannot_save(path: &Path, error: &io::Error) -> Failure {
    Failure::new(
        format!("cannot save the game in {}: {error}", path.display()),
        "You can play on, but --resume needs a writable --state-dir.",
    )
}
