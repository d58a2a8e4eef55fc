//! Who won: the players of a period, by their points.

use chrono::NaiveDate;
use sqlx::{AssertSqlSafe, Row, query, query_as, query_scalar};
use wordle_platform::Failure;

use super::database::{Access, Database, Engine, on_database};
use super::period::POINTS_FROM;
use super::results::{date_of, day_number};
use super::{DayResult, Period, PlayerId};

/// As in `leaderboard.sql`.
const SHOWN: usize = 100;

#[derive(Clone)]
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
        let (best, callers) = self.standings.split_at(self.standings.len().min(SHOWN));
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
}

impl Database {
    pub(super) async fn leaderboard(
        &self,
        asked: LeaderboardQuery,
        callers: Vec<PlayerId>,
    ) -> Result<Leaderboard, Failure> {
        let LeaderboardQuery { period, date, today } = asked;
        let day = (period == Period::Day).then(|| day_number(date));
        let callers: Vec<String> = callers.iter().map(|caller| format!(",{}", caller.0)).collect();
        let sql = include_str!("leaderboard.sql").replace("/* callers */", &callers.concat());
        let (players, mut standings, span) = on_database!(self, Access::Read, |db| {
            let select =
                query::<Db>(AssertSqlSafe(sql)).persistent(false).bind(period.key(date)).bind(day);
            let (mut players, mut standings) = (0, Vec::new());
            for row in select.fetch_all(&mut *db).await? {
                let number = |column| {
                    row.try_get::<i64, _>(column)
                        .map(|number| u32::try_from(number).unwrap_or(u32::MAX))
                };
                players = number("players")?;
                standings.push(Standing {
                    player: PlayerId(row.try_get("player")?),
                    name: row.try_get("name")?,
                    rank: number("rank")?,
                    points: number("points")?,
                    played: number("played")?,
                    won: number("won")?,
                    streak: 0,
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
        let streaks =
            self.streaks(today, Some(standings.iter().map(|it| it.player).collect())).await?;
        for standing in &mut standings {
            standing.streak = streaks.of(standing.player);
        }
        let (yet_to_play, group_streak) = match day {
            Some(day) => (self.yet_to_play(day).await?, self.group_streak(date, today).await?),
            None => Default::default(),
        };
        Ok(Leaderboard { first_date, last_date, players, standings, yet_to_play, group_streak })
    }

    /// Those who have no result that day, and one in the week before.
    async fn yet_to_play(&self, day: i64) -> Result<Vec<String>, Failure> {
        on_database!(self, Access::Read, |db| {
            let select = query_scalar(
                "SELECT name FROM wordle_names AS known
                 WHERE NOT EXISTS (SELECT 1 FROM wordle_results WHERE day = $1 AND player = known.player)
                 AND EXISTS (SELECT 1 FROM wordle_results WHERE player = known.player
                     AND day IN ($1 - 1, $1 - 2, $1 - 3, $1 - 4, $1 - 5, $1 - 6, $1 - 7))
                 AND player NOT IN (SELECT player FROM wordle_blocks)
                 ORDER BY folded LIMIT 100",
            );
            select.bind(day).fetch_all(db).await?
        })
    }
}
