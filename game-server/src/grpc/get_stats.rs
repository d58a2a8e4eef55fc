//! The `GetStats` RPC.

use tonic::Status;
use wordle_proto::parse_date;
use wordle_proto::v1::{GetStatsRequest, GetStatsResponse, Review};
use wordle_rules::percent;

use super::status::cannot_read;
use crate::play::{Backends, Play};

pub async fn answer(
    request: GetStatsRequest,
    backends: &Backends,
) -> Result<GetStatsResponse, Status> {
    let date = match request.date.as_str() {
        "" => backends.words.today().await?.today,
        date => parse_date(date)?,
    };
    let tally = backends.stats.tally(date).await.map_err(cannot_read)?;
    let review = match request.review_token.as_str() {
        "" => None,
        token => Some(Box::pin(review(token, backends)).await?),
    };
    Ok(GetStatsResponse {
        review,
        date: date.to_string(),
        players: tally.players,
        winners: tally.winners(),
        win_percent: percent(tally.winners(), tally.players),
        guess_distribution: tally.guess_distribution.into(),
        installation: backends
            .words
            .last_seen()
            .and_then(|word| word.installation)
            .map(|installation| installation.name())
            .unwrap_or_default(),
    })
}

async fn review(token: &str, backends: &Backends) -> Result<Review, Status> {
    let play = Play::inspect(token, backends).await?;
    if play.game.finish().is_none() {
        return Err(Status::invalid_argument("only a finished game can be reviewed"));
    }
    Ok(backends.words.review(play.terms.puzzle(), &play.game).await?)
}
