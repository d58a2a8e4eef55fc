//! What holds for every request: where it comes from, and the headers of its response.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::{Request, State};
use axum::http::header::CACHE_CONTROL;
use axum::http::{HeaderMap, HeaderValue, Method, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use tokio::time::timeout;

use super::gateway::Gateway;

/// For a form to arrive, and for the game server to take it.
const POST_TIMEOUT: Duration = Duration::from_secs(20);
const HEADERS: [(&str, &str); 4] = [
    (
        "content-security-policy",
        "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; object-src 'none'",
    ),
    // With `no-referrer`, a page's own form would send `Origin: null`.
    ("referrer-policy", "same-origin"),
    ("x-content-type-options", "nosniff"),
    ("cache-control", "no-store"),
];

/// As the visitor's browser has it.
#[derive(Clone)]
pub struct Origin {
    pub address: IpAddr,
    pub is_secure: bool,
    host: String,
}

pub async fn guard(
    State(gateway): State<Arc<Gateway>>,
    mut request: Request,
    next: Next,
) -> Response {
    let origin = Origin::of(&request, &gateway);
    let is_post = request.method() == Method::POST;
    let is_foreign = is_post && !origin.is_source_of(request.headers(), &gateway);
    request.extensions_mut().insert(origin);
    let mut response = if is_foreign {
        // Another site's form comes without the cookie that has the visitor's chosen language.
        let words = gateway.words(header(request.headers(), "accept-language").unwrap_or(""));
        (StatusCode::FORBIDDEN, words.error_foreign_form()).into_response()
    } else if is_post {
        timeout(POST_TIMEOUT, next.run(request))
            .await
            .map_err(|_| StatusCode::REQUEST_TIMEOUT)
            .into_response()
    } else {
        next.run(request).await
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

impl Origin {
    fn of(request: &Request, gateway: &Gateway) -> Self {
        // The last entry is the proxy's own. The visitor could have written the others.
        let forwarded = |name| {
            let last = request.headers().get_all(name).iter().next_back()?.to_str().ok()?;
            last.rsplit(',').next().map(str::trim).filter(|_| gateway.is_behind_proxy)
        };
        let peer = *request.extensions().get::<IpAddr>().expect("each connection adds its peer");
        Self {
            address: forwarded("x-forwarded-for").and_then(|it| it.parse().ok()).unwrap_or(peer),
            is_secure: forwarded("x-forwarded-proto").map_or(gateway.has_tls, |it| it == "https"),
            host: forwarded("x-forwarded-host")
                .or(header(request.headers(), "host"))
                .unwrap_or_default()
                .into(),
        }
    }

    /// Where the pages are, with a final slash.
    pub fn url(&self, gateway: &Gateway) -> String {
        let own = || format!("http{}://{}/", if self.is_secure { "s" } else { "" }, self.host);
        gateway.server.public_url.clone().unwrap_or_else(own)
    }

    /// Over plain HTTP a browser sends only `Origin`. What sends neither is no browser.
    fn is_source_of(&self, headers: &HeaderMap, gateway: &Gateway) -> bool {
        if let Some(site) = header(headers, "sec-fetch-site") {
            return site == "same-origin";
        }
        header(headers, "origin").is_none_or(|origin| {
            origin.split_once("://").is_some_and(|(_, host)| host == self.host)
                || self.url(gateway).starts_with(&format!("{origin}/"))
        })
    }
}

pub fn header<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name)?.to_str().ok()
}
