//! `DailyWord` on the wire: two unary RPCs.

use std::sync::Arc;
use std::time::SystemTime;

use tonic::{Request, Response, Status};
use wordle_proto::MAX_MORE_WORDS;
use wordle_proto::v1::daily_word_server::DailyWord;
use wordle_proto::v1::{
    self, FinishedGame, GetWordRequest, GetWordResponse, Review, ReviewedGuess,
    ValidateWordRequest, ValidateWordResponse,
};
use wordle_rules::{Game, Puzzle, Word};

use crate::calendar::Calendar;
use crate::dictionary::Dictionary;
use crate::language::Language;
use crate::review::{self, Turn};
use crate::reviewer::{Busy, Reviewer};

const MAX_EXAMPLES: usize = 10;

pub struct WordService {
    pub dictionary: Arc<Dictionary>,
    pub reviewer: Reviewer,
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
        let mut request = request.into_inner();
        let (game, puzzle) = (request.review.take(), Puzzle::try_from(request)?);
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
        let Language { code, alphabet } = &self.dictionary.language;
        let note = date.and_then(|date| today.notes.get(&date)).map(String::as_str);
        let review = match game {
            Some(game) => Some(self.review(&game, word).await?),
            None => None,
        };
        Ok(Response::new(GetWordResponse {
            review,
            spelling: self.dictionary.spelling(word).unwrap_or_default().into(),
            language: (!alphabet.is_english())
                .then(|| v1::Language { code: code.clone(), letters: alphabet.letters().into() }),
            word: word.to_string(),
            date: date.map(|date| date.to_string()).unwrap_or_default(),
            today: today.date.to_string(),
            next_word_time: Some(SystemTime::from(today.next_word_time).into()),
            server_time: Some(SystemTime::from(self.calendar.clock.now()).into()),
            installation_key: self.installation_key.into(),
            definition: note.or_else(|| self.dictionary.define(word)).unwrap_or_default().into(),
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
            self.dictionary
                .language
                .alphabet
                .word(text)
                .is_ok_and(|word| self.dictionary.is_playable(word) || today.has_served(word))
        };
        let more_valid = more_words.iter().map(is_valid).collect();
        Ok(Response::new(ValidateWordResponse { valid: is_valid(&word), more_valid }))
    }
}

impl WordService {
    async fn review(&self, finished: &FinishedGame, answer: Word) -> Result<Review, Status> {
        let play = |game: Game, guess: &String| {
            game.with_guess(self.dictionary.language.alphabet.word(guess)?)
        };
        let game = finished.guesses.iter().try_fold(Game::new(answer, finished.hard_mode), play);
        let game = game.map_err(|rejection| {
            Status::invalid_argument(format!("the game breaks the rules: {rejection}"))
        })?;
        if game.finish().is_none() {
            return Err(Status::invalid_argument("only a finished game can be reviewed"));
        }
        let turns = self.reviewer.review(game, answer).await;
        let turns =
            turns.map_err(|Busy| Status::resource_exhausted("too many reviews are waiting"))?;
        let guesses: Vec<_> = turns.iter().map(reviewed_guess).collect();
        Ok(Review {
            par: guesses[0].best_expected,
            skill: review::skill(&turns).unwrap_or(0),
            guesses,
        })
    }
}

fn reviewed_guess(turn: &Turn) -> ReviewedGuess {
    let counts = ReviewedGuess {
        word: turn.word.to_string(),
        words_before: turn.words_before.try_into().unwrap_or(u32::MAX),
        words_after: turn.words_after.try_into().unwrap_or(u32::MAX),
        examples: turn.words_left.iter().take(MAX_EXAMPLES).map(Word::to_string).collect(),
        words_left: turn.words_left.iter().map(Word::to_string).collect(),
        could_win: turn.could_win,
        ..ReviewedGuess::default()
    };
    let Some(judged) = &turn.judgement else { return counts };
    ReviewedGuess {
        best_word: judged.best_word.to_string(),
        best_expected: judged.best_expected,
        cost: judged.cost,
        luck: judged.luck,
        familiar_word: judged.familiar_word.to_string(),
        familiar_cost: judged.familiar_cost,
        ..counts
    }
}
