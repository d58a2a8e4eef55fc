//! Who won: the players of a period, by their points.

use chrono::NaiveDate;
use wordle_platform::Failure;

use super::database::Database;
use super::period::POINTS_FROM;
use super::transaction::{List, Row, Transaction, day_number};
use super::{DayResult, Period, PlayerId};

const SHOWN: u8 = 100;

/// Those who have no result on the day $1, and one in the week before.
const YET_TO_PLAY: &str = "
    SELECT name FROM wordle_players WHERE NOT is_blocked AND (
        SELECT max(day) FROM wordle_games WHERE player = id AND day BETWEEN $1 - 7 AND $1 AND is_ranked
    ) < $1
    ORDER BY folded LIMIT $2";

pub struct Leaderboard {
    pub first_date: NaiveDate,
    pub last_date: NaiveDate,
    pub players: u32,
    pub standings: Vec<Standing>,
    /// These two are for a day only.
    pub yet_to_play: Vec<String>,
    pub group_streak: u32,
}

#[derive(Clone)]
pub struct Standing {
    pub player: PlayerId,
    pub name: String,
    pub rank: u32,
    pub points: u32,
    pub played: u32,
    pub won: u32,
    pub streak: u32,
    /// For a day only.
    pub result: Option<DayResult>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct LeaderboardQuery {
    pub period: Period,
    pub date: NaiveDate,
    /// Streaks run up to this day, whatever the period.
    pub today: NaiveDate,
}

impl Leaderboard {
    /// Without the others who asked at the same time.
    pub(super) fn for_caller(&self, caller: Option<PlayerId>) -> Self {
        let (best, callers) = self.standings.split_at(self.standings.len().min(SHOWN.into()));
        let own = callers.iter().filter(|standing| Some(standing.player) == caller);
        Self {
            standings: best.iter().chain(own).cloned().collect(),
            yet_to_play: self.yet_to_play.clone(),
            ..*self
        }
    }
}

impl Standing {
    /// Of the wins. 0 with none.
    pub fn average_guesses(&self) -> f64 {
        if self.won == 0 {
            0.0
        } else {
            f64::from(u32::from(POINTS_FROM) * self.won - self.points) / f64::from(self.won)
        }
    }

    fn read(row: &Row) -> sqlx::Result<Self> {
        Ok(Self {
            player: PlayerId::read(row)?,
            name: row.get("name")?,
            rank: row.number("rank")?,
            points: row.number("points")?,
            played: row.number("games")?,
            won: row.number("wins")?,
            streak: 0,
            result: None,
        })
    }
}

impl Database {
    pub(super) async fn leaderboard(
        &self,
        asked: LeaderboardQuery,
        callers: Vec<i64>,
    ) -> Result<Leaderboard, Failure> {
        let LeaderboardQuery { period, date, today } = asked;
        let day = (period == Period::Day).then(|| day_number(date));
        let (callers, shown) = (List(callers), i64::from(SHOWN));
        let mut db = self.read().await?;
        let read = |row: &Row| Ok((Standing::read(row)?, row.number("players")?));
        let select = include_str!("leaderboard.sql");
        let rows = db.fetch(select, &[&callers, &period.key(date), &day, &shown], read).await?;
        let players = rows.first().map_or(0, |&(_, players)| players);
        let mut standings: Vec<_> = rows.into_iter().map(|(standing, _)| standing).collect();

        let streaks = db.streaks(today, standings.iter().map(|it| it.player.0).collect()).await?;
        let (mut games, yet_to_play, group_streak) = match day {
            Some(day) => (
                db.games(date, standings.iter().map(|it| it.player).collect()).await?,
                db.fetch(YET_TO_PLAY, &[&day, &shown], |row| row.get("name")).await?,
                db.group_streak(date, today).await?,
            ),
            None => Default::default(),
        };
        for standing in &mut standings {
            standing.streak = streaks.of(standing.player);
            standing.result = games.remove(&standing.player).map(|game| game.played);
        }
        let (first, last) = match period.around(date) {
            Some(days) => days,
            None => db.ranked_days().await?.unwrap_or((date, date)),
        };
        let (first_date, last_date) = (first.min(date), last.max(date));
        Ok(Leaderboard { first_date, last_date, players, standings, yet_to_play, group_streak })
    }
}

impl Transaction<'_> {
    /// The first and the last day on which anybody was ranked.
    pub(super) async fn ranked_days(&mut self) -> Result<Option<(NaiveDate, NaiveDate)>, Failure> {
        let select = "
            SELECT day AS first, (SELECT max(day) FROM wordle_games WHERE is_ranked) AS last
            FROM wordle_games WHERE is_ranked ORDER BY day LIMIT 1";
        Ok(self.fetch(select, &[], |row| Ok((row.date("first")?, row.date("last")?))).await?.pop())
    }
}
