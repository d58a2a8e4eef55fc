//! A finished game, as a picture of how the words ran out.

use askama::Template;
use axum::response::Response;

use super::game::caption;
use crate::player::{Board, Error, Review, Turn};
use crate::web::layout::{Layout, render};
use crate::web::problem::TOO_OFTEN;
use crate::web::tiles::TileRow;
use crate::web::visit::{Visit, query_of};

#[derive(Template)]
#[template(path = "review.html")]
struct ReviewPage<'a> {
    page: &'a Layout,
    board: &'a Board,
    review: Review,
}

pub async fn show(visit: Visit) -> Response {
    visit
        .answer(async |visit| {
            let today = visit.greet().await?.0.today;
            let board = &visit.open(visit.puzzle(today)?, None).await?.into_board();
            board.finish().ok_or(Error::NotFinished)?;
            if !visit.gateway.reviews.take(visit.origin.address) {
                return Err(TOO_OFTEN);
            }
            let review = visit.player().review(board).await?;
            Ok(render(&ReviewPage { page: &visit.page, board, review }))
        })
        .await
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
