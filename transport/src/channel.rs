use std::path::Path;
use std::time::Duration;

use hyper_util::rt::TokioIo;
use tokio::net::UnixStream;
use tonic::transport::{Certificate, Channel, ClientTlsConfig, Endpoint};
use wordle_platform::{Failure, read_at_most};

use crate::address::{Address, Place, Scheme};
use crate::diagnosis::root_cause;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(2);
/// Pings end a connection to a host that vanished, so that the next call makes a new one.
const PING_INTERVAL: Duration = Duration::from_secs(5);
const PING_TIMEOUT: Duration = Duration::from_secs(10);
/// See the server's window: the same limit holds for responses.
const CONNECTION_WINDOW_BYTES: u32 = 16 * 1024 * 1024;
const MAX_PEM_BYTES: u64 = 4 * 1024 * 1024;

/// Whom a caller trusts: the authority in a file, or else the system's roots.
#[derive(Clone, Copy)]
pub(crate) struct Trust<'a> {
    pub(crate) authority: Option<&'a Path>,
    pub(crate) flag: &'a str,
}

impl Trust<'_> {
    /// An address without a scheme speaks TLS if an authority was named for it.
    pub(crate) fn uses_tls(self, address: &Address) -> bool {
        address.scheme.map_or(self.authority.is_some(), |scheme| scheme == Scheme::Https)
    }
}

/// A channel that connects at its first call, and again at the call after a failure.
pub(crate) fn lazy_channel(address: &Address, trust: Trust<'_>) -> Result<Channel, Failure> {
    let scheme = if trust.uses_tls(address) { "https" } else { "http" };
    let authority = match &address.place {
        Place::Tcp { host_and_port } => host_and_port,
        Place::Unix(_) => "localhost",
    };
    let mut endpoint = Endpoint::from_shared(format!("{scheme}://{authority}"))
        .expect("an address holds a valid authority")
        .connect_timeout(CONNECT_TIMEOUT)
        .http2_keep_alive_interval(PING_INTERVAL)
        .keep_alive_timeout(PING_TIMEOUT)
        .initial_connection_window_size(CONNECTION_WINDOW_BYTES);
    if trust.uses_tls(address) {
        endpoint = with_tls(endpoint, trust)?;
    }
    Ok(match address.place.clone() {
        Place::Tcp { .. } => endpoint.connect_lazy(),
        Place::Unix(path) => endpoint.connect_with_connector_lazy(tower::service_fn(move |_| {
            let path = path.clone();
            async move { UnixStream::connect(path).await.map(TokioIo::new) }
        })),
    })
}

fn with_tls(endpoint: Endpoint, trust: Trust<'_>) -> Result<Endpoint, Failure> {
    let host = endpoint.uri().host().unwrap_or_default().trim_matches(['[', ']']);
    let tls = ClientTlsConfig::new().domain_name(host).timeout(CONNECT_TIMEOUT);
    let tls = match trust.authority {
        Some(path) => tls.ca_certificate(Certificate::from_pem(read_pem(path, trust.flag)?)),
        None => tls.with_native_roots(),
    };
    endpoint.tls_config(tls).map_err(|error| {
        Failure::new(
            format!("cannot set up TLS: {}", root_cause(&error)),
            format!("Give {} the PEM certificate of the server's authority.", trust.flag),
        )
    })
}

pub(crate) fn read_pem(path: &Path, flag: &str) -> Result<Vec<u8>, Failure> {
    let refuse = |cause| Failure::new(cause, format!("Give {flag} a readable PEM file."));
    let pem = read_at_most(path, MAX_PEM_BYTES)
        .map_err(|error| refuse(format!("cannot read {}: {error}", path.display())))?;
    if !String::from_utf8_lossy(&pem).contains("-----BEGIN ") {
        return Err(refuse(format!("{} is not in PEM format", path.display())));
    }
    Ok(pem)
}
