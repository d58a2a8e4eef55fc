//! Serves `DailyWordle`: the Play stream and the statistics.

mod allocator;
mod batch;
mod chores;
mod grpc;
mod installation;
mod metrics;
mod outages;
mod play;
mod players;
mod postgres;
mod settings;
mod stats;
#[cfg(test)]
mod tests;
mod word_client;

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use tokio::runtime::Handle;
use wordle_platform::{
    Failure, Holds, exit_code, hold_state_dir, read_secret, require_installation, start_logging,
};
use wordle_transport::{
    BearerToken, Replicas, Server, Shutdown, SidePort, block_on_threads, parse_server_settings,
    side_runtime,
};

use crate::grpc::{Health, Seats, Shared};
use crate::metrics::Metrics;
use crate::outages::Outages;
use crate::play::Backends;
use crate::players::{Database, InviteCode, Players};
use crate::postgres::Postgres;
use crate::settings::{Command, Settings};
use crate::stats::{Stats, Store};
use crate::word_client::WordClient;

/// Room on a connection beyond `--max-games`, so that one game too many is refused, not queued.
const SPARE_CALLS_PER_CONNECTION: u32 = 1024;
/// The longest that shutdown waits for open games to be counted.
const COUNTING_DEADLINE: Duration = Duration::from_secs(4);
/// With that, a server ends within 5 s.
const CLOSING_DEADLINE: Duration = Duration::from_millis(900);

/// What [`run`] needs, with every flag checked and every file read.
struct Config {
    word_servers: Replicas,
    word_server_token: Option<BearerToken>,
    invite: Option<InviteCode>,
    store: Store,
    players: Database,
    players_runtime: Handle,
    max_games: u32,
    idle_timeout: Duration,
    metrics_port: Option<SidePort>,
}

fn main() -> ExitCode {
    let mut settings: Settings = parse_server_settings("WORDLE_GAME", "127.0.0.1:50052");
    start_logging();
    exit_code(match settings.command.take() {
        Some(command) => block_on_threads(Some(1), do_command(command, &settings)),
        None => block_on_threads(settings.server.threads(), start(&settings)),
    })
}

async fn start(settings: &Settings) -> Result<(), Failure> {
    let shutdown = Shutdown::on_signals()?;
    tokio::spawn(allocator::keep_returning_memory());
    let max_calls = settings.max_games + SPARE_CALLS_PER_CONNECTION;
    let listener = Server::bind(&settings.server, max_calls).await?;
    let hold = || settings.state_dir.path().ok().map(|it| hold_state_dir(&it)).transpose();
    let _in_use = hold()?;
    let config = tokio::select! {
        config = configure(settings) => config?,
        () = shutdown.requested() => return Ok(()),
    };
    // A first start has only now made the folder.
    let _new_and_in_use = hold()?;
    run(config, listener, shutdown).await;
    Ok(())
}

async fn configure(settings: &Settings) -> Result<Config, Failure> {
    let ca = settings.word_server_ca.as_deref();
    let token = settings.word_server_token_file.as_deref();
    let postgres = settings.database_url.as_deref().map(Postgres::new).transpose()?;
    Ok(Config {
        word_servers: Replicas::new("word server", &settings.word_server, ca, "--word-server-ca")?,
        word_server_token: token
            .map(|path| BearerToken::read(path, "--word-server-token-file"))
            .transpose()?,
        invite: settings.invite_file.as_deref().map(read_invite).transpose()?,
        metrics_port: match &settings.metrics_listen {
            Some(address) => Some(SidePort::bind(address, "--metrics-listen").await?),
            None => None,
        },
        store: match postgres.clone() {
            Some(postgres) => Store::in_database(postgres).await?,
            None => Store::in_folder(&settings.state_dir.path()?).await?,
        },
        players: players_database(postgres, settings).await?,
        players_runtime: side_runtime()?,
        max_games: settings.max_games,
        idle_timeout: settings.idle_timeout,
    })
}

fn read_invite(path: &Path) -> Result<InviteCode, Failure> {
    // Callers must be able to present it.
    BearerToken::read(path, "--invite-file")?;
    Ok(InviteCode::new(&String::from_utf8_lossy(&read_secret(path, "--invite-file")?)))
}

async fn players_database(
    postgres: Option<Postgres>,
    settings: &Settings,
) -> Result<Database, Failure> {
    Ok(match postgres {
        Some(postgres) => Database::in_postgres(postgres).await,
        None => Database::in_folder(&settings.state_dir.path()?),
    })
}

async fn do_command(command: Command, settings: &Settings) -> Result<(), Failure> {
    let report = match command {
        Command::Chore(chore) => do_chore(chore, settings).await?,
        Command::Snapshot(snapshot) => snapshot.run().await?,
    };
    // It is done, whether or not anybody reads this.
    let _ = writeln!(io::stdout(), "{report}");
    Ok(())
}

async fn do_chore(chore: chores::Command, settings: &Settings) -> Result<String, Failure> {
    let postgres = settings.database_url.as_deref().map(Postgres::new).transpose()?;
    let _in_use = if postgres.is_none() {
        let state_dir = settings.state_dir.path()?;
        let in_use = hold_state_dir(&state_dir)?;
        require_installation(&state_dir, Holds::Games).map(|()| in_use)?
    } else {
        None
    };
    let database = players_database(postgres, settings).await?;
    let in_file = || {
        let of_wordled = settings.state_dir.path().ok().map(|folder| folder.join("invite"));
        let path = settings.invite_file.clone().or(of_wordled.filter(|path| path.exists()));
        path.as_deref().map(read_invite).transpose()
    };
    let report = chores::run(chore, &database, in_file).await;
    database.close().await;
    report
}

/// Serves until shutdown, and then counts the games that were open.
async fn run(config: Config, listener: Server, shutdown: Shutdown) {
    let metrics = Arc::new(Metrics::new());
    let words =
        WordClient::new(config.word_servers, config.word_server_token, Arc::clone(&metrics));
    let stats = Stats::new(config.store, &metrics);
    let outages = Outages::new(metrics.store_errors.clone());
    let players = Players::new(config.players, outages, &config.players_runtime);
    let backends = Arc::new(Backends { words, stats, players, metrics });
    let shared = Arc::new(Shared {
        invite: config.invite,
        backends: Arc::clone(&backends),
        seats: Seats::new(config.max_games),
        idle_timeout: config.idle_timeout,
        shutdown: shutdown.clone(),
    });
    let health = Health::new(&shared);

    let serve_metrics = async {
        if let Some(port) = config.metrics_port {
            let routes = metrics::routes(Arc::clone(&backends), health.clone());
            port.serve("metrics on", routes, &shutdown).await;
        }
    };
    let count_open_games = async {
        shutdown.requested().await;
        let counted = async {
            shared.seats.all_free().await;
            backends.stats.flush().await;
        };
        if tokio::time::timeout(COUNTING_DEADLINE, counted).await.is_err() {
            tracing::error!("some unfinished games could not be stored; they count when resumed");
        }
    };
    // In this order, so that the gRPC address is the first line on stdout.
    tokio::join!(biased; grpc::serve(&shared, &health, listener), serve_metrics, count_open_games);
    if tokio::time::timeout(CLOSING_DEADLINE, backends.players.close()).await.is_err() {
        tracing::error!("the players' database is still in use, so it keeps its -wal file");
    }
}
