//! Who won: the day's boards, and a table for each longer period.

use askama::Template;
use axum::response::Response;
use chrono::NaiveDate;

use crate::catalogue::Catalogue;
use crate::player::{Choice, Leaderboard, Period};
use crate::text::score;
use crate::web::layout::{Layout, render};
use crate::web::tiles::TileRow;
use crate::web::visit::Visit;

#[derive(Template)]
#[template(path = "leaderboard.html")]
struct LeaderboardPage<'a> {
    page: &'a Layout,
    board: Leaderboard,
    date: NaiveDate,
    today: NaiveDate,
    cards: Vec<Card>,
    has_name: bool,
}

/// One player's board of a day.
pub struct Card {
    pub name: String,
    pub score: String,
    pub is_own: bool,
    pub is_first: bool,
    pub rows: Vec<TileRow>,
}

pub async fn show(visit: Visit) -> Response {
    visit
        .answer(async |visit| {
            let (day, name) = visit.greet().await?;
            let (date, today) = (visit.date()?.unwrap_or(day.today).min(day.today), day.today);
            let board = visit.player().leaderboard(visit.asked.period, Choice::Date(date)).await?;
            let (page, has_name) = (&visit.page, name.is_some());
            Ok(render(&LeaderboardPage {
                page,
                cards: cards(&board, page),
                board,
                date,
                today,
                has_name,
            }))
        })
        .await
}

pub fn cards(board: &Leaderboard, words: &Catalogue) -> Vec<Card> {
    let cards = board.standings.iter().filter_map(|standing| {
        let result = standing.result.as_ref()?;
        Some(Card {
            name: standing.name.clone(),
            score: score(result.finish(), result.hard_mode),
            is_own: standing.is_caller,
            is_first: standing.has_won(),
            rows: result.rows.iter().map(|row| TileRow::new(&row.word, row.marks, words)).collect(),
        })
    });
    cards.collect()
}
