//! Who won the past weeks and months.

use std::sync::Arc;

use askama::Template;
use axum::Extension;

use crate::player::{Crown, Parts, Period};
use crate::view::Winner;
use crate::web::layout::{Layout, render};
use crate::web::problem::Answer;
use crate::web::session::Session;
use crate::web::visitor::Visitor;

#[derive(Template)]
#[template(path = "winners.html")]
struct WinnersPage<'a> {
    page: &'a Layout,
    lists: [(Period, &'a [Crown]); 2],
}

pub async fn show(Extension(session): Extension<Arc<Session>>) -> Answer {
    let parts = Parts { weeks: Crown::SHOWN, months: Crown::SHOWN, ..Parts::default() };
    let visitor = Visitor::with(session, parts).await?;
    let seen = visitor.seen()?;
    let lists = [(Period::Week, &seen.weeks[..]), (Period::Month, &seen.months[..])];
    Ok(render(&WinnersPage { page: &visitor.page, lists }))
}
