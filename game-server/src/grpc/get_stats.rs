//! The `GetStats` RPC: a day's statistics, and whatever else the request asks for.

use std::time::Duration;

use chrono::NaiveDate;
use tokio::time::timeout;
use tonic::Status;
use wordle_proto::parse_date;
use wordle_proto::v1::{self, GetStatsRequest, GetStatsResponse};
use wordle_rules::{Finish, Terms, percent};

use super::status::{bad_request, cannot_read};
use super::stream::given;
use crate::play::{Backends, Play, ResumeToken};
use crate::players::{
    Actor, DayResult, Device, KeyHash, LeaderboardQuery, Lookup, Period, Player, PlayerId, Standing,
};
use crate::word_client::Fetched;

/// How long a request that names its date waits for the word server, which it can do without.
const BRIEF_WAIT: Duration = Duration::from_millis(300);

pub async fn answer(
    request: GetStatsRequest,
    backends: &Backends,
) -> Result<GetStatsResponse, Status> {
    let date = given(&request.date).map(parse_date).transpose()?;
    let since = given(&request.own_results_since).map(parse_date).transpose()?;
    let key = given(&request.player_key).map(KeyHash::of).transpose()?;
    let period = period(request.leaderboard)?;
    if since.is_some() && key.is_none() {
        return Err(bad_request("own_results_since needs player_key"));
    }

    let caller = match key {
        Some(key) if request.key_may_be_unknown => backends.players.find(Lookup::Key(key)).await?,
        Some(key) => Some(backends.players.with_key(key).await?),
        None => None,
    };
    let (date, word) = if let Some(date) = date {
        (date, timeout(BRIEF_WAIT, backends.words.today()).await.ok().and_then(Result::ok))
    } else {
        let word = backends.words.today().await?;
        (word.today, Some(word))
    };
    let last_seen = backends.words.last_seen();
    let mut response = GetStatsResponse {
        installation: last_seen.as_ref().map(|it| it.installation.name()).unwrap_or_default(),
        date: date.to_string(),
        today: word.as_deref().map(today),
        caller: caller.as_ref().map(|player| v1::Caller {
            name: player.name.clone(),
            id: player.id.opaque(),
            ..Default::default()
        }),
        ..GetStatsResponse::default()
    };
    let caller = caller.as_ref().map(Player::actor);
    if let Some(caller) = caller.filter(|_| request.devices) {
        let devices = backends.players.devices(caller.player).await.map_err(cannot_read)?;
        response.devices = devices.into_iter().map(|it| device(it, caller)).collect();
    }
    if !request.skip_statistics {
        let tally = backends.stats.tally(date).await.map_err(cannot_read)?;
        response.players = tally.players;
        response.winners = tally.winners();
        response.win_percent = percent(tally.winners(), tally.players);
        response.guess_distribution = tally.guess_distribution.into();
    }
    if !request.review_token.is_empty() {
        // The word server refuses a game that is not finished.
        let play = Play::inspect(&request.review_token, backends).await?;
        response.review = Some(backends.words.review(play.terms.puzzle(), &play.game).await?);
    }
    if let Some(period) = period {
        let today = last_seen.map_or(date, |word| word.today);
        response.leaderboard = Some(
            leaderboard(
                LeaderboardQuery { period, date, today },
                caller.map(|it| it.player),
                backends,
            )
            .await?,
        );
    }
    if let Some((caller, since)) = caller.zip(since) {
        add_record(&mut response, caller, since, backends).await?;
    } else if since.is_none() && !request.skip_statistics {
        // The statistics must not depend on the players' database, so its failure is passed over.
        let excused = backends.players.excused().await.unwrap_or_default();
        response.excused_dates = excused.iter().map(NaiveDate::to_string).collect();
    }
    Ok(response)
}

fn today(word: &Fetched) -> v1::Today {
    v1::Today {
        date: word.today.to_string(),
        next_word_time: Some(word.next_word_time.into()),
        server_time: Some(word.server_time.into()),
        language: word.language.clone(),
        ..Default::default()
    }
}

fn device(device: Device, caller: Actor) -> v1::Device {
    v1::Device {
        id: device.id.0,
        label: device.label,
        last_used: device.last_used.map(|date| date.to_string()).unwrap_or_default(),
        is_this: Some(device.id) == caller.device,
        is_saved_key: device.is_saved_key,
    }
}

fn period(number: i32) -> Result<Option<Period>, Status> {
    let unknown = |_| bad_request("leaderboard is not a known period");
    Ok(match number.try_into().map_err(unknown)? {
        v1::Period::Unspecified => None,
        v1::Period::Day => Some(Period::Day),
        v1::Period::Week => Some(Period::Week),
        v1::Period::Month => Some(Period::Month),
        v1::Period::All => Some(Period::All),
    })
}

async fn leaderboard(
    asked: LeaderboardQuery,
    caller: Option<PlayerId>,
    backends: &Backends,
) -> Result<v1::Leaderboard, Status> {
    let board = backends.players.leaderboard(asked, caller).await?;
    // A caller is among a day's standings only with a result for that day.
    let shows_words = board.standings.iter().any(|standing| Some(standing.player) == caller);
    let standing = |standing: Standing| v1::Standing {
        average_guesses: standing.average_guesses(),
        rank: standing.rank,
        name: standing.name,
        points: standing.points,
        played: standing.played,
        won: standing.won,
        streak: standing.streak,
        is_caller: Some(standing.player) == caller,
        result: standing.result.map(|result| day_result(&result, shows_words)),
        ..Default::default()
    };
    Ok(v1::Leaderboard {
        first_date: board.first_date.to_string(),
        last_date: board.last_date.to_string(),
        players: board.players,
        yet_to_play: board.yet_to_play,
        group_streak: board.group_streak,
        standings: board.standings.into_iter().map(standing).collect(),
        ..Default::default()
    })
}

async fn add_record(
    response: &mut GetStatsResponse,
    caller: Actor,
    since: NaiveDate,
    backends: &Backends,
) -> Result<(), Status> {
    let signer = match backends.words.last_seen() {
        Some(word) => word.installation,
        None => backends.words.today().await?.installation,
    };
    let with_token = |result: DayResult, counts: bool| {
        let (message, terms) =
            (day_result(&result, true), Terms::Day { date: result.date, counts });
        let token = ResumeToken {
            id: result.game,
            terms,
            hard_mode: result.hard_mode,
            rows: result.rows,
            actor: Some(caller),
            is_own: !counts,
        };
        v1::DayResult { resume_token: token.encode(&signer), ..message }
    };
    let record = backends.players.record_since(caller.player, since).await.map_err(cannot_read)?;
    response.own_results = record.results.into_iter().map(|it| with_token(it, true)).collect();
    for game in record.unranked {
        match Finish::of(&game.rows) {
            Some(_) => response.late_results.push(with_token(game, false)),
            None => response.unfinished_dates.push(game.date.to_string()),
        }
    }
    let excused = backends.players.excused().await.map_err(cannot_read)?.into_iter();
    response.excused_dates =
        excused.filter(|&date| date >= since).map(|it| it.to_string()).collect();
    Ok(())
}

fn day_result(result: &DayResult, shows_words: bool) -> v1::DayResult {
    let rows = result.rows.iter().map(|&row| v1::Row::from(row));
    v1::DayResult {
        date: result.date.to_string(),
        won: matches!(Finish::of(&result.rows), Some(Finish::Won(_))),
        hard_mode: result.hard_mode,
        rows: rows
            .map(|row| if shows_words { row } else { v1::Row { word: String::new(), ..row } })
            .collect(),
        ..Default::default()
    }
}
