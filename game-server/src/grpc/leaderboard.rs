//! The parts of `GetStats` that rank the players: a leaderboard, and past winners.

use std::time::{Duration, UNIX_EPOCH};

use chrono::NaiveDate;
use tonic::Status;
use wordle_proto::v1;
use wordle_rules::{Finish, LiveDates, Puzzle};

use super::get_stats::Context;
use super::reactions::by_emoji;
use super::record::{self, day_result};
use super::status::{bad_request, cannot_read};
use crate::play::{Backends, ResumeToken};
use crate::players::{Calendar, Crown, CrownsQuery, DayResult, LeaderboardQuery, Period, Standing};

const MAX_CROWNS: u32 = 120;

pub fn period(number: i32) -> Result<Option<Period>, Status> {
    let unknown = |_| bad_request("leaderboard is not a known period");
    Ok(match number.try_into().map_err(unknown)? {
        v1::Period::Unspecified => None,
        v1::Period::Day => Some(Period::Day),
        v1::Period::Week => Some(Period::Week),
        v1::Period::Month => Some(Period::Month),
        v1::Period::All => Some(Period::All),
    })
}

/// The request's `leaderboard` and `winners`.
pub async fn rankings(
    request: &v1::GetStatsRequest,
    period: Option<Period>,
    context: &Context,
    backends: &Backends,
) -> Result<(Option<v1::Leaderboard>, Option<v1::Winners>), Status> {
    if period.is_none() && request.winners.is_none() {
        return Ok((None, None));
    }
    let own_result = if period == Some(Period::Day) || request.rank_once_finished {
        own_result(&request.finished_tokens, context, backends).await?
    } else {
        None
    };
    if request.rank_once_finished && own_result.is_none() {
        return Ok((None, None));
    }
    let calendar = calendar(context, backends).await?;
    let board = async {
        let Some(period) = period else { return Ok(None) };
        let own_result = own_result.filter(|_| period == Period::Day);
        leaderboard(period, own_result, calendar.clone(), context, backends).await.map(Some)
    };
    let crowns = async {
        let Some((asked, word)) = request.winners.zip(context.word.as_ref()) else {
            return Ok(None);
        };
        winners(asked, word.today, &calendar, backends).await.map(Some)
    };
    tokio::try_join!(board, crowns)
}

/// With no word server, it goes by the last answer of one, or else by the request's date.
async fn calendar(context: &Context, backends: &Backends) -> Result<Calendar, Status> {
    let by_zone = match context.word {
        Some(_) => {
            let zones = backends.players.timezones().await.map_err(cannot_read)?;
            backends.words.todays(&zones).await?
        }
        None => [].into(),
    };
    let Some(word) = context.word.clone().or_else(|| backends.words.last_seen()) else {
        let live =
            LiveDates { earliest: context.date, server: context.date, latest: NaiveDate::MAX };
        return Ok(Calendar { live, now: UNIX_EPOCH, by_zone });
    };
    let minutes = word.server_time.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs() / 60;
    Ok(Calendar { live: word.live, now: UNIX_EPOCH + Duration::from_mins(minutes), by_zone })
}

async fn leaderboard(
    period: Period,
    own_result: Option<v1::DayResult>,
    calendar: Calendar,
    context: &Context,
    backends: &Backends,
) -> Result<v1::Leaderboard, Status> {
    let today = context.word.as_ref().map_or(calendar.live.server, |word| word.today);
    let is_over = period.around(context.date).is_some_and(|(_, last)| last < today);
    let asked = LeaderboardQuery { period, date: context.date, is_over, calendar };
    let caller = context.caller.as_ref().map(|player| player.id);
    let board = backends.players.leaderboard(asked, caller).await?;

    let first_language = backends.words.last_seen().map(|word| word.first_language());
    let mut yet_to_play = board.yet_to_play.clone();
    if let Some(caller) = context.caller.as_ref().filter(|_| own_result.is_some()) {
        yet_to_play.retain(|name| *name != caller.name);
    }
    let standing = |standing: &Standing| v1::Standing {
        average_guesses: standing.average_guesses(),
        rank: standing.rank,
        name: standing.name.clone(),
        points: standing.points,
        played: standing.played,
        won: standing.won,
        streak: standing.streak,
        streak_is_imported: standing.streak_is_imported,
        is_caller: Some(standing.player) == caller,
        reactions: by_emoji(&standing.reactions, caller),
        result: standing.result.as_ref().map(|game| {
            let mut result = day_result(game, first_language);
            if own_result.is_none() {
                result.rows.iter_mut().for_each(|row| row.word.clear());
            }
            result
        }),
    };
    Ok(v1::Leaderboard {
        first_date: board.first_date.to_string(),
        last_date: board.last_date.to_string(),
        earliest_date: board.earliest_date.map(|date| date.to_string()).unwrap_or_default(),
        players: board.players,
        yet_to_play,
        group_streak: board.group_streak,
        is_final: board.is_final,
        can_still_finish: board.can_still_finish.clone(),
        standings: board.standings_for(caller).map(standing).collect(),
        own_result,
    })
}

/// The caller's finished game of the day, which is what lets them see the others' letters.
async fn own_result(
    finished_tokens: &[String],
    context: &Context,
    backends: &Backends,
) -> Result<Option<v1::DayResult>, Status> {
    let (date, word) = (context.date, backends.words.last_seen());
    let first_language = word.as_ref().map(|word| word.first_language());
    if let Some(caller) = &context.caller
        && let Some(game) = backends.players.own_game(caller.id, date).await.map_err(cannot_read)?
        && Finish::of(&game.played.rows).is_some()
    {
        return Ok(Some(record::own_result(&game, first_language)));
    }
    let Some(word) = word else { return Ok(None) };
    let mut tokens =
        finished_tokens.iter().filter_map(|text| ResumeToken::signed_by(text, &word.installation));
    let token =
        tokens.find(|it| it.terms.puzzle() == Puzzle::Date(date) && Finish::of(&it.rows).is_some());
    Ok(token.map(|ResumeToken { id, terms, language, deadline, hard_mode, rows, .. }| {
        let game = DayResult { date, game: id, language, hard_mode, deadline, rows };
        v1::DayResult { late: terms.counts_on().is_none(), ..day_result(&game, first_language) }
    }))
}

async fn winners(
    request: v1::WinnersRequest,
    today: NaiveDate,
    calendar: &Calendar,
    backends: &Backends,
) -> Result<v1::Winners, Status> {
    if request.weeks.max(request.months) > MAX_CROWNS {
        return Err(bad_request(&format!(
            "winners looks back over at most {MAX_CROWNS} weeks and months"
        )));
    }
    let crown = |crown: &Crown| v1::Crown {
        first_date: crown.first_date.to_string(),
        last_date: crown.last_date.to_string(),
        names: crown.names.clone(),
        points: crown.points,
        is_final: crown.is_final,
        can_still_finish: crown.can_still_finish.clone(),
    };
    let mut winners = v1::Winners::default();
    for (period, count, list) in [
        (Period::Week, request.weeks, &mut winners.weeks),
        (Period::Month, request.months, &mut winners.months),
    ] {
        if count > 0 {
            let asked =
                CrownsQuery { period, count: count as usize, today, calendar: calendar.clone() };
            list.extend(backends.players.crowns(asked).await?.iter().map(crown));
        }
    }
    Ok(winners)
}
