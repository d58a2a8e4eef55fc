//! The parts of `GetStats` that are the caller's own: their record, and their results.

use std::ops::RangeInclusive;

use chrono::{Days, NaiveDate};
use tonic::Status;
use wordle_proto::parse_date;
use wordle_proto::v1::{self, GetStatsResponse, RecordRequest};
use wordle_rules::{Finish, LanguageCode, Terms};

use super::get_stats::Context;
use super::status::{bad_request, cannot_read};
use crate::play::{Backends, ResumeToken};
use crate::players::{Actor, DayResult, GameStatus, OwnGame, Period, Player, RecordQuery};
use crate::word_client::Fetched;

const MAX_DAYS: i64 = 1000;

/// A caller's games, as the contract lists them.
#[derive(Default)]
struct Listed {
    results: Vec<v1::DayResult>,
    unfinished_dates: Vec<String>,
}

pub async fn record(
    request: &RecordRequest,
    word: &Fetched,
    context: &Context,
    backends: &Backends,
) -> Result<v1::Record, Status> {
    let (days, caller) = (days(request, context.date)?, context.caller.as_ref().map(Player::actor));
    let mut as_of = word.as_of();
    if let Some(player) = &context.caller {
        // Their next start may change their zone, and the dates that it skips are not missed.
        as_of.today = as_of.today.min(player.today(word, &backends.words).await);
    }
    let asked = RecordQuery { first: *days.start(), last: *days.end(), as_of };
    let record = backends.players.own_record(asked, caller.map(|it| it.player));
    let mut record = record.await.map_err(cannot_read)?;
    let to_be_skipped = as_of.today.iter_days().take_while(|&day| day < word.today);
    record.keeper.days_off.skipped.extend(to_be_skipped);
    let listed = caller.map(|caller| list(record.games, caller, word)).unwrap_or_default();
    let text = |date: Option<NaiveDate>| date.map(|date| date.to_string()).unwrap_or_default();
    Ok(v1::Record {
        imported: record.keeper.imported.map(Into::into),
        first_date: days.start().to_string(),
        last_date: days.end().to_string(),
        results: listed.results,
        unfinished_dates: listed.unfinished_dates,
        days_off: Some((&record.keeper.days_off).into()),
        began_date: text(record.began),
        earliest_date: text(record.earliest),
        ..record.figures.map(v1::Record::from).unwrap_or_default()
    })
}

fn days(request: &RecordRequest, date: NaiveDate) -> Result<RangeInclusive<NaiveDate>, Status> {
    if request.first_date.is_empty() && request.last_date.is_empty() {
        if request.near_date {
            return Ok(date - Days::new(1)..=date + Days::new(2));
        }
        let (first, last) = Period::Month.around(date).unwrap_or((date, date));
        return Ok(first - Days::new(7)..=last);
    }
    let (first, last) = (parse_date(&request.first_date)?, parse_date(&request.last_date)?);
    if !(0..MAX_DAYS).contains(&(last - first).num_days()) {
        return Err(bad_request(&format!("a record lists from 1 to {MAX_DAYS} days")));
    }
    Ok(first..=last)
}

/// Answers `own_results_since`.
pub async fn add_results(
    response: &mut GetStatsResponse,
    caller: Actor,
    since: NaiveDate,
    backends: &Backends,
) -> Result<(), Status> {
    let word = match backends.words.last_seen() {
        Some(word) => word,
        None => backends.words.today().await?,
    };
    let games = backends.players.games_since(caller.player, since..=word.live.latest);
    let (games, days_off) = games.await.map_err(cannot_read)?;
    let listed = list(games, caller, &word);
    (response.late_results, response.own_results) =
        listed.results.into_iter().partition(|it| it.late);
    response.unfinished_dates = listed.unfinished_dates;
    response.excused_dates = days_off.excused.range(since..).map(NaiveDate::to_string).collect();
    Ok(())
}

fn list(games: Vec<OwnGame>, caller: Actor, word: &Fetched) -> Listed {
    let mut listed = Listed::default();
    for game in games {
        if Finish::of(&game.played.rows).is_none() {
            listed.unfinished_dates.push(game.played.date.to_string());
            continue;
        }
        let result = own_result(&game, Some(word.first_language()));
        let OwnGame { played, status } = game;
        let token = ResumeToken {
            id: played.game,
            terms: Terms::Day { date: played.date, counts: status.is_result() },
            language: played.language,
            deadline: played.deadline,
            hard_mode: played.hard_mode,
            rows: played.rows,
            actor: Some(caller),
            is_own: status != GameStatus::Ranked,
        };
        let resume_token = token.encode(&word.installation, word.first_language());
        listed.results.push(v1::DayResult { resume_token, ..result });
    }
    listed
}

/// A finished own game, with what it counts for.
pub fn own_result(game: &OwnGame, first_language: Option<LanguageCode>) -> v1::DayResult {
    v1::DayResult {
        late: !game.status.is_result(),
        record_only: game.status == GameStatus::RecordOnly,
        ..day_result(&game.played, first_language)
    }
}

/// `first_language` is `None` until this server has reached a word server.
pub fn day_result(game: &DayResult, first_language: Option<LanguageCode>) -> v1::DayResult {
    v1::DayResult {
        date: game.date.to_string(),
        won: matches!(Finish::of(&game.rows), Some(Finish::Won(_))),
        hard_mode: game.hard_mode,
        rows: game.rows.iter().map(|&row| row.into()).collect(),
        language: game.language.or(first_language).map(|it| it.to_string()).unwrap_or_default(),
        ..v1::DayResult::default()
    }
}
