//! `game-client ssh`: this same client, for anyone who has `ssh`.
//!
//! A socket becomes a [`connection`], which lets its visitor [`login`]. Each command that they run
//! is a [`visit`], with a terminal and a profile of its own.

mod connection;
mod host_key;
mod login;
mod profiles;
mod seats;
mod visit;
mod welcome;

use std::io::{self, Write};
use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use russh::keys::HashAlg;
use tokio::net::{TcpListener, TcpSocket, lookup_host};
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};
use tonic::Code;
use wordle_platform::{Failure, RareWarning, spare_files};
use wordle_transport::{Replicas, Shutdown};

use self::connection::Connections;
use self::profiles::Profiles;
use self::seats::Seats;

// At shutdown, each of these must be over well before the next.
/// For a command to end by itself, once its input has.
const GRACE: Duration = Duration::from_millis(1500);
/// For its last output to reach the visitor, and then for their `ssh` to hang up.
const FAREWELL: Duration = Duration::from_secs(1);
const SHUTDOWN_DEADLINE: Duration = Duration::from_secs(4);

/// Also how long a connection may stay without a command.
const LOGIN_TIME: Duration = Duration::from_secs(30);
const MAX_PROFILES: usize = 100_000;
/// Beyond the limits on sessions, so that a visitor too many can log in and be told why.
const SPARE_CONNECTIONS: usize = 100;
const BACKLOG: u32 = 1024;
const PAUSE_AFTER_ERROR: Duration = Duration::from_millis(100);

static TURNED_AWAY: RareWarning = RareWarning::new();

pub struct Config {
    pub game_servers: Replicas,
    /// For the host key and the visitors' profiles.
    pub folder: PathBuf,
    pub max_sessions: usize,
    pub max_sessions_per_address: usize,
    pub idle_timeout: Duration,
}

/// What all visitors share.
struct Gateway {
    ssh: Arc<russh::server::Config>,
    game_servers: Arc<Replicas>,
    profiles: Profiles,
    sessions: Seats,
    connections: Connections,
    idle_timeout: Duration,
    shutdown: Shutdown,
}

pub async fn bind(address: &str) -> Result<TcpListener, Failure> {
    let bind = async {
        let address: SocketAddr =
            lookup_host(address).await?.next().ok_or(io::ErrorKind::AddrNotAvailable)?;
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        socket.set_reuseaddr(true)?;
        socket.bind(address)?;
        socket.listen(BACKLOG)
    };
    bind.await.map_err(|error| {
        Failure::new(
            format!("cannot listen on {address}: {error}"),
            "Give --listen a free HOST:PORT.",
        )
    })
}

/// Serves until shutdown, and then gives every visitor their terminal back.
pub async fn run(config: Config, listener: TcpListener, shutdown: Shutdown) -> Result<(), Failure> {
    let host_key = host_key::read_or_make(&config.folder.join("host_key"))?;
    let fingerprint = host_key.fingerprint(HashAlg::Sha256);
    // A visitor in mid-game holds a socket and a saved game.
    let max_connections = (spare_files() / 2).min(2 * config.max_sessions + SPARE_CONNECTIONS);
    if max_connections < config.max_sessions {
        tracing::warn!("the limit on open files allows only {max_connections} visitors at once");
    }
    let sockets = Seats::new(max_connections, config.max_sessions_per_address + SPARE_CONNECTIONS);
    let gateway = Arc::new(Gateway {
        ssh: login::config(host_key).into(),
        // These are about a visitor, and would read in the log like a fault of the server.
        game_servers: config
            .game_servers
            .not_logging(&[Code::Unauthenticated, Code::NotFound, Code::AlreadyExists])
            .into(),
        profiles: Profiles::open(config.folder.join("visitors"), MAX_PROFILES)?,
        sessions: Seats::new(config.max_sessions, config.max_sessions_per_address),
        connections: Connections::default(),
        idle_timeout: config.idle_timeout,
        shutdown,
    });
    tracing::info!("the host key's fingerprint is {fingerprint}");
    if let Ok(address) = listener.local_addr() {
        // Nobody has to be reading.
        let _ = writeln!(io::stdout(), "listening on {address}\nhost key {fingerprint}");
    }

    let mut connections = JoinSet::new();
    while let Some(accepted) = gateway.shutdown.unless_requested(listener.accept()).await {
        while connections.try_join_next().is_some() {}
        match accepted {
            Ok((socket, peer)) => match sockets.take(peer.ip()) {
                Ok(seat) => {
                    drop(connections.spawn(connection::serve(Arc::clone(&gateway), socket, seat)));
                }
                Err(_) => TURNED_AWAY
                    .log(format_args!("too many connections; closing one from {}", peer.ip())),
            },
            Err(error) => {
                TURNED_AWAY
                    .log(format_args!("cannot accept connections, and will keep trying: {error}"));
                sleep(PAUSE_AFTER_ERROR).await;
            }
        }
    }
    drop(listener);
    let _ = timeout(SHUTDOWN_DEADLINE, async { while connections.join_next().await.is_some() {} })
        .await;
    Ok(())
}

#[cfg(test)]
mod tests {
    use tokio::io::{AsyncReadExt, AsyncWriteExt};
    use tokio::net::TcpStream;
    use tokio::time::Instant;

    use super::*;

    #[tokio::test]
    async fn a_connection_that_does_not_log_in_is_closed_after_30_seconds() {
        let folder = tempfile::tempdir().unwrap();
        let nowhere = format!("unix:{}/none", folder.path().display()).parse().unwrap();
        let config = Config {
            game_servers: Replicas::new("server", &[nowhere], None, "").unwrap(),
            folder: folder.path().into(),
            max_sessions: 1,
            max_sessions_per_address: 1,
            idle_timeout: Duration::from_hours(1),
        };
        let listener = bind("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap();
        tokio::spawn(run(config, listener, Shutdown::default()));
        for greeting in ["", "SSH-2.0-test\r\n"] {
            let (mut socket, began) = (TcpStream::connect(address).await.unwrap(), Instant::now());
            socket.write_all(greeting.as_bytes()).await.unwrap();
            socket.read_u8().await.unwrap();
            tokio::time::pause();
            // Paused time leaps to the next timer, so small steps keep it near the socket.
            let ticking = tokio::spawn(async {
                loop {
                    sleep(Duration::from_millis(50)).await;
                }
            });
            socket.read_to_end(&mut Vec::new()).await.unwrap();
            assert!((30..33).contains(&began.elapsed().as_secs()), "{:?}", began.elapsed());
            ticking.abort();
            tokio::time::resume();
        }
    }
}
