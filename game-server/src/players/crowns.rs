//! Who won a period, and whether that can still change.

use chrono::NaiveDate;
use wordle_platform::Failure;
use wordle_rules::{Deadline, Finish, points_for};

use super::leaderboard::SHOWN;
use super::transaction::{List, Row, Transaction, day_number};
use super::{Calendar, GameStatus, OwnGame, Period};

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct CrownsQuery {
    pub period: Period,
    /// So many periods, back from the one before that of `today`.
    pub count: usize,
    pub today: NaiveDate,
    pub calendar: Calendar,
}

#[derive(Clone)]
pub struct Crown {
    pub first_date: NaiveDate,
    pub last_date: NaiveDate,
    pub names: Vec<String>,
    pub points: u32,
    pub can_still_finish: Vec<String>,
    pub is_final: bool,
}

/// A player with one of their games of a period's last days, if they have any.
struct Candidate {
    name: String,
    timezone: Option<String>,
    points: u32,
    game: Option<OwnGame>,
    /// The numbers of the days that give them no points.
    decided: Vec<i64>,
    /// The days on which they have begun a game that is not their own one.
    apart: Vec<(i64, Deadline)>,
}

impl Transaction<'_> {
    /// Newest first, without the periods in which nobody scored.
    pub(super) async fn crowns(&mut self, asked: &CrownsQuery) -> Result<Vec<Crown>, Failure> {
        let CrownsQuery { period, count, today, ref calendar } = *asked;
        let before = |&(first, _): &(NaiveDate, NaiveDate)| period.around(first.pred_opt()?);
        let spans: Vec<_> =
            std::iter::successors(period.around(today), before).skip(1).take(count).collect();
        let select = "
            SELECT period, name, points FROM (
                SELECT period, player, CAST(sum(points) AS bigint) AS points,
                    rank() OVER (PARTITION BY period ORDER BY sum(points) DESC) AS rank
                FROM wordle_scores WHERE period = ANY($1) GROUP BY period, player HAVING sum(points) > 0
            ) AS ranked JOIN wordle_players ON id = player WHERE rank = 1 ORDER BY folded";
        let keys = List(spans.iter().map(|&(first, _)| period.key(first)).collect());
        let read = |row: &Row| {
            Ok((row.get::<String>("period")?, row.get::<String>("name")?, row.number("points")?))
        };
        let leaders = self.fetch(select, &[&keys], read).await?;

        let mut crowns = Vec::new();
        for ((first_date, last_date), key) in spans.into_iter().zip(keys.0) {
            let leaders: Vec<_> =
                leaders.iter().filter(|it| it.0 == key).take(SHOWN.into()).collect();
            let Some(&&(_, _, points)) = leaders.first() else { continue };
            let names = leaders.iter().map(|it| it.1.clone()).collect();
            let can_still_finish =
                self.can_still_finish(period, first_date, points, calendar).await?;
            let is_final = can_still_finish.is_empty()
                && self.is_over_for_everybody(last_date, calendar).await?;
            crowns.push(Crown { first_date, last_date, names, points, can_still_finish, is_final });
        }
        Ok(crowns)
    }

    /// Those who could yet reach or raise the leader's points in the period that holds `date`: on a
    /// day that is not over in their zone, or in a game that is still on time.
    pub(super) async fn can_still_finish(
        &mut self,
        period: Period,
        date: NaiveDate,
        leading_points: u32,
        calendar: &Calendar,
    ) -> Result<Vec<String>, Failure> {
        // No game stays on time once the day after its date is over everywhere.
        let span = period.around(date).zip(calendar.live.earliest.pred_opt());
        let Some((first, last)) =
            span.map(|((first, last), open)| (first.max(open), last)).filter(|it| it.0 <= it.1)
        else {
            return Ok(Vec::new());
        };
        let select = "
            SELECT name, timezone, coalesce(total.points, 0) AS total, own.*, (
                SELECT string_agg(CAST(it.day AS text), ',') FROM wordle_decided_days AS it
                WHERE it.player = known.id AND it.day BETWEEN $2 AND $3 AND NOT gives_points
            ) AS decided, (
                SELECT string_agg(it.day || '=' || coalesce(CAST(it.deadline AS text), ''), ',')
                FROM wordle_games_apart AS it WHERE it.player = known.id AND it.day BETWEEN $2 AND $3
            ) AS apart FROM wordle_players AS known
            LEFT JOIN (
                SELECT player, CAST(sum(points) AS bigint) AS points FROM wordle_scores
                WHERE period = $1 GROUP BY player
            ) AS total ON total.player = known.id
            LEFT JOIN wordle_games AS own ON own.player = known.id AND day BETWEEN $2 AND $3
            WHERE NOT is_blocked AND coalesce(total.points, 0) >= $4 ORDER BY folded";
        let days = first.iter_days().take_while(|&day| day <= last);
        let within_reach =
            i64::from(leading_points) - days.clone().map(|_| i64::from(points_for(1))).sum::<i64>();
        let read = |row: &Row| {
            let (name, timezone) = (row.get("name")?, row.get("timezone")?);
            Ok(Candidate {
                name,
                timezone,
                points: row.number("total")?,
                game: OwnGame::read_if_any(row)?,
                decided: row.list("decided", |day| day.parse().ok())?,
                apart: row.list("apart", |text| {
                    let (day, deadline) = text.split_once('=')?;
                    Some((day.parse().ok()?, Deadline::from_seconds(deadline.parse().ok())))
                })?,
            })
        };
        let (key, first, last) = (period.key(date), day_number(first), day_number(last));
        let rows = self.fetch(select, &[&key, &first, &last, &within_reach], read).await?;

        let matters = |rows: &&[Candidate]| {
            let today = calendar.as_of(rows[0].timezone.as_deref()).today;
            let game_on = |day| {
                rows.iter().filter_map(|it| it.game.as_ref()).find(|it| it.played.date == day)
            };
            let plays_apart = |day| {
                let begun = rows[0].apart.iter().find(|it| it.0 == day_number(day));
                begun.is_some_and(|it| !it.1.has_passed(day, calendar.live, calendar.now))
            };
            let best_on = |day| match game_on(day) {
                _ if rows[0].decided.contains(&day_number(day)) => 0,
                Some(game) if game.status.is_result() => 0,
                _ if plays_apart(day) => points_for(1),
                Some(game) => points_left_in(game, calendar),
                None if day >= today => points_for(1),
                None => 0,
            };
            let best: u32 = days.clone().map(best_on).sum();
            best > 0 && rows[0].points + best >= leading_points
        };
        let players = rows.chunk_by(|one, other| one.name == other.name).filter(matters);
        Ok(players.take(SHOWN.into()).map(|rows| rows[0].name.clone()).collect())
    }
}

/// The most that it can still add. A crash may have left a finished one unranked.
fn points_left_in(game: &OwnGame, calendar: &Calendar) -> u32 {
    let (rows, date) = (&game.played.rows, game.played.date);
    if game.status != GameStatus::Open
        || game.played.deadline.has_passed(date, calendar.live, calendar.now)
    {
        return 0;
    }
    Finish::of(rows).map_or(points_for(rows.len() + 1), Finish::points)
}
