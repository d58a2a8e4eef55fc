//! What reverse proxies do to a path, undone.

use std::sync::Arc;

use axum::Extension;
use axum::extract::{Request, State};
use axum::http::header::SET_COOKIE;
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::middleware::Next;
use axum::response::{AppendHeaders, IntoResponse, Redirect, Response};

use super::advice::Advice;
use super::cookies::Received;
use super::gateway::Gateway;
use super::guard::header;
use super::origin::Origin;

/// The request as the routes expect it: without the public URL's sub-path, which a proxy may have
/// left on, and without the second slash that it leaves if it strips `/wordle` for `/wordle/`.
pub fn at_top<Body>(mut request: Request<Body>, sub_path: &str) -> Request<Body> {
    let asked = request.uri().path_and_query().map_or("", |it| it.as_str());
    let page = asked.strip_prefix(sub_path).unwrap_or(asked).trim_start_matches('/');
    if let Ok(uri) = format!("/{page}").parse() {
        *request.uri_mut() = uri;
    }
    request
}

/// The path of `--public-url`, which ends in a slash.
pub fn sub_path(gateway: &Gateway) -> String {
    let url = gateway.server.public_url.as_ref().and_then(|it| it.parse::<Uri>().ok());
    url.as_ref().map_or("/", Uri::path).into()
}

/// A path that is no page may be the top of a sub-path that the proxy did not strip. This layer is
/// outside the session's, whose cookies would land in the wrong folder.
pub async fn catch_sub_path(
    State(gateway): State<Arc<Gateway>>,
    Extension(origin): Extension<Origin>,
    request: Request,
    next: Next,
) -> Response {
    let (uri, sub_path) = (request.uri(), sub_path(&gateway));
    if origin.is_proxied && sub_path.strip_suffix('/') == Some(uri.path()) {
        let query = uri.query().map(|it| format!("?{it}")).unwrap_or_default();
        Redirect::temporary(&format!("{sub_path}{query}")).into_response()
    } else if origin.is_proxied && uri.path().ends_with('/') && sub_path == "/" {
        Advice::SubPath.page(&request.into_parts().0, &gateway)
    } else {
        next.run(request).await
    }
}

/// `/wordle` and `/wordle/` look the same from here, but a browser keeps the cookies of the first
/// one folder too high, where no page could change them. `slash.js` posts here from that page.
pub async fn move_cookies(
    State(gateway): State<Arc<Gateway>>,
    Extension(origin): Extension<Origin>,
    headers: HeaderMap,
) -> Response {
    let page = header(&headers, "referer").and_then(|it| it.parse::<Uri>().ok());
    let folder = page.as_ref().and_then(|it| it.path().rsplit_once('/')).map(|(folder, _)| folder);
    let (Some(folder), Ok(installation)) = (folder, gateway.installation().await) else {
        return StatusCode::BAD_REQUEST.into_response();
    };
    let lines = Received::read(&headers, &installation, origin.is_secure).moved_from(folder);
    AppendHeaders(lines.into_iter().map(|line| (SET_COOKIE, line))).into_response()
}
