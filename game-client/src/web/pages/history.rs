//! A calendar of the player's days.

use askama::Template;
use chrono::{Datelike, NaiveDate};

use crate::player::{OwnStats, Period};
use crate::view::{Calendar, DayState};
use crate::web::layout::{Layout, render};
use crate::web::problem::Answer;
use crate::web::visitor::{Query, Visitor};

#[derive(Template)]
#[template(path = "history.html")]
struct HistoryPage<'a> {
    page: &'a Layout,
    month: Calendar,
    today: NaiveDate,
    own: Option<OwnStats>,
}

pub async fn show(visitor: Visitor, query: Query) -> Answer {
    let (page, today, history) =
        (&visitor.page, visitor.day.today, visitor.player.history().await?);
    let month = Calendar::of(&history, query.date(today)?, today, page);
    let own = visitor.player.name().map(|_| history.own_stats(Some(today)));
    Ok(render(&HistoryPage { page, month, today, own }))
}
