//! Makes the calls that a game needs, answers with a fixed response of real size, and stores
//! nothing. Its argument is the word server's address.

use futures_util::stream::{self, BoxStream};
use relay::daily_word_client::DailyWordClient;
use relay::daily_wordle_server::{DailyWordle, DailyWordleServer};
use relay::play_request::Action;
use relay::{
    DATE, GetStatsRequest, GetStatsResponse, GetWordRequest, MIDNIGHT, PlayRequest, PlayResponse,
    Row, ValidateWordRequest,
};
use tonic::transport::{Channel, Server};
use tonic::{Request, Response, Status, Streaming};

const GUESSES: u32 = 4;

struct Relay(DailyWordClient<Channel>);

#[tonic::async_trait]
impl DailyWordle for Relay {
    type PlayStream = BoxStream<'static, Result<PlayResponse, Status>>;

    async fn play(
        &self,
        request: Request<Streaming<PlayRequest>>,
    ) -> Result<Response<Self::PlayStream>, Status> {
        let game = (request.into_inner(), self.0.clone(), 1);
        Ok(Response::new(Box::pin(stream::try_unfold(
            game,
            |(mut requests, mut words, turn)| async move {
                if turn > GUESSES {
                    return Ok(None);
                }
                let Some(PlayRequest { action: Some(Action::Guess(word)), .. }) =
                    requests.message().await?
                else {
                    return Ok(None);
                };
                if turn == 1 {
                    words.get_word(GetWordRequest::default()).await?;
                }
                words.validate_word(ValidateWordRequest { word, ..Default::default() }).await?;
                Ok(Some((response(turn == GUESSES), (requests, words, turn + 1))))
            },
        ))))
    }

    async fn get_stats(
        &self,
        _: Request<GetStatsRequest>,
    ) -> Result<Response<GetStatsResponse>, Status> {
        Err(Status::unimplemented("the relay stores nothing"))
    }
}

fn response(game_over: bool) -> PlayResponse {
    PlayResponse {
        row: Some(Row { word: "photo".into(), marks: vec![2, 1, 3, 1, 2] }),
        correct: game_over,
        game_over,
        guesses_left: 4,
        included: "op".into(),
        excluded: "cdhltu".into(),
        available: "abefgijkmnqrsvwxyz".into(),
        date: DATE.into(),
        // As long as a real one after two guesses.
        resume_token: "t".repeat(52),
        next_word_time: Some(MIDNIGHT),
        counts: true,
        ..PlayResponse::default()
    }
}

#[tokio::main]
async fn main() -> Result<(), Box<dyn std::error::Error>> {
    let address = std::env::args().nth(1).ok_or("usage: relay-game HOST:PORT")?;
    let words = DailyWordClient::connect(format!("http://{address}")).await?;
    relay::serve(Server::builder().add_service(DailyWordleServer::new(Relay(words)))).await
}
