//! What is different for a challenge: each player has one game of it, whose rows the store has.

use wordle_rules::{ChallengeId, Game};

use super::{Backends, Play, PlayError, Verdict};
use crate::players::{ChallengeGame, JoinError, PlayerId};

impl Play {
    /// Makes a new game the player's own one of the challenge, as that stands.
    pub(super) async fn open_challenge(&mut self, backends: &Backends) -> Result<(), PlayError> {
        let (id, player) = self.challenger()?;
        self.is_own = true;
        match backends.players.challenge(id, Some(player)).await?.games.remove(&player) {
            Some(stored) => self.catch_up(&stored),
            None => Ok(()),
        }
    }

    /// As in an own game of a day, a guess that is sent again is answered as it was.
    pub(super) async fn guess_challenge(
        &mut self,
        next: Result<Game, Verdict>,
        backends: &Backends,
    ) -> Result<Verdict, PlayError> {
        let (id, player) = self.challenger()?;
        let stored = match next {
            Ok(game) => {
                let stored = backends.players.play_challenge(id, player, game).await;
                let stored = stored.map_err(PlayError::of_move)?;
                if self.is_accepted(&game, &stored.rows) && stored.hard_mode == game.is_hard_mode()
                {
                    self.game = game;
                    return Ok(Verdict::Accepted);
                }
                stored
            }
            Err(rejected) => {
                match backends.players.challenge(id, Some(player)).await?.games.remove(&player) {
                    Some(stored) if stored.rows != self.game.rows() => stored,
                    _ => return Ok(rejected),
                }
            }
        };
        self.catch_up(&stored).map(|()| Verdict::MovedOn)
    }

    fn catch_up(&mut self, stored: &ChallengeGame) -> Result<(), PlayError> {
        let game = Game::new(self.word.answer, stored.hard_mode).with_rows(&stored.rows);
        self.game = game.ok_or(PlayError::AnotherWord)?;
        Ok(())
    }

    fn challenger(&self) -> Result<(ChallengeId, PlayerId), JoinError> {
        match self.challenge.as_ref().zip(self.actor) {
            Some((challenge, actor)) if challenge.setter == actor.player => {
                Err(JoinError::OwnChallenge)
            }
            Some((challenge, actor)) => Ok((challenge.id, actor.player)),
            None => Err(JoinError::UnknownKey),
        }
    }
}
