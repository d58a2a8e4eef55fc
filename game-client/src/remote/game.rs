//! A game that outlives its streams: when one breaks, the last token opens another.

use std::time::Duration;

use tokio::time::{Instant, sleep, timeout, timeout_at};
use tonic::Code;
use wordle_platform::{Failure, printable};
use wordle_proto::v1::play_request::Action;
use wordle_proto::v1::{PlayResponse, Start};

use crate::notice::{Notice, Notify};
use crate::remote::board::Board;
use crate::remote::connection::{Connection, RemoteError, Stream};

/// Longer than a game server waits for the word server and then for its store.
const GUESS_PATIENCE: Duration = Duration::from_secs(8);
const RECONNECT_FOR: Duration = Duration::from_secs(30);
const RECONNECT_PAUSE: Duration = Duration::from_millis(250);
const LEAVING_PATIENCE: Duration = Duration::from_secs(1);

pub struct RemoteGame<'a> {
    connection: &'a Connection,
    stream: Option<Stream>,
    board: Board,
    token: String,
}

pub enum Verdict {
    Accepted,
    /// With the server's sentence for the player.
    Rejected(String),
}

enum Setback {
    /// The server closed a stream that was quiet for too long, which is no news for the player.
    Idle,
    RemoteError(RemoteError),
}

impl<'a> RemoteGame<'a> {
    pub async fn start(connection: &'a Connection, start: Start) -> Result<Self, RemoteError> {
        Self::open(connection, &Action::Start(start)).await
    }

    pub async fn resume(connection: &'a Connection, token: &str) -> Result<Self, RemoteError> {
        Self::open(connection, &Action::Resume(token.into())).await
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn token(&self) -> &str {
        &self.token
    }

    /// Sending a guess again is safe: the token is from before it, and a first finish stands.
    pub async fn guess(&mut self, text: &str, notify: Notify<'_>) -> Result<Verdict, RemoteError> {
        let mut outcome = self.try_guess(text).await;
        if matches!(outcome, Err(Setback::Idle)) {
            outcome = self.try_guess(text).await;
        }
        let response = match outcome {
            Ok(response) => response,
            Err(Setback::RemoteError(refused @ RemoteError::Refused(_))) => return Err(refused),
            Err(_) => {
                notify(Notice::Reconnecting);
                let response = self.keep_trying(text).await?;
                notify(Notice::Reconnected);
                response
            }
        };
        self.board =
            Board::after(&self.board.rows, &response).ok_or_else(RemoteError::malformed)?;
        self.token = response.resume_token;
        Ok(response.rejection.map_or(Verdict::Accepted, |rejection| {
            Verdict::Rejected(printable(&rejection.message))
        }))
    }

    /// Gives the server a moment to count an unfinished game.
    pub async fn leave(&mut self) {
        if let Some(stream) = self.stream.take() {
            let _ = timeout(LEAVING_PATIENCE, stream.close()).await;
        }
    }

    async fn open(connection: &'a Connection, first: &Action) -> Result<Self, RemoteError> {
        let (stream, response) = connection.open(first).await?;
        let board = Board::after(&[], &response).ok_or_else(RemoteError::malformed)?;
        Ok(Self { connection, stream: Some(stream), board, token: response.resume_token })
    }

    async fn keep_trying(&mut self, text: &str) -> Result<PlayResponse, RemoteError> {
        let deadline = Instant::now() + RECONNECT_FOR;
        let mut latest = interrupted("it does not answer");
        let attempts = async {
            loop {
                match self.try_guess(text).await {
                    Ok(response) => return Ok(response),
                    Err(Setback::RemoteError(RemoteError::Outage(failure))) => latest = failure,
                    Err(Setback::RemoteError(refused)) => return Err(refused),
                    Err(Setback::Idle) => {}
                }
                sleep(RECONNECT_PAUSE).await;
            }
        };
        timeout_at(deadline, attempts).await.unwrap_or(Err(RemoteError::Outage(latest)))
    }

    async fn try_guess(&mut self, text: &str) -> Result<PlayResponse, Setback> {
        let mut stream = match self.stream.take() {
            Some(stream) => stream,
            None => self.reopen().await.map_err(Setback::RemoteError)?,
        };
        let failure =
            match timeout(GUESS_PATIENCE, stream.exchange(Action::Guess(text.into()))).await {
                Ok(Ok(response)) => {
                    self.stream = Some(stream);
                    return Ok(response);
                }
                Ok(Err(status)) if status.code() == Code::DeadlineExceeded => {
                    return Err(Setback::Idle);
                }
                Ok(Err(status)) => interrupted(status.message()),
                Err(_) => interrupted("it does not answer"),
            };
        // A server that cannot store a result may still resume games, and would be chosen again.
        self.connection.try_another_server();
        Err(Setback::RemoteError(RemoteError::Outage(failure)))
    }

    async fn reopen(&self) -> Result<Stream, RemoteError> {
        let (stream, _) = self.connection.open(&Action::Resume(self.token.clone())).await?;
        Ok(stream)
    }
}

fn interrupted(cause: &str) -> Failure {
    Failure::new(
        format!("the game server did not take the guess ({cause})"),
        "Its log has the details.",
    )
}
