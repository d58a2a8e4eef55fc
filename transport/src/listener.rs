//! Takes an address, and accepts no more connections than the process has files for.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::os::unix::fs::FileTypeExt;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::Duration;
use std::{fmt, fs};

use tokio::net::{TcpListener, TcpSocket, UnixListener, UnixStream, lookup_host};
use tokio::sync::Semaphore;
use wordle_platform::{Failure, RareWarning, spare_files};

use crate::address::{Address, Place};
use crate::connection::{Connection, Socket};

const BACKLOG: u32 = 4096;
const PAUSE_AFTER_ERROR: Duration = Duration::from_millis(100);

/// The limit on files is the process's, so all its listeners share this.
static FILES: LazyLock<Semaphore> = LazyLock::new(|| Semaphore::new(spare_files()));
static CANNOT_ACCEPT: RareWarning = RareWarning::new();

/// A bound socket. It displays as its address, with the real port if it was given 0.
pub struct Listener(Bound);

enum Bound {
    Tcp(TcpListener, SocketAddr),
    Unix(UnixListener, SocketFile),
}

/// Removed when the server ends.
struct SocketFile(PathBuf);

impl Listener {
    /// Takes the address that `flag` gave.
    pub async fn bind(address: &Address, flag: &str) -> Result<Self, Failure> {
        LazyLock::force(&FILES);
        let bound = match &address.place {
            Place::Tcp { host_and_port } => bind_tcp(host_and_port).await,
            Place::Unix(path) => bind_unix(path).await,
        };
        bound.map(Self).map_err(|error| match error.kind() {
            ErrorKind::AddrInUse => Failure::new(
                format!("cannot listen on {address}: the address is already in use"),
                format!("Stop the program that has it, or choose another with {flag}."),
            ),
            _ => Failure::new(
                format!("cannot listen on {address}: {error}"),
                format!("Choose another address with {flag}."),
            ),
        })
    }

    pub(crate) fn is_loopback(&self) -> bool {
        match &self.0 {
            Bound::Tcp(_, address) => address.ip().to_canonical().is_loopback(),
            Bound::Unix(..) => true,
        }
    }

    /// Waits out errors: out of file descriptors, tonic's own loop would spin in silence.
    pub async fn accept(&self) -> Connection {
        if FILES.available_permits() == 0 {
            CANNOT_ACCEPT
                .log("new connections must wait: the limit on open files is nearly reached");
        }
        let file = FILES.acquire().await.expect("it is never closed");
        loop {
            match self.try_accept().await {
                Ok((socket, peer)) => return Connection::new(socket, peer, file),
                Err(error) if error.kind() == ErrorKind::ConnectionAborted => {}
                Err(error) => {
                    CANNOT_ACCEPT.log(format_args!(
                        "cannot accept connections, and will keep trying: {error}"
                    ));
                    tokio::time::sleep(PAUSE_AFTER_ERROR).await;
                }
            }
        }
    }

    async fn try_accept(&self) -> io::Result<(Box<dyn Socket>, IpAddr)> {
        match &self.0 {
            Bound::Tcp(listener, _) => {
                let (socket, peer) = listener.accept().await?;
                // tonic ignores its own setting for connections that it did not accept.
                socket.set_nodelay(true)?;
                Ok((Box::new(socket), peer.ip()))
            }
            Bound::Unix(listener, _) => {
                Ok((Box::new(listener.accept().await?.0), Ipv4Addr::LOCALHOST.into()))
            }
        }
    }
}

impl fmt::Display for Listener {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Bound::Tcp(_, address) => write!(f, "{address}"),
            Bound::Unix(_, SocketFile(path)) => write!(f, "unix:{}", path.display()),
        }
    }
}

impl Drop for SocketFile {
    fn drop(&mut self) {
        // If it stays, the next start replaces it.
        let _ = fs::remove_file(&self.0);
    }
}

async fn bind_tcp(host_and_port: &str) -> io::Result<Bound> {
    let address = lookup_host(host_and_port).await?.next().ok_or(ErrorKind::AddrNotAvailable)?;
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    socket.set_reuseaddr(true)?;
    socket.bind(address)?;
    let address = socket.local_addr()?;
    Ok(Bound::Tcp(socket.listen(BACKLOG)?, address))
}

async fn bind_unix(path: &Path) -> io::Result<Bound> {
    if let Ok(existing) = fs::symlink_metadata(path) {
        if !existing.file_type().is_socket() {
            return Err(io::Error::other("a file that is not a socket is there"));
        }
        let knock = UnixStream::connect(path).await;
        if knock.is_err_and(|error| error.kind() == ErrorKind::ConnectionRefused) {
            fs::remove_file(path)?;
        }
    }
    Ok(Bound::Unix(UnixListener::bind(path)?, SocketFile(path.to_owned())))
}
