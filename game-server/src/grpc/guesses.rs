//! A Play call that is one guess in each of several own games.

use futures_util::future::join_all;
use tokio::time::Instant;
use tonic::Status;
use wordle_proto::MAX_GUESSES_AT_ONCE;
use wordle_proto::v1::{Guesses, OwnGuess, PlayResponse};

use super::status::bad_request;
use super::{Shared, response};
use crate::play::Play;
use crate::players::KeyHash;

pub async fn answer(Guesses { guesses }: Guesses, shared: &Shared) -> Result<PlayResponse, Status> {
    if !(1..=MAX_GUESSES_AT_ONCE).contains(&guesses.len()) {
        return Err(bad_request(&format!("guesses needs from 1 to {MAX_GUESSES_AT_ONCE} of them")));
    }
    let arrived = Instant::now();
    // Side by side, so that they share their calls to the word server and their commit.
    let answers = join_all(guesses.into_iter().map(|it| guess(it, arrived, shared))).await;
    let guessed = answers.into_iter().collect::<Result<_, _>>()?;
    Ok(PlayResponse { guessed, ..PlayResponse::default() })
}

async fn guess(
    OwnGuess { guess, resume_token, timezone, player_key }: OwnGuess,
    arrived: Instant,
    Shared { backends, invite, .. }: &Shared,
) -> Result<PlayResponse, Status> {
    // The call's bearer token must not take a stranger's guess through the door.
    if invite.is_some() {
        if player_key.is_empty() {
            return Err(bad_request(
                "this server has an invite code, so each guess needs a player_key",
            ));
        }
        backends.players.with_key(KeyHash::of(&player_key)?).await?;
    }
    let mut play = Play::for_one_guess(&resume_token, &timezone, arrived, backends).await?;
    if !play.is_own || play.game.finish().is_some() {
        return Err(bad_request("resume_token must be that of an own game that is not over"));
    }
    if play.game.rows().is_empty() && !play.is_todays() {
        return Err(bad_request(
            "a game with no row must be today's; make its first guess after a start",
        ));
    }
    let verdict = play.guess(&guess, arrived, backends).await?;
    // No player waits to be counted.
    drop(play.leave(true, backends));
    Ok(response::guessed_in_full(&play, verdict))
}
