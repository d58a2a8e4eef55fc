//! The way to one server.

use std::path::Path;
use std::time::Duration;

use hyper_util::rt::TokioIo;
use tonic::transport::{Channel, Endpoint};
use wordle_platform::Failure;

use crate::address::{Address, Place};
use crate::diagnosis::root_cause;
use crate::tls;

/// Divided among a name's addresses, so that a second one is tried within a call's 2 s.
const CONNECT_TIMEOUT: Duration = Duration::from_millis(1800);
/// gRPC's own servers and relays cut off a caller that pings more often than every five minutes.
const PING_INTERVAL: Duration = Duration::from_mins(6);
/// See the server's window: the same limit holds for responses.
const CONNECTION_WINDOW_BYTES: u32 = 16 * 1024 * 1024;

pub(crate) fn endpoint(
    address: &Address,
    ca: Option<&Path>,
    ca_flag: &str,
) -> Result<Endpoint, Failure> {
    let over_tls = address.uses_tls(ca.is_some());
    let authority = match &address.place {
        Place::Tcp { host_and_port } => host_and_port,
        Place::Unix(_) => "localhost",
    };
    let scheme = if over_tls { "https" } else { "http" };
    let endpoint = Endpoint::from_shared(format!("{scheme}://{authority}"))
        .expect("an address holds a valid authority")
        .connect_timeout(CONNECT_TIMEOUT)
        .http2_keep_alive_interval(PING_INTERVAL)
        .initial_connection_window_size(CONNECTION_WINDOW_BYTES);
    if !over_tls {
        return Ok(endpoint);
    }
    let host = endpoint.uri().host().unwrap_or_default().trim_matches(['[', ']']);
    let tls = tls::trusting(ca, ca_flag)?.domain_name(host).timeout(CONNECT_TIMEOUT);
    endpoint.tls_config(tls).map_err(|error| {
        Failure::new(
            format!("cannot set up TLS: {}", root_cause(&error)),
            format!("Give {ca_flag} the server's CA certificate, in PEM format."),
        )
    })
}

/// It connects at its first call, and again at the call after a failure.
pub(crate) fn connect_lazily(endpoint: &Endpoint, place: &Place) -> Channel {
    if matches!(place, Place::Tcp { .. }) {
        return endpoint.connect_lazy();
    }
    // tonic's own connector for Unix sockets cannot speak TLS.
    let place = place.clone();
    endpoint.connect_with_connector_lazy(tower::service_fn(move |_| {
        let place = place.clone();
        async move { place.connect().await.map(TokioIo::new) }
    }))
}
