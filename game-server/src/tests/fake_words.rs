//! A word server that can be slow, and that notes the size of each call.

use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, UNIX_EPOCH};

use tempfile::TempDir;
use tonic::{Request, Response, Status};
use wordle_proto::CONTRACT;
use wordle_proto::v1::daily_word_server::{DailyWord, DailyWordServer};
use wordle_proto::v1::{
    GetWordRequest, GetWordResponse, Review, ValidateWordRequest, ValidateWordResponse,
};
use wordle_transport::{Address, MAX_MESSAGE_BYTES, Shutdown};

use super::{TODAY, listen};

pub struct FakeWords {
    pub address: Address,
    service: Service,
    _folder: TempDir,
}

#[derive(Clone, Default)]
struct Service(Arc<Mutex<State>>);

#[derive(Default)]
pub struct State {
    pub delay: Duration,
    pub get_word_calls: usize,
    /// The guesses of each game whose review was to be prepared.
    pub prepared: Vec<String>,
    pub words_in_each_call: Vec<usize>,
}

impl FakeWords {
    pub async fn start() -> Self {
        let (folder, service) = (TempDir::new().unwrap(), Service::default());
        let (address, listener) = listen(&folder).await;
        let served =
            DailyWordServer::new(service.clone()).max_decoding_message_size(MAX_MESSAGE_BYTES);
        tokio::spawn(async move {
            listener.serve(served, || async { true }, &CONTRACT, &Shutdown::default()).await;
        });
        Self { address: address.parse().unwrap(), service, _folder: folder }
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.service.0.lock().unwrap()
    }
}

impl Service {
    async fn after_delay(&self) -> MutexGuard<'_, State> {
        let delay = self.0.lock().unwrap().delay;
        tokio::time::sleep(delay).await;
        self.0.lock().unwrap()
    }
}

#[tonic::async_trait]
impl DailyWord for Service {
    async fn get_word(
        &self,
        request: Request<GetWordRequest>,
    ) -> Result<Response<GetWordResponse>, Status> {
        let GetWordRequest { review, only_prepare, .. } = request.into_inner();
        if let Some(game) = review {
            self.0.lock().unwrap().prepared.extend(only_prepare.then(|| game.guesses.join(" ")));
            tokio::time::sleep(Duration::from_secs(5)).await;
        }
        self.after_delay().await.get_word_calls += 1;
        Ok(Response::new(GetWordResponse {
            word: "spoon".into(),
            languages: vec!["en".into()],
            today: TODAY.into(),
            server_today: TODAY.into(),
            earliest_today: TODAY.into(),
            latest_today: TODAY.into(),
            server_time: Some(UNIX_EPOCH.into()),
            next_word_time: Some((UNIX_EPOCH + Duration::from_hours(1)).into()),
            installation_key: vec![1; 32],
            review: Some(Review::default()),
            ..GetWordResponse::default()
        }))
    }

    async fn validate_word(
        &self,
        request: Request<ValidateWordRequest>,
    ) -> Result<Response<ValidateWordResponse>, Status> {
        let mut state = self.after_delay().await;
        let ValidateWordRequest { word, more_words, .. } = request.into_inner();
        state.words_in_each_call.push(1 + more_words.len());
        let more_valid = more_words.iter().map(|word| word != "aaaaa").collect();
        Ok(Response::new(ValidateWordResponse { valid: word != "aaaaa", more_valid }))
    }
}
