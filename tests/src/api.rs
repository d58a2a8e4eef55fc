//! The two services, called as any other program would call them.

use tokio::sync::mpsc;
use tokio_stream::StreamExt;
use tokio_stream::wrappers::UnboundedReceiverStream;
use tonic::transport::{Channel, Endpoint};
use tonic::{Status, Streaming};
use tonic_health::pb::HealthCheckRequest;
use tonic_health::pb::health_check_response::ServingStatus;
use tonic_health::pb::health_client::HealthClient;
use wordle_proto::v1::daily_word_client::DailyWordClient;
use wordle_proto::v1::daily_wordle_client::DailyWordleClient;
use wordle_proto::v1::play_request::Action;
use wordle_proto::v1::{
    DayResult, GetStatsRequest, GetStatsResponse, GetWordRequest, GetWordResponse, Guesses,
    Leaderboard, OwnGuess, Period, PlayRequest, PlayResponse, Player, Review, Start,
    ValidateWordRequest, get_word_request,
};

use crate::{HANG, Process};

/// The players, and the winners by number of guesses.
pub type Totals = (u32, [u32; 6]);

/// One connection to a game server.
#[derive(Clone)]
pub struct Api(pub Channel);

/// One connection to a word server.
pub struct WordApi(pub Channel);

/// One Play call. Dropping it cancels the call.
pub struct Game {
    requests: Option<mpsc::UnboundedSender<PlayRequest>>,
    responses: Streaming<PlayResponse>,
}

impl Api {
    pub fn of(server: &Process) -> Self {
        Self(Self::endpoint(server).connect_lazy())
    }

    pub fn endpoint(server: &Process) -> Endpoint {
        let address = server.address();
        Endpoint::from_shared(if address.starts_with("unix:") {
            address
        } else {
            format!("http://{address}")
        })
        .unwrap()
    }

    pub async fn open(&self) -> Result<Game, Status> {
        let (requests, outgoing) = mpsc::unbounded_channel();
        let outgoing = UnboundedReceiverStream::new(outgoing);
        let responses = DailyWordleClient::new(self.0.clone()).play(outgoing).await?.into_inner();
        Ok(Game { requests: Some(requests), responses })
    }

    pub async fn start(&self, start: Start) -> Result<(Game, PlayResponse), Status> {
        self.open_with(Action::Start(start)).await
    }

    pub async fn resume(&self, token: &str) -> Result<(Game, PlayResponse), Status> {
        self.open_with(Action::Resume(token.into())).await
    }

    /// Guesses these words at today's game. The stream is still open if the game is not over.
    pub async fn play(&self, words: &str) -> (Game, PlayResponse) {
        self.play_from(Start::default(), words).await.unwrap()
    }

    /// As [`Self::play`], at any game.
    pub async fn play_from(
        &self,
        start: Start,
        words: &str,
    ) -> Result<(Game, PlayResponse), Status> {
        let (mut game, mut last) = self.start(start).await?;
        for word in words.split_whitespace() {
            last = game.guess(word).await?;
        }
        Ok((game, last))
    }

    /// As [`Self::play`], as the player with this key, who takes the name unless that is empty.
    pub async fn play_as(
        &self,
        key: &str,
        name: &str,
        words: &str,
    ) -> Result<PlayResponse, Status> {
        Ok(self.play_from(Self::as_player(key, name), words).await?.1)
    }

    pub fn as_player(key: &str, name: &str) -> Start {
        let player = Player { key: padded(key), name: name.into(), ..Player::default() };
        Start { player: Some(player), ..Start::default() }
    }

    /// Opens the player's own game of today.
    pub async fn own(&self, key: &str) -> (Game, PlayResponse) {
        self.start(Start { own_game: true, ..Self::as_player(key, "") }).await.unwrap()
    }

    pub async fn leaderboard(&self, period: Period, date: &str, key: &str) -> Leaderboard {
        let player_key = if key.is_empty() { String::new() } else { padded(key) };
        let request = GetStatsRequest {
            date: date.into(),
            leaderboard: period.into(),
            player_key,
            ..GetStatsRequest::default()
        };
        self.ask(request).await.unwrap().leaderboard.unwrap()
    }

    pub async fn own_results(&self, since: &str, key: &str) -> Vec<DayResult> {
        let request = GetStatsRequest {
            player_key: padded(key),
            own_results_since: since.into(),
            ..GetStatsRequest::default()
        };
        self.ask(request).await.unwrap().own_results
    }

    /// Resumes, and makes one guess.
    pub async fn continue_with(&self, token: &str, word: &str) -> Result<PlayResponse, Status> {
        self.resume(token).await?.0.guess(word).await
    }

    /// The same for an own game, in one message.
    pub async fn guess_with(&self, token: &str, word: &str) -> Result<PlayResponse, Status> {
        let only =
            OwnGuess { guess: word.into(), resume_token: token.into(), ..OwnGuess::default() };
        Ok(self.guess_all(vec![only], None).await?.remove(0))
    }

    /// Checks that the stream ends after its one response.
    pub async fn guess_all(
        &self,
        guesses: Vec<OwnGuess>,
        bearer: Option<&str>,
    ) -> Result<Vec<PlayResponse>, Status> {
        let action = Some(Action::Guesses(Guesses { guesses }));
        let only = tokio_stream::once(PlayRequest { action, ..PlayRequest::default() });
        let mut call = tonic::Request::new(only.chain(tokio_stream::pending()));
        if let Some(token) = bearer {
            call.metadata_mut().insert("authorization", format!("Bearer {token}").parse().unwrap());
        }
        let mut responses = DailyWordleClient::new(self.0.clone()).play(call).await?.into_inner();
        let response = responses.message().await?.expect("a response");
        assert_eq!(responses.message().await?, None);
        Ok(response.guessed)
    }

    pub async fn stats(&self, date: &str) -> Result<GetStatsResponse, Status> {
        self.ask(GetStatsRequest { date: date.into(), ..GetStatsRequest::default() }).await
    }

    pub async fn review(&self, token: &str) -> Result<Review, Status> {
        let request = GetStatsRequest { review_token: token.into(), ..GetStatsRequest::default() };
        Ok(self.ask(request).await?.review.unwrap())
    }

    pub async fn ask(&self, request: GetStatsRequest) -> Result<GetStatsResponse, Status> {
        Ok(DailyWordleClient::new(self.0.clone()).get_stats(request).await?.into_inner())
    }

    pub async fn totals(&self, date: &str) -> Totals {
        let stats = self.stats(date).await.unwrap();
        assert_eq!(stats.winners, stats.guess_distribution.iter().sum::<u32>());
        (stats.players, stats.guess_distribution.try_into().unwrap())
    }

    /// Asks under the service's name, or under the empty one.
    pub async fn is_serving(&self, service: &str) -> bool {
        let service =
            if service.is_empty() { String::new() } else { format!("wordle.v1.{service}") };
        let request = HealthCheckRequest { service };
        HealthClient::new(self.0.clone()).check(request).await.unwrap().get_ref().status()
            == ServingStatus::Serving
    }

    async fn open_with(&self, first: Action) -> Result<(Game, PlayResponse), Status> {
        let mut game = self.open().await?;
        game.send(Some(first));
        let response = game.next().await?.expect("a response");
        Ok((game, response))
    }
}

impl Game {
    pub fn send(&self, action: Option<Action>) {
        // If the stream has ended, reading tells why.
        let _ =
            self.requests.as_ref().unwrap().send(PlayRequest { action, ..PlayRequest::default() });
    }

    pub async fn next(&mut self) -> Result<Option<PlayResponse>, Status> {
        tokio::time::timeout(HANG, self.responses.message()).await.expect("no response")
    }

    pub async fn guess(&mut self, word: &str) -> Result<PlayResponse, Status> {
        self.send(Some(Action::Guess(word.into())));
        self.next().await?.ok_or_else(|| Status::aborted("the stream ended with OK"))
    }

    /// Half-closes, and expects the stream to end with OK.
    pub async fn close(mut self) {
        self.requests = None;
        assert_eq!(self.next().await.unwrap(), None);
    }
}

impl WordApi {
    pub fn of(server: &Process) -> Self {
        Self(Api::of(server).0)
    }

    pub async fn get(
        &self,
        puzzle: Option<get_word_request::Puzzle>,
    ) -> Result<GetWordResponse, Status> {
        self.ask(GetWordRequest { puzzle, ..GetWordRequest::default() }).await
    }

    pub async fn ask(&self, request: GetWordRequest) -> Result<GetWordResponse, Status> {
        Ok(DailyWordClient::new(self.0.clone()).get_word(request).await?.into_inner())
    }

    pub async fn today(&self) -> GetWordResponse {
        self.get(None).await.unwrap()
    }

    pub async fn on(&self, date: &str) -> Result<String, Status> {
        Ok(self.get(Some(get_word_request::Puzzle::Date(date.into()))).await?.word)
    }

    pub async fn is_valid(&self, word: &str) -> Result<bool, Status> {
        let request = ValidateWordRequest { word: word.into(), ..ValidateWordRequest::default() };
        Ok(DailyWordClient::new(self.0.clone()).validate_word(request).await?.get_ref().valid)
    }
}

/// The accepted row's marks, as the plain interface writes them.
pub fn marks(response: &PlayResponse) -> String {
    response.row.as_ref().unwrap().marks().map(|mark| ['!', 'x', '?', '*'][mark as usize]).collect()
}

/// Pads a test's short key to the least length that a server takes.
fn padded(key: &str) -> String {
    format!("{key:-<22}")
}
