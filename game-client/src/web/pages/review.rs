//! A finished game, as a picture of how the words ran out.

use askama::Template;

use super::game::caption;
use crate::player::{Board, Error, Review, Turn};
use crate::web::layout::{Layout, render};
use crate::web::problem::{Answer, TOO_OFTEN};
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
        return Err(TOO_OFTEN);
    }
    let review = visitor.player.review(board).await?;
    Ok(render(&ReviewPage { page: &visitor.page, board, review }))
}

impl ReviewPage<'_> {
    fn turns(&self) -> impl Iterator<Item = (TileRow, &Turn)> {
        self.board.rows.iter().map(TileRow::of).zip(&self.review.guesses)
    }

    /// On a scale of logarithms, or every bar but the first would be a sliver.
    fn share_left(&self, turn: &Turn) -> String {
        let scale = |words: u32| f64::from(words).ln_1p();
        format!(
            "{:.2}",
            scale(turn.words_after) / scale(self.review.guesses[0].words_before.max(1))
        )
    }
}
