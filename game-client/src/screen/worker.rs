//! Hands what the screen asks for to the player's core, and watches for midnight.

use std::time::Duration;

use tokio::sync::mpsc::{Receiver, UnboundedSender};
use tokio::time::timeout;

use super::answers::{Answer, Query};
use crate::player::{
    Board, Choice, Crown, Error, Join, LooseGames, Notice, Player, Result, Sitting, Snapshot,
    Verdict, wall_clock,
};
use crate::view::Audience;

/// A timer does not run while a laptop sleeps, so midnight is looked for by the wall clock.
const LOOK_OFTEN: Duration = Duration::from_secs(1);
/// A gateway seldom sleeps, and has a timer for each of its visitors.
const LOOK_SELDOM: Duration = Duration::from_mins(1);

/// These are served in order.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Request {
    Guess(String),
    Open(Choice),
    OpenNext,
    HardMode(bool),
    Language(String),
    Join(Join),
    /// Whether these games are the player's.
    Keep(Vec<Board>, bool),
    History,
}

pub enum Update {
    Judged(Snapshot, Verdict),
    /// The board's challenge has been deleted.
    Gone,
    Opened(Result<Snapshot>),
    Joined(Result<(Snapshot, LooseGames)>),
    Changed(Snapshot),
    Answer(Query, Answer),
    Notice(Notice),
}

/// Ends only if the game cannot go on.
pub async fn serve(
    sitting: &mut Sitting,
    audience: Audience,
    mut requests: Receiver<Request>,
    updates: &UnboundedSender<Update>,
) -> Error {
    loop {
        let wait = next_look(audience, sitting.day().time_left(wall_clock()));
        // Boxed, so that a screen that is only waiting does not hold the memory of a request.
        let update = match timeout(wait, requests.recv()).await {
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

/// `time_left` is `None` once midnight has passed and the new word is still wanted.
fn next_look(audience: Audience, time_left: Option<Duration>) -> Duration {
    let longest = if audience == Audience::Owner { LOOK_OFTEN } else { LOOK_SELDOM };
    time_left.unwrap_or_default().clamp(LOOK_OFTEN, longest)
}

pub async fn ask(player: &Player, query: &Query) -> Result<Answer> {
    Ok(match *query {
        Query::Stats(date) => Answer::Stats(player.statistics(date).await?),
        Query::Winners(period) => Answer::Winners(player.winners(period, Crown::SHOWN).await?),
        Query::OpenChallenges => Answer::OpenChallenges(player.open_challenges().await?),
        Query::Challenge(id) => Answer::Challenge(player.challenge(id).await?),
        Query::LinkCode => Answer::LinkCode(player.link_code().await?),
        Query::Review(ref board) => Answer::Review(player.review(board).await?),
        Query::Leaderboard(period, date) => {
            Answer::Leaderboard(player.leaderboard(period, Choice::Date(date)).await?)
        }
    })
}

async fn answer(sitting: &mut Sitting, request: Request) -> Result<Update> {
    Ok(match request {
        Request::Guess(text) => match sitting.guess(&text).await {
            Err(Error::Challenge(_)) => Update::Gone,
            verdict => Update::Judged(sitting.snapshot(), verdict?),
        },
        Request::Open(choice) => {
            Update::Opened(sitting.open(choice).await.map(|()| sitting.snapshot()))
        }
        Request::OpenNext => Update::Opened(sitting.open_next().await.map(|()| sitting.snapshot())),
        Request::Join(how) => {
            Update::Joined(sitting.join(how).await.map(|games| (sitting.snapshot(), games)))
        }
        Request::Keep(boards, are_theirs) => {
            let answered = sitting.answer_whose(boards, are_theirs).await;
            Update::Joined(answered.map(|()| (sitting.snapshot(), LooseGames::default())))
        }
        Request::HardMode(is_on) => changed(sitting.set_hard_mode(is_on).await, sitting),
        Request::Language(code) => changed(sitting.set_language(code).await, sitting),
        Request::History => changed(sitting.refresh_history().await, sitting),
    })
}

fn changed(outcome: Result<()>, sitting: &Sitting) -> Update {
    outcome.map_or_else(
        |error| Update::Notice(Notice::Warning(error)),
        |()| Update::Changed(sitting.snapshot()),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_visitors_screen_sleeps_until_near_midnight() {
        let waits = |audience| {
            [Some(3600), Some(7), None]
                .map(|left| next_look(audience, left.map(Duration::from_secs)).as_secs())
        };
        assert_eq!(waits(Audience::Visitor), [60, 7, 1]);
        assert_eq!(waits(Audience::Owner), [1, 1, 1]);
    }
}
