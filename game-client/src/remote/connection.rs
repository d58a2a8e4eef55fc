//! The game servers, and what to tell a player when none of them answers.

use std::time::Duration;

use chrono::NaiveDate;
use futures_util::stream;
use tokio::sync::mpsc;
use tonic::{Code, Status, Streaming};
use wordle_platform::Failure;
use wordle_proto::v1::daily_wordle_client::DailyWordleClient;
use wordle_proto::v1::play_request::Action;
use wordle_proto::v1::{GetStatsRequest, PlayRequest, PlayResponse};
use wordle_transport::{Address, CallError, Miss, Replicas};

use crate::settings::Settings;
use crate::statistics::DayStats;

/// Longer than the game server waits for the word server, so that the right one is blamed.
const PATIENCE: Duration = Duration::from_secs(3);

pub struct Connection {
    servers: Replicas,
}

/// One Play call.
pub struct Stream {
    requests: mpsc::UnboundedSender<PlayRequest>,
    responses: Streaming<PlayResponse>,
}

pub enum RemoteError {
    /// Trying again may help.
    Outage(Failure),
    Refused(Failure),
}

impl Connection {
    pub fn new(settings: &Settings) -> Result<Self, Failure> {
        Ok(Self {
            servers: Replicas::new(
                "game server",
                &settings.server,
                settings.ca.as_deref(),
                "--ca",
            )?,
        })
    }

    /// Opens a stream with `start` or `resume`. Neither takes a turn, so several servers may be
    /// asked at once.
    pub async fn open(&self, first: &Action) -> Result<(Stream, PlayResponse), RemoteError> {
        let opened = self.servers.call(PATIENCE, async |channel| {
            let (requests, mut outgoing) = mpsc::unbounded_channel();
            let outgoing = stream::poll_fn(move |context| outgoing.poll_recv(context));
            let responses = DailyWordleClient::new(channel).play(outgoing).await?.into_inner();
            let mut stream = Stream { requests, responses };
            let response = stream.exchange(first.clone()).await?;
            Ok((stream, response))
        });
        Ok(opened.await?)
    }

    /// Without a date, those of the server's today.
    pub async fn statistics(&self, date: Option<NaiveDate>) -> Result<DayStats, RemoteError> {
        let request =
            GetStatsRequest { date: date.map(|date| date.to_string()).unwrap_or_default() };
        let call = async |channel| DailyWordleClient::new(channel).get_stats(request.clone()).await;
        let response = self.servers.call(PATIENCE, call).await?.into_inner();
        DayStats::checked(response).ok_or_else(RemoteError::malformed)
    }

    pub fn try_another_server(&self) {
        self.servers.pass_over();
    }
}

impl Stream {
    pub async fn exchange(&mut self, action: Action) -> Result<PlayResponse, Status> {
        // If the stream has ended, reading tells why.
        let _ = self.requests.send(PlayRequest { action: Some(action) });
        self.responses
            .message()
            .await?
            .ok_or_else(|| Status::unavailable("it ended the game early"))
    }

    /// Half-closes, and waits for the server to end the stream.
    pub async fn close(self) {
        let Self { requests, mut responses } = self;
        drop(requests);
        while let Ok(Some(_)) = responses.message().await {}
    }
}

impl RemoteError {
    pub fn malformed() -> Self {
        Self::Refused(Failure::new(
            "the game server's answer breaks the contract",
            "Check that --server names a Wordled game server.",
        ))
    }
}

impl From<RemoteError> for Failure {
    fn from((RemoteError::Outage(failure) | RemoteError::Refused(failure)): RemoteError) -> Self {
        failure
    }
}

impl From<CallError> for RemoteError {
    fn from(error: CallError) -> Self {
        match error {
            CallError::Refused(status) => {
                let remedy = match status.code() {
                    Code::OutOfRange => "Choose today or an earlier day.",
                    Code::FailedPrecondition => "Resume it on the server where it began.",
                    _ => "Start a new game.",
                };
                Self::Refused(Failure::new(status.message(), remedy))
            }
            CallError::Unanswered(misses) => {
                let (causes, remedies): (Vec<_>, Vec<_>) =
                    misses.iter().map(|(at, miss)| explain(at, miss)).unzip();
                Self::Outage(Failure::new(causes.join("; "), remedies.first().unwrap_or(&"")))
            }
        }
    }
}

fn explain(address: &Address, miss: &Miss) -> (String, &'static str) {
    let Miss::Declined(status) = miss else {
        let remedy = match miss {
            Miss::Tls(_) => {
                "For TLS, give --server an https:// address and --ca its authority; for plain text, http://."
            }
            _ => "Start it with `game-server`, or choose another with --server.",
        };
        return (format!("cannot reach the game server at {address} ({miss})"), remedy);
    };
    let remedy = match status.code() {
        Code::Unimplemented => "Give --server the address of `game-server`.",
        Code::ResourceExhausted => {
            "Try again later, or start `game-server` with a higher --max-games."
        }
        _ if status.message().contains("cannot reach the word server") => {
            "Start it with `word-server`, or give the game server another with --word-server."
        }
        _ => "The game server's log has the details.",
    };
    (format!("cannot play at {address}: {miss}"), remedy)
}
