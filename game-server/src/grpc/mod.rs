//! `DailyWordle` on the wire.

pub mod health;
mod request;
mod response;
pub mod stream;

use std::sync::Arc;

use tonic::{Request, Response, Status, Streaming};
use wordle_proto::v1::daily_wordle_server::DailyWordle;
use wordle_proto::v1::{GetStatsRequest, GetStatsResponse, PlayRequest};
use wordle_proto::{Puzzle, parse_date};

use crate::grpc::stream::{Responses, Streams};
use crate::play::Backends;

pub struct GameService {
    backends: Arc<Backends>,
    streams: Arc<Streams>,
}

impl GameService {
    pub fn new(backends: Arc<Backends>, streams: Arc<Streams>) -> Self {
        Self { backends, streams }
    }
}

#[tonic::async_trait]
impl DailyWordle for GameService {
    type PlayStream = Responses;

    async fn play(
        &self,
        request: Request<Streaming<PlayRequest>>,
    ) -> Result<Response<Responses>, Status> {
        self.streams.open(request.into_inner()).map(Response::new)
    }

    async fn get_stats(
        &self,
        request: Request<GetStatsRequest>,
    ) -> Result<Response<GetStatsResponse>, Status> {
        let date = match request.get_ref().date.as_str() {
            "" => self.backends.words.fetch(Puzzle::Today).await?.today,
            date => parse_date(date)?,
        };
        let tally = self.backends.stats.tally(date).await;
        let tally = tally
            .map_err(|_| Status::unavailable("the game server cannot read the statistics now"))?;
        Ok(Response::new(GetStatsResponse {
            date: date.to_string(),
            players: tally.players,
            winners: tally.winners(),
            win_percent: wordle_proto::percent(tally.winners(), tally.players),
            guess_distribution: tally.guess_distribution.into(),
        }))
    }
}
