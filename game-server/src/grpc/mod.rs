//! `DailyWordle` on the wire. Nothing outside this folder knows its messages or its statuses.

mod change;
mod door;
mod get_stats;
mod health;
mod leaderboard;
mod record;
mod response;
mod seats;
mod status;
mod stream;

use std::sync::Arc;
use std::time::Duration;

use tonic::{Request, Response, Status, Streaming};
use wordle_proto::v1::daily_wordle_server::{DailyWordle, DailyWordleServer, SERVICE_NAME};
use wordle_proto::v1::{GetStatsRequest, GetStatsResponse, PlayRequest};
use wordle_proto::{BRIEF_STREAM, CONTRACT};
use wordle_transport::{BearerToken, MAX_MESSAGE_BYTES, Server, Shutdown};

use self::door::Admission;
pub use self::door::Invite;
pub use self::seats::Seats;
use self::stream::Responses;
use crate::play::Backends;

/// What all calls share.
pub struct Shared {
    pub invite: Option<Invite>,
    pub backends: Arc<Backends>,
    pub seats: Seats,
    pub idle_timeout: Duration,
    pub shutdown: Shutdown,
}

struct GameService(Arc<Shared>);

/// Returns at shutdown.
pub async fn serve(shared: &Arc<Shared>, listener: Server) {
    let health = listener.health(SERVICE_NAME).await;
    let service = DailyWordleServer::new(GameService(Arc::clone(shared)))
        .max_decoding_message_size(MAX_MESSAGE_BYTES);
    tokio::join!(
        listener.serve(service, &CONTRACT, &shared.shutdown),
        health::follow(&health, shared),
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
        let admission = match &self.0.invite {
            Some(invite) => {
                let bearer = BearerToken::presented(&request);
                Box::pin(invite.admit_play(bearer, &self.0.backends)).await?
            }
            None => Admission::Full,
        };
        let is_brief = request.metadata().contains_key(BRIEF_STREAM);
        self.0.open(request.into_inner(), admission, is_brief).map(Response::new)
    }

    #[tracing::instrument(level = "debug", name = "GetStats", skip_all)]
    async fn get_stats(
        &self,
        request: Request<GetStatsRequest>,
    ) -> Result<Response<GetStatsResponse>, Status> {
        if let Some(invite) = &self.0.invite {
            let (bearer, key) = (BearerToken::presented(&request), &request.get_ref().player_key);
            Box::pin(invite.admit_get_stats(bearer, key, &self.0.backends)).await?;
        }
        get_stats::answer(request.into_inner(), &self.0.backends).await.map(Response::new)
    }
}
