//! Coming in: with an invite code, by taking a name, or as a player from another device.

use askama::Template;
use axum::Form;
use axum::extract::Path;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use wordle_rules::Puzzle;

use crate::player::{Error, Join, Refusal, new_key};
use crate::web::layout::{Layout, render};
use crate::web::problem::{Problem, TOO_OFTEN, WRONG_CODE};
use crate::web::visit::{Answer, Visit};

#[derive(Template)]
#[template(path = "join.html")]
struct JoinPage<'a> {
    page: &'a Layout,
    message: &'a str,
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

pub async fn show(visit: Visit) -> Response {
    visit
        .answer(async |visit| {
            visit.greet().await?;
            Ok(render(&JoinPage { page: &visit.page, message: "", typed: "" }))
        })
        .await
}

/// Chats fetch a link to preview it, so only its button uses the code up. That posts to `join`,
/// since only a page at the top can set the cookies.
pub async fn show_link(visit: Visit, Path(code): Path<String>) -> Response {
    render(&LinkPage { page: &visit.page, code: &code, has_name: visit.pass.has_name })
}

pub async fn join(visit: Visit, Form(form): Form<Entry>) -> Response {
    visit
        .answer(async |visit| {
            if let Some(code) = form.invite {
                return come_in(visit, code).await;
            }
            let (typed, is_code) =
                (form.code.clone().or(form.name).unwrap_or_default(), form.code.is_some());
            let how = match Join::typed(&typed) {
                Join { name: Some(code), .. } if is_code => {
                    Join { link_code: Some(code), ..Join::default() }
                }
                how => how,
            };
            match become_player(visit, how).await {
                Err(Problem(status, message))
                    if status.is_client_error() && status != StatusCode::FORBIDDEN =>
                {
                    let typed = if is_code { "" } else { &typed };
                    Ok((status, render(&JoinPage { page: &visit.page, message, typed }))
                        .into_response())
                }
                answer => answer,
            }
        })
        .await
}

/// An invite code may look like a link code or a key, so it is tried as both.
async fn come_in(visit: &mut Visit, code: String) -> Answer {
    let how = Join::typed(&code);
    if how.name.is_none()
        && let Ok(response) = become_player(visit, how).await
    {
        return Ok(response);
    }
    visit.pass.invite = code.trim().into();
    visit.greet().await?;
    Ok(visit.go_to(""))
}

async fn become_player(visit: &mut Visit, mut how: Join) -> Answer {
    let (gateway, address) = (visit.gateway.clone(), visit.origin.address);
    if how.name.is_some() {
        visit.greet().await?;
        if !gateway.new_names.take(address) {
            return Err(TOO_OFTEN);
        }
    } else if !gateway.wrong_codes.is_left(address) {
        return Err(TOO_OFTEN);
    }
    // A key that has a name is that player's for good.
    let is_spent = visit.pass.key.is_empty() || visit.pass.has_name && how.link_code.is_some();
    let key = how
        .key
        .get_or_insert_with(|| if is_spent { new_key() } else { visit.pass.key.clone() })
        .clone();
    let is_name = how.name.is_some();
    visit.player().join(how).await.map_err(|error| match error {
        Error::Refused(Refusal::Invalid, _) if is_name => {
            Problem(StatusCode::BAD_REQUEST, "error-name")
        }
        Error::UnknownLinkCode | Error::UnknownKey | Error::NeedsInvite if !is_name => {
            gateway.wrong_codes.take(address);
            Error::UnknownLinkCode.into()
        }
        Error::NeedsInvite => WRONG_CODE,
        error => error.into(),
    })?;
    (visit.pass.key, visit.pass.has_name) = (key, true);
    // The name is taken, so nothing after this may keep its cookie from being set.
    let _ = visit.greet().await;
    for date in visit.carried_days() {
        let _ = visit.open(Puzzle::Date(date), None).await.map(crate::player::Game::into_board);
    }
    Ok(visit.go_to(""))
}
