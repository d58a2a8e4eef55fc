//! `DailyWordle` from the calling side: a Play stream, and a `GetStats`.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc;
use tokio::time::timeout;
use tokio_stream::wrappers::ReceiverStream;
use tonic::service::Interceptor;
use tonic::service::interceptor::InterceptedService;
use tonic::transport::Channel;
use tonic::{Status, Streaming};
use wordle_proto::v1::daily_wordle_client::DailyWordleClient;
use wordle_proto::v1::play_request::Action;
use wordle_proto::v1::{GetStatsRequest, GetStatsResponse, PlayRequest, PlayResponse, Start};
use wordle_transport::{BearerToken, Replicas};

use super::status::error_of;
use crate::player::error::Result;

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
    pub(super) servers: Arc<Replicas>,
    bearer: Option<BearerToken>,
}

/// One Play call.
pub struct PlayStream {
    requests: mpsc::Sender<PlayRequest>,
    responses: Streaming<PlayResponse>,
}

impl Connection {
    pub fn new(servers: Arc<Replicas>, invite: Option<&str>) -> Self {
        Self { servers, bearer: invite.and_then(|invite| BearerToken::new(invite.as_bytes())) }
    }

    /// Opens a stream with `start` or `resume`. Neither takes a turn, so several servers may be
    /// asked at once.
    pub(super) async fn open(&self, first: Action) -> Result<(PlayStream, PlayResponse)> {
        let is_quick = matches!(first, Action::Start(Start { player: None, .. }));
        let opened =
            self.servers.call(if is_quick { TIMEOUT } else { STORE_TIMEOUT }, |channel| async {
                let (requests, outgoing) = mpsc::channel(1);
                let responses = self.client(channel).play(ReceiverStream::new(outgoing)).await?;
                let mut stream = PlayStream { requests, responses: responses.into_inner() };
                let response = stream.exchange(first.clone()).await?;
                Ok((stream, response))
            });
        // Boxed, so that a player who is only waiting does not hold the memory of a call.
        Box::pin(opened).await.map_err(error_of)
    }

    pub(super) async fn get_stats(&self, request: GetStatsRequest) -> Result<GetStatsResponse> {
        let call = |channel| async { self.client(channel).get_stats(request.clone()).await };
        let response = Box::pin(self.servers.call(STORE_TIMEOUT, call)).await;
        Ok(response.map_err(error_of)?.into_inner())
    }

    /// Asks only the server that answered last, and waits long.
    pub(super) async fn get_stats_slowly(
        &self,
        request: GetStatsRequest,
    ) -> Result<GetStatsResponse, Status> {
        let mut client = self.client(self.servers.in_use());
        let response = timeout(REVIEW_TIMEOUT, Box::pin(client.get_stats(request))).await;
        Ok(response.unwrap_or_else(|_| Err(Status::unavailable("it took too long")))?.into_inner())
    }

    fn client(
        &self,
        channel: Channel,
    ) -> DailyWordleClient<InterceptedService<Channel, impl Interceptor + use<>>> {
        DailyWordleClient::with_interceptor(channel, BearerToken::present(self.bearer.clone()))
    }
}

impl PlayStream {
    pub(super) async fn guess(&mut self, text: &str) -> Result<PlayResponse, Status> {
        let response = timeout(STORE_TIMEOUT, self.exchange(Action::Guess(text.into()))).await;
        response.unwrap_or_else(|_| Err(Status::unavailable("it does not answer")))
    }

    /// Half-closes, and gives the server a moment to count an unfinished game.
    pub async fn close(self) {
        let Self { requests, mut responses } = self;
        drop(requests);
        let ended = async { while let Ok(Some(_)) = responses.message().await {} };
        let _ = timeout(SHORT_TIMEOUT, ended).await;
    }

    async fn exchange(&mut self, action: Action) -> Result<PlayResponse, Status> {
        // If the stream has ended, reading tells why.
        let _ = self.requests.try_send(PlayRequest { action: Some(action) });
        let response = self.responses.message().await?;
        response.ok_or_else(|| Status::unavailable("it ended the game early"))
    }
}
