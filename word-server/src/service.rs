//! `DailyWord` on the wire.

use std::cmp::Ordering;
use std::sync::Arc;

use prost_types::Timestamp;
use tonic::{Request, Response, Status};
use wordle_proto::v1::daily_word_server::DailyWord;
use wordle_proto::v1::{
    GetWordRequest, GetWordResponse, ValidateWordRequest, ValidateWordResponse,
};
use wordle_rules::Puzzle;
use wordle_transport::BearerToken;

use crate::calendar::Calendar;

pub struct WordService {
    days: Arc<Calendar>,
    token: Option<BearerToken>,
}

impl WordService {
    pub fn new(days: Arc<Calendar>, token: Option<BearerToken>) -> Self {
        Self { days, token }
    }

    fn admit<T>(&self, request: Request<T>) -> Result<T, Status> {
        if let Some(token) = &self.token {
            token.check(&request)?;
        }
        Ok(request.into_inner())
    }
}

#[tonic::async_trait]
impl DailyWord for WordService {
    async fn get_word(
        &self,
        request: Request<GetWordRequest>,
    ) -> Result<Response<GetWordResponse>, Status> {
        let puzzle = Puzzle::try_from(self.admit(request)?)?;
        let today = self.days.today().await;
        let (word, date) = match puzzle {
            Puzzle::Today => (today.word, Some(today.date)),
            Puzzle::Sequence(number) => (self.days.dictionary().sequence_word(number), None),
            Puzzle::Date(date) => match date.cmp(&today.date) {
                Ordering::Less => (self.days.past_word(Arc::clone(&today), date).await, Some(date)),
                Ordering::Equal => (today.word, Some(date)),
                Ordering::Greater => {
                    return Err(Status::out_of_range(format!(
                        "{date} has no word yet: today is {}",
                        today.date
                    )));
                }
            },
        };
        Ok(Response::new(GetWordResponse {
            word: word.to_string(),
            date: date.map(|date| date.to_string()).unwrap_or_default(),
            today: today.date.to_string(),
            next_word_time: Some(Timestamp { seconds: today.next_word_time.timestamp(), nanos: 0 }),
        }))
    }

    async fn validate_word(
        &self,
        request: Request<ValidateWordRequest>,
    ) -> Result<Response<ValidateWordResponse>, Status> {
        let word = self.admit(request)?.word.parse();
        let today = self.days.today().await;
        let valid = word.is_ok_and(|word| self.days.is_playable(&today, word));
        Ok(Response::new(ValidateWordResponse { valid }))
    }
}
