//! Games that can be continued: a file each, locked by the terminal that is playing it.
//!
//! Each turn appends a line with its token. The file is never replaced, so its lock holds, and a
//! line torn by a crash costs only that turn.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::os::unix::fs::{MetadataExt, OpenOptionsExt};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use chrono::NaiveDate;
use fs2::FileExt;
use serde::{Deserialize, Serialize};
use wordle_platform::{Unusable, create_folder, from_versioned_json};
use wordle_rules::Puzzle;

use super::folder::{Profile, VERSION, cannot, unusable, with_version};
use crate::player::board::{Kind, name_of, puzzle_named};
use crate::player::storage::SavedGame;

const EXTENSION: &str = "jsonl";
/// Of a visitor's games. Past it, only one game of today's word is saved.
const MAX_KEPT: usize = 1000;
const MAX_BYTES: u64 = 64 * 1024;
/// A token of version 1 that has no guess, and so is no game to continue.
const BLANK_VERSION_1_CHARS: usize = 36;

pub struct Unfinished {
    profile: Profile,
    folders: [PathBuf; 2],
}

/// This terminal's, until it is dropped or the process dies.
#[derive(Clone)]
pub struct GameLock {
    path: PathBuf,
    file: Arc<File>,
}

#[derive(Serialize, Deserialize)]
struct Turn {
    token: String,
    /// As `Board::name` gives it. A line with a token of version 1 has none.
    puzzle: Option<String>,
    #[serde(default)]
    kind: Kind,
}

impl Unfinished {
    pub fn new(profile: &Profile, installation: &str) -> Self {
        let folders = profile.places(installation).map(|place| place.join("unfinished"));
        Self { profile: profile.clone(), folders }
    }

    /// Adds this turn to the game's file, which the first turn makes.
    pub fn save(&self, game: SavedGame, mut lock: Option<GameLock>) -> Option<SavedGame> {
        let folder = &self.folders[0];
        let counts = game.board.as_ref().is_some_and(|board| board.terms.counts_on().is_some());
        let is_the_days = || counts && self.claims().all(|other| other.puzzle != game.puzzle);
        if lock.is_none()
            && !self.profile.has_room_for(&folder.join("new"), MAX_KEPT)
            && !is_the_days()
        {
            return None;
        }
        let mut append = || {
            let held = match &lock {
                Some(held) => held,
                None => lock.insert(GameLock::create(folder)?),
            };
            let (token, puzzle) = (game.token.clone(), game.puzzle.map(name_of));
            let turn = with_version(&Turn { token, puzzle, kind: game.kind });
            // The newline comes first, so that it also ends a torn line.
            (&*held.file).write_all(format!("\n{turn}").as_bytes())
        };
        append()
            .unwrap_or_else(|error| self.profile.warn(cannot("save the game in", folder, &error)));
        Some(SavedGame { lock: Some(lock?), ..game })
    }

    /// The games that no other terminal is playing. Newest first.
    pub fn claims(&self) -> impl Iterator<Item = SavedGame> {
        let files = self.folders.iter().flat_map(|folder| self.profile.list(folder, EXTENSION));
        let mut paths: Vec<_> = files.map(|(_, path)| path).collect();
        paths.sort_by_cached_key(|path| Reverse(path.metadata().and_then(|it| it.modified()).ok()));
        paths.into_iter().filter_map(move |path| {
            let warn = |problem| self.profile.warn(unusable(&problem, &path));
            let (lock, Turn { token, puzzle, kind }) = claim(&path).map_err(warn).ok()??;
            let puzzle = match puzzle {
                Some(name) => puzzle_named(&name),
                None if token.len() == BLANK_VERSION_1_CHARS => return None,
                None => puzzle_in_version_1(&token),
            };
            Some(SavedGame {
                puzzle,
                token,
                kind,
                outcome: None,
                is_unopened: false,
                board: None,
                lock: Some(lock),
            })
        })
    }
}

impl GameLock {
    pub fn last_played(&self) -> Option<SystemTime> {
        self.file.metadata().ok()?.modified().ok()
    }

    pub fn discard(self) {
        // If it stays, the game can be finished again, which changes nothing.
        let _ = fs::remove_file(&self.path);
    }

    fn create(folder: &Path) -> io::Result<Self> {
        let path = folder.join(format!("{:016x}.{EXTENSION}", rand::random::<u64>()));
        create_folder(folder)?;
        let file = File::options().append(true).create_new(true).mode(0o600).open(&path)?;
        FileExt::lock_exclusive(&file).map(|()| Self { path, file: file.into() })
    }
}

fn claim(path: &Path) -> Result<Option<(GameLock, Turn)>, Unusable> {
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
    let turn =
        turns.find(|turn| !matches!(turn, Err(Unusable::Damaged))).ok_or(Unusable::Damaged)??;
    Ok(Some((GameLock { path: path.into(), file: file.into() }, turn)))
}

/// Its layout is fixed. Resuming to find out could count the game on the wrong server.
fn puzzle_in_version_1(token: &str) -> Option<Puzzle> {
    let bytes = URL_SAFE_NO_PAD.decode(token).ok().filter(|bytes| bytes.first() == Some(&1))?;
    let number = u32::from_be_bytes(*bytes.get(19..)?.first_chunk()?);
    match bytes[17] {
        0 | 1 => NaiveDate::from_num_days_from_ce_opt(number.cast_signed()).map(Puzzle::Date),
        _ => number.try_into().ok().map(Puzzle::Sequence),
    }
}
