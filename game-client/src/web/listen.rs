//! The gateway's socket and routes, from the first request to shutdown.

use std::sync::Arc;
use std::time::Duration;

use axum::routing::get;
use axum::{Extension, Router, middleware};
use futures_util::StreamExt;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};
use tower::Layer;
use tower_http::compression::{CompressionLayer, CompressionLevel};
use wordle_platform::Failure;
use wordle_transport::{Connection, Shutdown};

use super::gateway::Gateway;
use super::pages::{
    devices, game, history, import, join, leaderboard, players, review, settings, winners,
};
use super::{assets, guard, problem, session};
use crate::limits::Seats;
use crate::player::Server;
use crate::settings::WebFlags;

const MAX_HEADER_BYTES: usize = 16 * 1024;
const MAX_CONNECTIONS: usize = 10_000;
const MAX_CONNECTIONS_PER_ADDRESS: usize = 300;
/// For a request's headers, and so also how long a connection may be idle.
const HEADER_TIMEOUT: Duration = Duration::from_secs(10);
/// It ends one whose responses are not read, as well.
const CONNECTION_LIFE: Duration = Duration::from_mins(5);
/// For the requests under way, at the end of that or at shutdown.
const DRAIN_TIMEOUT: Duration = Duration::from_secs(4);

pub async fn run(server: Arc<Server>, flags: WebFlags, shutdown: Shutdown) -> Result<(), Failure> {
    let listener = wordle_transport::Server::bind(&flags.server, 0).await?;
    let routes = routes(Gateway::new(server, flags.behind_proxy, listener.has_tls()).into());
    // A proxy brings everyone from one address.
    let per_address =
        if flags.behind_proxy { MAX_CONNECTIONS } else { MAX_CONNECTIONS_PER_ADDRESS };
    let (seats, mut tasks) = (Seats::new(MAX_CONNECTIONS, per_address), JoinSet::new());
    let mut connections = listener.accept_http1(&shutdown).boxed();
    while let Some(connection) = connections.next().await {
        while tasks.try_join_next().is_some() {}
        if let Ok(seat) = seats.take(connection.peer()) {
            let serving = serve(connection, routes.clone(), shutdown.clone());
            tasks.spawn(async move { (serving.await, seat).0 });
        }
    }
    tasks.join_all().await;
    Ok(())
}

fn routes(gateway: Arc<Gateway>) -> Router {
    Router::new()
        .route("/", get(game::show).post(game::guess))
        .route("/review", get(review::show))
        .route("/leaderboard", get(leaderboard::show))
        .route("/winners", get(winners::show))
        .route("/history", get(history::show))
        .route("/settings", get(settings::show).post(settings::change))
        .route("/join", get(join::show).post(join::join))
        .route("/import", get(import::show).post(import::change))
        .route("/players", get(players::show).post(players::choose))
        .route("/devices", get(devices::show).post(devices::change))
        .route("/results.csv", get(devices::results))
        .route("/link/{code}", get(join::show_link))
        .fallback(async || problem::Problem::NotFound)
        .layer(middleware::from_fn_with_state(Arc::clone(&gateway), session::with_session))
        .route("/healthz", get(assets::health))
        .route("/assets/{name}", get(assets::file))
        .layer(middleware::from_fn_with_state(Arc::clone(&gateway), guard::guard))
        .layer(CompressionLayer::new().quality(CompressionLevel::Fastest))
        .with_state(gateway)
}

async fn serve(connection: Connection, routes: Router, shutdown: Shutdown) {
    let service = TowerToHyperService::new(Extension(connection.peer()).layer(routes));
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new())
        .header_read_timeout(HEADER_TIMEOUT)
        .max_buf_size(MAX_HEADER_BYTES);
    let mut serving = std::pin::pin!(http.serve_connection(TokioIo::new(connection), service));
    tokio::select! {
        // A browser that breaks off is no news.
        _ = &mut serving => return,
        _ = shutdown.unless_requested(sleep(CONNECTION_LIFE)) => serving.as_mut().graceful_shutdown(),
    }
    let _ = timeout(DRAIN_TIMEOUT, serving).await;
}

#[cfg(test)]
mod tests {
    use tokio::io::{AsyncReadExt, AsyncWriteExt};
    use tokio::net::UnixStream;
    use tokio::time::Instant;
    use wordle_transport::Address;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_request_whose_headers_never_end_is_dropped_after_ten_seconds() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("socket");
        let address: Address = format!("unix:{}", path.display()).parse().unwrap();
        let listener = wordle_transport::Server::bind(&address.into(), 0).await.unwrap();
        let shutdown = Shutdown::default();
        let mut slow = UnixStream::connect(path).await.unwrap();
        slow.write_all(b"GET / HTTP/1.1\r\nHost: never-ends").await.unwrap();
        let connection = listener.accept_http1(&shutdown).boxed().next().await.unwrap();

        let began = Instant::now();
        serve(connection, Router::new(), shutdown).await;
        slow.read_to_end(&mut Vec::new()).await.unwrap();
        assert_eq!(began.elapsed().as_secs(), 10);
    }
}
