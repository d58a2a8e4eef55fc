//! Coming in: with an invite code, by taking a name, or as a player from another device.

use std::sync::Arc;

use askama::Template;
use axum::extract::Path;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::{Extension, Form};
use serde::Deserialize;

use crate::player::{Error, Join, Refusal};
use crate::web::layout::{Layout, render};
use crate::web::problem::{Answer, Problem};
use crate::web::session::Session;
use crate::web::visitor::Visitor;

#[derive(Template)]
#[template(path = "join.html")]
struct JoinPage<'a> {
    page: &'a Layout,
    message: String,
    typed: &'a str,
}

#[derive(Template)]
#[template(path = "link.html")]
struct LinkPage<'a> {
    page: &'a Layout,
    code: &'a str,
    has_name: bool,
}

/// Whichever field it is typed into, a link code or a key is taken as that.
#[derive(Deserialize)]
pub struct Entry {
    name: Option<String>,
    code: Option<String>,
    invite: Option<String>,
}

pub async fn show(visitor: Visitor) -> Response {
    render(&JoinPage { page: &visitor.page, message: String::new(), typed: "" })
}

/// Chats fetch a link to preview it, so only its button uses the code up. That posts to `join`,
/// since only a page at the top can set the cookies.
pub async fn show_link(session: Extension<Arc<Session>>, Path(code): Path<String>) -> Response {
    let has_name = session.player.name().is_some();
    render(&LinkPage { page: &session.layout(false), code: &code, has_name })
}

pub async fn join(session: Extension<Arc<Session>>, Form(form): Form<Entry>) -> Answer {
    if let Some(code) = form.invite {
        return enter(&session, &code).await.map(|()| session.go_to(""));
    }
    let (is_code, typed) = (form.code.is_some(), form.code.or(form.name).unwrap_or_default());
    let how = match Join::typed(&typed) {
        Join { name: Some(code), .. } if is_code => {
            Join { link_code: Some(code), ..Join::default() }
        }
        how => how,
    };
    let Err(problem) = become_player(&session, how).await else { return Ok(session.go_to("")) };
    let (page, typed) = (&session.layout(true), if is_code { "" } else { &typed });
    let (status, message) = problem.explain(page);
    if !status.is_client_error() || status == StatusCode::FORBIDDEN {
        return Err(problem);
    }
    Ok((status, render(&JoinPage { page, message, typed })).into_response())
}

/// With an invite code, a link code or a key.
pub async fn enter(session: &Session, code: &str) -> Result<(), Problem> {
    if !session.gateway.wrong_codes.is_left(session.origin.address) {
        return session.admit().await.map(drop).map_err(|_| Problem::TooOften);
    }
    if let Err(error) = session.player.enter(code).await {
        session.jar().settings.invite = code.into();
        // A member is let in whatever the code.
        if session.admit().await.is_err() || session.player.name().is_none() {
            return Err(error.into());
        }
    }
    session.admit().await.map(drop)
}

async fn become_player(session: &Session, how: Join) -> Result<(), Problem> {
    let (gateway, address, is_name) =
        (&session.gateway, session.origin.address, how.name.is_some());
    let may_try = if is_name {
        gateway.new_names.take(address)
    } else {
        gateway.wrong_codes.is_left(address)
    };
    if !may_try {
        return Err(Problem::TooOften);
    }
    session.player.join(how).await.map_err(|error| match error {
        Error::Refused(Refusal::Invalid, _) if is_name => Problem::BadName,
        Error::UnknownLinkCode | Error::UnknownKey | Error::NeedsInvite if !is_name => {
            gateway.wrong_codes.take(address);
            Error::UnknownLinkCode.into()
        }
        error => error.into(),
    })?;
    session.admit().await.map(drop)
}
