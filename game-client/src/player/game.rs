//! A game in hand. It outlives its streams, and is kept in the player's storage as it goes.

use super::board::{Board, Kind, Verdict};
use super::error::{Error, Result};
use super::handle::Player;
use super::remote::PlayStream;
use super::storage::SavedGame;

pub struct Game {
    player: Player,
    pub(super) board: Board,
    /// `None` while no stream is open. The board's token opens another.
    stream: Option<PlayStream>,
    /// `None` before the first guess, after the last, or if no folder has the game.
    pub(super) saved: Option<SavedGame>,
}

impl Game {
    pub(super) fn new(player: &Player, (stream, board): (PlayStream, Board)) -> Self {
        Self { stream: Some(stream), ..Self::finished(player, board) }
    }

    pub(super) fn finished(player: &Player, board: Board) -> Self {
        Self { player: player.clone(), board, stream: None, saved: None }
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
        self.saved.is_some() || self.board.kind == Kind::Own && self.board.is_under_way()
    }

    /// Sending a guess again is safe: the token is from before it, and a first finish stands.
    pub async fn guess(&mut self, text: &str) -> Result<Verdict> {
        let connection = self.player.connection();
        let outcome = match connection.guess(self.stream.take(), &self.board, text).await {
            Err(error) if error.is_outage() => {
                self.player.reconnect(|| connection.guess(None, &self.board, text)).await
            }
            outcome => outcome,
        };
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

    /// A guess from a page that showed `turn` rows. If the board has more by now, it costs no turn:
    /// it was either made already, or is behind.
    pub async fn guess_at(&mut self, turn: Option<usize>, text: &str) -> Result<Verdict> {
        match self.board.rows.get(turn.unwrap_or(self.board.rows.len())) {
            Some(row) if self.board.language.alphabet.word(text) == Ok(row.word) => {
                Ok(Verdict::Accepted)
            }
            None if self.board.finish().is_none() => self.guess(text).await,
            _ => Ok(Verdict::MovedOn),
        }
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
