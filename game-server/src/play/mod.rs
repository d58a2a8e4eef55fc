//! One game being played. [`Play::guess`] is a whole turn, from text to verdict.

mod token;

use std::sync::Arc;

use tokio::time::Instant;
use wordle_rules::{Game, Puzzle, Rejection, Terms, Word};

use self::token::{ResumeToken, Signer, TokenError};
use crate::metrics::Metrics;
use crate::stats::{GameId, Stats, StoreError};
use crate::word_client::{Fetched, WordClient, WordError};

/// What all games share.
pub struct Backends {
    pub words: WordClient,
    pub stats: Stats,
    pub metrics: Arc<Metrics>,
}

/// What a player chooses at the start.
pub struct Options {
    pub puzzle: Puzzle,
    pub hard_mode: bool,
    pub any_letters: bool,
}

/// It changes only once a step has wholly succeeded, so an outage never costs a turn, and a
/// finished `Play` is always a stored one.
pub struct Play {
    id: GameId,
    pub terms: Terms,
    pub game: Game,
    pub word: Arc<Fetched>,
}

#[derive(Clone, Copy)]
pub enum Verdict {
    Accepted,
    Rejected(Rejection),
}

/// Why a game cannot start or go on.
#[derive(Debug, thiserror::Error)]
pub enum PlayError {
    #[error(transparent)]
    Token(#[from] TokenError),
    #[error("this game's rows do not fit this server's word")]
    AnotherWord,
    #[error("this game began on another server")]
    AnotherInstallation,
    #[error(transparent)]
    Words(#[from] WordError),
    #[error("the game server cannot store the result now")]
    Store(#[from] StoreError),
}

impl Play {
    pub async fn start(
        options: Options,
        arrived: Instant,
        backends: &Backends,
    ) -> Result<Self, PlayError> {
        let word = backends.words.fetch(options.puzzle, arrived).await?;
        Ok(Self {
            id: GameId::random(),
            terms: Terms::at_start(options.puzzle, options.any_letters, word.today),
            game: Game::new(word.answer, options.hard_mode),
            word,
        })
    }

    pub async fn resume(
        token: &str,
        arrived: Instant,
        backends: &Backends,
    ) -> Result<Self, PlayError> {
        let (mut play, signer) = Self::replay(token, arrived, backends).await?;
        // Made by hand, unsigned tokens could add players to a day that is over.
        if let Some(date) = play.terms.counts_on()
            && signer == Signer::Nobody
            && date != play.word.today
            && !backends.stats.has_game(date, play.id).await?
        {
            play.terms = Terms::Day { date, counts: false };
        }
        play.store_if_finished(&play.game, backends).await?;
        Ok(play)
    }

    /// The game that a token holds, to look at. Nothing is stored.
    pub async fn inspect(token: &str, backends: &Backends) -> Result<Self, PlayError> {
        Ok(Self::replay(token, Instant::now(), backends).await?.0)
    }

    /// Earlier rows are not looked up again: an edit of the lists must not end an honest game.
    async fn replay(
        token: &str,
        arrived: Instant,
        backends: &Backends,
    ) -> Result<(Self, Signer), PlayError> {
        let (token, signature) = ResumeToken::decode(token)?;
        let word = backends.words.fetch(token.terms.puzzle(), arrived).await?;
        let signer = signature.by(word.installation.as_ref());
        // A practice word is the same wherever the lists are.
        if signer == Signer::Another && matches!(token.terms, Terms::Day { .. }) {
            return Err(PlayError::AnotherInstallation);
        }
        let game = Game::new(word.answer, token.hard_mode).with_rows(&token.rows);
        let game = game.ok_or(PlayError::AnotherWord)?;
        Ok((Self { id: token.id, terms: token.terms.at_resume(word.today), game, word }, signer))
    }

    /// A guess must be five letters, be in the dictionary, and obey hard mode, in that order.
    pub async fn guess(
        &mut self,
        text: &str,
        arrived: Instant,
        backends: &Backends,
    ) -> Result<Verdict, PlayError> {
        let reject = |rejection| {
            backends.metrics.count_rejection(rejection);
            Ok(Verdict::Rejected(rejection))
        };
        let word = match text.parse::<Word>() {
            Ok(word) => word,
            Err(malformed) => return reject(malformed.into()),
        };
        if !self.terms.takes_any_letters() && !backends.words.is_playable(word, arrived).await? {
            return reject(Rejection::NotAWord);
        }
        let game = match self.game.with_guess(word) {
            Ok(game) => game,
            Err(rejection) => return reject(rejection),
        };
        self.store_if_finished(&game, backends).await?;
        self.game = game;
        backends.metrics.count_guess(game.finish());
        Ok(Verdict::Accepted)
    }

    /// Counts a game that was begun and not finished as a player who has not won.
    pub async fn leave(&self, backends: &Backends) {
        if self.game.rows().is_empty() || self.game.finish().is_some() {
            return;
        }
        backends.metrics.abandoned_games.inc();
        if let Some(date) = self.terms.counts_on() {
            backends.stats.record_unfinished(date, self.id).await;
        }
    }

    pub fn resume_token(&self) -> String {
        let (hard_mode, rows) = (self.game.is_hard_mode(), self.game.rows().to_vec());
        ResumeToken { id: self.id, terms: self.terms, hard_mode, rows }
            .encode(self.word.installation.as_ref())
    }

    async fn store_if_finished(&self, game: &Game, backends: &Backends) -> Result<(), StoreError> {
        let Some((date, finish)) = self.terms.counts_on().zip(game.finish()) else { return Ok(()) };
        backends.stats.record_finish(date, self.id, finish).await
    }
}
