//! Serves `DailyWordle`: the rules, the Play stream and the statistics.

mod allocator;
mod grpc;
mod metrics;
mod play;
mod settings;
mod stats;
mod word_client;

use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use tonic::server::NamedService;
use wordle_platform::{Failure, exit_code, start_logging};
use wordle_proto::DESCRIPTORS;
use wordle_proto::v1::daily_wordle_server::DailyWordleServer;
use wordle_transport::{MAX_MESSAGE_BYTES, Server, Shutdown, SidePort, block_on_threads};

use crate::grpc::GameService;
use crate::grpc::stream::Streams;
use crate::metrics::Metrics;
use crate::play::Backends;
use crate::settings::Settings;
use crate::stats::{Stats, Store};
use crate::word_client::WordClient;

/// Room on a connection beyond `--max-games`, so that one game too many is refused, not queued.
const SPARE_CALLS_PER_CONNECTION: u32 = 1024;
/// The longest that shutdown waits for open games to be counted.
const COUNTING_DEADLINE: Duration = Duration::from_secs(4);

fn main() -> ExitCode {
    let settings = Settings::from_command_line();
    start_logging();
    exit_code(block_on_threads(settings.server.threads(), run(&settings)))
}

async fn run(settings: &Settings) -> Result<(), Failure> {
    let shutdown = Shutdown::on_signals()?;
    tokio::spawn(allocator::keep_returning_memory());
    let metrics = Arc::new(Metrics::new());
    let words = WordClient::new(settings, Arc::clone(&metrics))?;
    let server =
        Server::bind(&settings.server, settings.max_games + SPARE_CALLS_PER_CONNECTION).await?;
    let metrics_port = match &settings.metrics_listen {
        Some(address) => Some(SidePort::bind(address, "--metrics-listen").await?),
        None => None,
    };
    let store = tokio::select! {
        store = Store::open(settings) => store?,
        () = shutdown.requested() => return Ok(()),
    };

    let (stats, recorder) = Stats::start(store, Arc::clone(&metrics));
    let backends = Arc::new(Backends { words, stats, metrics: Arc::clone(&metrics) });
    let streams = Streams::new(Arc::clone(&backends), settings, shutdown.clone());
    let service =
        DailyWordleServer::new(GameService::new(Arc::clone(&backends), Arc::clone(&streams)))
            .max_decoding_message_size(MAX_MESSAGE_BYTES);
    let health = server.health(DailyWordleServer::<GameService>::NAME).await;

    let serve_metrics = async {
        if let Some(port) = metrics_port {
            port.serve("metrics on", metrics.routes(), &shutdown).await;
        }
    };
    let watch_then_count_open_games = async {
        grpc::health::follow(&health, &backends, &streams, &shutdown).await;
        let counted = async {
            streams.all_ended().await;
            recorder.finish().await;
        };
        if tokio::time::timeout(COUNTING_DEADLINE, counted).await.is_err() {
            tracing::error!("some unfinished games could not be stored; they count when resumed");
        }
    };
    // In this order, so that the gRPC address is the first line on stdout.
    let serve_games = server.serve(service, DESCRIPTORS, &shutdown);
    tokio::join!(biased; serve_games, serve_metrics, watch_then_count_open_games);
    Ok(())
}
