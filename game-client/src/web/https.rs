//! Where the gateway's certificate comes from, and plain HTTP sent on to HTTPS.

use std::net::SocketAddr;
use std::path::Path;

use axum::http::header::CACHE_CONTROL;
use axum::http::uri::Authority;
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{IntoResponse, Redirect, Response};
use wordle_platform::{Failure, StateDirFlag};
use wordle_transport::{Address, Server, SidePort};

use super::guard::header;
use crate::settings::WebFlags;

/// Takes the gateway's address. With a domain, it also takes the one that plain HTTP comes to.
pub async fn bind(
    flags: &WebFlags,
    state_dir: &StateDirFlag,
) -> Result<(Server, Option<SidePort>), Failure> {
    match &flags.domain {
        Some(domain) => bind_domain(domain, flags, &state_dir.path()?).await,
        None => Ok((Server::bind(&flags.server, 0).await?, None)),
    }
}

#[cfg(feature = "acme")]
async fn bind_domain(
    domain: &str,
    flags: &WebFlags,
    state_dir: &Path,
) -> Result<(Server, Option<SidePort>), Failure> {
    let acme = super::acme::Acme::open(state_dir, domain, &flags.acme_directory)?;
    let server = Server::bind_with(&flags.server, Some(acme.certificate()), 0).await?;
    let plain = match &flags.http_listen {
        Some(address) => Some(SidePort::bind(address, "--http-listen").await?),
        None => port_80_beside(&server.address()).await,
    };
    tokio::spawn(acme.keep_renewed(server.address()));
    Ok((server, plain))
}

#[cfg(not(feature = "acme"))]
#[expect(clippy::unused_async, reason = "it stands in for one that is")]
async fn bind_domain(
    _: &str,
    _: &WebFlags,
    _: &Path,
) -> Result<(Server, Option<SidePort>), Failure> {
    let remedy = "Use scripts/host.sh, or `cargo build --release`.";
    Err(Failure::new("this build cannot get a certificate", remedy))
}

/// The game works without it, so it does not stop the start.
async fn port_80_beside(address: &str) -> Option<SidePort> {
    let ip = address.parse::<SocketAddr>().ok()?.ip();
    let address: Address = SocketAddr::new(ip, 80).to_string().parse().ok()?;
    SidePort::bind(&address, "--http-listen")
        .await
        .inspect_err(|failure| tracing::warn!("plain HTTP is not sent on to HTTPS: {failure}"))
        .ok()
}

/// The same page at `site`, which ends in a slash, or else at the host and port that were asked for.
pub fn redirect(site: Option<&str>, uri: &Uri, headers: &HeaderMap) -> Response {
    let asked = header(headers, "host").and_then(|host| host.parse::<Authority>().ok());
    let Some(site) = site.map(str::to_owned).or(asked.map(|it| format!("https://{it}/"))) else {
        return StatusCode::BAD_REQUEST.into_response();
    };
    let page = uri.path_and_query().map_or("", |it| it.as_str()).trim_start_matches('/');
    // A browser that remembered it could not follow a group that goes back to plain HTTP.
    ([(CACHE_CONTROL, "no-store")], Redirect::permanent(&format!("{site}{page}"))).into_response()
}
