//! A finished game, as a picture of how the words ran out.

use askama::Template;

use super::game::caption;
use crate::player::{Board, Error};
use crate::view::{Review, Turn};
use crate::web::layout::{Layout, render};
use crate::web::problem::{Answer, Problem};
use crate::web::tiles::TileRow;
use crate::web::visitor::{Query, Visitor, query_of};

#[derive(Template)]
#[template(path = "review.html")]
struct ReviewPage<'a> {
    page: &'a Layout,
    board: &'a Board,
    review: Review,
}

pub async fn show(visitor: Visitor, query: Query) -> Answer {
    let board = &visitor.open(query.choice()?).await?.into_board();
    board.finish().ok_or(Error::NotFinished)?;
    if !visitor.gateway.reviews.take(visitor.origin.address) {
        return Err(Problem::TooOften);
    }
    let review = Review::of(&visitor.player.review(board).await?, board, &visitor.page);
    Ok(render(&ReviewPage { page: &visitor.page, board, review }))
}

impl ReviewPage<'_> {
    /// On a scale of logarithms, or every bar but the first would be a sliver.
    fn share_left(&self, turn: &Turn) -> String {
        let scale = |words: u32| f64::from(words).ln_1p();
        format!("{:.2}", scale(turn.words_after) / scale(self.review.turns[0].words_before.max(1)))
    }
}
