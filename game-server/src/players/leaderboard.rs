//! Who won: the players of a period, by their points.

use chrono::NaiveDate;
use wordle_platform::Failure;
use wordle_rules::{AsOf, Finish, points_for};

use super::transaction::{List, Row, Transaction, day_number};
use super::{Calendar, DayResult, OwnGame, Period, PlayerId, Reaction};

pub(super) const SHOWN: u8 = 100;

/// Those who have no result on the day $1 and one in the week before, with any game of that day.
const YET_TO_PLAY: &str = "
    SELECT name, own.* FROM wordle_players LEFT JOIN wordle_games AS own ON player = id AND day = $1
    WHERE NOT is_blocked AND (
        SELECT max(day) FROM wordle_games
        WHERE player = id AND day BETWEEN $1 - 7 AND $1 AND (is_ranked OR is_record_only)
    ) < $1
    ORDER BY folded LIMIT $2";

pub struct Leaderboard {
    pub first_date: NaiveDate,
    pub last_date: NaiveDate,
    /// The first day on which anybody was ranked.
    pub earliest_date: Option<NaiveDate>,
    /// For a period that is over only.
    pub can_still_finish: Vec<String>,
    pub is_final: bool,
    pub players: u32,
    /// The best, and then all who asked at the same time.
    standings: Vec<Standing>,
    /// These two are for a day only.
    pub yet_to_play: Vec<String>,
    pub group_streak: u32,
}

pub struct Standing {
    pub player: PlayerId,
    pub name: String,
    pub rank: u32,
    pub points: u32,
    pub played: u32,
    pub won: u32,
    pub streak: u32,
    pub streak_is_imported: bool,
    /// These two are for a day only.
    pub result: Option<DayResult>,
    pub reactions: Vec<Reaction>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct LeaderboardQuery {
    pub period: Period,
    pub date: NaiveDate,
    /// For the caller. Its streaks are then as they were at its end.
    pub is_over: bool,
    pub calendar: Calendar,
}

impl Leaderboard {
    /// Without the others who asked at the same time.
    pub fn standings_for(&self, caller: Option<PlayerId>) -> impl Iterator<Item = &Standing> {
        let (best, callers) = self.standings.split_at(self.standings.len().min(SHOWN.into()));
        best.iter().chain(callers.iter().filter(move |standing| Some(standing.player) == caller))
    }
}

impl Standing {
    /// Of the wins. 0 with none.
    pub fn average_guesses(&self) -> f64 {
        if self.won == 0 {
            0.0
        } else {
            f64::from(points_for(0) * self.won - self.points) / f64::from(self.won)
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
            streak_is_imported: false,
            result: None,
            reactions: Vec::new(),
        })
    }
}

impl Transaction<'_> {
    pub(super) async fn leaderboard(
        &mut self,
        asked: &LeaderboardQuery,
        callers: Vec<i64>,
    ) -> Result<Leaderboard, Failure> {
        let LeaderboardQuery { period, date, is_over, ref calendar } = *asked;
        let (players, mut standings) = self.standings(asked, callers).await?;
        let ranked_days = self.ranked_days(calendar.live.latest).await?;
        let (first, last) = period.around(date).or(ranked_days).unwrap_or((date, date));

        let until = if is_over { last } else { calendar.live.latest };
        let histories =
            self.histories(standings.iter().map(|it| it.player.0).collect(), until).await?;
        for standing in &mut standings {
            let Some(history) = histories.get(&standing.player) else { continue };
            let record =
                history.record(calendar.as_of(history.timezone.as_deref()).no_later_than(until));
            (standing.streak, standing.streak_is_imported) =
                (record.streak, record.streak_is_imported);
        }
        let can_still_finish = if is_over {
            let leading_points = standings.first().map_or(0, |leader| leader.points);
            self.can_still_finish(period, date, leading_points, calendar).await?
        } else {
            Vec::new()
        };
        let is_final = is_over
            && can_still_finish.is_empty()
            && self.is_over_for_everybody(last, calendar).await?;
        let (mut yet_to_play, mut group_streak) = (Vec::new(), 0);
        if period == Period::Day {
            let mut games =
                self.games(date, standings.iter().map(|it| it.player).collect()).await?;
            let mut reactions =
                self.reactions(date, standings.iter().map(|it| it.player.0).collect()).await?;
            for standing in &mut standings {
                standing.result = games.remove(&standing.player).map(|game| game.played);
                standing.reactions = reactions.remove(&standing.player).unwrap_or_default();
            }
            yet_to_play = self.yet_to_play(date).await?;
            let now = AsOf { today: calendar.slowest_today(), latest: calendar.live.latest };
            group_streak = self.group_streak(now.no_later_than(date)).await?;
        }
        Ok(Leaderboard {
            first_date: first.min(date),
            last_date: last.max(date),
            earliest_date: ranked_days.map(|(first, _)| first),
            can_still_finish,
            is_final,
            players,
            standings,
            yet_to_play,
            group_streak,
        })
    }

    /// How many have a result, and the standings that are shown.
    async fn standings(
        &mut self,
        asked: &LeaderboardQuery,
        callers: Vec<i64>,
    ) -> Result<(u32, Vec<Standing>), Failure> {
        let LeaderboardQuery { period, date, ref calendar, .. } = *asked;
        let (key, day) = (period.key(date), (period == Period::Day).then(|| day_number(date)));
        let (first, last) = period.around(date).unwrap_or((NaiveDate::MIN, NaiveDate::MAX));
        let future = day_number(first).max(day_number(calendar.live.latest) + 1);
        let (select, shown, last) =
            (include_str!("leaderboard.sql"), i64::from(SHOWN), day_number(last));
        let read = |row: &Row| Ok((Standing::read(row)?, row.number("players")?));
        let rows =
            self.fetch(select, &[&List(callers), &key, &day, &shown, &future, &last], read).await?;
        let players = rows.first().map_or(0, |&(_, players)| players);
        Ok((players, rows.into_iter().map(|(standing, _)| standing).collect()))
    }

    /// Whoever has finished the day late has played it too.
    async fn yet_to_play(&mut self, date: NaiveDate) -> Result<Vec<String>, Failure> {
        let read = |row: &Row| {
            let finish = OwnGame::read_if_any(row)?.and_then(|game| Finish::of(&game.played.rows));
            Ok(finish.is_none().then_some(row.get("name")?))
        };
        let names = self.fetch(YET_TO_PLAY, &[&day_number(date), &i64::from(SHOWN)], read).await?;
        Ok(names.into_iter().flatten().collect())
    }

    /// The first and the last day, up to `latest`, on which anybody was ranked.
    pub(super) async fn ranked_days(
        &mut self,
        latest: NaiveDate,
    ) -> Result<Option<(NaiveDate, NaiveDate)>, Failure> {
        let select = "
            SELECT day AS first, (SELECT max(day) FROM wordle_games WHERE is_ranked AND day <= $1) AS last
            FROM wordle_games WHERE is_ranked AND day <= $1 ORDER BY day LIMIT 1";
        let read = |row: &Row| Ok((row.date("first")?, row.date("last")?));
        Ok(self.fetch(select, &[&day_number(latest)], read).await?.pop())
    }
}
