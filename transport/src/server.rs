use std::future::pending;
use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use tokio::runtime::Handle;
use tokio::sync::mpsc;
use tokio::task::JoinSet;
use tokio::time::timeout;
use tonic::server::NamedService;
use tonic::service::Routes;
use tonic::transport::{Identity, ServerTlsConfig};
use tonic_health::ServingStatus;
use tonic_health::server::HealthReporter;
use wordle_platform::Failure;

use crate::address::Scheme;
use crate::channel::read_pem;
use crate::diagnosis::root_cause;
use crate::listener::{Listener, adopt_tcp, adopt_unix};
use crate::routes::{HttpService, with_standard_services};
use crate::workers::{self, connections, deal};
use crate::{Address, ServerFlags, Shutdown};

const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(10);
const DRAIN_TIMEOUT: Duration = Duration::from_secs(2);
/// Pings find the peers that vanished without closing their connection.
const PING_INTERVAL: Duration = Duration::from_secs(30);
const PING_TIMEOUT: Duration = Duration::from_secs(20);
/// What one stream may send ahead of being read.
const STREAM_WINDOW_BYTES: u32 = 64 * 1024;
/// h2 closes a connection that has more unread small frames than 1/512 of this, and a proxy may
/// carry the guesses of thousands of games on one.
const CONNECTION_WINDOW_BYTES: u32 = 16 * 1024 * 1024;
/// At h2's default of 20, a burst of cancelled calls would close a connection that others share.
const MAX_EARLY_RESETS: usize = 16 * 1024;

/// A bound gRPC server that has yet to serve.
pub struct Server {
    listener: Listener,
    tuned: tonic::transport::Server,
    reporter: HealthReporter,
    runtimes: Vec<Handle>,
}

/// Says what the standard health service answers for a service.
pub struct Health {
    reporter: HealthReporter,
    service: &'static str,
}

/// A second port, for plain HTTP.
pub struct SidePort(Listener);

impl Server {
    /// Reads the TLS files and takes the address. One connection may hold `max_streams` calls.
    pub async fn bind(flags: &ServerFlags, max_streams: u32) -> Result<Self, Failure> {
        let mut tuned = tonic::transport::Server::builder()
            .max_concurrent_streams(max_streams)
            .initial_stream_window_size(STREAM_WINDOW_BYTES)
            .initial_connection_window_size(CONNECTION_WINDOW_BYTES)
            .http2_max_pending_accept_reset_streams(Some(MAX_EARLY_RESETS))
            .http2_keepalive_interval(Some(PING_INTERVAL))
            .http2_keepalive_timeout(Some(PING_TIMEOUT));
        match (flags.tls_cert.as_deref().zip(flags.tls_key.as_deref()), flags.listen.scheme) {
            (Some(_), Some(Scheme::Http)) | (None, Some(Scheme::Https)) => {
                return Err(Failure::new(
                    format!("--listen {} and the TLS flags disagree", flags.listen),
                    "Use https:// with --tls-cert and --tls-key, and http:// without them.",
                ));
            }
            (Some((certificate, key)), _) => tuned = with_tls(tuned, certificate, key)?,
            (None, _) => {}
        }
        let listener = Listener::bind(&flags.listen, "--listen").await?;
        Ok(Self {
            listener,
            tuned,
            reporter: HealthReporter::new(),
            runtimes: workers::start(flags.threads)?,
        })
    }

    /// Whether only this machine can connect.
    pub fn is_loopback(&self) -> bool {
        self.listener.is_loopback()
    }

    /// The health of the service with this full name, which starts as not serving.
    pub async fn health(&self, service: &'static str) -> Health {
        let health = Health { reporter: self.reporter.clone(), service };
        health.set(false).await;
        health
    }

    /// Prints the address and serves `service`, health and reflection until shutdown.
    pub async fn serve<S: HttpService + NamedService>(
        self,
        service: S,
        descriptors: &[u8],
        shutdown: &Shutdown,
    ) {
        let routes = with_standard_services(service, descriptors, self.reporter);
        announce("listening on", &self.listener);
        serve_until(shutdown, &self.tuned, routes, self.listener, &self.runtimes).await;
    }
}

impl Health {
    /// Changes the answer, for those who check and those who watch.
    pub async fn set(&self, serving: bool) {
        let status = if serving { ServingStatus::Serving } else { ServingStatus::NotServing };
        self.reporter.set_service_status(self.service, status).await;
    }
}

impl SidePort {
    /// Takes the address that `flag` gave.
    pub async fn bind(address: &Address, flag: &str) -> Result<Self, Failure> {
        if address.scheme == Some(Scheme::Https) {
            return Err(Failure::new(format!("{flag} does not serve TLS"), "Give it HOST:PORT."));
        }
        Listener::bind(address, flag).await.map(Self)
    }

    /// Prints `label` with the address, and serves `routes` until shutdown.
    pub async fn serve(self, label: &str, routes: Routes, shutdown: &Shutdown) {
        announce(label, &self.0);
        let server = tonic::transport::Server::builder().accept_http1(true);
        serve_until(shutdown, &server, routes, self.0, &[Handle::current()]).await;
    }
}

fn with_tls(
    server: tonic::transport::Server,
    certificate: &Path,
    key: &Path,
) -> Result<tonic::transport::Server, Failure> {
    let identity =
        Identity::from_pem(read_pem(certificate, "--tls-cert")?, read_pem(key, "--tls-key")?);
    let tls = ServerTlsConfig::new().identity(identity).timeout(HANDSHAKE_TIMEOUT);
    server.tls_config(tls).map_err(|error| {
        let (certificate, key) = (certificate.display(), key.display());
        Failure::new(
            format!("cannot serve TLS with {certificate} and {key}: {}", root_cause(&error)),
            "Give --tls-cert a PEM certificate, and --tls-key the PEM key that belongs to it.",
        )
    })
}

fn announce(label: &str, listener: &Listener) {
    // Nobody has to be reading.
    let _ = writeln!(io::stdout(), "{label} {listener}");
}

async fn serve_until(
    shutdown: &Shutdown,
    server: &tonic::transport::Server,
    routes: impl HttpService,
    listener: Listener,
    runtimes: &[Handle],
) {
    let mut workers = Vec::new();
    let mut serving = JoinSet::new();
    for runtime in runtimes {
        let (worker, dealt) = mpsc::unbounded_channel();
        workers.push(worker);
        let (server, routes) = (server.clone(), routes.clone());
        // When its connections end, tonic drains: the signal has nothing to add.
        match listener {
            Listener::Tcp(..) => serving.spawn_on(
                server.serve_with_incoming_shutdown(
                    routes,
                    connections(dealt, adopt_tcp),
                    pending(),
                ),
                runtime,
            ),
            Listener::Unix(..) => serving.spawn_on(
                server.serve_with_incoming_shutdown(
                    routes,
                    connections(dealt, adopt_unix),
                    pending(),
                ),
                runtime,
            ),
        };
    }
    tokio::select! {
        () = deal(&listener, &workers) => {}
        () = shutdown.requested() => {}
    }
    drop((listener, workers));
    // tonic would wait for ever on an unread stream or a silent connection.
    let _ = timeout(DRAIN_TIMEOUT, serving.join_all()).await;
}
