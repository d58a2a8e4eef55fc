//! The gateway's socket and routes, from the first request to shutdown.

use std::sync::Arc;
use std::time::Duration;

use axum::handler::Handler;
use axum::http::{Extensions, HeaderMap, Uri};
use axum::routing::{get, post};
use axum::{Extension, Router, middleware};
use futures_util::StreamExt;
use futures_util::stream::SelectAll;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};
use tower::{Layer, ServiceExt};
use tower_http::compression::{CompressionLayer, CompressionLevel, DefaultPredicate, Predicate};
use wordle_platform::{Failure, StateDirFlag};
use wordle_transport::{Connection, Shutdown};

use super::gateway::Gateway;
use super::layout::Uncompressed;
use super::pages::{
    challenges, chores, devices, game, guess, history, host, import, join, leaderboard, players,
    reactions, reminder, review, settings, winners,
};
use super::{assets, guard, https, problem, proxy, session, turns};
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

pub async fn run(
    server: Arc<Server>,
    flags: WebFlags,
    state_dir: &StateDirFlag,
    shutdown: Shutdown,
) -> Result<(), Failure> {
    let (listener, side_port) = https::bind(&flags, state_dir).await?;
    let gateway = Arc::new(Gateway::new(server, flags.behind_proxy, listener.has_tls()));
    let (pages, redirects) =
        (routes(Arc::clone(&gateway)), redirects(&gateway, flags.domain.as_deref()));
    // A proxy brings everyone from one address.
    let per_address =
        if flags.behind_proxy { MAX_CONNECTIONS } else { MAX_CONNECTIONS_PER_ADDRESS };
    let (seats, mut tasks) = (Seats::new(MAX_CONNECTIONS, per_address), JoinSet::new());
    let mut connections = SelectAll::new();
    connections.push(listener.accept_http1(&shutdown).boxed());
    connections.extend(side_port.map(|it| it.accept("redirecting on", &shutdown).boxed()));
    while let Some(connection) = connections.next().await {
        while tasks.try_join_next().is_some() {}
        if let Ok(seat) = seats.take(connection.peer()) {
            let (routes, sub_path) = if gateway.has_tls && !connection.is_secure() {
                (&redirects, "/".into())
            } else {
                (&pages, proxy::sub_path(&gateway).into())
            };
            let serving = serve(connection, routes.clone(), sub_path, shutdown.clone());
            tasks.spawn(async move { (serving.await, seat).0 });
        }
    }
    tasks.join_all().await;
    Ok(())
}

/// Plain HTTP, where there is HTTPS. A health check needs no certificate this way.
fn redirects(gateway: &Arc<Gateway>, domain: Option<&str>) -> Router {
    let public_url = gateway.server.public_url.clone().filter(|it| it.starts_with("https:"));
    let site = public_url.or(domain.map(|name| format!("https://{name}/")));
    Router::new()
        .route("/healthz", get(assets::health))
        .fallback(async move |uri: Uri, headers: HeaderMap| {
            https::redirect(site.as_deref(), &uri, &headers)
        })
        .with_state(Arc::clone(gateway))
}

fn routes(gateway: Arc<Gateway>) -> Router {
    // A browser keeps a file, but a page is compressed for every request.
    let smallest = CompressionLayer::new().quality(CompressionLevel::Best);
    let is_wanted = |_, _, _: &HeaderMap, marks: &Extensions| marks.get::<Uncompressed>().is_none();
    let quickest = CompressionLayer::new()
        .quality(CompressionLevel::Fastest)
        .compress_when(DefaultPredicate::new().and(is_wanted));
    let with_session = middleware::from_fn_with_state(Arc::clone(&gateway), session::with_session);
    let catch_sub_path =
        middleware::from_fn_with_state(Arc::clone(&gateway), proxy::catch_sub_path);
    let not_found = async || problem::Problem::NotFound;
    let in_turn = middleware::from_fn(turns::in_turn);
    Router::new()
        .route("/", get(game::show).layer(in_turn.clone()).post(guess::guess))
        .route("/review", get(review::show))
        .route("/leaderboard", get(leaderboard::show).layer(in_turn))
        .route("/react", post(reactions::react))
        .route("/winners", get(winners::show))
        .route("/history", get(history::show))
        .route("/settings", get(settings::show).post(settings::change))
        .route("/join", get(join::show).post(join::join))
        .route("/host", get(host::show).post(chores::send))
        .route("/challenge", get(challenges::show).post(challenges::change))
        .route("/import", get(import::show).post(import::change))
        .route("/players", get(players::show).post(players::choose))
        .route("/devices", get(devices::show).post(devices::change))
        .route("/reminder.ics", get(reminder::file))
        .route("/results.csv", get(devices::results))
        .route("/link/{code}", get(join::show_link))
        .route_layer(with_session.clone())
        .fallback(not_found.layer((catch_sub_path, with_session)))
        .route("/slash", post(proxy::move_cookies))
        .layer(middleware::from_fn_with_state(Arc::clone(&gateway), guard::refuse_exposed))
        .route("/robots.txt", get("User-agent: *\nDisallow: /\n"))
        .route("/healthz", get(assets::health))
        .route("/assets/manifest.json", get(assets::manifest))
        .route("/assets/{name}", get(assets::file).layer(smallest))
        // Outermost first. Each call of `layer` is one more box that every request clones.
        .layer((quickest, middleware::from_fn_with_state(Arc::clone(&gateway), guard::guard)))
        .with_state(gateway)
}

async fn serve(connection: Connection, routes: Router, sub_path: Arc<str>, shutdown: Shutdown) {
    // A router's own layers run after it has chosen the route, too late to change the path.
    let routes = routes.map_request(move |it| proxy::at_top(it, &sub_path));
    let service = TowerToHyperService::new(Layer::layer(&Extension(connection.peer()), routes));
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new())
        .header_read_timeout(HEADER_TIMEOUT)
        .max_buf_size(MAX_HEADER_BYTES);
    let socket = TokioIo::new(connection.writing_at_once());
    let mut serving = std::pin::pin!(http.serve_connection(socket, service));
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
        serve(connection, Router::new(), "/".into(), shutdown).await;
        slow.read_to_end(&mut Vec::new()).await.unwrap();
        assert_eq!(began.elapsed().as_secs(), 10);
    }
}
