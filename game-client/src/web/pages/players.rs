//! Who is playing: the players of this device, and signing one of them out.

use std::sync::Arc;

use askama::Template;
use axum::{Extension, Form};
use serde::Deserialize;

use crate::player::{Error, Leaderboard, Parts, Period, wall_clock};
use crate::view::score;
use crate::web::cookies::Entry;
use crate::web::layout::{Layout, challenge_in, render};
use crate::web::problem::Answer;
use crate::web::session::Session;
use crate::web::visitor::Query;

#[derive(Template)]
#[template(path = "players.html")]
struct PlayersPage<'a> {
    page: &'a Layout,
    rows: Vec<Row>,
    next: &'a str,
    has_room: bool,
}

struct Row {
    name: String,
    tag: String,
    /// How their day went. Empty if that is not known.
    status: String,
}

#[derive(Template)]
#[template(path = "sign_out.html")]
struct SignOutPage<'a> {
    page: &'a Layout,
    name: &'a str,
    tag: &'a str,
    key: &'a str,
}

#[derive(Deserialize)]
pub struct Tap {
    /// A name, or nothing for the guest.
    switch: Option<String>,
    sign_out: Option<String>,
    /// It goes before the name, which two players have if one of them has since been renamed.
    tag: Option<String>,
    /// They have seen their key.
    has_key: Option<String>,
    #[serde(default)]
    next: String,
}

/// It works for a player who is blocked or unknown too, so that the others can go on.
pub async fn show(Extension(session): Extension<Arc<Session>>, query: Query) -> Answer {
    let leaderboard = (!session.jar().players.is_empty()).then_some(Period::Day);
    let seen = session.player.overview(Parts { leaderboard, ..Parts::default() }).await;
    let has_menu = session.admit().await.is_ok();
    let (page, players) =
        (&Layout { is_shared: false, ..session.layout(has_menu) }, session.jar().players.clone());
    if let Some(entry) = players.iter().find(|it| Some(it.tag()) == query.sign_out) {
        let (name, tag) = (&name_of(entry), &entry.tag());
        return Ok(render(&SignOutPage { page, name, tag, key: &entry.identity.key }));
    }
    let today = seen.ok().and_then(|seen| seen.leaderboard).filter(|_| has_menu);
    let row = |entry: &Entry| {
        let status = today.as_ref().and_then(|today| status(&name_of(entry), today, page));
        Row { name: name_of(entry), tag: entry.tag(), status: status.unwrap_or_default() }
    };
    let mut rows: Vec<_> = players.iter().map(row).collect();
    rows.sort_by_key(|row| row.name.to_lowercase());
    let has_room = !session.jar().is_full();
    Ok(render(&PlayersPage { page, rows, next: &query.next, has_room }))
}

pub async fn choose(Extension(session): Extension<Arc<Session>>, Form(form): Form<Tap>) -> Answer {
    let name = form.switch.clone().or(form.sign_out.clone());
    let is_meant = |entry: &Entry| match &form.tag {
        Some(tag) => entry.tag() == *tag,
        None => entry.identity.name == name,
    };
    let meant = session.jar().players.clone().into_iter().find(is_meant);
    match (meant, form.switch.as_deref()) {
        (Some(entry), None) => sign_out(&session, &entry, form.has_key.is_some()).await,
        (meant @ Some(_), Some(_)) | (meant @ None, Some("")) => {
            let mut jar = session.jar();
            let before = jar.current().tag();
            jar.browser.current = meant.map(|entry| entry.tag());
            jar.mark_used(wall_clock());
            // The page that was open was the other player's.
            Ok(session.go_to(if jar.current().tag() == before {
                &form.next
            } else {
                challenge_in(&form.next)
            }))
        }
        // They have been signed out since this page was drawn.
        (None, _) => Ok(session.go_to("players")),
    }
}

async fn sign_out(session: &Session, entry: &Entry, has_key: bool) -> Answer {
    let (identity, tag) = (entry.identity.clone(), entry.tag());
    let player = session.player_with(identity.key, identity.name, Arc::default());
    // A player who is out may be let in again, and will need their key then.
    let is_out =
        |error: &Error| matches!(error, Error::UnknownKey | Error::Blocked) || error.is_shut_out();
    if !has_key
        && player
            .is_last_device()
            .await
            .or_else(|it| if is_out(&it) { Ok(true) } else { Err(it) })?
    {
        return Ok(session.go_to(&format!("players?sign_out={tag}")));
    }
    player.sign_out().await.or_else(|it| if is_out(&it) { Ok(()) } else { Err(it) })?;
    session.jar().remove(&tag);
    Ok(session.go_with_note("players", session.layout(false).signed_out(name_of(entry))))
}

fn name_of(entry: &Entry) -> String {
    entry.identity.name.clone().filter(|name| !name.is_empty()).unwrap_or("?".into())
}

/// A long leaderboard is cut short, and may lack them though they have played.
fn status(name: &str, today: &Leaderboard, page: &Layout) -> Option<String> {
    match today.standings.iter().find(|it| it.name == name).and_then(|it| it.result.as_ref()) {
        Some(result) => Some(format!("✓ {}", score(result.finish(), result.hard_mode))),
        None => (today.standings.len() == today.players as usize).then(|| page.to_play()),
    }
}
