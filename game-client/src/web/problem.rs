//! What a visitor is told when something fails. It never names a path or an address.

use askama::Template;
use axum::Extension;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};

use super::cookies::MAX_PLAYERS;
use super::layout::{Layout, render};
use super::session::Session;
use crate::player::{ChallengeError, Denial, Error, Refusal};
use crate::view::problem;

#[derive(Clone)]
pub enum Problem {
    /// No code has been tried, so one is asked for.
    Door,
    /// With the page that it was meant to open.
    WrongCode(String),
    /// The server does not know the key of whoever is playing.
    UnknownDevice,
    /// A form was drawn for somebody who is no longer playing.
    AnotherPlayer,
    /// This page comes first.
    Elsewhere(String),
    NoCookies,
    DeviceFull,
    TooOften,
    NotFound,
    BadName,
    NotNumbers,
    BadDate,
    /// With the rule that it breaks.
    BadInput(String),
    Core(Error),
}

pub type Answer = Result<Response, Problem>;

#[derive(Template)]
#[template(path = "problem.html")]
struct ProblemPage<'a> {
    page: &'a Layout,
    message: String,
    /// It is about who is playing, or their challenge is gone, so a game's page cannot go on.
    is_about_player: bool,
    is_from_host: bool,
}

#[derive(Template)]
#[template(path = "door.html")]
struct DoorPage<'a> {
    page: &'a Layout,
    message: String,
    next: &'a str,
    /// An invite code would not make them who they were.
    is_unknown: bool,
}

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        Self::Core(error)
    }
}

impl Problem {
    pub fn is_shut_out(&self) -> bool {
        matches!(self, Self::Door | Self::UnknownDevice | Self::WrongCode(_))
            || matches!(self, Self::Core(error) if error.is_shut_out())
    }

    /// No code would make a stranger the host, so none is asked for.
    pub fn at_the_hosts_door(self) -> Self {
        match self {
            Self::Core(error) if error.is_shut_out() => Error::Denied(Denial::NotHost).into(),
            problem => problem,
        }
    }

    pub fn explain(&self, page: &Layout) -> (StatusCode, String) {
        match self {
            Self::Door | Self::Elsewhere(_) => (StatusCode::OK, String::new()),
            Self::WrongCode(_) => (StatusCode::FORBIDDEN, page.error_code()),
            Self::UnknownDevice => (StatusCode::FORBIDDEN, page.error_unknown_device(page.who())),
            Self::AnotherPlayer => (StatusCode::CONFLICT, page.error_another_player(page.who())),
            Self::NoCookies => (StatusCode::BAD_REQUEST, page.error_no_cookies()),
            Self::DeviceFull => (StatusCode::CONFLICT, page.error_device_full(MAX_PLAYERS)),
            Self::TooOften => (StatusCode::TOO_MANY_REQUESTS, page.error_too_often()),
            Self::NotFound => (StatusCode::NOT_FOUND, page.error_not_found()),
            Self::BadName => (StatusCode::BAD_REQUEST, page.error_name()),
            Self::NotNumbers => (StatusCode::BAD_REQUEST, page.error_not_numbers()),
            Self::BadDate => (StatusCode::BAD_REQUEST, page.error_days()),
            Self::BadInput(rule) => (StatusCode::BAD_REQUEST, rule.clone()),
            Self::Core(error) => (status_of(error), problem(error, page)),
        }
    }

    pub fn page(&self, session: &Session) -> Response {
        let page = &session.layout(false);
        let (status, message) = self.explain(page);
        let drawn = match self {
            Self::Elsewhere(address) => return session.go_to(address),
            Self::WrongCode(next) => render(&DoorPage { page, message, next, is_unknown: false }),
            Self::Door | Self::UnknownDevice | Self::Core(Error::DoorClosed) => {
                let is_unknown = !matches!(self, Self::Door);
                render(&DoorPage { page, message, next: &session.address, is_unknown })
            }
            _ => {
                let is_about_player = matches!(
                    self,
                    Self::AnotherPlayer
                        | Self::Core(Error::Blocked | Error::Challenge(ChallengeError::Unknown))
                );
                let is_from_host = page.is_host && session.address.starts_with("host");
                render(&ProblemPage { page, message, is_about_player, is_from_host })
            }
        };
        (status, drawn).into_response()
    }
}

fn status_of(error: &Error) -> StatusCode {
    match error {
        Error::NotFinished => StatusCode::OK,
        Error::Blocked
        | Error::DoorClosed
        | Error::Challenge(ChallengeError::NotSetter)
        | Error::Denied(Denial::NotHost | Denial::UnknownClaim) => StatusCode::FORBIDDEN,
        Error::Refused(Refusal::Invalid | Refusal::UnknownZone, _)
        | Error::Impossible(_)
        | Error::Challenge(
            ChallengeError::BadWord | ChallengeError::HintTooLong | ChallengeError::HintHasWord,
        ) => StatusCode::BAD_REQUEST,
        Error::UnknownLinkCode
        | Error::UnknownKey
        | Error::NoSuchDevice
        | Error::Challenge(ChallengeError::Unknown)
        | Error::Refused(Refusal::FutureDay, _) => StatusCode::NOT_FOUND,
        Error::NameTaken
        | Error::CodeAsName
        | Error::Denied(_)
        | Error::Challenge(_)
        | Error::KeyTaken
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
