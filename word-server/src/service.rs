//! `DailyWord` on the wire: two unary RPCs.

use std::sync::Arc;
use std::time::SystemTime;

use tonic::{Request, Response, Status};
use wordle_proto::MAX_MORE_WORDS;
use wordle_proto::v1::daily_word_server::DailyWord;
use wordle_proto::v1::{
    GetWordRequest, GetWordResponse, ValidateWordRequest, ValidateWordResponse,
};
use wordle_rules::Puzzle;

use crate::calendar::Calendar;
use crate::dictionary::{Dictionary, define};

pub struct WordService {
    pub dictionary: Dictionary,
    pub calendar: Arc<Calendar>,
    pub installation_key: [u8; 32],
}

#[tonic::async_trait]
impl DailyWord for WordService {
    #[tracing::instrument(level = "debug", name = "GetWord", skip_all)]
    async fn get_word(
        &self,
        request: Request<GetWordRequest>,
    ) -> Result<Response<GetWordResponse>, Status> {
        let puzzle = Puzzle::try_from(request.into_inner())?;
        let today = self.calendar.today().await;
        let (word, date) = match puzzle {
            Puzzle::Today => (today.word, Some(today.date)),
            Puzzle::Sequence(number) => (self.dictionary.sequence_word(number), None),
            Puzzle::Date(date) => {
                let too_early = || {
                    Status::out_of_range(format!("{date} has no word yet: today is {}", today.date))
                };
                (self.calendar.word_on(date, &today).await.ok_or_else(too_early)?, Some(date))
            }
        };
        Ok(Response::new(GetWordResponse {
            word: word.to_string(),
            date: date.map(|date| date.to_string()).unwrap_or_default(),
            today: today.date.to_string(),
            next_word_time: Some(SystemTime::from(today.next_word_time).into()),
            server_time: Some(SystemTime::from(self.calendar.clock.now()).into()),
            installation_key: self.installation_key.into(),
            definition: define(word).unwrap_or_default().into(),
        }))
    }

    #[tracing::instrument(level = "debug", name = "ValidateWord", skip_all)]
    async fn validate_word(
        &self,
        request: Request<ValidateWordRequest>,
    ) -> Result<Response<ValidateWordResponse>, Status> {
        let ValidateWordRequest { word, more_words } = request.into_inner();
        if more_words.len() > MAX_MORE_WORDS {
            return Err(Status::invalid_argument(format!(
                "more_words holds at most {MAX_MORE_WORDS}"
            )));
        }
        let today = self.calendar.today().await;
        let is_valid = |text: &String| {
            text.parse()
                .is_ok_and(|word| self.dictionary.is_playable(word) || today.has_served(word))
        };
        let more_valid = more_words.iter().map(is_valid).collect();
        Ok(Response::new(ValidateWordResponse { valid: is_valid(&word), more_valid }))
    }
}
