//! `DailyWordle` from the calling side: a Play stream, a `GetStats`, and who is calling.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::sync::mpsc;
use tokio::time::timeout;
use tokio_stream::wrappers::ReceiverStream;
use tonic::service::Interceptor;
use tonic::service::interceptor::InterceptedService;
use tonic::transport::Channel;
use tonic::{Code, Status, Streaming};
use wordle_platform::lock;
use wordle_proto::v1::daily_wordle_client::DailyWordleClient;
use wordle_proto::v1::play_request::Action;
use wordle_proto::v1::{GetStatsRequest, GetStatsResponse, PlayRequest, PlayResponse, Start};
use wordle_transport::{BearerToken, CallError, Miss, Replicas};

use super::{ErrorKind, RemoteError};
use crate::notice::{Audience, Notice, Notify};

// Each is longer than the game server's own waits, so that the right part is blamed.
/// For a call that needs the word server, which has 2 s.
const PATIENCE: Duration = Duration::from_secs(3);
/// For one that may need the store as well, which has 5 s.
pub(super) const PATIENCE_WITH_STORE: Duration = Duration::from_secs(8);
/// The game server gives the word server a minute.
const PATIENCE_FOR_A_REVIEW: Duration = Duration::from_secs(70);

/// One player's. Its clones share their credentials.
#[derive(Clone)]
pub struct Connection {
    servers: Arc<Replicas>,
    credentials: Arc<Mutex<Credentials>>,
    pub notify: Notify,
    audience: Audience,
}

#[derive(Clone, Default)]
pub struct Credentials {
    pub invite: Option<String>,
    /// The key that is sent: the stored one, until the server says that it does not know it.
    pub key: Option<String>,
    pub stored_key: Option<String>,
    /// The server knew the key once.
    pub was_confirmed: bool,
}

/// One Play call.
pub(super) struct Stream {
    requests: mpsc::Sender<PlayRequest>,
    responses: Streaming<PlayResponse>,
}

impl Connection {
    pub fn new(servers: Arc<Replicas>, notify: Notify, audience: Audience) -> Self {
        Self { servers, credentials: Arc::default(), notify, audience }
    }

    pub fn credentials(&self) -> Credentials {
        lock(&self.credentials).clone()
    }

    pub fn set_credentials(&self, credentials: Credentials) {
        *lock(&self.credentials) = credentials;
    }

    /// Opens a stream with `start` or `resume`. Neither takes a turn, so several servers may be
    /// asked at once.
    pub(super) async fn open(&self, first: Action) -> Result<(Stream, PlayResponse), RemoteError> {
        let is_quick = matches!(first, Action::Start(Start { player: None, .. }));
        let opened = self.servers.call(
            if is_quick { PATIENCE } else { PATIENCE_WITH_STORE },
            |channel| async {
                let (requests, outgoing) = mpsc::channel(1);
                let responses = self.client(channel).play(ReceiverStream::new(outgoing)).await?;
                let mut stream = Stream { requests, responses: responses.into_inner() };
                let response = stream.exchange(first.clone()).await?;
                Ok((stream, response))
            },
        );
        // Boxed, so that a session that is only waiting does not hold the memory of a call.
        Box::pin(opened).await.map_err(|error| self.explain(error))
    }

    pub(super) async fn get_stats(
        &self,
        request: GetStatsRequest,
    ) -> Result<GetStatsResponse, RemoteError> {
        let call = |channel| async { self.client(channel).get_stats(request.clone()).await };
        let response = Box::pin(self.servers.call(PATIENCE_WITH_STORE, call)).await;
        Ok(response.map_err(|error| self.explain(error))?.into_inner())
    }

    /// Asks only the server that answered last, and waits long.
    pub(super) async fn get_stats_slowly(
        &self,
        request: GetStatsRequest,
    ) -> Result<GetStatsResponse, Status> {
        let mut client = self.client(self.servers.in_use());
        let response = timeout(PATIENCE_FOR_A_REVIEW, Box::pin(client.get_stats(request))).await;
        Ok(response.unwrap_or_else(|_| Err(Status::unavailable("it took too long")))?.into_inner())
    }

    /// Calls with the key, and if the server has forgotten that, without it from now on.
    pub(super) async fn with_key<T, F>(
        &self,
        call: impl Fn(Option<String>) -> F,
    ) -> Result<T, RemoteError>
    where
        F: Future<Output = Result<T, RemoteError>>,
    {
        match call(self.credentials().key).await {
            Err(error) if error.kind == ErrorKind::UnknownKey => {}
            outcome => return outcome,
        }
        let was_sent = lock(&self.credentials).key.take().is_some();
        if was_sent && self.credentials().was_confirmed {
            (self.notify)(Notice::Forgotten);
        }
        call(None).await
    }

    pub(super) fn try_another_server(&self) {
        self.servers.pass_over();
    }

    /// An outage is told with the servers' addresses.
    fn explain(&self, error: CallError) -> RemoteError {
        let is_full = |miss: &Miss| matches!(miss, Miss::Declined(status) if status.code() == Code::ResourceExhausted);
        let summary = match &error {
            CallError::Unanswered(misses) if misses.iter().all(|(_, miss)| is_full(miss)) => {
                "the server is full"
            }
            _ => "the game is not available now",
        };
        let mut error = RemoteError::of_call(error);
        if error.kind == ErrorKind::Outage {
            error.failure = self.audience.reveal(error.failure, summary);
        }
        error
    }

    fn client(
        &self,
        channel: Channel,
    ) -> DailyWordleClient<InterceptedService<Channel, impl Interceptor + use<>>> {
        let invite =
            self.credentials().invite.and_then(|invite| BearerToken::new(invite.as_bytes()));
        DailyWordleClient::with_interceptor(channel, BearerToken::present(invite))
    }
}

impl Stream {
    pub(super) async fn exchange(&mut self, action: Action) -> Result<PlayResponse, Status> {
        // If the stream has ended, reading tells why.
        let _ = self.requests.try_send(PlayRequest { action: Some(action) });
        self.responses
            .message()
            .await?
            .ok_or_else(|| Status::unavailable("it ended the game early"))
    }

    /// Half-closes, and waits for the server to end the stream.
    pub(super) async fn close(self) {
        let Self { requests, mut responses } = self;
        drop(requests);
        while let Ok(Some(_)) = responses.message().await {}
    }
}
