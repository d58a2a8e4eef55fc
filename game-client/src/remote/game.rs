//! A game that outlives its streams: when one breaks, the last token opens another.

use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};
use tokio::time::{Instant, timeout};
use tonic::Code;
use wordle_platform::printable;
use wordle_proto::v1::play_request::Action;
use wordle_proto::v1::{PlayResponse, Player, Start};
use wordle_rules::Puzzle;

use super::connection::{PATIENCE_WITH_STORE, Stream};
use super::{Board, Connection, ErrorKind, RemoteError, ServerDay, wall_clock};
use crate::notice::Notice;

const RECONNECT_FOR: Duration = Duration::from_secs(30);
/// With jitter, so that a server that comes back is not met by all its players at once.
const PAUSES: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_millis(100))
    .with_max_delay(Duration::from_millis(500))
    .with_jitter()
    .without_max_times();
const LEAVING_PATIENCE: Duration = Duration::from_secs(1);

pub struct RemoteGame {
    connection: Connection,
    stream: Option<Stream>,
    pub board: Board,
    /// `None` for an anonymous game.
    pub player_name: Option<String>,
}

pub enum Verdict {
    Accepted,
    /// With the server's sentence for the player.
    Rejected(String),
}

impl RemoteGame {
    pub async fn start(connection: &Connection, start: Start) -> Result<Self, RemoteError> {
        Ok(Self::start_with_key(connection, start).await?.0)
    }

    /// Returns the name that the key has now.
    pub async fn join(connection: &Connection, player: Player) -> Result<String, RemoteError> {
        let (mut unplayed, _) = Self::open(
            connection,
            Action::Start(Start { player: Some(player), ..Start::default() }),
        )
        .await?;
        unplayed.leave().await;
        unplayed.player_name.ok_or_else(|| RemoteError::too_old("keep names"))
    }

    /// A game with no guess counts nowhere, so starting one is how to learn what day it is.
    pub async fn ask_day(connection: &Connection) -> Result<ServerDay, RemoteError> {
        let (mut unplayed, day) = Self::start_today(connection, false).await?;
        unplayed.leave().await;
        Ok(day)
    }

    pub async fn start_today(
        connection: &Connection,
        hard_mode: bool,
    ) -> Result<(Self, ServerDay), RemoteError> {
        let start = Start { hard_mode, ..Puzzle::Today.into() };
        let (game, response) = Self::start_with_key(connection, start).await?;
        Ok((
            game,
            ServerDay::from_start(&response, wall_clock()).ok_or_else(RemoteError::malformed)?,
        ))
    }

    pub async fn resume(connection: &Connection, token: &str) -> Result<Self, RemoteError> {
        Ok(Self::open(connection, Action::Resume(token.into())).await?.0)
    }

    /// A board from the player's own files, with no stream yet.
    pub fn showing(connection: &Connection, board: Board) -> Self {
        Self { connection: connection.clone(), stream: None, board, player_name: None }
    }

    /// A result from another machine lacks its definition, and its answer if it was lost.
    pub async fn complete(connection: &Connection, board: Board) -> Board {
        if board.answer.is_some() && !board.definition.is_empty() {
            return board;
        }
        match timeout(LEAVING_PATIENCE, Self::resume(connection, &board.token)).await {
            Ok(Ok(Self { board: told, .. })) => {
                Board { answer: told.answer, definition: told.definition, ..board }
            }
            _ => board,
        }
    }

    /// Sending a guess again is safe: the token is from before it, and a first finish stands.
    pub async fn guess(&mut self, text: &str) -> Result<Verdict, RemoteError> {
        let notify = &self.connection.notify;
        let stream = self.stream.take();
        let mut outcome = Self::send(&self.connection, stream, &self.board.token, text).await;
        let send_again = || Self::send(&self.connection, None, &self.board.token, text);
        if outcome.as_ref().is_err_and(|error| error.kind == ErrorKind::Idle) {
            outcome = send_again().await;
        }
        let may_pass =
            |error: &RemoteError| matches!(error.kind, ErrorKind::Outage | ErrorKind::Idle);
        if outcome.as_ref().is_err_and(may_pass) {
            notify(Notice::Reconnecting);
            let deadline = Instant::now() + RECONNECT_FOR;
            let retries =
                send_again.retry(PAUSES).when(|error| may_pass(error) && Instant::now() < deadline);
            outcome = retries.await.inspect(|_| notify(Notice::Reconnected));
        }
        let (stream, response) = outcome?;
        self.board =
            Board::after(&self.board.rows, &response).ok_or_else(RemoteError::malformed)?;
        self.stream = Some(stream);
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

    async fn start_with_key(
        connection: &Connection,
        start: Start,
    ) -> Result<(Self, PlayResponse), RemoteError> {
        let open = |key: Option<String>| {
            let player = key.map(|key| Player { key, name: String::new() });
            Self::open(connection, Action::Start(Start { player, ..start.clone() }))
        };
        connection.with_key(open).await
    }

    async fn open(
        connection: &Connection,
        first: Action,
    ) -> Result<(Self, PlayResponse), RemoteError> {
        let (stream, response) = connection.open(first).await?;
        let board = Board::after(&[], &response).ok_or_else(RemoteError::malformed)?;
        let player_name = Some(printable(&response.player_name)).filter(|name| !name.is_empty());
        Ok((
            Self { connection: connection.clone(), stream: Some(stream), board, player_name },
            response,
        ))
    }

    /// One try, on a new stream if there is none.
    async fn send(
        connection: &Connection,
        stream: Option<Stream>,
        token: &str,
        text: &str,
    ) -> Result<(Stream, PlayResponse), RemoteError> {
        let mut stream = match stream {
            Some(stream) => stream,
            None => connection.open(Action::Resume(token.into())).await?.0,
        };
        let (kind, cause) =
            match timeout(PATIENCE_WITH_STORE, stream.exchange(Action::Guess(text.into()))).await {
                Ok(Ok(response)) => return Ok((stream, response)),
                Ok(Err(status)) if status.code() == Code::DeadlineExceeded => {
                    (ErrorKind::Idle, status.message().into())
                }
                Ok(Err(status)) => (ErrorKind::Outage, status.message().to_owned()),
                Err(_) => (ErrorKind::Outage, "it does not answer".into()),
            };
        if kind == ErrorKind::Outage {
            // A server that cannot store a result may still resume games, and would be chosen again.
            connection.try_another_server();
        }
        Err(RemoteError::new(
            kind,
            format!("the game server did not take the guess ({cause})"),
            "Its log has the details.",
        ))
    }
}
