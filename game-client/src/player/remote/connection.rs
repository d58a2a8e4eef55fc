//! `DailyWordle` from the calling side: a Play stream, and a `GetStats`.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc;
use tokio::time::timeout;
use tokio_stream::wrappers::ReceiverStream;
use tonic::metadata::MetadataValue;
use tonic::transport::Channel;
use tonic::{Request, Status, Streaming};
use wordle_platform::printable;
use wordle_proto::v1::daily_wordle_client::DailyWordleClient;
use wordle_proto::v1::play_request::Action;
use wordle_proto::v1::{
    Change, GetStatsRequest, GetStatsResponse, PlayRequest, PlayResponse, Start, change,
};
use wordle_proto::{BRIEF_STREAM, InviteNeeded};
use wordle_transport::{BearerToken, CallError};

use super::status::error_of;
use crate::player::error::{Error, Refusal, Result};
use crate::player::profile::Membership;
use crate::player::server::Server;
use crate::player::zone::Zone;

// Each is longer than the game server's own waits, so that the right part is blamed.
/// For a call that needs the word server, which has 2 s.
const TIMEOUT: Duration = Duration::from_secs(3);
/// For one that may need the store as well, which has 5 s.
const STORE_TIMEOUT: Duration = Duration::from_secs(8);
/// The game server gives the word server a minute.
const REVIEW_TIMEOUT: Duration = Duration::from_secs(70);
/// For what the game can do without.
pub(super) const SHORT_TIMEOUT: Duration = Duration::from_secs(1);

#[derive(Clone)]
pub struct Connection {
    pub server: Arc<Server>,
    pub membership: Membership,
    pub zone: Zone,
    /// What this device is called in its player's list.
    pub label: Arc<str>,
    /// Each stream is one request of its game.
    pub is_brief: bool,
}

/// What even a closed door tells.
#[derive(Clone, Default)]
pub struct Group {
    pub installation: String,
    /// The code of its words' language.
    pub language: String,
    /// Empty unless the host has given one.
    pub name: String,
}

/// One Play call.
pub struct PlayStream {
    requests: mpsc::Sender<PlayRequest>,
    responses: Streaming<PlayResponse>,
}

impl Connection {
    /// Opens a stream with this player's `start`, `resume`, guess or change. Each is safe to send
    /// twice, so several servers may be asked at once.
    pub(super) async fn open(&self, first: Action) -> Result<(PlayStream, PlayResponse)> {
        self.in_zone(|zone| self.open_with(with_zone(first.clone(), zone))).await
    }

    fn play_request<T>(&self, messages: T) -> Request<T> {
        let Membership { name, key, invite, .. } = &self.membership;
        // A member's key opens the door, whatever has become of the invite.
        let bearer = if name.is_some() { key } else { invite };
        let mut call = request(messages, bearer.as_deref());
        if self.is_brief {
            call.metadata_mut().insert(BRIEF_STREAM, MetadataValue::from_static("1"));
        }
        call
    }

    fn play_error(&self, error: CallError) -> Error {
        match error_of(error) {
            error if error.is_shut_out() && self.membership.name.is_some() => Error::UnknownKey,
            error => error,
        }
    }

    pub(super) async fn open_with(&self, first: PlayRequest) -> Result<(PlayStream, PlayResponse)> {
        let is_quick = matches!(first.action, Some(Action::Start(Start { player: None, .. })));
        let open = async |channel| {
            let (requests, outgoing) = mpsc::channel(1);
            // It goes out with the headers, which saves a round trip.
            let _ = requests.try_send(first.clone());
            let call = self.play_request(ReceiverStream::new(outgoing));
            let mut responses = DailyWordleClient::new(channel).play(call).await?.into_inner();
            let response = next_response(&mut responses).await?;
            Ok((PlayStream { requests, responses }, response))
        };
        let patience = if is_quick { TIMEOUT } else { STORE_TIMEOUT };
        // Boxed, so that a player who is only waiting does not hold the memory of a call.
        Box::pin(self.server.replicas.call(patience, open))
            .await
            .map_err(|error| self.play_error(error))
    }

    pub async fn group(&self) -> Result<Group> {
        let asked = GetStatsRequest { skip_statistics: true, ..GetStatsRequest::default() };
        let call = async |channel| match self.ask(channel, asked.clone()).await {
            Ok(response) => {
                let language = response.today.and_then(|today| today.language);
                let language = language.map(|it| it.code).unwrap_or_default();
                Ok(Group {
                    installation: response.installation,
                    language,
                    name: printable(&response.group_name),
                })
            }
            Err(status) => match InviteNeeded::of(&status) {
                Some(it) if it.installation.is_empty() => {
                    Err(Status::unavailable("it is starting"))
                }
                Some(InviteNeeded { installation, language, group_name, .. }) => {
                    Ok(Group { installation, language, name: printable(&group_name) })
                }
                None => Err(status),
            },
        };
        Box::pin(self.server.replicas.call(TIMEOUT, call)).await.map_err(error_of)
    }

    pub(super) async fn get_stats(&self, asked: GetStatsRequest) -> Result<GetStatsResponse> {
        let only_the_day = GetStatsRequest { skip_statistics: true, ..GetStatsRequest::default() };
        let is_quick = asked == only_the_day && self.membership.key.is_none();
        let patience = if is_quick { TIMEOUT } else { STORE_TIMEOUT };
        self.in_zone(|timezone| {
            let asked = GetStatsRequest { timezone, ..asked.clone() };
            let call = move |channel| self.ask(channel, asked.clone());
            async move { Box::pin(self.server.replicas.call(patience, call)).await.map_err(error_of) }
        })
        .await
    }

    /// Makes the call with the zone's name, and again with its fallback if that name is unknown.
    async fn in_zone<T, F: Future<Output = Result<T>>>(
        &self,
        call: impl Fn(String) -> F,
    ) -> Result<T> {
        let (mut name, mut fallback) = (self.zone.name.clone(), self.zone.fallback.clone());
        loop {
            match (call(name).await, fallback.take()) {
                (Err(Error::Refused(Refusal::UnknownZone, _)), Some(other)) => name = other,
                (outcome, _) => return outcome,
            }
        }
    }

    /// Asks only the server that answered last, and waits long.
    pub(super) async fn get_stats_slowly(
        &self,
        asked: GetStatsRequest,
    ) -> Result<GetStatsResponse, Status> {
        let call = Box::pin(self.ask(self.server.replicas.in_use(), asked));
        let response = timeout(REVIEW_TIMEOUT, call).await;
        response.unwrap_or_else(|_| Err(Status::unavailable("it took too long")))
    }

    /// It has both the invite code and the key, and either opens the door.
    async fn ask(
        &self,
        channel: Channel,
        asked: GetStatsRequest,
    ) -> Result<GetStatsResponse, Status> {
        let player_key = self.membership.key.clone().unwrap_or_default();
        let asked = GetStatsRequest { player_key, key_may_be_unknown: true, ..asked };
        let call = request(asked, self.membership.invite.as_deref());
        Ok(DailyWordleClient::new(channel).get_stats(call).await?.into_inner())
    }
}

fn with_zone(mut first: Action, zone: String) -> PlayRequest {
    let mut resume_timezone = String::new();
    match &mut first {
        Action::Start(start) => start.timezone = zone,
        Action::Resume(_) => resume_timezone = zone,
        Action::Guesses(all) => all.guesses.iter_mut().for_each(|it| it.timezone.clone_from(&zone)),
        Action::Change(Change { change: Some(change::Change::ImportRecord(it)), .. }) => {
            it.timezone = zone;
        }
        _ => {}
    }
    PlayRequest { action: Some(first), resume_timezone }
}

fn request<T>(message: T, bearer: Option<&str>) -> Request<T> {
    let mut request = Request::new(message);
    if let Some(token) = bearer.and_then(|it| BearerToken::new(it.as_bytes())) {
        token.attach(&mut request);
    }
    request
}

impl PlayStream {
    pub(super) async fn guess(&mut self, text: &str) -> Result<PlayResponse, Status> {
        let guess =
            PlayRequest { action: Some(Action::Guess(text.into())), ..PlayRequest::default() };
        // If the stream has ended, reading tells why.
        let _ = self.requests.try_send(guess);
        let response = timeout(STORE_TIMEOUT, next_response(&mut self.responses)).await;
        response.unwrap_or_else(|_| Err(Status::unavailable("it does not answer")))
    }

    /// Half-closes, and gives the server a moment to count an unfinished game.
    pub async fn close(mut self) {
        drop(self.requests);
        let ended = async { while let Ok(Some(_)) = self.responses.message().await {} };
        let _ = timeout(SHORT_TIMEOUT, ended).await;
    }
}

async fn next_response(responses: &mut Streaming<PlayResponse>) -> Result<PlayResponse, Status> {
    responses.message().await?.ok_or_else(|| Status::unavailable("it ended the game early"))
}
