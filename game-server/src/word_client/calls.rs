//! `DailyWord` on the wire: each call to the word servers, and what its failure means.

use std::iter;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use futures_util::future::join_all;
use tokio::time::timeout;
use tonic::{Code, Request, Status};
use wordle_platform::lock;
use wordle_proto::v1::daily_word_client::DailyWordClient;
use wordle_proto::v1::{
    ErrorReason, FinishedGame, GetWordRequest, GetWordResponse, Review, ValidateWordRequest,
};
use wordle_proto::{MAX_MORE_WORDS, parse_date};
use wordle_rules::{Alphabet, Game, LanguageCode, LiveDates, Word, WordSource};
use wordle_transport::{Address, BearerToken, CallError, Miss, Replicas};

use super::agreement::Agreement;
use super::{Fetched, PATIENCE, WordError, WordQuery};
use crate::installation::Installation;
use crate::metrics::Metrics;

const REVIEW_PATIENCE: Duration = Duration::from_mins(1);
/// The most that is spent on one guess of a review that nobody has asked for yet.
const PREPARING_PATIENCE: Duration = Duration::from_secs(20);

pub(super) struct Calls {
    pub replicas: Replicas,
    pub token: Option<BearerToken>,
    pub metrics: Arc<Metrics>,
    pub agreement: Agreement,
    pub last_seen: Mutex<Option<Arc<Fetched>>>,
}

impl Calls {
    pub(super) async fn get_word(&self, asked: &WordQuery) -> Result<Arc<Fetched>, WordError> {
        let fetched = self.replicas.call_at(PATIENCE, |address, channel| async move {
            let request = GetWordRequest {
                language: asked.language.map(|it| it.to_string()).unwrap_or_default(),
                timezone: asked.timezone.clone(),
                in_any_timezone: asked.in_any_timezone,
                more_timezones: asked.more_timezones.clone(),
                ..asked.source.into()
            };
            let reply = DailyWordClient::new(channel).get_word(self.request(request)).await?;
            let fetched = checked(reply.get_ref(), asked).ok_or_else(malformed)?;
            self.compare(asked, &fetched, address).map(|()| fetched)
        });
        let fetched = Arc::new(fetched.await.map_err(|error| self.explain(error))?);
        *lock(&self.last_seen) = Some(Arc::clone(&fetched));
        Ok(fetched)
    }

    /// A review is slow by nature: it goes to the replica in use alone, and is not held against it.
    pub(super) async fn review(
        &self,
        source: WordSource,
        language: LanguageCode,
        game: &Game,
    ) -> Result<Review, WordError> {
        let request = review_request(source, language, game);
        let unfinished = WordError::Failed("the word server did not finish the review");
        let mut client = DailyWordClient::new(self.replicas.in_use());
        match timeout(REVIEW_PATIENCE, client.get_word(self.request(request))).await {
            Ok(Ok(reply)) => reply.into_inner().review.ok_or(unfinished),
            Ok(Err(status)) => Err(refusal(&status).unwrap_or(unfinished)),
            Err(_) => Err(unfinished),
        }
    }

    /// A failure costs only time, and is reported by the calls that a player waits for.
    pub(super) async fn prepare_review(
        &self,
        source: WordSource,
        language: LanguageCode,
        game: &Game,
    ) {
        let request =
            GetWordRequest { only_prepare: true, ..review_request(source, language, game) };
        let mut client = DailyWordClient::new(self.replicas.in_use());
        let _ = timeout(PREPARING_PATIENCE, client.get_word(self.request(request))).await;
    }

    /// One verdict for each word, from as few calls as the word server allows.
    pub(super) async fn validate_all(
        &self,
        language: LanguageCode,
        words: &[Word],
    ) -> Vec<Result<bool, WordError>> {
        // A letter beyond z takes two bytes, and a call must fit in a message.
        let most = if words.iter().all(|it| it.as_str().is_ascii()) {
            MAX_MORE_WORDS
        } else {
            MAX_MORE_WORDS / 2
        };
        join_all(words.chunks(1 + most).map(|words| self.validate_some(language, words)))
            .await
            .concat()
    }

    async fn validate_some(
        &self,
        language: LanguageCode,
        words: &[Word],
    ) -> Vec<Result<bool, WordError>> {
        let reply = self.replicas.call(PATIENCE, |channel| async move {
            let more_words = words[1..].iter().map(|word| word.as_str().into()).collect();
            let request = ValidateWordRequest {
                word: words[0].as_str().into(),
                more_words,
                language: language.to_string(),
            };
            let reply = DailyWordClient::new(channel).validate_word(self.request(request)).await?;
            let is_whole = 1 + reply.get_ref().more_valid.len() == words.len();
            is_whole.then(|| reply.into_inner()).ok_or_else(malformed)
        });
        match reply.await {
            Ok(reply) => iter::once(reply.valid).chain(reply.more_valid).map(Ok).collect(),
            Err(error) => vec![Err(self.explain(error)); words.len()],
        }
    }

    /// A replica with another word fails the call, which goes to the next.
    fn compare(&self, asked: &WordQuery, fetched: &Fetched, from: &Address) -> Result<(), Status> {
        let left = fetched.next_word_time.duration_since(fetched.server_time).unwrap_or_default();
        if asked.timezone.is_empty() {
            self.agreement.check_date(fetched.today, left.min(Duration::from_hours(48)), from);
        }
        let date = match asked.source {
            WordSource::Today => fetched.today,
            WordSource::Date(date) => date,
            WordSource::Sequence(_) | WordSource::Given(_) => return Ok(()),
        };
        self.agreement.check_word(date, fetched.language, fetched.answer, from).map_err(|other| {
            let cause = format!("its word for {date} differs from the one that {other} has served");
            Status::data_loss(format!("{cause}; give them the same secret and lists"))
        })
    }

    fn request<T>(&self, message: T) -> Request<T> {
        let mut request = Request::new(message);
        self.token.iter().for_each(|token| token.attach(&mut request));
        request
    }

    fn explain(&self, error: CallError) -> WordError {
        let misses = match error {
            CallError::Refused(status) => {
                return refusal(&status).unwrap_or(WordError::Unreachable);
            }
            CallError::Unanswered(misses) => misses,
        };
        self.metrics.word_server_errors.inc();
        match misses.first() {
            Some((_, Miss::Declined(status))) if status.code() == Code::Unauthenticated => {
                WordError::Failed("the word server does not accept the game server's token")
            }
            Some((_, Miss::Tls(_))) => {
                WordError::Failed("the game server and the word server disagree about TLS")
            }
            _ => WordError::Unreachable,
        }
    }
}

fn review_request(source: WordSource, language: LanguageCode, game: &Game) -> GetWordRequest {
    let guesses = game.rows().iter().map(|row| row.word.to_string()).collect();
    GetWordRequest {
        review: Some(FinishedGame { guesses, hard_mode: game.is_hard_mode() }),
        in_any_timezone: true,
        language: language.to_string(),
        ..source.into()
    }
}

/// The word server's own refusal, if it is one that the player can act on.
fn refusal(status: &Status) -> Option<WordError> {
    use ErrorReason::{BadRequest, Busy, FutureDay, UnknownLanguage, UnknownTimezone};

    let reason = ErrorReason::of(status).filter(|it| {
        matches!(it, BadRequest | Busy | FutureDay | UnknownLanguage | UnknownTimezone)
    })?;
    Some(WordError::Refused(reason, status.message().into()))
}

fn malformed() -> Status {
    Status::internal("its answer is malformed; run the same release on every server")
}

fn checked(reply: &GetWordResponse, asked: &WordQuery) -> Option<Fetched> {
    let (language, alphabet) = match &reply.language {
        Some(it) => (it.code.parse().ok()?, Alphabet::with(&it.letters).ok()?),
        None => (LanguageCode::ENGLISH, Alphabet::default()),
    };
    let languages: Option<Vec<_>> = reply.languages.iter().map(|it| it.parse().ok()).collect();
    Some(Fetched {
        timezone: asked.timezone.clone(),
        answer: Word::from_tiles(&reply.word)?,
        today: parse_date(&reply.today).ok()?,
        live: LiveDates {
            earliest: parse_date(&reply.earliest_today).ok()?,
            server: parse_date(&reply.server_today).ok()?,
            latest: parse_date(&reply.latest_today).ok()?,
        },
        more_todays: reply
            .more_todays
            .iter()
            .map(|it| parse_date(it).ok())
            .collect::<Option<_>>()?,
        next_word_time: reply.next_word_time?.try_into().ok()?,
        utc_offset_seconds: reply.utc_offset_seconds,
        server_time: reply.server_time?.try_into().ok()?,
        installation: Installation::from_key(reply.installation_key[..].try_into().ok()?),
        definition: reply.definition.clone(),
        spelling: reply.spelling.clone(),
        is_chosen_by_host: reply.chosen_by_host,
        is_in_dictionary: reply.in_dictionary,
        language,
        alphabet,
        languages: languages.filter(|codes| !codes.is_empty())?,
    })
}
