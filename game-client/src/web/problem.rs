//! What a visitor is told when something fails. It never names a path or an address.

use askama::Template;
use axum::Extension;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};

use super::layout::{Layout, render};
use crate::catalogue::Catalogue;
use crate::player::{Error, Refusal};
use crate::view::problem;

#[derive(Clone)]
pub enum Problem {
    /// No code has been tried, so one is asked for.
    Door,
    TooOften,
    NotFound,
    BadName,
    Core(Error),
}

pub type Answer = Result<Response, Problem>;

#[derive(Template)]
#[template(path = "problem.html")]
struct ProblemPage<'a> {
    page: &'a Layout,
    message: String,
    asks_for_code: bool,
}

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        Self::Core(error)
    }
}

impl Problem {
    pub fn explain(&self, words: &Catalogue) -> (StatusCode, String) {
        match self {
            Self::Door => (StatusCode::OK, String::new()),
            Self::TooOften => (StatusCode::TOO_MANY_REQUESTS, words.error_too_often()),
            Self::NotFound => (StatusCode::NOT_FOUND, words.error_not_found()),
            Self::BadName => (StatusCode::BAD_REQUEST, words.error_name()),
            Self::Core(Error::NeedsInvite) => (StatusCode::FORBIDDEN, words.error_code()),
            Self::Core(error) => (status_of(error), problem(error, words)),
        }
    }

    pub fn page(&self, layout: &Layout) -> Response {
        let (status, message) = self.explain(layout);
        let asks_for_code = matches!(self, Self::Door | Self::Core(Error::NeedsInvite));
        let page = &Layout { has_menu: layout.has_menu && !asks_for_code, ..layout.clone() };
        (status, render(&ProblemPage { page, message, asks_for_code })).into_response()
    }
}

fn status_of(error: &Error) -> StatusCode {
    match error {
        Error::NotFinished => StatusCode::OK,
        Error::Blocked => StatusCode::FORBIDDEN,
        Error::Refused(Refusal::Invalid, _) => StatusCode::BAD_REQUEST,
        Error::UnknownLinkCode | Error::UnknownKey | Error::Refused(Refusal::FutureDay, _) => {
            StatusCode::NOT_FOUND
        }
        Error::NameTaken
        | Error::TooManyDevices
        | Error::NoRoomToJoin
        | Error::NoKey
        | Error::Refused(..) => StatusCode::CONFLICT,
        _ => StatusCode::SERVICE_UNAVAILABLE,
    }
}

/// The session's layer makes the page, since it knows the visitor's language.
impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        Extension(self).into_response()
    }
}
