//! The whole server in the test's own process, on paused time, against stand-in word servers.

mod batching;
mod fake_words;
mod streams;

use std::time::Duration;

use tempfile::TempDir;
use tokio::sync::mpsc;
use tokio::task::JoinHandle;
use tokio_stream::wrappers::UnboundedReceiverStream;
use tonic::transport::{Channel, Endpoint};
use tonic::{Status, Streaming};
use wordle_proto::v1::daily_wordle_client::DailyWordleClient;
use wordle_proto::v1::play_request::Action;
use wordle_proto::v1::{GetStatsRequest, PlayRequest, PlayResponse, Start};
use wordle_transport::{Replicas, Server, Shutdown};

use self::fake_words::FakeWords;
use crate::grpc::Limits;
use crate::stats::Store;
use crate::{Config, run};

const TODAY: &str = "2026-03-28";
const ROOMY: Limits = Limits { max_games: 10_000, idle_timeout: Duration::from_mins(1) };

struct Running {
    folder: TempDir,
    client: DailyWordleClient<Channel>,
    shutdown: Shutdown,
    task: JoinHandle<()>,
}

struct Game {
    requests: mpsc::UnboundedSender<PlayRequest>,
    responses: Streaming<PlayResponse>,
}

impl Running {
    async fn start(words: &[&FakeWords], limits: Limits) -> Self {
        // Paused time jumps to the next timer even while bytes are on their way. Small steps let
        // the sockets keep up.
        tokio::spawn(async {
            loop {
                tokio::time::sleep(Duration::from_millis(1)).await;
            }
        });
        let folder = TempDir::new().unwrap();
        let addresses: Vec<_> = words.iter().map(|words| words.address.clone()).collect();
        let config = Config {
            word_servers: Replicas::new("word server", &addresses, None, "").unwrap(),
            word_server_token: None,
            store: Store::in_folder(folder.path()).await.unwrap(),
            invite: None,
            players: crate::players::Database::in_folder(folder.path()),
            limits,
            metrics_port: None,
        };
        let (address, listener) = listen(&folder).await;
        let shutdown = Shutdown::default();
        let task = tokio::spawn(run(config, listener, shutdown.clone()));
        let client = DailyWordleClient::new(Endpoint::from_shared(address).unwrap().connect_lazy());
        Self { folder, client, shutdown, task }
    }

    async fn open(&self, first: Action) -> Result<(Game, PlayResponse), Status> {
        let (requests, outgoing) = mpsc::unbounded_channel();
        let responses = self.client.clone().play(UnboundedReceiverStream::new(outgoing)).await?;
        let mut game = Game { requests, responses: responses.into_inner() };
        game.send(first).await.map(|response| (game, response))
    }

    async fn game(&self) -> Game {
        self.open(Action::Start(Start::default())).await.unwrap().0
    }

    async fn players(&self) -> u32 {
        let request = GetStatsRequest { date: TODAY.into(), ..GetStatsRequest::default() };
        self.client.clone().get_stats(request).await.unwrap().get_ref().players
    }
}

impl Game {
    async fn guess(&mut self, word: &str) -> Result<PlayResponse, Status> {
        self.send(Action::Guess(word.into())).await
    }

    async fn send(&mut self, action: Action) -> Result<PlayResponse, Status> {
        let _ = self.requests.send(PlayRequest { action: Some(action) });
        self.responses.message().await.map(Option::unwrap)
    }
}

async fn listen(folder: &TempDir) -> (String, Server) {
    let address = format!("unix:{}", folder.path().join("socket").display());
    let flags = address.parse::<wordle_transport::Address>().unwrap().into();
    (address, Server::bind(&flags, 20_000).await.unwrap())
}
