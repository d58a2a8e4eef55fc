//! A game in hand. It outlives its streams, and is kept in the player's storage as it goes.

use std::time::SystemTime;

use super::board::{Board, Kind, Verdict};
use super::day::wall_clock;
use super::error::{Error, Result};
use super::handle::Player;
use super::opening::{Choice, Opening};
use super::remote::PlayStream;
use super::storage::SavedGame;

pub struct Game {
    player: Player,
    pub(super) board: Board,
    /// `None` while no stream is open. The board's token opens another.
    stream: Option<PlayStream>,
    /// `None` before the first guess, after the last, or if no folder has the game.
    pub(super) saved: Option<SavedGame>,
    /// When it stops being the game of the day. `None` if it was never shown as that.
    day_ends_at: Option<SystemTime>,
    /// The last guess found its challenge deleted.
    is_gone: bool,
}

impl Player {
    /// In an own game that is not in hand, of which the server keeps all that there is to keep.
    /// `None` if the token was refused. The guess can then be made in the opened game.
    pub async fn guess_with_token(
        &self,
        token: &str,
        text: &str,
    ) -> Result<Option<(Board, Verdict)>> {
        let connection = self.connection();
        let alone = || connection.guess_alone(token, text);
        let outcome = match connection.guess_with_others(token, text).await {
            Ok(guessed) => Ok(guessed),
            Err(error) if error.is_outage() => Box::pin(self.reconnect(alone)).await,
            Err(_) => Box::pin(alone()).await,
        };
        match outcome {
            Err(error) if error.is_outage() => Err(error),
            outcome => Ok(outcome.ok()),
        }
    }
}

impl Game {
    pub(super) fn new(player: &Player, (stream, board): (PlayStream, Board)) -> Self {
        Self { stream: Some(stream), ..Self::finished(player, board) }
    }

    pub(super) fn finished(player: &Player, board: Board) -> Self {
        let its_day = player.known_day().filter(|day| board.date() == Some(day.today));
        let day_ends_at = its_day.and_then(|day| day.next_word_at);
        Self {
            player: player.clone(),
            board,
            stream: None,
            saved: None,
            day_ends_at,
            is_gone: false,
        }
    }

    /// For a page that was drawn while this was the game of the day, which it may no longer be.
    pub fn was_shown_as_todays(&mut self) {
        self.day_ends_at = self.board.is_late().then(wall_clock);
    }

    /// Only its file says that a game is a replay.
    pub(super) fn continuing(mut self, saved: SavedGame) -> Self {
        if saved.kind == Kind::Replay {
            self.board.kind = Kind::Replay;
        }
        Self { saved: Some(saved).filter(|it| it.lock.is_some()), ..self }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn is_saved(&self) -> bool {
        let is_on_server = self.board.kind == Kind::Own && self.board.is_under_way();
        (self.saved.is_some() || is_on_server) && !self.is_gone
    }

    pub async fn guess(&mut self, text: &str) -> Result<Verdict> {
        self.guess_at(None, text).await
    }

    /// A guess from a page that showed `turn` rows. If the board has more or fewer by now, it costs
    /// no turn: it was made already, or is behind, or its game has been struck out.
    pub async fn guess_at(&mut self, turn: Option<usize>, text: &str) -> Result<Verdict> {
        let turn = turn.unwrap_or(self.board.rows.len());
        if self.board.rows.is_empty() && self.day_ends_at.is_some_and(|end| end <= wall_clock()) {
            Box::pin(self.turn_over()).await?;
        }
        match self.board.rows.get(turn) {
            Some(row) if self.board.language.alphabet.word(text) == Ok(row.word) => {
                Ok(Verdict::Accepted)
            }
            None if turn == self.board.rows.len() && self.board.finish().is_none() => {
                self.send(text).await
            }
            _ => Ok(Verdict::MovedOn),
        }
    }

    /// A first guess after midnight goes to the new word, however long the server was away. No
    /// server knows of a blank board, so it may have given the crowns of the day that is over.
    async fn turn_over(&mut self) -> Result<()> {
        self.free_seat().await;
        let (player, hard_mode) = (&self.player, self.board.hard_mode);
        let open = || async move {
            player.check_in().await?;
            player.open(Opening { choice: Choice::Today, is_fresh: false, hard_mode }).await
        };
        let todays = match open().await {
            Err(error) if error.is_outage() => player.reconnect(open).await,
            opened => opened,
        };
        *self = todays?;
        Ok(())
    }

    /// Sending a guess again is safe: the token is from before it, and a first finish stands.
    async fn send(&mut self, text: &str) -> Result<Verdict> {
        let connection = self.player.connection();
        let outcome = match connection.guess(self.stream.take(), &self.board, text).await {
            Err(error) if error.is_outage() => {
                Box::pin(self.player.reconnect(|| connection.guess(None, &self.board, text))).await
            }
            outcome => outcome,
        };
        self.is_gone = matches!(outcome, Err(Error::Challenge(_)));
        let (stream, board, verdict) = outcome.map_err(|error| match error {
            error if error.is_outage() && self.is_saved() => Error::GameSaved(error.into()),
            error => error,
        })?;
        (self.stream, self.board) = (Some(stream), board);
        if matches!(verdict, Verdict::Accepted | Verdict::MovedOn) {
            self.keep().await;
        }
        Ok(verdict)
    }

    /// Leaves it, without waiting for the server.
    pub fn into_board(self) -> Board {
        if let Some(stream) = self.stream {
            tokio::spawn(stream.close());
        }
        self.board
    }

    pub async fn leave(&mut self) {
        // The file first, so that whoever comes straight back finds the game free.
        self.saved = None;
        self.free_seat().await;
    }

    pub(super) async fn free_seat(&mut self) {
        if let Some(stream) = self.stream.take() {
            stream.close().await;
        }
    }

    async fn keep(&mut self) {
        if self.board.terms.takes_any_letters() {
            return;
        }
        let (installation, game) = (self.player.installation(), SavedGame::of(&self.board));
        self.saved = self.player.storage.keep(installation, game, self.saved.clone()).await;
        if self.board.finish().is_some() {
            self.player.remember_server().await;
        }
    }
}
