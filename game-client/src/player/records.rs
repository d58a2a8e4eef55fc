//! Looking back: the player's games, reviews of them, the statistics and the leaderboard.

use chrono::{Days, NaiveDate};
use wordle_rules::Puzzle;

use super::board::Board;
use super::day::wall_clock;
use super::error::{Error, Result};
use super::handle::Player;
use super::history::History;
use super::leaderboard::{Leaderboard, Period};
use super::opening::Choice;
use super::profile::{Membership, Record};
use super::review::Review;
use super::statistics::{DayStats, OwnStats};

/// A result can arrive this long after its day.
const LATE_RESULTS: Days = Days::new(2);

/// Whose record is meant, and the day there. Both may be remembered while the server is down.
struct Place {
    installation: String,
    today: Option<NaiveDate>,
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
        Ok((stats, self.stored_history(&place.installation).await.own_stats(place.today)))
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
        let history = self.stored_history(&place.installation).await;
        place.unknown.filter(|_| history.is_empty()).map_or(Ok(history), Err)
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

    pub(super) async fn stored_history(&self, installation: &str) -> History {
        let installation = installation.to_owned();
        self.on_disk(move |profile| Record::new(profile, &installation).history()).await
    }

    /// Adds the results that the server has and this machine lacks. Without them, play goes on.
    pub(super) async fn fill_history(&self, installation: &str, today: NaiveDate) {
        let Some(key) = self.live_key() else { return };
        let filled_on = self.membership().filled_on;
        let since = filled_on.and_then(|date| date.min(today).checked_sub_days(LATE_RESULTS));
        let boards = self.with_key(|connection, key| connection.own_results(since, key));
        let (Ok(boards), installation) = (boards.await, installation.to_owned()) else { return };
        self.on_disk(move |profile| {
            let record = Record::new(profile, &installation);
            for board in &boards {
                record.add_from_server(board, board.date() == Some(today));
            }
            let note = |all: &mut Vec<Membership>| {
                let ours = all.iter_mut().filter(|it| it.key.as_ref() == Some(&key));
                ours.for_each(|ours| ours.filled_on = Some(today));
            };
            if filled_on != Some(today) {
                profile.change_memberships(note).unwrap_or_else(|error| profile.warn(error));
            }
        })
        .await;
        self.note_filled(today);
    }

    async fn place(&self, todays: Result<DayStats>) -> Place {
        let error = match todays {
            Ok(DayStats { installation, date, .. }) => {
                self.fill_history(&installation, date).await;
                return Place { installation, today: Some(date), unknown: None };
            }
            Err(error) => error,
        };
        let server = self.server.clone();
        let seen = self.on_disk(move |profile| {
            profile.recall_server(&server.addresses, server.is_default || server.is_trusted)
        });
        match seen.await {
            Some(seen) => {
                let today = Some(seen.today_at(wall_clock()));
                Place { installation: seen.installation, today, unknown: None }
            }
            None => Place { installation: String::new(), today: None, unknown: Some(error) },
        }
    }
}
