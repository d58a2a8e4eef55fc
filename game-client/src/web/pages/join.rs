//! One more player on this device: a new one, or one who plays here already.

use std::collections::HashMap;
use std::sync::Arc;

use askama::Template;
use axum::extract::Path;
use axum::http::header::SET_COOKIE;
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Form};
use serde::Deserialize;

use crate::player::{Board, Error, Join, Period};
use crate::view::Whose;
use crate::web::cookies::link_key;
use crate::web::layout::{Layout, render};
use crate::web::problem::{Answer, Problem};
use crate::web::session::Session;
use crate::web::tiles::TileRow;
use crate::web::visitor::Query;

#[derive(Template)]
#[template(path = "join.html")]
struct JoinPage<'a> {
    page: &'a Layout,
    message: String,
    typed: &'a str,
    /// They say that they play here already, so that comes first.
    is_returning: bool,
}

#[derive(Template)]
#[template(path = "link.html")]
struct LinkPage<'a> {
    page: &'a Layout,
    code: &'a str,
}

#[derive(Template)]
#[template(path = "whose.html")]
struct WhosePage<'a> {
    page: &'a Layout,
    whose: Whose,
    boards: Vec<Board>,
}

/// Whichever field it is typed into, a link code or a key is taken as that.
#[derive(Deserialize)]
pub struct Entry {
    name: Option<String>,
    code: Option<String>,
    invite: Option<String>,
    /// The key that the new player gets.
    device: Option<String>,
    /// The page that the door or the question for a name stood before.
    #[serde(default)]
    next: String,
    /// `yes` or `no`, about the guest's games.
    keep: Option<String>,
    /// The answer is only about the games that were ticked.
    ticked_only: Option<String>,
    /// Each game's date, with the rows that it had when it was shown.
    #[serde(flatten)]
    ticked: HashMap<String, String>,
}

pub async fn show(Extension(session): Extension<Arc<Session>>, query: Query) -> Answer {
    if query.games.is_some() {
        session.admit().await?;
        let games = session.with_guests_games().loose_games().await?;
        if session.player.name().is_none() || games.free.is_empty() && games.outranked.is_empty() {
            return Ok(session.go_to(""));
        }
        let page = &Layout { next: query.next, ..session.layout(true) };
        let whose = Whose::of(&games, &page.who(), page);
        let boards = games.free.into_iter().rev().collect();
        return Ok(render(&WhosePage { page, whose, boards }));
    }
    // The door is for the newcomer: whoever was playing may need no code, or be blocked.
    session.newcomer(None).day().await.map_err(|error| match error {
        Error::NeedsInvite => Problem::Door,
        error => error.into(),
    })?;
    let (page, is_returning) =
        (&Layout { next: query.next, ..session.layout(true) }, query.code.is_some());
    Ok(render(&JoinPage { page, message: String::new(), typed: "", is_returning }))
}

/// Chats fetch a link to preview it, so only its button uses the code up. That posts to `join`,
/// since only a page at the top can set the cookies.
pub async fn show_link(
    Extension(session): Extension<Arc<Session>>,
    Path(code): Path<String>,
    headers: HeaderMap,
) -> Response {
    let (new_key, cookie) = link_key(&headers, &code, session.origin.is_secure);
    let page = &Layout { new_key, ..session.layout(false) };
    ([(SET_COOKIE, cookie)], render(&LinkPage { page, code: &code })).into_response()
}

pub async fn join(Extension(session): Extension<Arc<Session>>, Form(form): Form<Entry>) -> Answer {
    if let Some(answer) = &form.keep {
        let is_ticked =
            |it: &Board| form.ticked.get(&it.name()) == Some(&it.rows.len().to_string());
        return keep(&session, &form.next, |it| {
            answer == "yes" && (form.ticked_only.is_none() || is_ticked(it))
        })
        .await;
    }
    if let Some(code) = form.invite {
        return session.enter(&code, form.device, &form.next).await;
    }
    let typed = form.name.unwrap_or_default();
    let how = form.code.as_deref().map_or_else(|| Join::typed(&typed), Join::code);
    let is_returning = how.is_link();
    let problem = match session.join(how, form.device, &form.next).await {
        Err(problem) => problem,
        joined => return joined,
    };
    let page = &Layout { next: form.next, ..session.layout(true) };
    let (status, message) = problem.explain(page);
    if !status.is_client_error() || status == StatusCode::FORBIDDEN {
        return Err(problem);
    }
    let typed = if is_returning { "" } else { &typed };
    let is_returning = is_returning || matches!(problem, Problem::Core(Error::NameTaken));
    Ok((status, render(&JoinPage { page, message, typed, is_returning })).into_response())
}

async fn keep(session: &Session, next: &str, is_theirs: impl FnMut(&Board) -> bool) -> Answer {
    session.admit().await?;
    let (player, name) = (session.with_guests_games(), session.player.need_name().await?);
    let mut games = player.loose_games().await?.free;
    games.retain(is_theirs);
    player.bring(&games).await?;
    Ok(session.go_with_note(next, session.layout(true).you_are(name)))
}

impl WhosePage<'_> {
    fn day(&self, board: &Board) -> String {
        board.date().map(|date| self.page.period(Period::Day, date)).unwrap_or_default()
    }
}
