//! `DailyWordle` on the wire. Nothing outside this folder knows its messages or its statuses.

mod door;
mod get_stats;
mod health;
mod response;
mod seats;
mod status;
mod stream;

use std::sync::Arc;
use std::time::Duration;

use tonic::{Request, Response, Status, Streaming};
use wordle_proto::v1::daily_wordle_server::{DailyWordle, DailyWordleServer, SERVICE_NAME};
use wordle_proto::v1::{GetStatsRequest, GetStatsResponse, PlayRequest};
use wordle_proto::{BRIEF_STREAM, DESCRIPTORS};
use wordle_transport::{BearerToken, MAX_MESSAGE_BYTES, Server, Shutdown};

pub use self::door::Invite;
use self::seats::Seats;
use self::stream::{Responses, Streams};
use crate::play::Backends;

#[derive(Clone, Copy)]
pub struct Limits {
    pub max_games: u32,
    pub idle_timeout: Duration,
}

#[derive(Clone)]
pub struct GameService(Arc<Streams>);

impl GameService {
    pub fn new(
        backends: Backends,
        invite: Option<Invite>,
        limits: Limits,
        shutdown: Shutdown,
    ) -> Self {
        let seats = Seats::new(limits.max_games);
        Self(Arc::new(Streams {
            invite,
            backends,
            seats,
            idle_timeout: limits.idle_timeout,
            shutdown,
        }))
    }

    /// Returns at shutdown.
    pub async fn serve(&self, listener: Server) {
        let Streams { backends, seats, shutdown, .. } = &*self.0;
        let health = listener.health(SERVICE_NAME).await;
        let service =
            DailyWordleServer::new(self.clone()).max_decoding_message_size(MAX_MESSAGE_BYTES);
        tokio::join!(
            listener.serve(service, DESCRIPTORS, shutdown),
            health::follow(&health, backends, seats, shutdown),
        );
    }

    /// Other servers add players too, so they are counted when somebody looks.
    pub async fn count_players(self) {
        if let Ok(count) = self.0.backends.players.count().await {
            self.0.backends.metrics.players.set(count);
        }
    }

    pub async fn close_players(&self) {
        self.0.backends.players.close().await;
    }

    pub async fn all_streams_ended(&self) {
        self.0.seats.all_free().await;
    }
}

#[tonic::async_trait]
impl DailyWordle for GameService {
    type PlayStream = Responses;

    #[tracing::instrument(level = "debug", name = "Play", skip_all)]
    async fn play(
        &self,
        request: Request<Streaming<PlayRequest>>,
    ) -> Result<Response<Responses>, Status> {
        if let Some(invite) = &self.0.invite {
            let bearer = BearerToken::presented(&request);
            Box::pin(invite.admit(bearer, None, &self.0.backends)).await?;
        }
        let is_brief = request.metadata().contains_key(BRIEF_STREAM);
        self.0.open(request.into_inner(), is_brief).map(Response::new)
    }

    #[tracing::instrument(level = "debug", name = "GetStats", skip_all)]
    async fn get_stats(
        &self,
        request: Request<GetStatsRequest>,
    ) -> Result<Response<GetStatsResponse>, Status> {
        if let Some(invite) = &self.0.invite {
            let (bearer, key) = (BearerToken::presented(&request), &request.get_ref().player_key);
            Box::pin(invite.admit(bearer, Some(key), &self.0.backends)).await?;
        }
        get_stats::answer(request.into_inner(), &self.0.backends).await.map(Response::new)
    }
}
