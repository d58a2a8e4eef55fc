//! What is said on a Play stream.

use tokio::time::timeout;
use tonic::Code;
use wordle_platform::printable;
use wordle_proto::v1::play_request::Action;
use wordle_proto::v1::{Player, Start};

use super::connection::{Connection, PlayStream, SHORT_TIMEOUT};
use crate::player::board::{Board, Verdict, verdict_of};
use crate::player::day::{ServerDay, wall_clock};
use crate::player::error::{Error, Feature, Result};

/// The answer to `start` or `resume`.
pub struct Opened {
    pub stream: PlayStream,
    pub board: Board,
    /// It is the server's today only if today's game was asked for.
    pub day: Option<ServerDay>,
    /// `None` for an anonymous game.
    pub name: Option<String>,
}

impl Connection {
    pub async fn start(self, start: Start, key: Option<String>) -> Result<Opened> {
        let player = key.map(|key| Player { key, ..Player::default() });
        self.opened(Action::Start(Start { player, ..start })).await
    }

    pub async fn resume(&self, token: &str) -> Result<Opened> {
        self.opened(Action::Resume(token.into())).await
    }

    /// A game with no guess counts nowhere, so starting one is how to learn what day it is.
    pub async fn day(&self) -> Result<ServerDay> {
        let unplayed = self.opened(Action::Start(Start::default())).await?;
        unplayed.stream.close().await;
        unplayed.day.ok_or(Error::Malformed)
    }

    /// Returns the name that the key has now.
    pub async fn join(
        &self,
        key: String,
        name: Option<String>,
        link_code: Option<String>,
    ) -> Result<String> {
        let is_link = link_code.is_some();
        let player = Player {
            key,
            name: name.unwrap_or_default(),
            link_code: link_code.unwrap_or_default(),
        };
        let start =
            |player| self.opened(Action::Start(Start { player: Some(player), ..Start::default() }));
        let unplayed = match start(player.clone()).await {
            // A call that was sent twice has used the code up itself.
            Err(Error::UnknownLinkCode) => start(Player { key: player.key, ..Player::default() })
                .await
                .map_err(|_| Error::UnknownLinkCode),
            Err(Error::UnknownKey) if is_link => Err(Error::TooOld(Feature::Links)),
            opened => opened,
        }?;
        unplayed.stream.close().await;
        unplayed.name.ok_or(Error::TooOld(Feature::Names))
    }

    pub async fn link_code(&self, key: String) -> Result<String> {
        let player = Some(Player { key, ..Player::default() });
        let (stream, response) = self
            .open(Action::Start(Start { player, make_link_code: true, ..Start::default() }))
            .await?;
        stream.close().await;
        Some(printable(&response.link_code))
            .filter(|code| !code.is_empty())
            .ok_or(Error::TooOld(Feature::Links))
    }

    /// A result from another machine lacks its definition, and its answer if it was lost.
    pub async fn complete(&self, board: Board) -> Board {
        if board.answer.is_some() && !(board.definition.is_empty() && board.spelling.is_empty()) {
            return board;
        }
        match timeout(SHORT_TIMEOUT, self.resume(&board.token)).await {
            Ok(Ok(Opened { board: told, .. })) => Board {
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
                None => (self.resume(&board.token).await?.stream, true),
            };
            match open.guess(text).await {
                Ok(response) => {
                    let board = Board::after(Some(board), &response).ok_or(Error::Malformed)?;
                    let verdict = verdict_of(&response, &board, text);
                    return Ok((open, board, verdict));
                }
                Err(status) if status.code() == Code::DeadlineExceeded && !is_new => {}
                Err(status) if status.code() == Code::PermissionDenied => {
                    return Err(Error::Blocked);
                }
                Err(status) => {
                    // A server that cannot store a result may still resume games, and would be
                    // chosen again.
                    self.server.replicas.pass_over();
                    return Err(Error::GuessNotTaken(status.message().into()));
                }
            }
        }
    }

    async fn opened(&self, first: Action) -> Result<Opened> {
        let (stream, response) = self.open(first).await?;
        Ok(Opened {
            stream,
            board: Board::after(None, &response).ok_or(Error::Malformed)?,
            day: ServerDay::from_start(&response, wall_clock()),
            name: Some(printable(&response.player_name)).filter(|name| !name.is_empty()),
        })
    }
}
