//! `DailyWord` on the wire: two unary RPCs.

use std::sync::Arc;
use std::time::SystemTime;

use chrono::{DateTime, Utc};
use tonic::{Request, Response, Status};
use wordle_proto::v1::daily_word_server::DailyWord;
use wordle_proto::v1::{
    self, ErrorReason, FinishedGame, GetWordRequest, GetWordResponse, Review, ReviewedGuess,
    ValidateWordRequest, ValidateWordResponse,
};
use wordle_proto::{MAX_MORE_TIMEZONES, MAX_MORE_WORDS};
use wordle_rules::{Game, LanguageCode, UnknownLanguage, Word, WordSource};
use wordle_transport::BearerToken;

use crate::calendar::{Clock, Zone};
use crate::edition::Edition;
use crate::language::Language;
use crate::review::{self, Turn};
use crate::reviewer::{Busy, Reviewer};

const MAX_EXAMPLES: usize = 10;
const MAX_SHOWN_ZONE_CHARS: usize = 64;

pub struct WordService {
    /// The first language's comes first. The dropped languages have one too.
    pub editions: Vec<Arc<Edition>>,
    pub offered: Vec<LanguageCode>,
    pub reviewer: Arc<Reviewer>,
    pub installation_key: [u8; 32],
    /// With a token, only its bearer is answered.
    pub token: Option<BearerToken>,
}

#[tonic::async_trait]
impl DailyWord for WordService {
    #[tracing::instrument(level = "debug", name = "GetWord", skip_all)]
    async fn get_word(
        &self,
        request: Request<GetWordRequest>,
    ) -> Result<Response<GetWordResponse>, Status> {
        let request = self.admit(request)?;
        if request.more_timezones.len() > MAX_MORE_TIMEZONES {
            return Err(ErrorReason::BadRequest
                .status(format!("more_timezones holds at most {MAX_MORE_TIMEZONES}")));
        }
        let edition = self.edition(&request.language)?;
        let Edition { dictionary, calendar, .. } = &**edition;
        let clock = &calendar.clock;
        let now = clock.now();
        let (zone, live) = (zone(&request.timezone, clock, now)?, clock.live_dates(now));
        let today = zone.date_at(now);
        let last_begun = if request.in_any_timezone { live.latest } else { today };
        let (date, (word, note)) = match WordSource::try_from(&request)? {
            WordSource::Today => (Some(today), calendar.word_on(today, live).await),
            WordSource::Date(date) if date <= last_begun => {
                (Some(date), calendar.word_on(date, live).await)
            }
            WordSource::Date(date) => {
                return Err(ErrorReason::FutureDay
                    .status(format!("{date} has no word yet: today is {today}")));
            }
            WordSource::Sequence(number) => (None, (dictionary.sequence_word(number), None)),
            WordSource::Given(word) => (None, (word, None)),
        };
        let today_in = |name: &String| {
            Zone::of_player(name, now).map_or(live.server, |zone| zone.date_at(now))
        };
        let Language { code, alphabet } = &dictionary.language;
        let review = match &request.review {
            Some(game) if request.only_prepare => {
                self.reviewer
                    .prepare(Arc::clone(edition), replay(game, edition, word)?, word)
                    .await;
                None
            }
            Some(game) => Some(self.review(edition, game, word).await?),
            None => None,
        };
        Ok(Response::new(GetWordResponse {
            review,
            chosen_by_host: note.is_some() && !dictionary.is_playable(word),
            in_dictionary: dictionary.is_playable(word),
            spelling: dictionary.spelling(word).unwrap_or_default().into(),
            language: (!alphabet.is_english()).then(|| v1::Language {
                code: code.to_string(),
                letters: alphabet.letters().into(),
            }),
            languages: self.offered.iter().map(LanguageCode::to_string).collect(),
            word: word.to_string(),
            date: date.map(|date| date.to_string()).unwrap_or_default(),
            today: today.to_string(),
            server_today: live.server.to_string(),
            earliest_today: live.earliest.to_string(),
            latest_today: live.latest.to_string(),
            more_todays: request
                .more_timezones
                .iter()
                .map(|name| today_in(name).to_string())
                .collect(),
            next_word_time: Some(SystemTime::from(zone.next_day_start(now)).into()),
            utc_offset_seconds: zone.offset_at(now).num_seconds().try_into().unwrap_or_default(),
            server_time: Some(SystemTime::from(now).into()),
            installation_key: self.installation_key.into(),
            definition: note
                .as_deref()
                .filter(|note| !note.is_empty())
                .or_else(|| dictionary.define(word))
                .unwrap_or_default()
                .into(),
        }))
    }

    #[tracing::instrument(level = "debug", name = "ValidateWord", skip_all)]
    async fn validate_word(
        &self,
        request: Request<ValidateWordRequest>,
    ) -> Result<Response<ValidateWordResponse>, Status> {
        let ValidateWordRequest { word, more_words, language } = self.admit(request)?;
        if more_words.len() > MAX_MORE_WORDS {
            return Err(ErrorReason::BadRequest
                .status(format!("more_words holds at most {MAX_MORE_WORDS}")));
        }
        let Edition { dictionary, calendar, .. } = &**self.edition(&language)?;
        let today = calendar.today().await;
        let is_valid = |text: &String| {
            dictionary
                .language
                .alphabet
                .word(text)
                .is_ok_and(|word| dictionary.is_playable(word) || today.has_served(word))
        };
        let more_valid = more_words.iter().map(is_valid).collect();
        Ok(Response::new(ValidateWordResponse { valid: is_valid(&word), more_valid }))
    }
}

impl WordService {
    fn admit<T>(&self, request: Request<T>) -> Result<T, Status> {
        if let Some(Err(error)) = self.token.as_ref().map(|token| token.check(&request)) {
            return Err(ErrorReason::WordServerTokenNeeded.status(error.to_string()));
        }
        Ok(request.into_inner())
    }

    fn edition(&self, asked: &str) -> Result<&Arc<Edition>, Status> {
        let code = if asked.is_empty() { Ok(self.offered[0]) } else { asked.parse() };
        self.editions.iter().find(|it| Ok(it.dictionary.language.code) == code).ok_or_else(|| {
            ErrorReason::UnknownLanguage
                .status(UnknownLanguage::new(asked, &self.offered).to_string())
        })
    }

    async fn review(
        &self,
        edition: &Arc<Edition>,
        finished: &FinishedGame,
        answer: Word,
    ) -> Result<Review, Status> {
        let dictionary = &edition.dictionary;
        let game = replay(finished, edition, answer)?;
        if game.finish().is_none() {
            return Err(ErrorReason::BadRequest.status("only a finished game can be reviewed"));
        }
        let turns = self.reviewer.review(Arc::clone(edition), game, answer).await;
        let turns =
            turns.map_err(|Busy| ErrorReason::Busy.status("too many reviews are waiting"))?;
        let guesses: Vec<_> = turns.iter().map(reviewed_guess).collect();
        let spelling = |word: Word| Some((word.to_string(), dictionary.spelling(word)?.into()));
        Ok(Review {
            spellings: turns.iter().flat_map(words_of).filter_map(spelling).collect(),
            par: guesses[0].best_expected,
            skill: review::skill(&turns).unwrap_or(0),
            guesses,
        })
    }
}

fn replay(played: &FinishedGame, edition: &Edition, answer: Word) -> Result<Game, Status> {
    let alphabet = &edition.dictionary.language.alphabet;
    let play = |game: Game, guess: &String| game.with_guess(alphabet.word(guess)?);
    played.guesses.iter().try_fold(Game::new(answer, played.hard_mode), play).map_err(|rejection| {
        ErrorReason::BadRequest.status(format!("the game breaks the rules: {rejection}"))
    })
}

fn zone(name: &str, clock: &Clock, now: DateTime<Utc>) -> Result<Zone, Status> {
    if name.is_empty() {
        return Ok(clock.zone.clone());
    }
    Zone::of_player(name, now).ok_or_else(|| {
        let shown: String = name.escape_debug().take(MAX_SHOWN_ZONE_CHARS).collect();
        let remedy = "write a name such as Europe/Paris, or an offset from -12:00 to +14:00";
        ErrorReason::UnknownTimezone.status(format!("the time zone {shown} is unknown; {remedy}"))
    })
}

/// Every word that the review of this turn names.
fn words_of(turn: &Turn) -> impl Iterator<Item = Word> {
    let advised = turn.rating.iter().flat_map(|it| [it.best_word, it.familiar_word]);
    advised.chain([turn.word]).chain(turn.words_left.iter().copied())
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
    let Some(rated) = &turn.rating else { return counts };
    ReviewedGuess {
        best_word: rated.best_word.to_string(),
        best_expected: rated.best_expected,
        cost: rated.cost,
        luck: rated.luck,
        familiar_word: rated.familiar_word.to_string(),
        familiar_cost: rated.familiar_cost,
        ..counts
    }
}
