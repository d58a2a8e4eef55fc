//! Serves `DailyWordle`: the Play stream and the statistics.

mod allocator;
mod batch;
mod grpc;
mod installation;
mod metrics;
mod play;
mod postgres;
mod settings;
mod stats;
#[cfg(test)]
mod tests;
mod word_client;

use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use wordle_platform::{Failure, exit_code, start_logging};
use wordle_transport::{BearerToken, Replicas, Server, Shutdown, SidePort, block_on_threads};

use crate::grpc::{GameService, Limits};
use crate::metrics::Metrics;
use crate::play::Backends;
use crate::postgres::Postgres;
use crate::settings::Settings;
use crate::stats::{Stats, Store};
use crate::word_client::WordClient;

/// Room on a connection beyond `--max-games`, so that one game too many is refused, not queued.
const SPARE_CALLS_PER_CONNECTION: u32 = 1024;
/// The longest that shutdown waits for open games to be counted.
const COUNTING_DEADLINE: Duration = Duration::from_secs(4);

/// What [`run`] needs, with every flag checked and every file read.
struct Config {
    word_servers: Replicas,
    word_server_token: Option<BearerToken>,
    store: Store,
    limits: Limits,
    metrics_port: Option<SidePort>,
}

fn main() -> ExitCode {
    let settings = Settings::from_command_line();
    start_logging();
    exit_code(block_on_threads(settings.server.threads(), start(&settings)))
}

async fn start(settings: &Settings) -> Result<(), Failure> {
    let shutdown = Shutdown::on_signals()?;
    tokio::spawn(allocator::keep_returning_memory());
    let max_calls = settings.max_games + SPARE_CALLS_PER_CONNECTION;
    let listener = Server::bind(&settings.server, max_calls).await?;
    let config = tokio::select! {
        config = configure(settings) => config?,
        () = shutdown.requested() => return Ok(()),
    };
    run(config, listener, shutdown).await;
    Ok(())
}

async fn configure(settings: &Settings) -> Result<Config, Failure> {
    let ca = settings.word_server_ca.as_deref();
    let token_file = settings.word_server_token_file.as_deref();
    Ok(Config {
        word_servers: Replicas::new("word server", &settings.word_server, ca, "--word-server-ca")?,
        word_server_token: token_file
            .map(|path| BearerToken::read(path, "--word-server-token-file"))
            .transpose()?,
        metrics_port: match &settings.metrics_listen {
            Some(address) => Some(SidePort::bind(address, "--metrics-listen").await?),
            None => None,
        },
        store: match &settings.database_url {
            Some(url) => Store::in_database(Postgres::new(url)?).await?,
            None => Store::in_folder(&settings.state_dir.path()?).await?,
        },
        limits: Limits { max_games: settings.max_games, idle_timeout: settings.idle_timeout },
    })
}

/// Serves until shutdown, and then counts the games that were open.
async fn run(config: Config, listener: Server, shutdown: Shutdown) {
    let metrics = Arc::new(Metrics::new());
    let words =
        WordClient::new(config.word_servers, config.word_server_token, Arc::clone(&metrics));
    let (stats, recorder) = Stats::start(config.store, Arc::clone(&metrics));
    let backends = Backends { words, stats, metrics: Arc::clone(&metrics) };
    let service = GameService::new(backends, config.limits, shutdown.clone());

    let serve_metrics = async {
        if let Some(port) = config.metrics_port {
            port.serve("metrics on", metrics.routes(), &shutdown).await;
        }
    };
    let count_open_games = async {
        shutdown.requested().await;
        let counted = async {
            service.all_streams_ended().await;
            recorder.finish().await;
        };
        if tokio::time::timeout(COUNTING_DEADLINE, counted).await.is_err() {
            tracing::error!("some unfinished games could not be stored; they count when resumed");
        }
    };
    // In this order, so that the gRPC address is the first line on stdout.
    tokio::join!(biased; service.serve(listener), serve_metrics, count_open_games);
}
