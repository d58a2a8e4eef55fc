//! Who won the past weeks and months.

use askama::Template;
use axum::response::Response;

use crate::player::{Crown, Period};
use crate::web::layout::{Layout, render};
use crate::web::visit::Visit;

#[derive(Template)]
#[template(path = "winners.html")]
struct WinnersPage<'a> {
    page: &'a Layout,
    lists: [(Period, Vec<Crown>); 2],
}

pub async fn show(visit: Visit) -> Response {
    visit
        .answer(async |visit| {
            visit.greet().await?;
            let player = visit.player();
            let list =
                async |period| player.winners(period, Crown::SHOWN).await.map(|it| (period, it));
            let lists = [list(Period::Week).await?, list(Period::Month).await?];
            Ok(render(&WinnersPage { page: &visit.page, lists }))
        })
        .await
}
