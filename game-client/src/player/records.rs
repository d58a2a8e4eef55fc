//! Looking back: the player's games, reviews of them, the statistics and the leaderboard.

use chrono::NaiveDate;
use wordle_rules::Puzzle;

use super::board::{Board, Kind};
use super::day::wall_clock;
use super::error::{Error, Result};
use super::handle::Player;
use super::history::History;
use super::leaderboard::{Leaderboard, Period};
use super::notice::Notice;
use super::opening::{Choice, Opening};
use super::overview::Parts;
use super::profile::{Profile, Record};
use super::review::Review;
use super::server::ChosenBy;
use super::statistics::{DayStats, OwnStats};

impl Player {
    pub async fn statistics(&self, date: NaiveDate) -> Result<DayStats> {
        self.connection().statistics(date).await
    }

    /// A day's statistics, with the player's own unless those cannot be read.
    pub async fn all_statistics(&self, choice: Choice) -> Result<(DayStats, Option<OwnStats>)> {
        let stats = self.statistics(self.date(choice).await?).await?;
        let own = self.own_stats().await.map_err(|_| self.notify(Notice::Warning(Error::NoRecord)));
        Ok((stats, own.ok()))
    }

    pub async fn own_stats(&self) -> Result<OwnStats> {
        self.history().await?.own_stats(&self.day().await?).ok_or(Error::NoRecord)
    }

    pub async fn leaderboard(&self, period: Period, choice: Choice) -> Result<Leaderboard> {
        let parts = Parts::ranking(period, Some(self.date(choice).await?));
        Box::pin(self.overview(parts)).await?.leaderboard.ok_or(Error::Malformed)
    }

    pub async fn review(&self, board: &Board) -> Result<Review> {
        self.connection().review(board).await
    }

    /// While the server is down, it is what a folder has, and a player with a name is told so.
    pub async fn history_or_copy(&self) -> Result<History> {
        match self.history_or_memory().await {
            (history, Some(error)) if history.is_empty() => Err(error),
            (history, _) => {
                if history.is_partial && self.name().is_some() {
                    self.notify(Notice::OnlyThisDevice);
                }
                Ok(history)
            }
        }
    }

    /// With its answer and definition, if the server can still be asked for them.
    pub async fn finished_game(&self, choice: Choice) -> Result<Board> {
        if let Choice::Challenge(_) = choice {
            self.day().await?;
            let game = self.open(Opening { choice, is_fresh: false, hard_mode: false }).await?;
            return Some(game.into_board())
                .filter(|it| it.finish().is_some())
                .ok_or(Error::NotFinished);
        }
        let (history, unknown) = self.history_or_memory().await;
        let (installation, today) = (self.installation(), self.known_day().map(|day| day.today));
        let stored = self.storage.in_folder(move |profile| {
            let record = Record::new(profile, &installation);
            match choice {
                Choice::Latest => record.last(),
                Choice::Practice(None) => record.last_practice(),
                Choice::Practice(Some(number)) => record.board(Puzzle::Sequence(number)),
                _ => record.board(Puzzle::Date(choice.date(today)?)),
            }
        });
        let error = match choice.date(today).and_then(|date| history.played(date)) {
            Some(_) => Error::NoRows,
            None if choice == Choice::Latest => Error::NothingFinished,
            None => Error::NotFinished,
        };
        // A clock that was ahead may have left a game of a day that has yet to come.
        let latest = self.known_day().filter(|_| !history.is_partial).map(|day| day.as_of().latest);
        let stored = match stored.await {
            Some(board) if latest.is_some() && board.date() > latest => {
                let last = history.days().next_back().filter(|_| choice == Choice::Latest);
                last.and_then(|(_, played)| played.board.clone())
            }
            stored => stored,
        };
        let board = stored.ok_or(unknown.unwrap_or(error))?;
        Ok(self.connection().complete(board).await)
    }

    /// Every day that is kept here, and every one that the server has from the player's other devices.
    pub async fn history(&self) -> Result<History> {
        let (latest, here) = (self.day().await?.as_of().latest, self.history_here().await?);
        let theirs = match self.connection().whole_record().await {
            // Without a name, all their games are here, but a streak goes by the server's days off.
            Err(error) if error.is_failing_server() && self.name().is_none() => {
                return Ok(here.partial());
            }
            answer => answer?,
        };
        let is_copied = |board: &Board| {
            let copy = board.date().and_then(|date| here.played(date)?.board.as_ref());
            copy.is_some_and(|copy| copy.kind == Kind::Own && copy.rows == board.rows)
        };
        let new: Vec<_> =
            theirs.games.finished.iter().filter(|it| !is_copied(it)).cloned().collect();
        self.copy_to_folder(new).await;
        Ok(here.with_servers(theirs, latest))
    }

    /// A guest's game that only its token tells of is opened once, to learn how it stands.
    pub(super) async fn history_here(&self) -> Result<History> {
        let day = self.day().await?;
        for date in self.storage.unopened_days().await {
            if date <= day.as_of().latest && self.name().is_none() {
                let opening =
                    Opening { choice: Choice::Date(date), is_fresh: false, hard_mode: false };
                self.storage.note_opened(&self.open(opening).await?.into_board()).await;
            }
        }
        Ok(self.storage.history(self.installation()).await.or_in_language(&day.language))
    }

    /// What is kept here alone.
    pub async fn partial_history(&self) -> History {
        self.storage.history(self.installation()).await.partial()
    }

    /// So that the player's own games are there while the server is down.
    pub(super) async fn copy_to_folder(&self, boards: impl IntoIterator<Item = Board>) {
        let (Some(day), boards) = (self.known_day(), Vec::from_iter(boards)) else { return };
        let copy = move |profile: &Profile| {
            let record = Record::new(profile, &day.installation);
            for board in &boards {
                record.add_from_server(board, day.today);
            }
        };
        self.storage.in_folder(copy).await;
    }

    pub(super) async fn remember_server(&self) {
        let (Some(day), server) = (self.known_day(), self.server.clone()) else { return };
        self.storage.in_folder(move |it| it.remember_server(&server.addresses, &day)).await;
    }

    /// A date that is given needs no word server.
    async fn date(&self, choice: Choice) -> Result<NaiveDate> {
        let today = self.day().await.map(|day| day.today);
        choice.date(today.as_ref().ok().copied()).map_or(today, Ok)
    }

    /// If the server cannot be asked, it is what a folder has of the server that was there last.
    /// The error is returned as well, unless the folder is known to have all of the player's games.
    async fn history_or_memory(&self) -> (History, Option<Error>) {
        let error = match self.history().await {
            Ok(history) => return (history, None),
            Err(error) => error,
        };
        let server = self.server.clone();
        let recalled = self.storage.in_folder(move |profile| {
            profile.recall_server(&server.addresses, server.chosen_by != ChosenBy::Player)
        });
        let recalled = recalled.await.map(|day| day.moved_on_to(wall_clock()));
        let error = (recalled.is_none() || self.name().is_some()).then_some(error);
        if let Some(day) = self.known_day().or(recalled) {
            self.set_day(day);
        }
        (self.partial_history().await, error)
    }
}
