//! The word server, as the game sees it. Nothing that it says is kept.

use std::sync::Arc;
use std::time::Duration;

use chrono::NaiveDate;
use prost_types::Timestamp;
use tonic::transport::Channel;
use tonic::{Code, Request, Response, Status};
use wordle_platform::Failure;
use wordle_proto::v1::daily_word_client::DailyWordClient;
use wordle_proto::v1::{GetWordRequest, ValidateWordRequest};
use wordle_proto::{Puzzle, Word, parse_date};
use wordle_transport::{BearerToken, CallError, Miss, Replicas};

use crate::metrics::Metrics;
use crate::settings::Settings;

const PATIENCE: Duration = Duration::from_secs(2);

pub struct WordClient {
    replicas: Replicas,
    token: Option<BearerToken>,
    metrics: Arc<Metrics>,
}

/// A puzzle's answer, and the calendar as it stood when that was fetched.
pub struct Fetched {
    pub answer: Word,
    pub today: NaiveDate,
    pub next_word_time: Option<Timestamp>,
}

impl WordClient {
    pub fn new(settings: &Settings, metrics: Arc<Metrics>) -> Result<Self, Failure> {
        let authority = settings.word_server_ca.as_deref();
        let replicas =
            Replicas::new("word server", &settings.word_server, authority, "--word-server-ca")?;
        let token = settings.word_server_token_file.as_deref();
        let token =
            token.map(|path| BearerToken::read(path, "--word-server-token-file")).transpose()?;
        Ok(Self { replicas, token, metrics })
    }

    pub async fn fetch(&self, puzzle: Puzzle) -> Result<Fetched, Status> {
        self.ask(|mut client| async move {
            let reply =
                client.get_word(self.request(GetWordRequest::from(puzzle))).await?.into_inner();
            match (reply.word.parse(), parse_date(&reply.today)) {
                (Ok(answer), Ok(today)) => {
                    Ok(Fetched { answer, today, next_word_time: reply.next_word_time })
                }
                _ => Err(Status::internal("its answer is malformed")),
            }
        })
        .await
    }

    pub async fn is_playable(&self, word: Word) -> Result<bool, Status> {
        self.ask(|mut client| async move {
            let request = self.request(ValidateWordRequest { word: word.as_str().into() });
            client.validate_word(request).await.map(Response::into_inner).map(|reply| reply.valid)
        })
        .await
    }

    async fn ask<T, F>(&self, call: impl Fn(DailyWordClient<Channel>) -> F) -> Result<T, Status>
    where
        F: Future<Output = Result<T, Status>>,
    {
        match self.replicas.call(PATIENCE, |channel| call(DailyWordClient::new(channel))).await {
            Ok(answer) => Ok(answer),
            // Made anew, so that the word server's metadata stays behind.
            Err(CallError::Refused(status)) => Err(Status::new(status.code(), status.message())),
            Err(CallError::Unanswered(misses)) => {
                self.metrics.word_server_errors.inc();
                Err(Status::unavailable(misses.first().map_or("", |(_, miss)| for_players(miss))))
            }
        }
    }

    fn request<T>(&self, message: T) -> Request<T> {
        let mut request = Request::new(message);
        if let Some(token) = &self.token {
            token.attach(&mut request);
        }
        request
    }
}

/// The log has the details. Players need not learn where the answers are.
fn for_players(miss: &Miss) -> &'static str {
    match miss {
        Miss::Declined(status) if status.code() == Code::Unauthenticated => {
            "the word server does not accept the game server's token"
        }
        Miss::Tls(_) => "the game server and the word server disagree about TLS",
        _ => "the game server cannot reach the word server",
    }
}
