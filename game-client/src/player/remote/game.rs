//! What is said on a Play stream.

use tokio::time::timeout;
use wordle_platform::printable;
use wordle_proto::v1::play_request::Action;
use wordle_proto::v1::{Change, Changed, ErrorReason, PlayResponse, Player, Start, change};

use super::connection::{Connection, PlayStream, SHORT_TIMEOUT};
use super::status::about_the_player;
use crate::player::board::{Board, Verdict, outcome_of};
use crate::player::error::{Error, Result};
use crate::player::joining::Join;

impl Connection {
    pub async fn start(&self, start: Start) -> Result<(PlayStream, Board)> {
        self.open_game(Action::Start(start)).await
    }

    pub async fn start_own(&self, start: Start) -> Result<(PlayStream, Board)> {
        self.start(Start { player: Some(self.player()), own_game: true, ..start }).await
    }

    pub async fn resume(&self, token: &str) -> Result<(PlayStream, Board)> {
        self.open_game(Action::Resume(token.into())).await
    }

    /// Returns the name that the key has now.
    pub async fn join(&self, key: &str, how: &Join) -> Result<String> {
        let player = Player {
            key: key.into(),
            name: how.name.clone().unwrap_or_default(),
            is_new: how.is_new,
            link_code: how.link_code.clone().unwrap_or_default(),
            saved_key: how.key.clone().unwrap_or_default(),
            ..self.player()
        };
        let response = self.once(Action::Start(Start { player: Some(player), ..Start::default() }));
        Ok(printable(&response.await?.player_name))
    }

    pub async fn link_code(&self) -> Result<String> {
        let start = Start { player: Some(self.player()), make_link_code: true, ..Start::default() };
        Ok(printable(&self.once(Action::Start(start)).await?.link_code))
    }

    pub async fn change(&self, change: change::Change) -> Result<Changed> {
        let change = Change { player_key: self.player().key, change: Some(change) };
        self.once(Action::Change(change)).await?.changed.ok_or(Error::Malformed)
    }

    /// A result from another machine lacks its definition, and its answer if it was lost.
    pub async fn complete(&self, board: Board) -> Board {
        if board.answer.is_some() && !(board.definition.is_empty() && board.spelling.is_empty()) {
            return board;
        }
        match timeout(SHORT_TIMEOUT, self.resume(&board.token)).await {
            Ok(Ok((_, told))) => Board {
                answer: told.answer,
                definition: told.definition,
                spelling: told.spelling,
                language: told.language,
                ..board
            },
            _ => board,
        }
    }

    /// One try, on a new stream if there is none, or if the server closed this one for being idle.
    pub async fn guess(
        &self,
        mut stream: Option<PlayStream>,
        board: &Board,
        text: &str,
    ) -> Result<(PlayStream, Board, Verdict)> {
        loop {
            let (mut open, is_new) = match stream.take() {
                Some(stream) => (stream, false),
                None => (self.resume(&board.token).await?.0, true),
            };
            match open.guess(text).await {
                Ok(response) => {
                    let (board, verdict) =
                        outcome_of(Some(board), &response, text).ok_or(Error::Malformed)?;
                    return Ok((open, board, verdict));
                }
                Err(status) if ErrorReason::of(&status) == Some(ErrorReason::Idle) && !is_new => {}
                Err(status) => {
                    about_the_player(&status).map_or(Ok(()), Err)?;
                    // A server that cannot store a result may still resume games, and would be
                    // chosen again.
                    self.server.replicas.pass_over();
                    return Err(Error::GuessNotTaken(status.message().into()));
                }
            }
        }
    }

    fn player(&self) -> Player {
        let key = self.membership.key.clone().unwrap_or_default();
        Player { key, device_label: self.label.to_string(), ..Player::default() }
    }

    pub(super) async fn once(&self, request: Action) -> Result<PlayResponse> {
        let (stream, response) = self.open(request).await?;
        stream.close().await;
        Ok(response)
    }

    async fn open_game(&self, first: Action) -> Result<(PlayStream, Board)> {
        let (stream, response) = self.open(first).await?;
        Ok((stream, Board::after(None, &response).ok_or(Error::Malformed)?))
    }
}
