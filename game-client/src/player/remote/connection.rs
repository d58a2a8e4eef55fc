//! `DailyWordle` from the calling side: a Play stream, and a `GetStats`.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc;
use tokio::time::timeout;
use tokio_stream::wrappers::ReceiverStream;
use tonic::service::Interceptor;
use tonic::service::interceptor::InterceptedService;
use tonic::transport::Channel;
use tonic::{Code, Status, Streaming};
use wordle_proto::v1::daily_wordle_client::DailyWordleClient;
use wordle_proto::v1::play_request::Action;
use wordle_proto::v1::{GetStatsRequest, GetStatsResponse, PlayRequest, PlayResponse, Start};
use wordle_transport::BearerToken;

use super::status::error_of;
use crate::player::error::Result;
use crate::player::server::Server;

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
    pub(super) server: Arc<Server>,
    /// What may open the door, in the order to try them.
    bearers: Vec<BearerToken>,
}

type Client = DailyWordleClient<InterceptedService<Channel, Bearer>>;

struct Bearer(Option<BearerToken>);

/// One Play call.
pub struct PlayStream {
    requests: mpsc::Sender<PlayRequest>,
    responses: Streaming<PlayResponse>,
}

impl Connection {
    pub fn new(server: Arc<Server>, bearers: [Option<&str>; 2]) -> Self {
        let bearers =
            bearers.into_iter().flatten().filter_map(|it| BearerToken::new(it.as_bytes()));
        Self { server, bearers: bearers.collect() }
    }

    /// Opens a stream with `start` or `resume`. Neither takes a turn, so several servers may be
    /// asked at once.
    pub(super) async fn open(&self, first: Action) -> Result<(PlayStream, PlayResponse)> {
        let is_quick = matches!(first, Action::Start(Start { player: None, .. }));
        let first = &first;
        let open = |mut client: Client| async move {
            let (requests, outgoing) = mpsc::channel(1);
            let mut call = tonic::Request::new(ReceiverStream::new(outgoing));
            if self.server.is_brief {
                call.metadata_mut().insert(
                    wordle_proto::BRIEF_STREAM,
                    tonic::metadata::MetadataValue::from_static("1"),
                );
            }
            let responses = client.play(call).await?;
            let mut stream = PlayStream { requests, responses: responses.into_inner() };
            let response = stream.exchange(first.clone()).await?;
            Ok((stream, response))
        };
        let opened =
            self.server.replicas.call(if is_quick { TIMEOUT } else { STORE_TIMEOUT }, |channel| {
                self.admitted(channel, &open)
            });
        // Boxed, so that a player who is only waiting does not hold the memory of a call.
        Box::pin(opened).await.map_err(error_of)
    }

    pub(super) async fn get_stats(&self, request: GetStatsRequest) -> Result<GetStatsResponse> {
        let call = |channel| self.ask(channel, &request);
        let response = Box::pin(self.server.replicas.call(STORE_TIMEOUT, call)).await;
        response.map_err(error_of)
    }

    /// Asks only the server that answered last, and waits long.
    pub(super) async fn get_stats_slowly(
        &self,
        request: GetStatsRequest,
    ) -> Result<GetStatsResponse, Status> {
        let response =
            timeout(REVIEW_TIMEOUT, Box::pin(self.ask(self.server.replicas.in_use(), &request)))
                .await;
        response.unwrap_or_else(|_| Err(Status::unavailable("it took too long")))
    }

    async fn ask(
        &self,
        channel: Channel,
        request: &GetStatsRequest,
    ) -> Result<GetStatsResponse, Status> {
        let call = |mut client: Client| async move { client.get_stats(request.clone()).await };
        Ok(self.admitted(channel, &call).await?.into_inner())
    }

    /// A server of an earlier release takes only the invite code, and a new code only the key.
    async fn admitted<T, F: Future<Output = Result<T, Status>>>(
        &self,
        channel: Channel,
        call: &impl Fn(Client) -> F,
    ) -> Result<T, Status> {
        let mut bearers = self.bearers.iter().cloned();
        loop {
            match call(DailyWordleClient::with_interceptor(channel.clone(), Bearer(bearers.next())))
                .await
            {
                Err(status) if status.code() == Code::Unauthenticated && bearers.len() > 0 => {}
                outcome => return outcome,
            }
        }
    }
}

impl Interceptor for Bearer {
    fn call(&mut self, mut request: tonic::Request<()>) -> Result<tonic::Request<()>, Status> {
        self.0.iter().for_each(|token| token.attach(&mut request));
        Ok(request)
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
