//! The `GetStats` RPC: a day's statistics, and whatever else the request asks for.

use std::sync::Arc;
use std::time::Duration;

use chrono::NaiveDate;
use tokio::time::timeout;
use tonic::Status;
use wordle_proto::parse_date;
use wordle_proto::v1::{self, GetStatsRequest, GetStatsResponse};
use wordle_rules::percent;

use super::door::Bearer;
use super::status::{bad_request, cannot_read};
use super::stream::given;
use super::{Shared, challenges, hosting, leaderboard, reactions, record};
use crate::play::{Backends, Play};
use crate::players::{Actor, Device, JoinError, KeyHash, Lookup, Player};
use crate::word_client::{Fetched, WordError};

/// How long a request that names its date waits for the word server, which it can do without.
const BRIEF_WAIT: Duration = Duration::from_millis(300);

/// What all the parts of a response share.
pub struct Context {
    pub caller: Option<Player>,
    pub date: NaiveDate,
    /// Today's, in the caller's time zone. `None` if the request can do without it, and had to.
    pub word: Option<Arc<Fetched>>,
}

pub async fn answer(
    request: &GetStatsRequest,
    bearer: Bearer<'_>,
    shared: &Shared,
) -> Result<GetStatsResponse, Status> {
    let backends = &*shared.backends;
    let key = given(&request.player_key).map(KeyHash::of).transpose();
    let player = match key {
        Ok(Some(key)) => backends.players.find(Lookup::Key(key)).await?,
        _ => None,
    };
    let needs_code = shared.invite.is_some() && player.is_none();
    if needs_code {
        shared.admit_guest(bearer).await?;
    }
    if key?.is_some() && player.is_none() && !request.key_may_be_unknown {
        return Err(JoinError::UnknownKey.into());
    }
    let since = given(&request.own_results_since).map(parse_date).transpose()?;
    let period = leaderboard::period(request.leaderboard)?;
    if since.is_some() && request.player_key.is_empty() {
        return Err(bad_request("own_results_since needs player_key"));
    }
    let group_name = async {
        // The door has just read it.
        if needs_code {
            backends.players.last_group_name()
        } else {
            backends.players.group_name().await
        }
    };
    let (context, group_name) = tokio::join!(Context::of(request, player, backends), group_name);
    let context = context?;
    let actor = context.caller.as_ref().map(Player::actor);
    let may_have_travelled = actor.is_some() || !request.timezone.is_empty();
    let mut response = GetStatsResponse {
        installation: backends
            .words
            .last_seen()
            .map(|it| it.installation.name())
            .unwrap_or_default(),
        date: context.date.to_string(),
        today: context.word.as_deref().map(|word| today(word, may_have_travelled)),
        caller: context.caller.as_ref().map(caller),
        group_name,
        ..GetStatsResponse::default()
    };
    if !request.skip_statistics {
        let tally = backends.stats.tally(context.date).await.map_err(cannot_read)?;
        response.players = tally.players;
        response.winners = tally.winners();
        response.win_percent = percent(tally.winners(), tally.players);
        response.guess_distribution = tally.guess_distribution.into();
    }
    if !request.review_token.is_empty() {
        // The word server refuses a game that is not finished.
        let play = Play::inspect(&request.review_token, backends).await?;
        let review = backends.words.review(play.source(), play.word.language, &play.game);
        response.review = Some(review.await?);
    }
    let word = context.word.as_ref();
    let record = async {
        let Some((asked, word)) = request.record.as_ref().zip(word) else { return Ok(None) };
        record::record(asked, word, &context, backends).await.map(Some)
    };
    let reactions = async {
        match actor.zip(word).filter(|_| request.recent_reactions) {
            Some((actor, word)) => reactions::recent(actor.player, word.today, backends).await,
            None => Ok(Vec::new()),
        }
    };
    let challenges = async {
        let Some((asked, word)) = request.challenges.as_ref().zip(word) else {
            return Ok(Vec::new());
        };
        challenges::statuses(asked, context.caller.as_ref(), word.server_time, backends).await
    };
    // Side by side, since each waits for a batch of its own.
    (
        (response.leaderboard, response.crowns),
        response.record,
        response.recent_reactions,
        response.challenges,
    ) = tokio::try_join!(
        leaderboard::rankings(request, period, &context, backends),
        record,
        reactions,
        challenges
    )?;
    if let Some((asked, word)) = request.hosting.zip(word) {
        response.hosting =
            Some(hosting::hosting(asked, context.caller.as_ref(), word, shared).await?);
    }
    if let Some(actor) = actor.filter(|_| request.devices) {
        let devices = backends.players.devices(actor.player).await.map_err(cannot_read)?;
        response.devices = devices.into_iter().map(|it| device(it, actor)).collect();
    }
    if let Some((actor, since)) = actor.zip(since) {
        record::add_results(&mut response, actor, since, backends).await?;
    } else if since.is_none() && request.record.is_none() && !request.skip_statistics {
        // The statistics must not depend on the players' database, so its failure is passed over.
        let days_off = backends.players.days_off().await.unwrap_or_default();
        response.excused_dates = days_off.excused.iter().map(NaiveDate::to_string).collect();
    }
    Ok(response)
}

impl Context {
    async fn of(
        request: &GetStatsRequest,
        caller: Option<Player>,
        backends: &Backends,
    ) -> Result<Self, Status> {
        let date = given(&request.date).map(parse_date).transpose()?;
        let word = backends.words.today_in(&request.timezone);
        let needs_today = request.record.is_some()
            || request.winners.is_some()
            || request.hosting.is_some()
            || request.challenges.is_some()
            || request.recent_reactions;
        let Some(date) = date.filter(|_| !needs_today) else {
            let word = word.await?;
            return Ok(Self { caller, date: date.unwrap_or(word.today), word: Some(word) });
        };
        match timeout(BRIEF_WAIT, word).await {
            Ok(Ok(word)) => Ok(Self { caller, date, word: Some(word) }),
            Ok(Err(refusal @ WordError::Refused(..))) => Err(refusal.into()),
            _ => Ok(Self { caller, date, word: None }),
        }
    }
}

fn today(word: &Fetched, may_have_travelled: bool) -> v1::Today {
    v1::Today {
        date: word.today.to_string(),
        next_word_time: Some(word.next_word_time.into()),
        server_time: Some(word.server_time.into()),
        utc_offset_seconds: word.utc_offset_seconds,
        language: word.language_message(),
        languages: word.languages.iter().map(ToString::to_string).collect(),
        latest_date: if may_have_travelled { word.live.latest } else { word.today }.to_string(),
    }
}

fn caller(player: &Player) -> v1::Caller {
    let timezone = player.timezone.clone().unwrap_or_default();
    v1::Caller {
        name: player.name.clone(),
        id: player.id.opaque(),
        timezone,
        is_host: player.is_host,
    }
}

pub fn device(device: Device, caller: Actor) -> v1::Device {
    v1::Device {
        id: device.id.0,
        label: device.label,
        last_used: device.last_used.map(|date| date.to_string()).unwrap_or_default(),
        is_this: Some(device.id) == caller.device,
        is_saved_key: device.is_saved_key,
    }
}
