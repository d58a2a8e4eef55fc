//! Hands what the screen asks for to the player's core, and watches for midnight.

use std::time::Duration;

use tokio::sync::mpsc::{Receiver, UnboundedSender};
use tokio::time::timeout;

use super::answers::{Answer, Query};
use crate::player::{
    Choice, Crown, Error, Join, Notice, Player, Result, Sitting, Snapshot, Verdict, wall_clock,
};

/// By the wall clock and often, since a timer does not run while a laptop sleeps.
const LOOK_FOR_MIDNIGHT: Duration = Duration::from_secs(1);

/// These are served in order.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Request {
    Guess(String),
    Open(Choice),
    OpenNext,
    HardMode(bool),
    Join(Join),
    History,
}

pub enum Update {
    Judged(Snapshot, Verdict),
    Opened(Result<Snapshot>),
    Joined(Result<Snapshot>),
    Changed(Snapshot),
    Answer(Query, Answer),
    Notice(Notice),
}

/// Ends only if the game cannot go on.
pub async fn serve(
    sitting: &mut Sitting,
    mut requests: Receiver<Request>,
    updates: &UnboundedSender<Update>,
) -> Error {
    loop {
        // Boxed, so that a screen that is only waiting does not hold the memory of a request.
        let update = match timeout(LOOK_FOR_MIDNIGHT, requests.recv()).await {
            Ok(Some(request)) => Box::pin(answer(sitting, request)).await,
            Ok(None) => std::future::pending().await,
            Err(_)
                if sitting.is_behind(wall_clock())
                    && Box::pin(sitting.catch_up()).await.is_ok() =>
            {
                Ok(Update::Changed(sitting.snapshot()))
            }
            Err(_) => continue,
        };
        match update {
            Ok(update) => drop(updates.send(update)),
            Err(error) => return error,
        }
    }
}

pub async fn ask(player: &Player, query: &Query) -> Result<Answer> {
    Ok(match *query {
        Query::Stats(date) => Answer::Stats(player.statistics(date).await?),
        Query::Winners(period) => Answer::Winners(player.winners(period, Crown::SHOWN).await?),
        Query::LinkCode => Answer::LinkCode(player.link_code().await?),
        Query::Review(ref board) => Answer::Review(player.review(board).await?),
        Query::Leaderboard(period, date) => {
            Answer::Leaderboard(player.leaderboard(period, Choice::Date(date)).await?)
        }
    })
}

async fn answer(sitting: &mut Sitting, request: Request) -> Result<Update> {
    Ok(match request {
        Request::Guess(text) => {
            let verdict = sitting.guess(&text).await?;
            Update::Judged(sitting.snapshot(), verdict)
        }
        Request::Open(choice) => {
            Update::Opened(sitting.open(choice).await.map(|()| sitting.snapshot()))
        }
        Request::OpenNext => Update::Opened(sitting.open_next().await.map(|()| sitting.snapshot())),
        Request::Join(how) => Update::Joined(sitting.join(how).await.map(|()| sitting.snapshot())),
        Request::HardMode(is_on) => match sitting.set_hard_mode(is_on).await {
            Ok(()) => Update::Changed(sitting.snapshot()),
            Err(error) => Update::Notice(Notice::Warning(error)),
        },
        Request::History => {
            sitting.refresh_history().await;
            Update::Changed(sitting.snapshot())
        }
    })
}
