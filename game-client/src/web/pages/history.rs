//! A calendar of the player's days, and their record.

use std::sync::Arc;

use askama::Template;
use axum::Extension;
use chrono::{Datelike, NaiveDate};

use crate::player::{Days, History, OwnStats, Parts, Period};
use crate::view::{Calendar, DayState, brought_along};
use crate::web::cookies::MAX_DAYS;
use crate::web::layout::{Layout, render};
use crate::web::problem::Answer;
use crate::web::session::Session;
use crate::web::visitor::{Query, Visitor};

/// A guest hears of the limit for a week before they reach it.
const WARN_FROM_DAYS: usize = MAX_DAYS - 7;

#[derive(Template)]
#[template(path = "history.html")]
struct HistoryPage<'a> {
    page: &'a Layout,
    month: Calendar,
    today: NaiveDate,
    record: Option<Record>,
}

pub struct Record {
    pub own: OwnStats,
    pub brought_along: Option<String>,
    /// For a guest whose browser will soon have no room.
    pub warning: Option<String>,
}

impl Record {
    pub fn of(history: &History, visitor: &Visitor) -> Option<Self> {
        let (own, words) = (history.own_stats(&visitor.day)?, &visitor.page);
        let days = history.days().count() + history.unfinished.len();
        let is_filling = visitor.player.name().is_none() && days >= WARN_FROM_DAYS;
        Some(Self {
            own,
            brought_along: brought_along(&own, words),
            warning: is_filling.then(|| words.month_is_kept(MAX_DAYS, days)),
        })
    }
}

pub async fn show(Extension(session): Extension<Arc<Session>>, query: Query) -> Answer {
    let visitor =
        Visitor::up_to_today(session, Parts::record(Days::Month, query.named_date()?)).await?;
    let (page, today, history) = (&visitor.page, visitor.day.today, visitor.history().await?);
    let month = Calendar::of(&history, query.date(today)?, today, page);
    Ok(render(&HistoryPage { page, month, today, record: Record::of(&history, &visitor) }))
}
