//! The player's finished games on one server.
//!
//! A day's file is written once. So the first finish stands without a lock, and damage costs a day.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use chrono::NaiveDate;
use wordle_platform::{Unusable, create_once};
use wordle_proto::parse_date;
use wordle_rules::{Finish, Puzzle, Terms};

use super::game_file::GameFile;
use super::{Profile, cannot, replace, with_version};
use crate::remote::Board;
use crate::statistics::OwnStats;

const ON_TIME: &str = "record";
const LATE: &str = "late";
const LAST: &str = "last.json";

pub struct Record {
    profile: Profile,
    places: Vec<PathBuf>,
}

#[derive(Debug, Clone, Default)]
pub struct History(pub BTreeMap<NaiveDate, Played>);

#[derive(Debug, Clone)]
pub struct Played {
    pub finish: Finish,
    /// It was played on a later day, and is in no figure or streak.
    pub is_late: bool,
    /// Release 1 kept none.
    pub board: Option<Board>,
}

impl Record {
    pub fn new(profile: &Profile, installation: &str) -> Self {
        Self { profile: profile.clone(), places: profile.places(installation) }
    }

    /// Keeps a game that has just finished.
    pub fn add(&self, board: &Board) {
        let Some(place) = self.places.first() else { return };
        let mut latest = vec![place.join(LAST)];
        match board.terms {
            Terms::Day { date, .. } => {
                self.add_day(board);
                // Reading it back reports a damaged file that stood in the way.
                self.day(date);
            }
            Terms::Sequence { number, .. } => {
                latest.push(place.join(format!("practice/{number}.json")));
            }
        }
        if let Err(failure) = latest.iter().try_for_each(|path| replace(path, &GameFile::of(board)))
        {
            self.profile.warn(failure);
        }
    }

    /// Keeps a result that the server has, if it was played on another machine.
    pub fn add_from_server(&self, board: &Board, is_todays: bool) {
        let own = self
            .places
            .first()
            .zip(board.date())
            .map(|(place, date)| place.join(format!("{ON_TIME}/{date}.json")));
        if own.is_some_and(|path| !path.exists()) {
            if is_todays { self.add(board) } else { self.add_day(board) }
        }
    }

    /// Keeps a day's game, unless that day has one.
    fn add_day(&self, board: &Board) {
        let (Some(place), Terms::Day { date, counts }) = (self.places.first(), board.terms) else {
            return;
        };
        let folder = place.join(if counts { ON_TIME } else { LATE });
        let contents = with_version(&GameFile::of(board)) + "\n";
        if let Err(error) = create_once(&folder.join(format!("{date}.json")), contents.as_bytes()) {
            self.profile.warn(cannot("add this game to your record in", &folder, &error));
        }
    }

    pub fn history(&self) -> History {
        let folders = self.places.iter().flat_map(|place| [place.join(ON_TIME), place.join(LATE)]);
        let files = folders.flat_map(|folder| self.profile.list(&folder, "json"));
        let dates: std::collections::BTreeSet<_> =
            files.filter_map(|(name, _)| parse_date(&name).ok()).collect();
        History(dates.into_iter().filter_map(|date| Some((date, self.day(date)?))).collect())
    }

    /// A finished game of this server's word. Without a puzzle, the one that finished last.
    pub fn board(&self, puzzle: Option<Puzzle>) -> Option<Board> {
        let read = |name: String| self.read(&self.places.first()?.join(name))?.1;
        match puzzle {
            Some(Puzzle::Date(date)) => read(format!("{ON_TIME}/{date}.json"))
                .or_else(|| read(format!("{LATE}/{date}.json"))),
            Some(Puzzle::Sequence(number)) => read(format!("practice/{number}.json")),
            Some(Puzzle::Today) | None => {
                read(LAST.into()).or_else(|| self.history().0.pop_last()?.1.board)
            }
        }
    }

    pub fn day(&self, date: NaiveDate) -> Option<Played> {
        [(ON_TIME, false), (LATE, true)].into_iter().find_map(|(folder, is_late)| {
            let games = self
                .places
                .iter()
                .filter_map(|place| self.read(&place.join(format!("{folder}/{date}.json"))));
            // Release 1's came first and stands, but the server's own has the rows if they agree.
            let (finish, board) =
                games.reduce(|own, older| if own.0 == older.0 { own } else { older })?;
            Some(Played { finish, is_late, board })
        })
    }

    fn read(&self, path: &Path) -> Option<(Finish, Option<Board>)> {
        let game = self.profile.read::<GameFile>(path)?.checked();
        game.ok_or_else(|| self.profile.warn(Unusable::Damaged.at(path))).ok()
    }
}

impl History {
    /// If the server cannot say what day it is, the latest day played stands in.
    pub fn own_stats(&self, today: Option<NaiveDate>) -> OwnStats {
        let on_time = self
            .0
            .iter()
            .filter(|(_, played)| !played.is_late)
            .map(|(&date, played)| (date, played.finish));
        let today = today.or_else(|| on_time.clone().next_back().map(|(date, _)| date));
        today.map(|today| OwnStats::over(on_time, today)).unwrap_or_default()
    }

    /// Adds a finished game of a day that has none.
    pub fn add(&mut self, board: &Board) {
        if let (Terms::Day { date, counts }, Some(finish)) = (board.terms, board.finish()) {
            self.0.entry(date).or_insert_with(|| Played {
                finish,
                is_late: !counts,
                board: Some(board.clone()),
            });
        }
    }
}
