//! The buttons under a board, and what a tap on one does.

use std::sync::Arc;

use axum::{Extension, Form};
use serde::Deserialize;
use wordle_rules::Emoji;

use super::leaderboard;
use crate::player::wall_clock;
use crate::view::Entry;
use crate::web::problem::{Answer, Problem};
use crate::web::session::Session;
use crate::web::visitor::Query;

#[derive(Deserialize)]
pub struct Tap {
    /// The emoji that is to be there afterwards, or nothing. So sending it twice undoes nothing.
    react: String,
    /// The name of the board's player.
    board: String,
    /// A script sent it, and wants the boards with no redirect.
    #[serde(default)]
    scripted: bool,
}

/// Each emoji, and whether the player has put it on this board.
pub fn buttons(card: &Entry) -> [(char, bool); Emoji::ALL.len()] {
    let chosen = card.reactions.iter().find(|it| it.is_callers).map(|it| it.emoji);
    Emoji::ALL.map(|emoji| (emoji.as_char(), Some(emoji) == chosen))
}

pub async fn react(
    Extension(session): Extension<Arc<Session>>,
    query: Query,
    Form(form): Form<Tap>,
) -> Answer {
    let date = query.named_date()?.ok_or(Problem::NotFound)?;
    let emoji = Some(form.react).filter(|it| !it.is_empty()).map(|it| it.parse()).transpose();
    let emoji = emoji.map_err(|_| Problem::BadInput(session.layout(false).error_emoji()))?;
    if session.player.name().is_none() {
        session.admit().await?;
        session.player.need_name().await?;
    }
    session.player.react(date, form.board, emoji).await?;
    session.jar().mark_used(wall_clock());
    if form.scripted {
        return leaderboard::live(session, &query).await;
    }
    let page = if query.next == "leaderboard" { "leaderboard" } else { "" };
    Ok(session.go_to(&format!("{page}?date={date}#boards")))
}
