//! The player's finished games on one server.
//!
//! A day's file is written once. So the first finish stands without a lock, and damage costs a day.
//! Only the server's own game of that day takes its place.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use chrono::NaiveDate;
use wordle_platform::{Unusable, create_once};
use wordle_proto::parse_date;
use wordle_rules::{Finish, Puzzle, Terms};

use super::folder::{Profile, cannot, replace, unusable, with_version};
use super::game_file::GameFile;
use crate::player::board::{Board, Kind};
use crate::player::history::{History, Played};
use crate::player::storage::SavedGame;

const ON_TIME: &str = "record";
const LATE: &str = "late";
/// Of a visitor's practice games, and again of their late ones.
const MAX_KEPT: usize = 10_000;
const LAST: &str = "last.json";

pub struct Record {
    profile: Profile,
    places: [PathBuf; 2],
}

impl Record {
    pub fn new(profile: &Profile, installation: &str) -> Self {
        Self { profile: profile.clone(), places: profile.places(installation) }
    }

    /// Keeps a game that has just finished.
    pub fn add(&self, board: &Board) {
        let place = &self.places[0];
        let mut latest = vec![place.join(LAST)];
        match board.terms {
            Terms::Day { .. } if board.kind == Kind::Replay => {}
            // Only the server keeps those.
            Terms::Challenge(_) => {}
            Terms::Day { date, .. } => {
                self.add_day(board);
                // Reading it back reports a damaged file that stood in the way.
                self.day(date);
            }
            Terms::Sequence { number, .. } => {
                let path = place.join(format!("practice/{number}.json"));
                latest.extend(Some(path).filter(|path| self.profile.has_room_for(path, MAX_KEPT)));
            }
        }
        if let Err(error) = latest.iter().try_for_each(|path| replace(path, &GameFile::of(board))) {
            self.profile.warn(error);
        }
    }

    /// Keeps a game that the server has, if this machine has none or another for that day.
    pub fn add_from_server(&self, board: &Board, today: NaiveDate) {
        let stored = self.board(board.terms.puzzle());
        if stored.is_none_or(|stored| stored.rows != board.rows || stored.kind != Kind::Own) {
            if board.date() == Some(today) { self.add(board) } else { self.add_day(board) }
        }
    }

    /// A replay takes the place of a game that the player has disowned, and is in no record.
    pub fn add_day(&self, board: &Board) {
        let Terms::Day { date, counts } = board.terms else { return };
        let folder = self.places[0].join(if counts { ON_TIME } else { LATE });
        let (path, game) = (folder.join(format!("{date}.json")), GameFile::of(board));
        let written = match board.kind {
            _ if !counts && !self.profile.has_room_for(&path, MAX_KEPT) => Ok(()),
            Kind::Own | Kind::Replay => replace(&path, &game),
            Kind::Loose => create_once(&path, (with_version(&game) + "\n").as_bytes())
                .map_err(|error| cannot("add this game to your record in", &folder, &error)),
        };
        written.unwrap_or_else(|error| self.profile.warn(error));
    }

    pub fn history(&self) -> History {
        let folders = self.places.iter().flat_map(|place| [place.join(ON_TIME), place.join(LATE)]);
        let files = folders.flat_map(|folder| self.profile.list(&folder, "json"));
        let dates: BTreeSet<_> = files.filter_map(|(name, _)| parse_date(&name).ok()).collect();
        History::of(dates.into_iter().filter_map(|date| Some((date, self.day(date)?))))
    }

    /// A finished game of this server's word.
    pub fn board(&self, puzzle: Puzzle) -> Option<Board> {
        match puzzle {
            Puzzle::Date(date) => [ON_TIME, LATE]
                .iter()
                .find_map(|folder| self.own(&format!("{folder}/{date}.json")))
                .filter(|board| board.kind != Kind::Replay),
            Puzzle::Sequence(number) => self.own(&format!("practice/{number}.json")),
            Puzzle::Today | Puzzle::Challenge(_) => None,
        }
    }

    /// The game that finished last.
    pub fn last(&self) -> Option<Board> {
        self.own(LAST).or_else(|| self.history().days().next_back()?.1.board.clone())
    }

    /// The days' games of this server, each with when it ended.
    pub fn games(&self) -> Vec<(Option<SystemTime>, SavedGame)> {
        let game = |path: PathBuf| {
            Some((path.metadata().ok()?.modified().ok(), SavedGame::of(&self.read(&path)?.1?)))
        };
        self.day_files().filter_map(game).collect()
    }

    /// It may have been somebody else's.
    pub fn forget_last(&self) {
        let path = self.places[0].join(LAST);
        match fs::remove_file(&path) {
            Err(error) if path.exists() => self.profile.warn(cannot("remove", &path, &error)),
            _ => {}
        }
    }

    /// The copies of what the server had.
    pub fn forget_own_games(&self) {
        self.forget_last();
        for path in self.day_files() {
            if self.read(&path).and_then(|(_, board)| board).is_some_and(|it| it.kind == Kind::Own)
            {
                let removed =
                    fs::remove_file(&path).map_err(|error| cannot("remove", &path, &error));
                removed.unwrap_or_else(|error| self.profile.warn(error));
            }
        }
    }

    fn day_files(&self) -> impl Iterator<Item = PathBuf> {
        let files = [ON_TIME, LATE].map(|it| self.profile.list(&self.places[0].join(it), "json"));
        files.into_iter().flatten().map(|(_, path)| path)
    }

    pub fn last_practice(&self) -> Option<Board> {
        let files = self.profile.list(&self.places[0].join("practice"), "json");
        let written =
            |(_, path): &(String, PathBuf)| path.metadata().and_then(|it| it.modified()).ok();
        self.read(&files.into_iter().max_by_key(written)?.1)?.1
    }

    fn own(&self, file: &str) -> Option<Board> {
        self.read(&self.places[0].join(file))?.1
    }

    fn day(&self, date: NaiveDate) -> Option<Played> {
        [(ON_TIME, false), (LATE, true)].into_iter().find_map(|(folder, is_late)| {
            let games = self
                .places
                .iter()
                .filter_map(|place| self.read(&place.join(format!("{folder}/{date}.json"))));
            // The one for every server came first and stands, but the server's own has the rows if they agree.
            let (finish, board) = games.reduce(|own, older| {
                if own.0 == older.0 || own.1.as_ref().is_some_and(|it| it.kind == Kind::Own) {
                    own
                } else {
                    older
                }
            })?;
            let is_disowned = board.as_ref().is_some_and(|it| it.kind == Kind::Replay);
            (!is_disowned).then_some(Played { finish, is_late, board })
        })
    }

    fn read(&self, path: &Path) -> Option<(Finish, Option<Board>)> {
        let game = self.profile.read::<GameFile>(path)?.checked();
        game.ok_or_else(|| self.profile.warn(unusable(&Unusable::Damaged, path))).ok()
    }
}
