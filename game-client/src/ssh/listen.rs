//! The gateway's socket, from the first visitor to shutdown.

use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;

use russh::keys::HashAlg;
use tokio::task::JoinSet;
use tokio::time::timeout;
use wordle_platform::{Failure, RareWarning, spare_files};
use wordle_transport::{Listener, Shutdown};

use super::connection::{self, Connections};
use super::gateway::{Gateway, SHUTDOWN_DEADLINE};
use super::profiles::Profiles;
use super::{host_key, login};
use crate::limits::Seats;
use crate::player::Server;
use crate::settings::SshFlags;

const MAX_PROFILES: usize = 100_000;
/// Beyond the limits on sessions, so that a visitor too many can log in and be told why.
const SPARE_CONNECTIONS: usize = 100;

static TURNED_AWAY: RareWarning = RareWarning::new();

/// Serves until shutdown, and then gives every visitor their terminal back. `folder` is for the
/// host key and the visitors' profiles.
pub async fn run(
    server: Arc<Server>,
    folder: &Path,
    flags: SshFlags,
    listener: Listener,
    shutdown: Shutdown,
) -> Result<(), Failure> {
    let host_key = host_key::read_or_make(&folder.join("host_key"))?;
    let fingerprint = host_key.fingerprint(HashAlg::Sha256);
    let [in_all, per_address] =
        [flags.max_sessions, flags.max_sessions_per_address].map(|n| n as usize);
    // A visitor in mid-game holds a socket and a saved game.
    let max_connections = (spare_files() / 2).min(2 * in_all + SPARE_CONNECTIONS);
    if max_connections < in_all {
        tracing::warn!("the limit on open files allows only {max_connections} visitors at once");
    }
    let sockets = Seats::new(max_connections, per_address + SPARE_CONNECTIONS);
    let gateway = Arc::new(Gateway {
        ssh: login::config(host_key).into(),
        server,
        profiles: Profiles::open(folder.join("visitors"), MAX_PROFILES)?,
        sessions: Seats::new(in_all, per_address),
        idle_timeout: flags.idle_timeout,
        shutdown,
    });
    tracing::info!("the host key's fingerprint is {fingerprint}");
    // Nobody has to be reading.
    let _ = writeln!(io::stdout(), "listening on {listener}\nhost key {fingerprint}");

    let (mut tasks, connections) = (JoinSet::new(), Arc::<Connections>::default());
    while let Some(socket) = gateway.shutdown.unless_requested(listener.accept()).await {
        while tasks.try_join_next().is_some() {}
        let (peer, gateway) = (socket.peer(), Arc::clone(&gateway));
        match sockets.take(peer) {
            Ok(seat) => drop(tasks.spawn(connection::serve(
                gateway,
                Arc::clone(&connections),
                socket,
                seat,
            ))),
            Err(_) => {
                TURNED_AWAY.log(format_args!("too many connections; closing one from {peer}"));
            }
        }
    }
    drop(listener);
    let _ = timeout(SHUTDOWN_DEADLINE, async { while tasks.join_next().await.is_some() {} }).await;
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::time::Duration;
    use tokio::io::{AsyncReadExt, AsyncWriteExt};
    use tokio::net::TcpStream;
    use tokio::time::{Instant, sleep};

    use super::*;

    #[tokio::test]
    async fn a_connection_that_does_not_log_in_is_closed_after_two_minutes() {
        let folder = tempfile::tempdir().unwrap();
        let nowhere = format!("unix:{}/none", folder.path().display()).parse().unwrap();
        let server = Server::of_gateway(crate::player::Destination {
            server: vec![nowhere],
            ..Default::default()
        })
        .unwrap();
        let flags = SshFlags {
            listen: "127.0.0.1:0".parse().unwrap(),
            max_sessions: 1,
            max_sessions_per_address: 1,
            idle_timeout: Duration::from_hours(1),
        };
        let listener = Listener::bind(&flags.listen, "--listen").await.unwrap();
        let address = &listener.to_string();
        tokio::spawn(async move {
            run(server, folder.path(), flags, listener, Shutdown::default()).await
        });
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
            assert!((120..123).contains(&began.elapsed().as_secs()), "{:?}", began.elapsed());
            ticking.abort();
            tokio::time::resume();
        }
    }
}
