use std::io::{self, ErrorKind};
use std::net::SocketAddr;
use std::os::fd::OwnedFd;
use std::os::unix::fs::FileTypeExt;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fmt, fs};

use tokio::net::{TcpListener, TcpSocket, TcpStream, UnixListener, UnixStream, lookup_host};
use wordle_platform::Failure;

use crate::address::{Address, Place};

const BACKLOG: u32 = 4096;
const PAUSE_AFTER_ERROR: Duration = Duration::from_millis(100);

pub(crate) enum Listener {
    Tcp(TcpListener, SocketAddr),
    Unix(UnixListener, SocketFile),
}

/// Removed when the server ends.
pub(crate) struct SocketFile(PathBuf);

impl Listener {
    pub(crate) async fn bind(address: &Address, flag: &str) -> Result<Self, Failure> {
        let bound = match &address.place {
            Place::Tcp { host_and_port } => bind_tcp(host_and_port).await,
            Place::Unix(path) => bind_unix(path).await,
        };
        bound.map_err(|error| match error.kind() {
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
        match self {
            Self::Tcp(_, address) => address.ip().to_canonical().is_loopback(),
            Self::Unix(..) => true,
        }
    }

    /// Waits out errors: out of file descriptors, tonic's own loop would spin in silence.
    pub(crate) async fn accept(&self) -> OwnedFd {
        let mut reported = false;
        loop {
            match self.try_accept().await {
                Ok(socket) => return socket,
                Err(error) if error.kind() == ErrorKind::ConnectionAborted => {}
                Err(error) => {
                    if !std::mem::replace(&mut reported, true) {
                        tracing::warn!("cannot accept connections, and will keep trying: {error}");
                    }
                    tokio::time::sleep(PAUSE_AFTER_ERROR).await;
                }
            }
        }
    }

    /// The socket belongs to no runtime, so that any worker can adopt it.
    async fn try_accept(&self) -> io::Result<OwnedFd> {
        Ok(match self {
            Self::Tcp(listener, _) => listener.accept().await?.0.into_std()?.into(),
            Self::Unix(listener, _) => listener.accept().await?.0.into_std()?.into(),
        })
    }
}

impl fmt::Display for Listener {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Tcp(_, address) => write!(f, "{address}"),
            Self::Unix(_, SocketFile(path)) => write!(f, "unix:{}", path.display()),
        }
    }
}

impl Drop for SocketFile {
    fn drop(&mut self) {
        // If it stays, the next start replaces it.
        let _ = fs::remove_file(&self.0);
    }
}

async fn bind_tcp(host_and_port: &str) -> io::Result<Listener> {
    let address = lookup_host(host_and_port).await?.next().ok_or(ErrorKind::AddrNotAvailable)?;
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    socket.set_reuseaddr(true)?;
    socket.bind(address)?;
    let address = socket.local_addr()?;
    Ok(Listener::Tcp(socket.listen(BACKLOG)?, address))
}

async fn bind_unix(path: &Path) -> io::Result<Listener> {
    if let Ok(existing) = fs::symlink_metadata(path) {
        if !existing.file_type().is_socket() {
            return Err(io::Error::other("a file that is not a socket is there"));
        }
        let knock = UnixStream::connect(path).await;
        if knock.is_err_and(|error| error.kind() == ErrorKind::ConnectionRefused) {
            fs::remove_file(path)?;
        }
    }
    Ok(Listener::Unix(UnixListener::bind(path)?, SocketFile(path.to_owned())))
}

pub(crate) fn adopt_tcp(socket: OwnedFd) -> io::Result<TcpStream> {
    let connection = TcpStream::from_std(socket.into())?;
    // tonic ignores its own setting for connections that it did not accept.
    connection.set_nodelay(true)?;
    Ok(connection)
}

pub(crate) fn adopt_unix(socket: OwnedFd) -> io::Result<UnixStream> {
    UnixStream::from_std(socket.into())
}
