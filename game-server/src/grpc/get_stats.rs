//! The `GetStats` RPC.

use tonic::Status;
use wordle_proto::parse_date;
use wordle_proto::v1::{GetStatsRequest, GetStatsResponse};
use wordle_rules::percent;

use super::status::cannot_read;
use crate::play::Backends;

pub async fn answer(
    request: GetStatsRequest,
    backends: &Backends,
) -> Result<GetStatsResponse, Status> {
    let date = match request.date.as_str() {
        "" => backends.words.today().await?.today,
        date => parse_date(date)?,
    };
    let tally = backends.stats.tally(date).await.map_err(cannot_read)?;
    Ok(GetStatsResponse {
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
