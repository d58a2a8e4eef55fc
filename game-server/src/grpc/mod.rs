//! `DailyWordle` on the wire. Nothing outside this folder knows its messages or its statuses.

mod challenges;
mod change;
mod door;
mod get_stats;
mod guesses;
mod health;
mod hosting;
mod leaderboard;
mod reactions;
mod record;
mod response;
mod seats;
mod status;
mod stream;

use std::sync::Arc;
use std::time::Duration;

use tonic::{Request, Response, Status, Streaming};
use wordle_proto::v1::daily_wordle_server::{DailyWordle, DailyWordleServer};
use wordle_proto::v1::{GetStatsRequest, GetStatsResponse, PlayRequest};
use wordle_proto::{BRIEF_STREAM, CONTRACT};
use wordle_transport::{BearerToken, MAX_MESSAGE_BYTES, Server, Shutdown};

pub use self::health::Health;
pub use self::seats::Seats;
use self::stream::Responses;
use crate::play::Backends;
use crate::players::InviteCode;

/// What all calls share.
pub struct Shared {
    /// That of the invite file, which a host may have replaced.
    pub invite: Option<InviteCode>,
    pub backends: Arc<Backends>,
    pub seats: Seats,
    pub idle_timeout: Duration,
    pub shutdown: Shutdown,
}

struct GameService(Arc<Shared>);

/// Returns at shutdown.
pub async fn serve(shared: &Arc<Shared>, health: &Health, listener: Server) {
    let service = DailyWordleServer::new(GameService(Arc::clone(shared)))
        .max_decoding_message_size(MAX_MESSAGE_BYTES);
    let asked = health.clone();
    tokio::join!(
        listener.serve(service, move || asked.clone().check(), &CONTRACT, &shared.shutdown),
        shared.shutdown.unless_requested(health.keep_looking()),
    );
}

#[tonic::async_trait]
impl DailyWordle for GameService {
    type PlayStream = Responses;

    #[tracing::instrument(level = "debug", name = "Play", skip_all)]
    async fn play(
        &self,
        request: Request<Streaming<PlayRequest>>,
    ) -> Result<Response<Responses>, Status> {
        let admission = self.0.admit_play(BearerToken::presented(&request)).await?;
        let is_brief = request.metadata().contains_key(BRIEF_STREAM);
        self.0.open(request.into_inner(), admission, is_brief).map(Response::new)
    }

    #[tracing::instrument(level = "debug", name = "GetStats", skip_all)]
    async fn get_stats(
        &self,
        request: Request<GetStatsRequest>,
    ) -> Result<Response<GetStatsResponse>, Status> {
        let bearer = BearerToken::presented(&request);
        Box::pin(get_stats::answer(request.get_ref(), bearer, &self.0)).await.map(Response::new)
    }
}
