//! `DailyWordle` from the calling side: opening a Play stream, and `GetStats`.

use std::sync::Arc;
use std::time::Duration;

use chrono::NaiveDate;
use tokio::sync::mpsc;
use tokio::time::timeout;
use tokio_stream::wrappers::ReceiverStream;
use tonic::{Status, Streaming};
use wordle_proto::v1::daily_wordle_client::DailyWordleClient;
use wordle_proto::v1::play_request::Action;
use wordle_proto::v1::{GetStatsRequest, GetStatsResponse, PlayRequest, PlayResponse, Review};
use wordle_transport::Replicas;

use super::{Board, RemoteError};
use crate::statistics::DayStats;

// Each is longer than the game server's own waits, so that the right part is blamed.
/// For a call that needs the word server, which has 2 s.
const PATIENCE: Duration = Duration::from_secs(3);
/// For one that may need the store as well, which has 5 s.
pub(super) const PATIENCE_WITH_STORE: Duration = Duration::from_secs(8);
/// The game server gives the word server a minute.
const PATIENCE_FOR_A_REVIEW: Duration = Duration::from_secs(70);

#[derive(Clone)]
pub struct Connection {
    servers: Arc<Replicas>,
}

/// One Play call.
pub(super) struct Stream {
    requests: mpsc::Sender<PlayRequest>,
    responses: Streaming<PlayResponse>,
}

impl Connection {
    pub fn new(servers: Replicas) -> Self {
        Self { servers: Arc::new(servers) }
    }

    /// Opens a stream with `start` or `resume`. Neither takes a turn, so several servers may be
    /// asked at once.
    pub(super) async fn open(&self, first: Action) -> Result<(Stream, PlayResponse), RemoteError> {
        let patience =
            if matches!(first, Action::Start(_)) { PATIENCE } else { PATIENCE_WITH_STORE };
        let opened = self.servers.call(patience, |channel| async {
            let (requests, outgoing) = mpsc::channel(1);
            let responses =
                DailyWordleClient::new(channel).play(ReceiverStream::new(outgoing)).await?;
            let mut stream = Stream { requests, responses: responses.into_inner() };
            let response = stream.exchange(first.clone()).await?;
            Ok((stream, response))
        });
        // Boxed, so that a session that is only waiting does not hold the memory of a call.
        Ok(Box::pin(opened).await?)
    }

    /// Without a date, those of the server's today.
    pub async fn statistics(&self, date: Option<NaiveDate>) -> Result<DayStats, RemoteError> {
        let response = self.get_stats(date, GetStatsRequest::default()).await?;
        DayStats::checked(response).ok_or_else(RemoteError::malformed)
    }

    /// A review is slow by nature, so a quick call finds a server, and only that one is asked.
    pub async fn review(&self, board: &Board) -> Result<Review, RemoteError> {
        self.get_stats(board.date(), GetStatsRequest::default()).await?;
        let request =
            GetStatsRequest { review_token: board.token.clone(), ..GetStatsRequest::default() };
        let response = timeout(
            PATIENCE_FOR_A_REVIEW,
            DailyWordleClient::new(self.servers.in_use()).get_stats(request),
        )
        .await;
        let response = response.unwrap_or_else(|_| Err(Status::unavailable("it took too long")));
        let review =
            response.map_err(|status| RemoteError::no_review(&status))?.into_inner().review;
        let review = review.ok_or_else(|| RemoteError::too_old("review games"))?;
        let words = review
            .guesses
            .iter()
            .flat_map(|turn| turn.examples.iter().chain([&turn.word, &turn.best_word]));
        let is_text = words.flat_map(|word| word.bytes()).all(|letter| letter.is_ascii_lowercase());
        (is_text && review.guesses.len() == board.rows.len())
            .then_some(review)
            .ok_or_else(RemoteError::malformed)
    }

    pub(super) fn try_another_server(&self) {
        self.servers.pass_over();
    }

    async fn get_stats(
        &self,
        date: Option<NaiveDate>,
        request: GetStatsRequest,
    ) -> Result<GetStatsResponse, RemoteError> {
        let request = GetStatsRequest {
            date: date.map(|date| date.to_string()).unwrap_or_default(),
            ..request
        };
        let call =
            |channel| async { DailyWordleClient::new(channel).get_stats(request.clone()).await };
        Ok(Box::pin(self.servers.call(PATIENCE_WITH_STORE, call)).await?.into_inner())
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
