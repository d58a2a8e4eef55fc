//! A word server that can be slow or old, and that notes the size of each call.

use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use tempfile::TempDir;
use tonic::{Request, Response, Status};
use wordle_proto::DESCRIPTORS;
use wordle_proto::v1::daily_word_server::{DailyWord, DailyWordServer};
use wordle_proto::v1::{
    GetWordRequest, GetWordResponse, ValidateWordRequest, ValidateWordResponse,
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
    pub word: &'static str,
    pub delay: Duration,
    pub is_release_1: bool,
    pub get_word_calls: usize,
    pub words_in_each_call: Vec<usize>,
}

impl FakeWords {
    pub async fn serving(word: &'static str) -> Self {
        let (folder, service) = (TempDir::new().unwrap(), Service::default());
        let (address, listener) = listen(&folder).await;
        let served =
            DailyWordServer::new(service.clone()).max_decoding_message_size(MAX_MESSAGE_BYTES);
        tokio::spawn(
            async move { listener.serve(served, DESCRIPTORS, &Shutdown::default()).await },
        );
        let words = Self { address: address.parse().unwrap(), service, _folder: folder };
        words.state().word = word;
        words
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
        if request.get_ref().review.is_some() {
            tokio::time::sleep(Duration::from_secs(5)).await;
        }
        let mut state = self.after_delay().await;
        state.get_word_calls += 1;
        let (word, date, today) = (state.word.into(), TODAY.into(), TODAY.into());
        Ok(Response::new(GetWordResponse { word, date, today, ..GetWordResponse::default() }))
    }

    async fn validate_word(
        &self,
        request: Request<ValidateWordRequest>,
    ) -> Result<Response<ValidateWordResponse>, Status> {
        let mut state = self.after_delay().await;
        let ValidateWordRequest { word, mut more_words } = request.into_inner();
        if state.is_release_1 {
            more_words.clear();
        }
        state.words_in_each_call.push(1 + more_words.len());
        let more_valid = more_words.iter().map(|word| word != "aaaaa").collect();
        Ok(Response::new(ValidateWordResponse { valid: word != "aaaaa", more_valid }))
    }
}
