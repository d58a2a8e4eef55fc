//! What is said on a Play stream.

use tokio::time::timeout;
use wordle_platform::printable;
use wordle_proto::v1::play_request::Action;
use wordle_proto::v1::{ErrorReason, Player, Start};

use super::connection::{Connection, PlayStream, SHORT_TIMEOUT};
use super::status::about_the_player;
use crate::player::board::{Board, Verdict, verdict_of};
use crate::player::error::{Error, Result};

impl Connection {
    pub async fn start(&self, start: Start) -> Result<(PlayStream, Board)> {
        self.open_game(Action::Start(start)).await
    }

    pub async fn start_own(&self, start: Start) -> Result<(PlayStream, Board)> {
        let player = self.membership.key.clone().map(|key| Player { key, ..Player::default() });
        self.start(Start { player, own_game: true, ..start }).await
    }

    pub async fn resume(&self, token: &str) -> Result<(PlayStream, Board)> {
        self.open_game(Action::Resume(token.into())).await
    }

    /// Returns the name that the key has now.
    pub async fn join(
        &self,
        key: String,
        name: Option<String>,
        link_code: Option<String>,
    ) -> Result<String> {
        let (name, link_code) = (name.unwrap_or_default(), link_code.unwrap_or_default());
        let player = Player { key, name, link_code, ..Player::default() };
        let start =
            |player| self.open(Action::Start(Start { player: Some(player), ..Start::default() }));
        let (stream, response) = match start(player.clone()).await {
            // A call that was sent twice has used the code up itself.
            Err(Error::UnknownLinkCode) => start(Player { key: player.key, ..Player::default() })
                .await
                .map_err(|_| Error::UnknownLinkCode),
            opened => opened,
        }?;
        stream.close().await;
        Ok(printable(&response.player_name))
    }

    pub async fn link_code(&self, key: String) -> Result<String> {
        let player = Some(Player { key, ..Player::default() });
        let start = Start { player, make_link_code: true, ..Start::default() };
        let (stream, response) = self.open(Action::Start(start)).await?;
        stream.close().await;
        Ok(printable(&response.link_code))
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
                    let board = Board::after(Some(board), &response).ok_or(Error::Malformed)?;
                    let verdict = verdict_of(&response, &board, text);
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

    async fn open_game(&self, first: Action) -> Result<(PlayStream, Board)> {
        let (stream, response) = self.open(first).await?;
        Ok((stream, Board::after(None, &response).ok_or(Error::Malformed)?))
    }
}
