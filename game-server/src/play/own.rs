//! What is different for an own game: the store has its rows, and any device may be behind.

use std::sync::Arc;

use chrono::NaiveDate;
use tokio::time::Instant;
use wordle_rules::{Game, Terms, is_before_yesterday};

use super::token::Signer;
use super::{Backends, Play, PlayError, Replayed, Verdict};
use crate::players::{Actor, GameStatus, Move, OwnGame};
use crate::stats::GameId;

/// Older days can be played, but are not kept: there are too many of them.
const MAX_DAYS_LATE: i64 = 3660;

impl Play {
    /// Makes a new game the player's own one of its day, as that stands.
    pub(super) async fn open_own(
        &mut self,
        no_game_after: NaiveDate,
        adopt_token: Option<&str>,
        arrived: Instant,
        backends: &Backends,
    ) -> Result<(), PlayError> {
        let Some((by, date)) = self.owner() else { return Ok(()) };
        if (self.word.today - date).num_days() > MAX_DAYS_LATE {
            return Ok(());
        }
        self.is_own = true;
        let mut stored = if date > no_game_after {
            None
        } else {
            backends.players.own_game(by.player, date).await?
        };
        if let Some(token) = adopt_token {
            let Replayed { play: other, signer } =
                Box::pin(Self::replay(token, "", arrived, backends)).await?;
            let is_anothers = other.actor.is_some_and(|actor| actor.player != by.player);
            if other.terms.puzzle() != self.terms.puzzle()
                || is_anothers
                || signer != Signer::ThisInstallation
            {
                return Err(PlayError::CannotAdopt);
            }
            if stored.is_none() && !other.game.rows().is_empty() {
                let mut to = other.as_own(&other.game, date);
                let is_too_old =
                    is_before_yesterday(date, self.word.today) || other.terms.counts_on().is_none();
                if to.status == GameStatus::Open && other.game.finish().is_some() && is_too_old {
                    to.status = GameStatus::RecordOnly;
                }
                if !is_too_old {
                    let (past, words) = (date..self.word.today, &backends.words);
                    Box::pin(backends.players.protect_crowns(by.player, past, &self.word, words))
                        .await?;
                }
                stored = self.store_rows(by, to, backends).await?;
            }
        }
        match stored {
            Some(stored) => self.go_to(&stored, stored.played.rows.len(), backends).await,
            None if date > self.word.today => Err(PlayError::FutureDay(date, self.word.today)),
            None => Ok(()),
        }
    }

    /// Stores the next row, unless the game has moved on. A guess that is sent again, or that
    /// another device made too, is answered as it was. `next` is the verdict of the rules.
    pub(super) async fn guess_own(
        &mut self,
        next: Result<Game, Verdict>,
        backends: &Backends,
    ) -> Result<Verdict, PlayError> {
        let (by, date) = self.owner().ok_or(PlayError::CannotAdopt)?;
        let stored = match &next {
            Ok(game) => {
                let mut to = self.as_own(game, date);
                // The last row and its ranking share a commit.
                if game.finish().is_some() && self.terms.counts_on().is_some() {
                    to.status = GameStatus::Ranked;
                }
                self.store_rows(by, to, backends).await?
            }
            Err(_) => Box::pin(backends.players.own_game(by.player, date)).await?,
        };
        let Some(stored) = stored else {
            // Only a game that a host has struck out cannot store a row, and the day begins again.
            return Ok(next.err().unwrap_or_else(|| {
                self.id = GameId::random();
                self.game = Game::new(self.word.answer, self.game.is_hard_mode());
                Verdict::MovedOn
            }));
        };
        let (rows, verdict) = match next {
            _ if stored.played.language_or(self.word.first_language()) != self.word.language => {
                (stored.played.rows.len(), Verdict::MovedOn)
            }
            Ok(game) if self.is_accepted(&game, &stored.played.rows) => {
                (game.rows().len(), Verdict::Accepted)
            }
            Err(verdict) if self.game.rows().starts_with(&stored.played.rows) => {
                return Ok(verdict);
            }
            _ => (stored.played.rows.len(), Verdict::MovedOn),
        };
        self.go_to(&stored, rows, backends).await.map(|()| verdict)
    }

    /// Returns the game as it is stored, whether or not it could go on to this.
    async fn store_rows(
        &self,
        by: Actor,
        to: OwnGame,
        backends: &Backends,
    ) -> Result<Option<OwnGame>, PlayError> {
        let first_language = self.word.first_language();
        let wish = Move { by, to, is_apart: false, first_language };
        backends.players.make_move(wish).await.map_err(PlayError::of_move)
    }

    /// Takes on the stored game's language, and so many of its rows. A finish is then counted and
    /// ranked, which a crash may have left undone.
    async fn go_to(
        &mut self,
        stored: &OwnGame,
        rows: usize,
        backends: &Backends,
    ) -> Result<(), PlayError> {
        let OwnGame { played, status } = stored;
        let word = match played.language_or(self.word.first_language()) {
            same if same == self.word.language => Arc::clone(&self.word),
            other => Box::pin(backends.words.in_language(other, played.date, &self.word)).await?,
        };
        let game = Game::new(word.answer, played.hard_mode).with_rows(&played.rows[..rows]);
        let mut next = Self {
            id: played.game,
            terms: Terms::Day { date: played.date, counts: *status != GameStatus::Late },
            deadline: played.deadline,
            game: game.ok_or(PlayError::AnotherWord)?,
            word: Arc::clone(&word),
            ..self.clone()
        };
        next.apply_deadline(status.is_result(), &word);
        next.is_ranked = *status == GameStatus::Ranked && next.game.finish().is_some();
        if next.game.finish().is_some() {
            next.is_ranked = Box::pin(next.store_if_finished(&next.game, backends)).await?;
        }
        *self = next;
        Ok(())
    }

    fn owner(&self) -> Option<(Actor, NaiveDate)> {
        let Terms::Day { date, .. } = self.terms else { return None };
        Some((self.actor?, date))
    }

    fn as_own(&self, game: &Game, date: NaiveDate) -> OwnGame {
        OwnGame {
            played: self.result_of(game, date),
            status: if self.is_late { GameStatus::Late } else { GameStatus::Open },
        }
    }
}
