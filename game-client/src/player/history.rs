//! The player's days on one server.

use std::collections::{BTreeMap, BTreeSet};

use chrono::NaiveDate;
use serde::{Serialize, Serializer};
use wordle_rules::{Finish, Terms};

use super::board::{Board, Kind};
use super::statistics::OwnStats;

/// It serializes as `history --json`.
#[derive(Debug, Clone, Default)]
pub struct History {
    played: BTreeMap<NaiveDate, Played>,
    /// Days whose own game is under way.
    pub unfinished: BTreeSet<NaiveDate>,
    pub excused: BTreeSet<NaiveDate>,
}

#[derive(Debug, Clone)]
pub struct Played {
    pub finish: Finish,
    /// It was played on a later day, and is in no figure or streak.
    pub is_late: bool,
    /// `None` where only the result was kept.
    pub board: Option<Board>,
}

/// What the server has of a player.
#[derive(Default)]
pub struct OwnRecord {
    /// Without a name, it has only the excused days.
    pub is_players: bool,
    /// They lack the definition.
    pub finished: Vec<Board>,
    pub unfinished: BTreeSet<NaiveDate>,
    pub excused: BTreeSet<NaiveDate>,
}

/// What a calendar says of a day.
#[derive(Clone, Copy)]
pub enum Day<'a> {
    Played(&'a Played),
    Unfinished,
    Excused,
    Missed,
    /// Today, a day to come, or one before the player's first game.
    NotPlayed,
}

impl History {
    pub(super) fn of(days: impl Iterator<Item = (NaiveDate, Played)>) -> Self {
        Self { played: days.collect(), ..Self::default() }
    }

    /// Where the two disagree about a day, the server is right.
    pub(super) fn with_servers(mut self, record: OwnRecord) -> Self {
        let dates: BTreeSet<_> = record.finished.iter().map(Board::date).collect();
        // These are copies, perhaps of the games of a player who used this folder before.
        let is_kept = |board: &Board| board.kind != Kind::Own || dates.contains(&board.date());
        if record.is_players {
            self.played.retain(|_, played| played.board.as_ref().is_none_or(is_kept));
        }
        for board in &record.finished {
            // The one from the profile may have its definition.
            let is_same =
                |date| self.played(date)?.board.as_ref().filter(|it| it.rows == board.rows);
            if let Some(date) = board.date().filter(|&date| is_same(date).is_none()) {
                self.played.remove(&date);
            }
            self.add(board);
        }
        self.played.retain(|date, _| !record.unfinished.contains(date));
        Self { unfinished: record.unfinished, excused: record.excused, ..self }
    }

    pub fn is_empty(&self) -> bool {
        self.played.is_empty() && self.unfinished.is_empty()
    }

    pub fn days(&self) -> impl DoubleEndedIterator<Item = (NaiveDate, &Played)> + Clone {
        self.played.iter().map(|(&date, played)| (date, played))
    }

    pub fn played(&self, date: NaiveDate) -> Option<&Played> {
        self.played.get(&date)
    }

    pub fn day(&self, date: NaiveDate, today: NaiveDate) -> Day<'_> {
        if self.unfinished.contains(&date) {
            return Day::Unfinished;
        }
        let is_missed = date < today && self.days().next().is_some_and(|(first, _)| first < date);
        match self.played(date) {
            Some(played) => Day::Played(played),
            None if date < today && self.excused.contains(&date) => Day::Excused,
            None if is_missed => Day::Missed,
            None => Day::NotPlayed,
        }
    }

    /// If the server cannot say what day it is, the latest day played stands in.
    pub fn own_stats(&self, today: Option<NaiveDate>) -> OwnStats {
        let on_time = self.days().filter(|(_, played)| !played.is_late);
        let on_time = on_time.map(|(date, played)| (date, played.finish));
        let today = today.or_else(|| on_time.clone().next_back().map(|(date, _)| date));
        today.map(|today| OwnStats::over(on_time, today, &self.excused)).unwrap_or_default()
    }

    /// Adds a game of a day that has none.
    pub fn add(&mut self, board: &Board) {
        self.unfinished.extend(board.date().filter(|_| board.is_under_way()));
        if let (Terms::Day { date, counts }, Some(finish)) = (board.terms, board.finish())
            && board.kind != Kind::Replay
        {
            self.unfinished.remove(&date);
            let played = || Played { finish, is_late: !counts, board: Some(board.clone()) };
            self.played.entry(date).or_insert_with(played);
        }
    }
}

impl Played {
    pub fn words(&self) -> Vec<String> {
        self.board.iter().flat_map(|board| &board.rows).map(|row| row.word.to_string()).collect()
    }

    pub fn is_hard_mode(&self) -> bool {
        self.board.as_ref().is_some_and(|board| board.hard_mode)
    }
}

impl Serialize for History {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Entry {
            date: NaiveDate,
            won: bool,
            guesses: Vec<String>,
            hard_mode: bool,
        }

        serializer.collect_seq(self.days().map(|(date, played)| Entry {
            date,
            won: played.finish != Finish::Lost,
            guesses: played.words(),
            hard_mode: played.is_hard_mode(),
        }))
    }
}
