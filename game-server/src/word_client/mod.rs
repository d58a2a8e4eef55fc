//! The word server, as a game sees it. Games that ask at the same time share a call.

mod agreement;
mod calls;
mod preparations;

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, SystemTime};

use chrono::NaiveDate;
use futures_util::future::try_join_all;
use tokio::time::{Instant, timeout_at};
use wordle_platform::lock;
use wordle_proto::MAX_MORE_TIMEZONES;
use wordle_proto::v1::{ErrorReason, Language, Review};
use wordle_rules::{Alphabet, AsOf, Game, LanguageCode, LiveDates, Word, WordSource};
use wordle_transport::{BearerToken, Replicas};

use self::agreement::Agreement;
use self::calls::Calls;
use self::preparations::Preparations;
use crate::batch::Batcher;
use crate::installation::Installation;
use crate::metrics::Metrics;

/// The longest that a request waits for the word server, from its arrival.
const PATIENCE: Duration = Duration::from_secs(2);

pub struct WordClient {
    calls: Arc<Calls>,
    fetches: Batcher<WordQuery, (), Result<Arc<Fetched>, WordError>>,
    lookups: Batcher<LanguageCode, Word, Result<bool, WordError>>,
    preparations: Preparations,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct WordQuery {
    source: WordSource,
    /// `None` for the first.
    language: Option<LanguageCode>,
    /// Empty for the word server's.
    timezone: String,
    /// A date will do that has begun anywhere.
    in_any_timezone: bool,
    more_timezones: Vec<String>,
}

/// A puzzle's answer, and the calendar as it stood when that was fetched.
pub struct Fetched {
    pub answer: Word,
    /// The one that was asked for.
    timezone: String,
    /// In that time zone.
    pub today: NaiveDate,
    pub live: LiveDates,
    more_todays: Vec<NaiveDate>,
    pub next_word_time: SystemTime,
    pub server_time: SystemTime,
    pub utc_offset_seconds: i32,
    pub installation: Installation,
    pub definition: String,
    pub spelling: String,
    /// And it is not in the dictionary.
    pub is_chosen_by_host: bool,
    pub is_in_dictionary: bool,
    pub language: LanguageCode,
    pub alphabet: Alphabet,
    /// Those that a new game may be in: at least the first.
    pub languages: Vec<LanguageCode>,
}

/// With a sentence for players, who need not learn where the answers are. The log has the rest.
#[derive(Debug, Clone, thiserror::Error)]
pub enum WordError {
    #[error("{1}")]
    Refused(ErrorReason, String),
    #[error("the game server cannot reach the word server")]
    Unreachable,
    #[error("{0}")]
    Failed(&'static str),
}

impl WordQuery {
    pub fn new(source: WordSource, timezone: &str) -> Self {
        Self {
            source,
            language: None,
            timezone: timezone.into(),
            in_any_timezone: false,
            more_timezones: Vec::new(),
        }
    }

    #[must_use]
    pub fn in_any_timezone(self, in_any_timezone: bool) -> Self {
        Self { in_any_timezone, ..self }
    }

    #[must_use]
    pub fn in_language(self, language: Option<LanguageCode>) -> Self {
        Self { language, ..self }
    }
}

impl Fetched {
    pub fn first_language(&self) -> LanguageCode {
        self.languages[0]
    }

    /// As the contract tells it, where English is unset.
    pub fn language_message(&self) -> Option<Language> {
        (!self.alphabet.is_english()).then(|| Language {
            code: self.language.to_string(),
            letters: self.alphabet.letters().into(),
        })
    }

    pub fn as_of(&self) -> AsOf {
        AsOf { today: self.today, latest: self.live.latest }
    }
}

impl WordClient {
    pub fn new(replicas: Replicas, token: Option<BearerToken>, metrics: Arc<Metrics>) -> Self {
        let (agreement, last_seen) = (Agreement::default(), Mutex::default());
        let calls = Arc::new(Calls { replicas, token, metrics, agreement, last_seen });
        Self {
            fetches: Batcher::new(&calls, async |calls, asked, callers| {
                vec![calls.get_word(&asked).await; callers.len()]
            }),
            lookups: Batcher::new(&calls, async |calls, language, words| {
                calls.validate_all(language, &words).await
            }),
            preparations: Preparations::start(Arc::clone(&calls)),
            calls,
        }
    }

    pub async fn today(&self) -> Result<Arc<Fetched>, WordError> {
        self.today_in("").await
    }

    pub async fn today_in(&self, timezone: &str) -> Result<Arc<Fetched>, WordError> {
        self.fetch(WordQuery::new(WordSource::Today, timezone), Instant::now()).await
    }

    /// The word of a day that has begun, in the time zone of `beside` and another language.
    pub async fn in_language(
        &self,
        language: LanguageCode,
        date: NaiveDate,
        beside: &Fetched,
    ) -> Result<Arc<Fetched>, WordError> {
        let asked = WordQuery::new(WordSource::Date(date), &beside.timezone).in_any_timezone(true);
        self.fetch(asked.in_language(Some(language)), Instant::now()).await
    }

    /// The date in each of these time zones.
    pub async fn todays(&self, zones: &[String]) -> Result<BTreeMap<String, NaiveDate>, WordError> {
        let calls = zones.chunks(MAX_MORE_TIMEZONES).map(|zones| {
            let asked =
                WordQuery { more_timezones: zones.into(), ..WordQuery::new(WordSource::Today, "") };
            self.fetch(asked, Instant::now())
        });
        let answers = try_join_all(calls).await?;
        Ok(zones
            .iter()
            .cloned()
            .zip(answers.iter().flat_map(|it| it.more_todays.clone()))
            .collect())
    }

    /// For what `GetStats` tells even while the word server is down. It may be of any language, and no
    /// game goes by it.
    pub fn last_seen(&self) -> Option<Arc<Fetched>> {
        lock(&self.calls.last_seen).clone()
    }

    pub async fn fetch(
        &self,
        asked: WordQuery,
        arrived: Instant,
    ) -> Result<Arc<Fetched>, WordError> {
        patiently(arrived, self.fetches.ask(asked, ())).await
    }

    /// The review is passed on as the word server made it.
    pub async fn review(
        &self,
        source: WordSource,
        language: LanguageCode,
        game: &Game,
    ) -> Result<Review, WordError> {
        self.calls.review(source, language, game).await
    }

    /// After a guess. It returns at once.
    pub fn prepare_review(&self, source: WordSource, language: LanguageCode, game: &Game) {
        self.preparations.offer(source, language, game);
    }

    pub async fn is_playable(
        &self,
        word: Word,
        language: LanguageCode,
        arrived: Instant,
    ) -> Result<bool, WordError> {
        patiently(arrived, self.lookups.ask(language, word)).await
    }
}

async fn patiently<T>(
    arrived: Instant,
    answer: impl Future<Output = Result<T, WordError>>,
) -> Result<T, WordError> {
    // A moment more than the call's own limit, so that it is the call that reports an outage.
    let deadline = arrived + PATIENCE + Duration::from_millis(10);
    timeout_at(deadline, answer).await.unwrap_or(Err(WordError::Unreachable))
}
