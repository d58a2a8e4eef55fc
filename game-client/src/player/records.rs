//! Looking back: the player's games, reviews of them, the statistics and the leaderboard.

use chrono::NaiveDate;
use wordle_rules::Puzzle;

use super::board::Board;
use super::day::wall_clock;
use super::error::{Error, Result};
use super::handle::Player;
use super::history::{History, OwnRecord};
use super::leaderboard::{Leaderboard, Period};
use super::opening::Choice;
use super::profile::Record;
use super::remote::Connection;
use super::review::Review;
use super::statistics::{DayStats, OwnStats};

/// Whose record is meant, and the day there. Both may be remembered while the server is down.
struct Place {
    installation: String,
    today: Option<NaiveDate>,
    history: History,
    /// Why the server could not be asked, if it was never played on either.
    unknown: Option<Error>,
}

impl Player {
    pub async fn statistics(&self, date: NaiveDate) -> Result<DayStats> {
        self.connection().statistics(Some(date)).await
    }

    /// A day's statistics, with the player's own.
    pub async fn all_statistics(&self, day: Choice) -> Result<(DayStats, OwnStats)> {
        let todays = self.connection().statistics(None).await;
        let place = self.place(todays.clone()).await;
        let stats = match day.date(todays.as_ref().ok().map(|todays| todays.date)) {
            Some(date) if day != Choice::Today => self.statistics(date).await?,
            _ => todays?,
        };
        Ok((stats, place.history.own_stats(place.today)))
    }

    pub async fn leaderboard(&self, period: Period, day: Choice) -> Result<Leaderboard> {
        let today = match day {
            Choice::Yesterday => Some(self.connection().statistics(None).await?.date),
            _ => None,
        };
        self.with_key(|connection, key| connection.leaderboard(period, day.date(today), key)).await
    }

    pub async fn review(&self, board: &Board) -> Result<Review> {
        self.connection().review(board).await
    }

    pub async fn history(&self) -> Result<History> {
        let place = self.place(self.connection().statistics(None).await).await;
        place.unknown.filter(|_| place.history.is_empty()).map_or(Ok(place.history), Err)
    }

    /// With its answer and definition, if the server can still be asked for them.
    pub async fn finished_game(&self, choice: Choice) -> Result<Board> {
        let place = self.place(self.connection().statistics(None).await).await;
        let (installation, date) = (place.installation, choice.date(place.today));
        let found = self.on_disk(move |profile| {
            let record = Record::new(profile, &installation);
            match (choice, date) {
                (Choice::Latest, _) => record.last().ok_or(Error::NothingFinished),
                (Choice::Practice(None), _) => record.last_practice().ok_or(Error::NotFinished),
                (Choice::Practice(Some(number)), _) => {
                    record.board(Puzzle::Sequence(number)).ok_or(Error::NotFinished)
                }
                (_, Some(date)) => record.board(Puzzle::Date(date)).map_or_else(
                    || record.day(date).ok_or(Error::NotFinished)?.board.ok_or(Error::NoRows),
                    Ok,
                ),
                (_, None) => Err(Error::NotFinished),
            }
        });
        let board = found.await.map_err(|error| place.unknown.unwrap_or(error))?;
        Ok(self.connection().complete(board).await)
    }

    /// With what the server has from the player's other devices, which is kept here as well.
    /// If the server cannot be asked, play goes on without that.
    pub(super) async fn history_at(&self, installation: &str, today: Option<NaiveDate>) -> History {
        let theirs = match today {
            Some(_) => self.with_key(Connection::own_record).await.unwrap_or_default(),
            None => OwnRecord::default(),
        };
        let installation = installation.to_owned();
        self.on_disk(move |profile| {
            let record = Record::new(profile, &installation);
            for board in &theirs.finished {
                record.add_from_server(board, today.unwrap_or_default());
            }
            record.history().with_servers(theirs)
        })
        .await
    }

    async fn place(&self, todays: Result<DayStats>) -> Place {
        let error = match todays {
            Ok(DayStats { installation, date, .. }) => {
                let history = self.history_at(&installation, Some(date)).await;
                return Place { installation, today: Some(date), history, unknown: None };
            }
            Err(error) => error,
        };
        let server = self.server.clone();
        let seen = self.on_disk(move |profile| {
            profile.recall_server(&server.addresses, server.is_default || server.is_trusted)
        });
        let seen = seen.await;
        let today = seen.as_ref().map(|seen| seen.today_at(wall_clock()));
        let installation = seen.map(|seen| seen.installation).unwrap_or_default();
        let history = self.history_at(&installation, None).await;
        Place { installation, today, history, unknown: today.is_none().then_some(error) }
    }
}
