//! Who won: the day's boards, and a table for each longer period.

use askama::Template;
use chrono::NaiveDate;

use crate::player::{Choice, Period};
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
    let (board, last_week) = tokio::try_join!(
        visitor.player.leaderboard(period, Choice::Date(date)),
        visitor.player.last_week()
    )?;
    let ranking = Ranking::of(&board, Some(&last_week), page);
    let summary = summary(visitor.day.group(), &board, Some(&last_week), page);
    let earlier = board.earlier();
    Ok(render(&LeaderboardPage { page, period, date, today, earlier, ranking, has_name, summary }))
}
