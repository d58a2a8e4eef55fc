//! Guesses that have no stream. Those that reach a gateway together share a call, which costs both
//! programs more than a guess does.

use std::mem::take;
use std::sync::{Arc, Mutex};

use prost::Message;
use tokio::sync::oneshot;
use wordle_platform::lock;
use wordle_proto::MAX_GUESSES_AT_ONCE;
use wordle_proto::v1::play_request::Action;
use wordle_proto::v1::{Guesses, OwnGuess, PlayRequest, PlayResponse};
use wordle_transport::MAX_MESSAGE_BYTES;

use super::connection::Connection;
use crate::player::board::{Board, Verdict, outcome_of};
use crate::player::error::{Error, Result};

/// The most that a message's tags and lengths add to a guess.
const FRAMING_BYTES: usize = 6;

type Reply = oneshot::Sender<Result<PlayResponse>>;

/// The guesses that have yet to be sent to a server.
#[derive(Default)]
pub struct WaitingGuesses(Mutex<Vec<(OwnGuess, Reply)>>);

impl Connection {
    /// An error may be that of another guess in the same call.
    pub async fn guess_with_others(&self, token: &str, text: &str) -> Result<(Board, Verdict)> {
        let answer = self.enqueue(self.own_guess(token, text));
        let response = answer.await.map_err(|_| Error::Malformed)??;
        outcome_of(None, &response, text).ok_or(Error::Malformed)
    }

    pub async fn guess_alone(&self, token: &str, text: &str) -> Result<(Board, Verdict)> {
        let guesses = vec![self.own_guess(token, text)];
        let response = self.once(Action::Guesses(Guesses { guesses })).await?;
        response.guessed.first().and_then(|it| outcome_of(None, it, text)).ok_or(Error::Malformed)
    }

    fn own_guess(&self, token: &str, text: &str) -> OwnGuess {
        OwnGuess {
            guess: text.into(),
            resume_token: token.into(),
            timezone: self.zone.name.clone(),
            player_key: self.membership.key.clone().unwrap_or_default(),
        }
    }

    fn enqueue(&self, guess: OwnGuess) -> oneshot::Receiver<Result<PlayResponse>> {
        let (reply, answer) = oneshot::channel();
        let mut waiting = lock(&self.server.guesses.0);
        if waiting.is_empty() {
            tokio::spawn(Arc::new(self.clone()).send_waiting());
        }
        waiting.push((guess, reply));
        answer
    }

    async fn send_waiting(self: Arc<Self>) {
        // Every request that has arrived gets its turn first. Nobody waits for one that has not.
        tokio::task::yield_now().await;
        let waiting = take(&mut *lock(&self.server.guesses.0));
        let (mut batch, mut bytes) = (Vec::new(), 0);
        for (guess, reply) in waiting {
            let size = guess.encoded_len() + FRAMING_BYTES;
            let is_full = batch.len() == MAX_GUESSES_AT_ONCE || bytes + size > MAX_MESSAGE_BYTES;
            if is_full && !batch.is_empty() {
                tokio::spawn(Arc::clone(&self).send(take(&mut batch)));
                bytes = 0;
            }
            batch.push((guess, reply));
            bytes += size;
        }
        self.send(batch).await;
    }

    async fn send(self: Arc<Self>, batch: Vec<(OwnGuess, Reply)>) {
        let (guesses, replies): (_, Vec<_>) = batch.into_iter().unzip();
        // Not through `open`, which would give each guess the zone of the first player.
        let action = Some(Action::Guesses(Guesses { guesses }));
        // A browser may have gone, and then nobody takes its reply.
        match self.open_with(PlayRequest { action, ..PlayRequest::default() }).await {
            Ok((stream, response)) => {
                for (reply, answer) in replies.into_iter().zip(response.guessed) {
                    let _ = reply.send(Ok(answer));
                }
                stream.close().await;
            }
            Err(error) => {
                for reply in replies {
                    let _ = reply.send(Err(error.clone()));
                }
            }
        }
    }
}
