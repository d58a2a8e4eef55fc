//! Who won: the players of a period, by their points.

use chrono::NaiveDate;
use sqlx::{Row, query, query_as};
use wordle_platform::Failure;

use super::database::{Access, Database, Engine, on_database};
use super::period::POINTS_FROM;
use super::results::{date_of, day_number};
use super::{DayResult, Period, PlayerId};

pub struct Leaderboard {
    pub first_date: NaiveDate,
    pub last_date: NaiveDate,
    pub players: u32,
    pub standings: Vec<Standing>,
}

pub struct Standing {
    pub is_caller: bool,
    pub name: String,
    pub rank: u32,
    pub points: u32,
    pub played: u32,
    pub won: u32,
    pub streak: u32,
    /// For a day only.
    pub result: Option<DayResult>,
}

#[derive(Clone, Copy)]
pub struct Ranking {
    pub period: Period,
    pub date: NaiveDate,
    /// Streaks run up to this day, whatever the period.
    pub today: NaiveDate,
    pub caller: Option<PlayerId>,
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
}

impl Database {
    pub(super) async fn leaderboard(&self, ranking: Ranking) -> Result<Leaderboard, Failure> {
        let Ranking { period, date, today, caller } = ranking;
        let (day, caller) =
            ((period == Period::Day).then(|| day_number(date)), caller.map(|caller| caller.0));
        let (players, standings, span) = on_database!(self, Access::Read, |db| {
            let select = query::<Db>(include_str!("leaderboard.sql"))
                .bind(period.key(date))
                .bind(caller)
                .bind(day);
            let (mut players, mut standings) = (0, Vec::new());
            for row in select.bind(day_number(today)).fetch_all(&mut *db).await? {
                let number = |column| {
                    row.try_get::<i64, _>(column)
                        .map(|number| u32::try_from(number).unwrap_or(u32::MAX))
                };
                players = number("players")?;
                standings.push(Standing {
                    is_caller: Some(row.try_get("player")?) == caller,
                    name: row.try_get("name")?,
                    rank: number("rank")?,
                    points: number("points")?,
                    played: number("played")?,
                    won: number("won")?,
                    streak: number("streak")?,
                    result: match day {
                        Some(day) => DayResult::from_columns((
                            day,
                            row.try_get("game")?,
                            row.try_get("hard_mode")?,
                            row.try_get("board")?,
                        )),
                        None => None,
                    },
                });
            }
            let span = query_as(
                "SELECT (SELECT min(day) FROM wordle_results), (SELECT max(day) FROM wordle_results)",
            );
            let span: (Option<i64>, Option<i64>) = span.fetch_one(db).await?;
            (players, standings, span)
        })?;
        let to_date = |day: Option<i64>| day.and_then(date_of).unwrap_or(date);
        let (first_date, last_date) =
            period.around(date).unwrap_or((to_date(span.0).min(date), to_date(span.1).max(date)));
        Ok(Leaderboard { first_date, last_date, players, standings })
    }
}
