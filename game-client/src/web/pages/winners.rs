//! Who won the past weeks and months.

use askama::Template;

use crate::player::{Crown, Period};
use crate::view::Winner;
use crate::web::layout::{Layout, render};
use crate::web::problem::Answer;
use crate::web::visitor::Visitor;

#[derive(Template)]
#[template(path = "winners.html")]
struct WinnersPage<'a> {
    page: &'a Layout,
    lists: [(Period, Vec<Crown>); 2],
}

pub async fn show(visitor: Visitor) -> Answer {
    let player = &visitor.player;
    let list = async |period| player.winners(period, Crown::SHOWN).await.map(|it| (period, it));
    let lists = [list(Period::Week).await?, list(Period::Month).await?];
    Ok(render(&WinnersPage { page: &visitor.page, lists }))
}
