//! The whole server in the test's own process, on paused time, against stand-in word servers.

mod batching;
mod fake_words;
mod streams;

use std::time::Duration;

use tempfile::TempDir;
use tokio::task::JoinHandle;
use tonic::transport::Endpoint;
use wordle_tests::{Api, Game, TODAY};
use wordle_transport::{Replicas, Server, Shutdown};

use self::fake_words::FakeWords;
use crate::stats::Store;
use crate::{Config, run};

const ROOMY: u32 = 10_000;
const IDLE_TIMEOUT: Duration = Duration::from_secs(40);

struct Running {
    folder: TempDir,
    api: Api,
    shutdown: Shutdown,
    task: JoinHandle<()>,
}

impl Running {
    async fn start(words: &[&FakeWords], max_games: u32) -> Self {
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
            players_runtime: tokio::runtime::Handle::current(),
            max_games,
            idle_timeout: IDLE_TIMEOUT,
            metrics_port: None,
        };
        let (address, listener) = listen(&folder).await;
        let shutdown = Shutdown::default();
        let task = tokio::spawn(run(config, listener, shutdown.clone()));
        let api = Api(Endpoint::from_shared(address).unwrap().connect_lazy());
        Self { folder, api, shutdown, task }
    }

    async fn game(&self) -> Game {
        self.api.play("").await.0
    }
}

async fn listen(folder: &TempDir) -> (String, Server) {
    let address = format!("unix:{}", folder.path().join("socket").display());
    let flags = address.parse::<wordle_transport::Address>().unwrap().into();
    (address, Server::bind(&flags, 20_000).await.unwrap())
}
