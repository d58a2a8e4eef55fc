//! One game being played. [`Play::guess`] is a whole turn, from text to verdict.

mod token;

use std::sync::Arc;

use tokio::time::Instant;
use wordle_rules::{Game, Puzzle, Rejection, Terms, Word};

pub use self::token::ResumeToken;
use self::token::{Signer, TokenError};
use crate::metrics::Metrics;
use crate::outages::StoreError;
use crate::players::{DayResult, JoinError, KeyHash, Lookup, Name, Player, Players};
use crate::stats::{GameId, Stats};
use crate::word_client::{Fetched, WordClient, WordError};

/// What all games share.
pub struct Backends {
    pub words: WordClient,
    pub stats: Stats,
    pub players: Players,
    pub metrics: Arc<Metrics>,
}

/// What a player chooses at the start.
pub struct Options {
    pub puzzle: Puzzle,
    pub hard_mode: bool,
    pub any_letters: bool,
    /// With the name that it takes, if it is joining.
    pub key: Option<(KeyHash, Option<Name>)>,
}

/// It changes only once a step has wholly succeeded, so an outage never costs a turn, and a
/// finished `Play` is always a stored one.
pub struct Play {
    id: GameId,
    pub terms: Terms,
    pub game: Game,
    pub word: Arc<Fetched>,
    pub player: Option<Player>,
    /// This game is its player's result for the day.
    pub is_ranked: bool,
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
    #[error(transparent)]
    Join(#[from] JoinError),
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
        let player = match options.key {
            Some((key, name)) => Some(Box::pin(backends.players.identify(key, name)).await?),
            None => None,
        };
        Ok(Self {
            id: GameId::random(),
            terms: Terms::at_start(options.puzzle, options.any_letters, word.today),
            game: Game::new(word.answer, options.hard_mode),
            word,
            player,
            is_ranked: false,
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
        play.is_ranked = play.store_if_finished(&play.game, backends).await?;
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
        let player = match token.player.filter(|_| signer == Signer::ThisInstallation) {
            Some(id) => backends.players.find(Lookup::Id(id)).await.map_err(JoinError::from)?,
            None => None,
        };
        let terms = token.terms.at_resume(word.today);
        Ok((Self { id: token.id, terms, game, word, player, is_ranked: false }, signer))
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
        self.is_ranked = self.store_if_finished(&game, backends).await?;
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
        let player = self.player.as_ref().map(|player| player.id);
        ResumeToken { id: self.id, terms: self.terms, hard_mode, rows, player }
            .encode(self.word.installation.as_ref())
    }

    /// Returns whether the game is ranked. Both writes may be repeated, so if a crash leaves only
    /// one, resuming adds the other.
    async fn store_if_finished(
        &self,
        game: &Game,
        backends: &Backends,
    ) -> Result<bool, StoreError> {
        let Some((date, finish)) = self.terms.counts_on().zip(game.finish()) else {
            return Ok(false);
        };
        let counted = backends.stats.record_finish(date, self.id, finish);
        let Some(player) = &self.player else { return counted.await.map(|()| false) };
        let result = DayResult {
            date,
            game: self.id,
            hard_mode: game.is_hard_mode(),
            rows: game.rows().into(),
        };
        let both = Box::pin(futures_util::future::try_join(
            counted,
            backends.players.record(player.id, result),
        ));
        Ok(both.await?.1)
    }
}
