//! Who won: the day's boards, and a table for each longer period.

use std::sync::Arc;

use askama::Template;
use axum::Extension;
use chrono::NaiveDate;

use super::reactions;
use crate::player::{Error, Parts, Period};
use crate::summary::summary;
use crate::view::Ranking;
use crate::web::layout::{Layout, render};
use crate::web::problem::Answer;
use crate::web::session::Session;
use crate::web::tiles::TileRow;
use crate::web::visitor::{Query, Visitor};

#[derive(Template)]
#[template(path = "leaderboard.html")]
struct LeaderboardPage<'a> {
    page: &'a Layout,
    period: Period,
    date: NaiveDate,
    today: NaiveDate,
    earlier: Option<NaiveDate>,
    ranking: Ranking,
    summary: String,
}

/// The part of a page that its script keeps up to date.
#[derive(Template)]
#[template(path = "live.html")]
struct LiveBoards<'a> {
    page: &'a Layout,
    date: NaiveDate,
    ranking: Ranking,
}

pub async fn show(Extension(session): Extension<Arc<Session>>, query: Query) -> Answer {
    if query.live.is_some() {
        return live(session, &query).await;
    }
    let visitor =
        Visitor::up_to_today(session, Parts::ranking(query.period, query.named_date()?)).await?;
    let (page, period, today) = (&visitor.page, query.period, visitor.day.today);
    let date = query.date(today)?;
    let board = visitor.seen()?.leaderboard.as_ref().ok_or(Error::Malformed)?;
    let (ranking, earlier) = (Ranking::of(board, page), board.earlier());
    let summary = summary(visitor.day.group(), board, page);
    Ok(render(&LeaderboardPage { page, period, date, today, earlier, ranking, summary }))
}

pub async fn live(session: Arc<Session>, query: &Query) -> Answer {
    let parts = Parts { weeks: 0, ..Parts::ranking(Period::Day, query.named_date()?) };
    // These go into a page that has its date already, which a traveller may be behind.
    let visitor = Visitor::with(session, parts).await?;
    let (page, board) =
        (&visitor.page, visitor.seen()?.leaderboard.as_ref().ok_or(Error::Malformed)?);
    Ok(render(&LiveBoards { page, date: board.first_date, ranking: Ranking::of(board, page) }))
}
