//! Who won: the day's boards, and a table for each longer period.

use askama::Template;
use chrono::NaiveDate;

use crate::catalogue::Catalogue;
use crate::player::{Choice, Crown, Leaderboard, Period, Player};
use crate::summary::summary;
use crate::text::leaderboard::names;
use crate::text::score;
use crate::web::layout::{Layout, render};
use crate::web::problem::Answer;
use crate::web::tiles::TileRow;
use crate::web::visitor::{Query, Visitor};

#[derive(Template)]
#[template(path = "leaderboard.html")]
struct LeaderboardPage<'a> {
    page: &'a Layout,
    board: Leaderboard,
    date: NaiveDate,
    today: NaiveDate,
    cards: Vec<Card>,
    has_name: bool,
    notes: Vec<String>,
    summary: String,
}

/// One player's board of a day.
pub struct Card {
    pub name: String,
    pub score: String,
    pub is_own: bool,
    pub is_first: bool,
    pub rows: Vec<TileRow>,
}

pub async fn show(visitor: Visitor, query: Query) -> Answer {
    let (date, today) = (query.date(visitor.day.today)?, visitor.day.today);
    let board = visitor.player.leaderboard(query.period, Choice::Date(date)).await?;
    let notes = notes(&visitor.player, &board, today, visitor.page.words).await;
    let (page, has_name) = (&visitor.page, visitor.player.name().is_some());
    Ok(render(&LeaderboardPage {
        page,
        cards: cards(&board),
        notes,
        summary: summary(&board, &[], page, str::to_owned),
        board,
        date,
        today,
        has_name,
    }))
}

/// Who has yet to play, the group's streak, and while the board is current, who won last week.
pub async fn notes(
    player: &Player,
    board: &Leaderboard,
    today: NaiveDate,
    words: &Catalogue,
) -> Vec<String> {
    let mut notes = Vec::new();
    if !board.yet_to_play.is_empty() {
        notes.push(words.say("yet-to-play").with("names", names(&board.yet_to_play)).to_string());
    }
    if board.group_streak > 0 {
        notes.push(words.say("group-streak").count("days", board.group_streak).to_string());
    }
    if let Some(date) = Period::Week.before(today).filter(|_| board.last_date >= today)
        && let Ok(week) = player.leaderboard(Period::Week, Choice::Date(date)).await
        && let Some(crown) = Crown::of(&week)
    {
        notes.push(words.say("last-week").with("names", names(&crown.names)).to_string());
    }
    notes
}

pub fn cards(board: &Leaderboard) -> Vec<Card> {
    let cards = board.standings.iter().filter_map(|standing| {
        let result = standing.result.as_ref()?;
        Some(Card {
            name: standing.name.clone(),
            score: score(result.finish(), result.hard_mode),
            is_own: standing.is_caller,
            is_first: standing.has_won(),
            rows: result.rows.iter().map(|row| TileRow::new(&row.word, row.marks)).collect(),
        })
    });
    cards.collect()
}
