//! Setting a word, the week's list of them, and a challenge's page for those who do not play it.

use std::sync::Arc;

use askama::Template;
use axum::response::IntoResponse;
use axum::{Extension, Form};
use serde::Deserialize;
use wordle_rules::{MAX_HINT_CHARS, Puzzle};

use crate::player::{Challenges, Error, Parts};
use crate::text::challenge_url;
use crate::view::ChallengeView;
use crate::web::layout::{Layout, render};
use crate::web::problem::{Answer, Problem};
use crate::web::session::Session;
use crate::web::tiles::TileRow;
use crate::web::visitor::{Visitor, challenge_id, query_of};

#[derive(Template)]
#[template(path = "challenges.html")]
struct ListPage<'a> {
    page: &'a Layout,
    /// Those that the player can still play come before the form, and the others after it.
    waiting: Vec<ChallengeView>,
    others: Vec<ChallengeView>,
    /// The code of a new word's language, if the group has several.
    language: Option<String>,
    typed: &'a Typed,
    message: String,
}

#[derive(Template)]
#[template(path = "challenge.html")]
struct ChallengePage<'a> {
    page: &'a Layout,
    challenge: ChallengeView,
    link: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Typed {
    word: String,
    hint: String,
    /// The id of one to delete.
    delete: Option<String>,
}

pub async fn show(Extension(session): Extension<Arc<Session>>) -> Answer {
    list(session, &Typed::default(), String::new()).await
}

pub async fn change(
    Extension(session): Extension<Arc<Session>>,
    Form(typed): Form<Typed>,
) -> Answer {
    let visitor = Visitor::of(Arc::clone(&session)).await?;
    let (player, words) = (&visitor.player, &visitor.page);
    if let Some(id) = &typed.delete {
        player.delete_challenge(challenge_id(id)?).await?;
        return Ok(visitor.go_with_note("challenge", words.challenge_deleted()));
    }
    match player.set_challenge(typed.word.clone(), typed.hint.clone()).await {
        Ok(challenge) => Ok(visitor.go_to(&query_of(Puzzle::Challenge(challenge.id)))),
        Err(error @ (Error::Challenge(_) | Error::NoKey)) => {
            let (status, message) = Problem::from(error).explain(words);
            Ok((status, list(session, &typed, message).await?).into_response())
        }
        Err(error) => Err(error.into()),
    }
}

/// For its setter, and for a guest, who comes back to it with a name.
pub fn show_one(visitor: &Visitor) -> Answer {
    let page = &visitor.page;
    let challenge =
        ChallengeView::of(visitor.seen()?.challenges.first().ok_or(Error::Malformed)?, page);
    let link = challenge_url(&page.url, &challenge.id);
    Ok(render(&ChallengePage { page, challenge, link }))
}

async fn list(session: Arc<Session>, typed: &Typed, message: String) -> Answer {
    let visitor = Visitor::with(session, Parts::challenges(Challenges::Open)).await?;
    let (page, day) = (&visitor.page, &visitor.day);
    let open = &visitor.seen()?.challenges;
    let (waiting, others) =
        open.iter().map(|it| ChallengeView::of(it, page)).partition(|it| it.is_waiting);
    let language = Some(visitor.player.language().await?).filter(|_| day.languages.len() > 1);
    Ok(render(&ListPage { page, waiting, others, language, typed, message }))
}
