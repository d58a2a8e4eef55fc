//! One game being played: it joins the answer, the rules and the statistics.

mod token;

use std::sync::Arc;

use prost_types::Timestamp;
use tonic::Status;
use wordle_proto::v1::Start;
use wordle_proto::{Puzzle, Word};

use crate::metrics::Metrics;
use crate::play::token::ResumeToken;
use crate::stats::{GameId, Outcome, Stats};
use crate::word_client::WordClient;
use wordle_rules::{Game, Rejection, Terms};

/// What all games share.
pub struct Backends {
    pub words: WordClient,
    pub stats: Stats,
    pub metrics: Arc<Metrics>,
}

/// It changes only once a step has wholly succeeded, so an outage never costs a turn, and a
/// finished `Play` is always a stored one.
pub struct Play {
    pub id: GameId,
    pub terms: Terms,
    pub game: Game,
    pub next_word_time: Option<Timestamp>,
}

impl Play {
    pub async fn start(start: &Start, backends: &Backends) -> Result<Self, Status> {
        let puzzle = Puzzle::try_from(start)?;
        if start.any_letters && !matches!(puzzle, Puzzle::Sequence(_)) {
            return Err(Status::invalid_argument("any_letters is allowed with sequence only"));
        }
        let fetched = backends.words.fetch(puzzle).await?;
        Ok(Self {
            id: GameId::random(),
            terms: Terms::at_start(puzzle, start.any_letters, fetched.today),
            game: Game::new(fetched.answer, start.hard_mode),
            next_word_time: fetched.next_word_time,
        })
    }

    /// Earlier rows are not looked up again: an edit of the lists must not end an honest game, and
    /// a row that is no word gains a forger nothing.
    pub async fn resume(token: &str, backends: &Backends) -> Result<Self, Status> {
        let token =
            ResumeToken::decode(token).map_err(|bad| Status::invalid_argument(bad.to_string()))?;
        let fetched = backends.words.fetch(token.terms.puzzle()).await?;
        let game =
            Game::new(fetched.answer, token.hard_mode).with_rows(&token.rows).ok_or_else(|| {
                Status::failed_precondition("this game's rows do not fit this server's word")
            })?;
        let terms = token.terms.at_resume(fetched.today);
        let play = Self { id: token.id, terms, game, next_word_time: fetched.next_word_time };
        play.store_if_finished(&game, backends).await?;
        Ok(play)
    }

    /// Takes a turn with a playable word.
    pub async fn guess(
        &mut self,
        word: Word,
        backends: &Backends,
    ) -> Result<Result<(), Rejection>, Status> {
        let game = match self.game.with_guess(word) {
            Ok(game) => game,
            Err(refusal) => return Ok(Err(refusal)),
        };
        self.store_if_finished(&game, backends).await?;
        self.game = game;
        if let Some(finish) = game.finish() {
            backends.metrics.count_game(Outcome::Finished(finish));
        }
        Ok(Ok(()))
    }

    /// Counts a game that was begun and not finished as a player who has not won.
    pub async fn leave(&self, backends: &Backends) {
        if self.game.rows().is_empty() || self.game.finish().is_some() {
            return;
        }
        backends.metrics.count_game(Outcome::Unfinished);
        if let Some(date) = self.terms.counts_on() {
            backends.stats.record_unfinished(date, self.id).await;
        }
    }

    pub fn token(&self) -> ResumeToken {
        let (hard_mode, rows) = (self.game.is_hard_mode(), self.game.rows().to_vec());
        ResumeToken { id: self.id, terms: self.terms, hard_mode, rows }
    }

    async fn store_if_finished(&self, game: &Game, backends: &Backends) -> Result<(), Status> {
        let Some((date, finish)) = self.terms.counts_on().zip(game.finish()) else { return Ok(()) };
        let stored = backends.stats.record_finish(date, self.id, finish).await;
        stored.map_err(|_| Status::unavailable("the game server cannot store the result now"))
    }
}
