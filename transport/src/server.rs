//! A gRPC server with TLS, health and reflection, from binding to shutdown.

use std::convert::{Infallible, identity};
use std::future::pending;
use std::io::{self, Write};
use std::sync::Arc;
use std::time::Duration;

use futures_util::{Stream, StreamExt, stream};
use tokio::time::sleep;
use tokio_rustls::TlsAcceptor;
use tonic::Status;
use tonic::body::Body;
use tonic::codegen::http::{Request, Response};
use tonic::server::NamedService;
use tonic::service::Routes;
use tower::{Service, ServiceExt};
use wordle_platform::Failure;

use crate::address::Scheme;
use crate::connection::Connection;
use crate::health::Health;
use crate::listener::Listener;
use crate::routes::{Contract, with_standard_services};
use crate::tls::{ACME_PROTOCOL, ServerCertificate};
use crate::{Address, ServerFlags, Shutdown};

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
    certificate: Option<Arc<ServerCertificate>>,
    max_streams: u32,
}

/// A second port, for plain HTTP.
pub struct SidePort(Listener);

impl Server {
    /// Reads the TLS files and takes the address. One connection may hold `max_streams` calls.
    pub async fn bind(flags: &ServerFlags, max_streams: u32) -> Result<Self, Failure> {
        let files = flags.tls_cert.as_deref().zip(flags.tls_key.as_deref());
        let certificate =
            files.map(|(chain, key)| ServerCertificate::from_files(chain, key)).transpose()?;
        Self::bind_with(flags, certificate, max_streams).await
    }

    /// As [`Self::bind`], with a certificate that the caller keeps up to date.
    pub async fn bind_with(
        flags: &ServerFlags,
        certificate: Option<Arc<ServerCertificate>>,
        max_streams: u32,
    ) -> Result<Self, Failure> {
        if flags.listen.scheme.is_some_and(|it| (it == Scheme::Https) != certificate.is_some()) {
            return Err(Failure::new(
                format!("--listen {} and the TLS flags disagree", flags.listen),
                "Use https:// with a certificate (--tls-cert and --tls-key), and http:// without.",
            ));
        }
        let listener = Listener::bind(&flags.listen, "--listen").await?;
        Ok(Self { listener, certificate, max_streams })
    }

    /// Where it listens, with the real port.
    pub fn address(&self) -> String {
        self.listener.to_string()
    }

    /// Whether only this machine can connect.
    pub fn is_loopback(&self) -> bool {
        self.listener.is_loopback()
    }

    /// Whether it serves TLS.
    pub fn has_tls(&self) -> bool {
        self.certificate.is_some()
    }

    /// For a server that is not gRPC: prints the address, and gives its connections until shutdown.
    /// One that does not begin with a handshake is given too, so that it can be sent on to HTTPS.
    pub fn accept_http1(self, shutdown: &Shutdown) -> impl Stream<Item = Connection> {
        announce("listening on", &self.listener);
        let tls = self.certificate.map(|it| it.acceptor(&[b"http/1.1", ACME_PROTOCOL]));
        connections(self.listener, move |it| it.secured_if_asked(tls.clone()), shutdown)
    }

    /// Prints the address and serves `service`, health and reflection until shutdown. Whenever
    /// health is asked for, `probe` tells whether the service can do its work.
    pub async fn serve<S, F>(
        self,
        service: S,
        probe: impl Fn() -> F + Send + Sync + 'static,
        contract: &Contract,
        shutdown: &Shutdown,
    ) where
        S: Service<Request<Body>, Response = Response<Body>, Error = Infallible, Future: Send>,
        S: NamedService + Clone + Send + Sync + 'static,
        F: Future<Output = bool> + Send + 'static,
    {
        let server = tonic::transport::Server::builder()
            .max_concurrent_streams(self.max_streams)
            .initial_stream_window_size(STREAM_WINDOW_BYTES)
            .initial_connection_window_size(CONNECTION_WINDOW_BYTES)
            .http2_max_pending_accept_reset_streams(Some(MAX_EARLY_RESETS))
            .http2_keepalive_interval(Some(PING_INTERVAL))
            .http2_keepalive_timeout(Some(PING_TIMEOUT));
        let health = Health::new(S::NAME, probe, shutdown);
        let routes =
            with_standard_services(Routes::new(service), S::NAME, contract.descriptors, health);
        let tls = self.certificate.map(|it| it.acceptor(&[b"h2"]));
        announce("listening on", &self.listener);
        serve_until(shutdown, server, routes, contract.add_details, self.listener, tls).await;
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

    /// Prints `label` with the address, and gives its connections until shutdown.
    pub fn accept(self, label: &str, shutdown: &Shutdown) -> impl Stream<Item = Connection> {
        announce(label, &self.0);
        connections(self.0, |it| it.secured(None), shutdown)
    }

    /// Prints `label` with the address, and serves `routes` until shutdown.
    pub async fn serve(self, label: &str, routes: Routes, shutdown: &Shutdown) {
        announce(label, &self.0);
        let server = tonic::transport::Server::builder().accept_http1(true);
        serve_until(shutdown, server, routes, identity, self.0, None).await;
    }
}

fn announce(label: &str, listener: &Listener) {
    // Nobody has to be reading.
    let _ = writeln!(io::stdout(), "{label} {listener}");
}

/// At shutdown this drops the listener and ends.
fn connections<F: Future<Output = Option<Connection>>>(
    listener: Listener,
    handshake: impl Fn(Connection) -> F,
    shutdown: &Shutdown,
) -> impl Stream<Item = Connection> {
    let accepted = stream::unfold(listener, |listener| async {
        Some((shutdown.unless_requested(listener.accept()).await?, listener))
    });
    // Handshakes run side by side, so that a stalled one blocks nobody.
    accepted
        .map(move |connection| shutdown.unless_requested(handshake(connection)))
        .buffer_unordered(usize::MAX)
        .filter_map(|connection| async { connection.flatten() })
}

async fn serve_until(
    shutdown: &Shutdown,
    server: tonic::transport::Server,
    routes: Routes,
    add_details: fn(Status) -> Status,
    listener: Listener,
    tls: Option<TlsAcceptor>,
) {
    // A call that fails before its first message has its status in the headers.
    let routes =
        ServiceExt::<Request<Body>>::map_response(routes, move |response: Response<Body>| {
            let status = Status::from_header_map(response.headers());
            status.map_or(response, |status| add_details(status).into_http())
        });
    // Once they end, tonic drains those that are open.
    let connections =
        connections(listener, move |it| it.secured(tls.clone()), shutdown).map(io::Result::Ok);
    let drain_timeout = async {
        shutdown.requested().await;
        sleep(DRAIN_TIMEOUT).await;
    };
    tokio::select! {
        _ = server.serve_with_incoming_shutdown(routes, connections.boxed(), pending()) => {}
        // tonic would wait for ever on an unread stream.
        () = drain_timeout => {}
    }
}
