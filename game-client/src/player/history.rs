//! The player's days on one server.

use std::collections::{BTreeMap, BTreeSet};

use chrono::{Months, NaiveDate};
use serde::{Serialize, Serializer};
use wordle_rules::{AsOf, Finish, Record, RecordKeeper, Terms};

use super::board::{Board, Kind};
use super::day::ServerDay;
use super::language::Language;
use super::statistics::OwnStats;

/// It serializes as `history --json`.
#[derive(Debug, Clone, Default)]
pub struct History {
    played: BTreeMap<NaiveDate, Played>,
    /// Days whose own game is under way.
    pub unfinished: BTreeSet<NaiveDate>,
    pub keeper: RecordKeeper,
    /// The server's, where this has only some of the days.
    figures: Option<Record>,
    /// No day before it is missed, as far as the server knows.
    began: Option<NaiveDate>,
    /// The first day of which the server has anything to show.
    earliest: Option<NaiveDate>,
    /// The server could not be asked, so a day without a game here may have one there.
    pub is_partial: bool,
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
pub struct OwnRecord {
    /// Without a name, it has no games and no figures.
    pub is_players: bool,
    pub games: OwnGames,
    pub figures: Option<Record>,
    pub keeper: RecordKeeper,
    pub began: Option<NaiveDate>,
    pub earliest: Option<NaiveDate>,
}

#[derive(Default)]
pub struct OwnGames {
    /// They lack the definition.
    pub finished: Vec<Board>,
    pub unfinished: BTreeSet<NaiveDate>,
}

/// What a calendar says of a day.
#[derive(Clone, Copy)]
pub enum Day<'a> {
    Played(&'a Played),
    Unfinished,
    /// Excused, or a rest day.
    Off,
    Missed,
    /// Today, a day to come, or one before the player began.
    NotPlayed,
}

impl History {
    pub(super) fn of(days: impl Iterator<Item = (NaiveDate, Played)>) -> Self {
        Self { played: days.collect(), ..Self::default() }
    }

    /// Where the two disagree about a day, the server is right. A game from after `latest` was played
    /// by a wrong clock, and is left out.
    pub(super) fn with_servers(mut self, record: OwnRecord, latest: NaiveDate) -> Self {
        let OwnRecord { is_players, games, figures, keeper, began, earliest } = record;
        let dates: BTreeSet<_> = games.finished.iter().map(Board::date).collect();
        // These are copies, perhaps of the games of a player who used this folder before.
        let is_kept = |board: &Board| board.kind != Kind::Own || dates.contains(&board.date());
        if is_players {
            self.played.retain(|_, played| played.board.as_ref().is_none_or(is_kept));
        }
        for board in &games.finished {
            // The one from the profile may have its definition.
            let is_same =
                |date| self.played(date)?.board.as_ref().filter(|it| it.rows == board.rows);
            if let Some(date) = board.date().filter(|&date| is_same(date).is_none()) {
                self.played.remove(&date);
            }
            self.add(board);
        }
        self.played.retain(|date, _| !games.unfinished.contains(date) && *date <= latest);
        if is_players {
            self.unfinished = games.unfinished;
        }
        self.unfinished.retain(|&date| date <= latest);
        Self { keeper, figures, began, earliest, ..self }
    }

    pub(super) fn partial(self) -> Self {
        Self { is_partial: true, ..self }
    }

    /// Another day whose game is under way: yesterday, or one that a traveller began further east.
    pub fn waiting_day(&self, day: &ServerDay) -> Option<NaiveDate> {
        let AsOf { today, latest } = day.as_of();
        self.unfinished.range(today.pred_opt()?..=latest).copied().find(|&date| date != today)
    }

    /// A file with no language is from when its server had only this one.
    pub(super) fn or_in_language(mut self, first: &Language) -> Self {
        let boards = self.played.values_mut().filter_map(|played| played.board.as_mut());
        for board in boards.filter(|board| board.language.code.is_empty()) {
            board.language = first.clone();
        }
        self
    }

    pub fn has_several_languages(&self) -> bool {
        self.played.values().filter_map(Played::language).collect::<BTreeSet<_>>().len() > 1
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
        let is_missed = || !self.is_partial && self.began().is_some_and(|began| began <= date);
        match self.played(date) {
            Some(played) => Day::Played(played),
            None if date <= today && !self.keeper.days_off.needs_game(date) => Day::Off,
            None if date < today && is_missed() => Day::Missed,
            None => Day::NotPlayed,
        }
    }

    /// As far back as a calendar goes. The last month can always be reached, to play it late.
    pub fn first_to_show(&self, today: NaiveDate) -> NaiveDate {
        let own = self.played.keys().next().into_iter().chain(self.unfinished.first()).copied();
        own.chain(self.earliest)
            .chain(today.checked_sub_months(Months::new(1)))
            .fold(today, Ord::min)
    }

    /// `None` rather than figures that may be wrong.
    pub fn own_stats(&self, day: &ServerDay) -> Option<OwnStats> {
        let counted = || self.keeper.record(self.on_time(), day.as_of());
        (!self.is_partial)
            .then(|| OwnStats::of(self.figures.unwrap_or_else(counted), self.keeper.imported))
    }

    fn on_time(&self) -> impl Iterator<Item = (NaiveDate, Finish)> {
        self.days().filter(|(_, it)| !it.is_late).map(|(date, it)| (date, it.finish))
    }

    fn began(&self) -> Option<NaiveDate> {
        self.on_time().map(|(date, _)| date).take(1).chain(self.began).min()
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

    /// Its code, if that is known.
    pub fn language(&self) -> Option<&str> {
        Some(self.board.as_ref()?.language.code.as_str()).filter(|code| !code.is_empty())
    }

    pub fn is_hard_mode(&self) -> bool {
        self.board.as_ref().is_some_and(|board| board.hard_mode)
    }
}

impl Serialize for History {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Entry<'a> {
            date: NaiveDate,
            won: bool,
            guesses: Vec<String>,
            hard_mode: bool,
            #[serde(skip_serializing_if = "Option::is_none")]
            language: Option<&'a str>,
        }

        let has_several = self.has_several_languages();
        serializer.collect_seq(self.days().map(|(date, played)| Entry {
            date,
            won: played.finish != Finish::Lost,
            guesses: played.words(),
            hard_mode: played.is_hard_mode(),
            language: played.language().filter(|_| has_several),
        }))
    }
}
