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

use super::folder::{Profile, VERSION, cannot, unusable, with_version};
use crate::player::board::{Board, Kind};

const EXTENSION: &str = "jsonl";
/// Of a visitor's games. Past it, only one game of today's word is saved.
const MAX_KEPT: usize = 1000;
const MAX_BYTES: u64 = 64 * 1024;

pub struct Unfinished {
    profile: Profile,
    folders: Vec<PathBuf>,
}

/// This terminal's, until it is dropped or the process dies.
#[derive(Clone)]
pub struct SavedGame {
    path: PathBuf,
    file: Arc<File>,
}

pub struct Claim {
    pub saved: SavedGame,
    pub puzzle: String,
    pub token: String,
    pub kind: Kind,
    pub last_played: Option<SystemTime>,
}

#[derive(Serialize, Deserialize)]
struct Turn {
    token: String,
    /// As `Board::name` gives it. Release 1 wrote none.
    puzzle: Option<String>,
    #[serde(default)]
    kind: Kind,
}

impl Unfinished {
    pub fn new(profile: &Profile, installation: &str) -> Self {
        let folders =
            profile.places(installation).iter().map(|place| place.join("unfinished")).collect();
        Self { profile: profile.clone(), folders }
    }

    /// Adds this turn to the game's file, which the first turn makes.
    pub fn save(&self, mut saved: Option<SavedGame>, board: &Board) -> Option<SavedGame> {
        let folder = self.folders.first()?;
        let is_the_days = || {
            board.terms.counts_on().is_some() && self.claims(Some(board.name())).next().is_none()
        };
        if saved.is_none()
            && !self.profile.has_room_for(&folder.join("new"), MAX_KEPT)
            && !is_the_days()
        {
            return None;
        }
        let mut append = || {
            let game = match &saved {
                Some(game) => game,
                None => saved.insert(SavedGame::create(folder)?),
            };
            let turn = with_version(&Turn {
                token: board.token.clone(),
                puzzle: Some(board.name()),
                kind: board.kind,
            });
            // The newline comes first, so that it also ends a torn line.
            (&*game.file).write_all(format!("\n{turn}").as_bytes())
        };
        append()
            .unwrap_or_else(|error| self.profile.warn(cannot("save the game in", folder, &error)));
        saved
    }

    /// The games of this puzzle, or of any, that no other terminal is playing. Newest first.
    pub fn claims(&self, wanted: Option<String>) -> impl Iterator<Item = Claim> {
        let files = self.folders.iter().flat_map(|folder| self.profile.list(folder, EXTENSION));
        let dated =
            files.map(|(_, path)| (fs::metadata(&path).and_then(|it| it.modified()).ok(), path));
        let mut files: Vec<_> = dated.collect();
        files.sort_by_key(|&(modified, _)| Reverse(modified));
        files.into_iter().filter_map(move |(last_played, path)| {
            let warn = |problem| self.profile.warn(unusable(&problem, &path));
            let (saved, Turn { token, puzzle, kind }) = claim(&path).map_err(warn).ok()??;
            let puzzle = puzzle.or_else(|| puzzle_of_release_1(&token))?;
            let is_wanted = wanted.as_ref().is_none_or(|wanted| *wanted == puzzle);
            is_wanted.then_some(Claim { saved, puzzle, token, kind, last_played })
        })
    }
}

impl SavedGame {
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

fn claim(path: &Path) -> Result<Option<(SavedGame, Turn)>, Unusable> {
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
    Ok(Some((SavedGame { path: path.into(), file: file.into() }, turn)))
}

/// Reads the name from release 1's token, whose layout is fixed: resuming to find out could count
/// the game on the wrong server. `None` for a game without a guess, which release 1 saved too.
fn puzzle_of_release_1(token: &str) -> Option<String> {
    const BYTES_WITHOUT_ROWS: usize = 27;

    let bytes = URL_SAFE_NO_PAD.decode(token).unwrap_or_default();
    match (bytes.first(), bytes.get(17), bytes.get(19..).and_then(<[u8]>::first_chunk)) {
        (Some(1), _, _) if bytes.len() == BYTES_WITHOUT_ROWS => None,
        (Some(1), Some(0 | 1), Some(&day)) => {
            Some(NaiveDate::from_num_days_from_ce_opt(i32::from_be_bytes(day))?.to_string())
        }
        (Some(1), _, Some(&number)) => Some(format!("practice {}", u32::from_be_bytes(number))),
        // Another server's token: only `--resume` takes it.
        _ => Some(String::new()),
    }
}
