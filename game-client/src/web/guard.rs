//! What holds for every request: where it comes from, and the headers of its response.

use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use axum::extract::{Request, State};
use axum::http::header::CACHE_CONTROL;
use axum::http::{HeaderMap, HeaderValue, Method, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use tokio::time::timeout;
use wordle_platform::RareWarning;

use super::advice::Advice;
use super::gateway::Gateway;
use super::origin::Origin;

/// For a form to arrive, and for the game server to take it.
const POST_TIMEOUT: Duration = Duration::from_secs(20);
const HEADERS: [(&str, &str); 4] = [
    (
        "content-security-policy",
        // The hash is that of `slash.js`, which is inside the page since no file would be found.
        "default-src 'self'; script-src 'self' 'sha256-olLAmqnK4w8Pf12tojG5yertKgcDWRqQgeHNadVgm6Y='; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; object-src 'none'",
    ),
    // With `no-referrer`, a page's own form would send `Origin: null`.
    ("referrer-policy", "same-origin"),
    ("x-content-type-options", "nosniff"),
    ("cache-control", "no-store"),
];

static FOREIGN_FORM: RareWarning = RareWarning::new();
static EXPOSED: RareWarning = RareWarning::new();
static UNKNOWN_PROXY: RareWarning = RareWarning::new();

pub async fn guard(State(gateway): State<Arc<Gateway>>, request: Request, next: Next) -> Response {
    let (mut head, body) = request.into_parts();
    let origin = Origin::of(&head, &gateway);
    let is_post = head.method == Method::POST;
    head.extensions.insert(origin.clone());
    let mut response = if is_post && !origin.is_source_of(&head.headers) {
        FOREIGN_FORM.log(format_args!(
            "refused a form from {:?} to the host {:?}. If the first is where people play, give it \
             as --public-url, or let the proxy pass on the Host header.",
            header(&head.headers, "origin").unwrap_or_default(),
            origin.host
        ));
        Advice::ForeignForm.page(&head, &gateway)
    } else if is_post {
        timeout(POST_TIMEOUT, next.run(Request::from_parts(head, body)))
            .await
            .map_err(|_| StatusCode::REQUEST_TIMEOUT)
            .into_response()
    } else {
        next.run(Request::from_parts(head, body)).await
    };
    // Going back to a form's answer that was not stored would be the browser's error page.
    if is_post {
        response
            .headers_mut()
            .insert(CACHE_CONTROL, HeaderValue::from_static("private, max-age=0"));
    }
    for (name, value) in HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

/// The layer around all that has cookies.
pub async fn refuse_exposed(
    State(gateway): State<Arc<Gateway>>,
    Extension(origin): Extension<Origin>,
    request: Request,
    next: Next,
) -> Response {
    if origin.is_proxied && !gateway.is_behind_proxy {
        UNKNOWN_PROXY.log(
            "a request seems to come through a proxy. If it is yours, let it send \
             X-Forwarded-For and -Proto, and add --behind-proxy. Until then, everyone counts as \
             the proxy itself.",
        );
    }
    if !origin.is_exposed() {
        return next.run(request).await;
    }
    EXPOSED.log(format_args!(
        "refused plain HTTP from {}, which is on no private network. Use --domain or --tls-cert, \
         or a proxy that serves HTTPS and sends X-Forwarded-Proto.",
        origin.address
    ));
    Advice::NeedsHttps.page(&request.into_parts().0, &gateway)
}

pub fn header<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name)?.to_str().ok()
}
