//! Who won: the day's boards, and a table for each longer period.

use askama::Template;
use chrono::NaiveDate;

use crate::player::{Choice, Leaderboard, Period};
use crate::summary::summary;
use crate::view::Ranking;
use crate::web::layout::{Layout, render};
use crate::web::problem::Answer;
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
    has_name: bool,
    summary: String,
}

pub async fn show(visitor: Visitor, query: Query) -> Answer {
    let (page, period, today) = (&visitor.page, query.period, visitor.day.today);
    let (date, has_name) = (query.date(today)?, visitor.player.name().is_some());
    let board = visitor.player.leaderboard(period, Choice::Date(date)).await?;
    let (ranking, summary) =
        (ranking(&board, &visitor).await, summary(&board, &[], page, str::to_owned));
    let earlier = board.earlier();
    Ok(render(&LeaderboardPage { page, period, date, today, earlier, ranking, has_name, summary }))
}

/// While the board is current, it says who won last week.
pub async fn ranking(board: &Leaderboard, visitor: &Visitor) -> Ranking {
    let today = visitor.day.today;
    let last_week = match Period::Week.before(today).filter(|_| !board.is_over()) {
        Some(date) => visitor.player.leaderboard(Period::Week, Choice::Date(date)).await.ok(),
        None => None,
    };
    Ranking::of(board, last_week.as_ref(), &visitor.page)
}
