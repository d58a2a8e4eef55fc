use std::path::Path;
use std::time::Duration;

use hyper_util::rt::TokioIo;
use thread_local::ThreadLocal;
use tonic::transport::{Certificate, Channel, ClientTlsConfig, Endpoint};
use wordle_platform::{Failure, read_at_most};

use crate::address::{Address, Place, Scheme};
use crate::cork::Corked;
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

/// The way to one server. Each thread has its own connection, so that no call changes threads.
pub(crate) struct Link {
    endpoint: Endpoint,
    place: Place,
    channels: ThreadLocal<Channel>,
}

impl Link {
    pub(crate) fn new(address: &Address, trust: Trust<'_>) -> Result<Self, Failure> {
        Ok(Self {
            endpoint: endpoint(address, trust)?,
            place: address.place.clone(),
            channels: ThreadLocal::new(),
        })
    }

    /// It connects at its first call, and again at the call after a failure.
    pub(crate) fn channel(&self) -> Channel {
        let connect_lazily = || {
            let place = self.place.clone();
            self.endpoint.connect_with_connector_lazy(tower::service_fn(move |_| {
                let place = place.clone();
                async move { place.connect().await.map(Corked::new).map(TokioIo::new) }
            }))
        };
        self.channels.get_or(connect_lazily).clone()
    }
}

fn endpoint(address: &Address, trust: Trust<'_>) -> Result<Endpoint, Failure> {
    let scheme = if trust.uses_tls(address) { "https" } else { "http" };
    let authority = match &address.place {
        Place::Tcp { host_and_port } => host_and_port,
        Place::Unix(_) => "localhost",
    };
    let endpoint = Endpoint::from_shared(format!("{scheme}://{authority}"))
        .expect("an address holds a valid authority")
        .connect_timeout(CONNECT_TIMEOUT)
        .http2_keep_alive_interval(PING_INTERVAL)
        .keep_alive_timeout(PING_TIMEOUT)
        .initial_connection_window_size(CONNECTION_WINDOW_BYTES);
    if trust.uses_tls(address) { with_tls(endpoint, trust) } else { Ok(endpoint) }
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
