//! Refusals that only the host can mend. The page tells the visitor so, and the host what to change.

use askama::Template;
use axum::http::StatusCode;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};

use super::gateway::Gateway;
use super::guard::header;
use super::layout::{Layout, render};

#[derive(Clone, Copy)]
pub enum Advice {
    /// Plain HTTP from beyond the private networks.
    NeedsHttps,
    /// A form is from another site, or a proxy hides that it is not.
    ForeignForm,
    /// A proxy passes on a sub-path that the gateway has not been told.
    SubPath,
}

#[derive(Template)]
#[template(path = "advice.html")]
struct AdvicePage<'a> {
    page: &'a Layout,
    message: String,
    for_host: String,
}

impl Advice {
    /// It reads no cookie, so its language is the browser's.
    pub fn page(self, request: &Parts, gateway: &Gateway) -> Response {
        let words = gateway.words(header(&request.headers, "accept-language").unwrap_or(""));
        let (status, message, for_host) = match self {
            Self::NeedsHttps if gateway.is_behind_proxy => {
                (StatusCode::FORBIDDEN, words.error_plain_http(), words.advice_proxy_https())
            }
            Self::NeedsHttps => {
                (StatusCode::FORBIDDEN, words.error_plain_http(), words.advice_https())
            }
            Self::ForeignForm => {
                (StatusCode::FORBIDDEN, words.error_foreign_form(), words.advice_public_url())
            }
            Self::SubPath => {
                (StatusCode::NOT_FOUND, words.error_not_found(), words.advice_public_url())
            }
        };
        let page = &Layout::of(request, gateway, words);
        (status, render(&AdvicePage { page, message, for_host })).into_response()
    }
}
