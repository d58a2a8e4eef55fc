//! What a visitor is told when something fails. It never names a path or an address.

use askama::Template;
use axum::Extension;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};

use super::layout::{Layout, render};
use crate::player::{Error, Refusal};

/// A status, and the message of the catalogue that explains it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Problem(pub StatusCode, pub &'static str);

pub type Answer = Result<Response, Problem>;

pub const DOOR: Problem = Problem(StatusCode::OK, "");
pub const WRONG_CODE: Problem = Problem(StatusCode::FORBIDDEN, "error-code");
pub const TOO_OFTEN: Problem = Problem(StatusCode::TOO_MANY_REQUESTS, "error-too-often");
pub const NOT_FOUND: Problem = Problem(StatusCode::NOT_FOUND, "error-not-found");

#[derive(Template)]
#[template(path = "problem.html")]
struct ProblemPage<'a> {
    page: &'a Layout,
    message: &'a str,
    asks_for_code: bool,
}

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        let (status, message) = match error {
            Error::NeedsInvite => return WRONG_CODE,
            Error::Blocked => (StatusCode::FORBIDDEN, "error-blocked"),
            Error::NameTaken => (StatusCode::CONFLICT, "error-name-taken"),
            Error::UnknownLinkCode | Error::UnknownKey => (StatusCode::NOT_FOUND, "error-link"),
            Error::TooManyDevices => (StatusCode::CONFLICT, "error-devices"),
            Error::NoRoomToJoin => (StatusCode::CONFLICT, "error-full"),
            Error::Refused(Refusal::FutureDay, _) => (StatusCode::NOT_FOUND, "error-future"),
            Error::Refused(Refusal::Invalid, _) => (StatusCode::BAD_REQUEST, "error-not-found"),
            Error::NotFinished => (StatusCode::OK, "error-not-finished"),
            Error::Refused(..) | Error::NoKey => (StatusCode::CONFLICT, "error-refused"),
            _ => (StatusCode::SERVICE_UNAVAILABLE, "error-down"),
        };
        Self(status, message)
    }
}

impl Problem {
    pub fn page(self, layout: &Layout) -> Response {
        let Self(status, message) = self;
        let asks_for_code = self == DOOR || self == WRONG_CODE;
        let page = &Layout { has_menu: layout.has_menu && !asks_for_code, ..layout.clone() };
        (status, render(&ProblemPage { page, message, asks_for_code })).into_response()
    }
}

/// The session's layer makes the page, since it knows the visitor's language.
impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        Extension(self).into_response()
    }
}
