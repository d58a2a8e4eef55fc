//! One game being played. [`Play::guess`] is a whole turn, from text to verdict.

mod challenge;
mod own;
mod token;

use std::sync::Arc;

use chrono::{Days, NaiveDate};
use futures_util::TryFutureExt;
use futures_util::future::OptionFuture;
use tokio::time::Instant;
use wordle_proto::v1::ErrorReason;
use wordle_rules::{Deadline, Game, Puzzle, Rejection, Row, Terms, UnknownLanguage, WordSource};

pub use self::token::ResumeToken;
use self::token::{Signer, TokenError};
use crate::metrics::Metrics;
use crate::outages::StoreError;
use crate::players::{
    Actor, Challenge, Claim, DayResult, JoinError, Label, Lookup, Player, Players,
};
use crate::stats::{GameId, Stats};
use crate::word_client::{Fetched, WordClient, WordError, WordQuery};

/// What all games share.
pub struct Backends {
    pub words: WordClient,
    pub stats: Stats,
    pub players: Players,
    pub metrics: Arc<Metrics>,
}

/// What a player chooses at the start.
pub struct Options {
    pub puzzle: Puzzle,
    /// Any text. Empty for the first.
    pub language: String,
    /// Empty for the word server's.
    pub timezone: String,
    pub hard_mode: bool,
    pub any_letters: bool,
    pub player: Option<Claim>,
    /// `Some` for the player's own game, with the token of a game to adopt as that.
    #[expect(clippy::option_option, reason = "a token means nothing without an own game")]
    pub own_game: Option<Option<String>>,
}

/// It changes only once a step has wholly succeeded, so an outage never costs a turn, and a
/// finished `Play` is always a stored one.
#[derive(Clone)]
#[expect(clippy::struct_excessive_bools, reason = "each is a fact of its own")]
pub struct Play {
    id: GameId,
    pub terms: Terms,
    deadline: Deadline,
    /// Unlike what `terms` says, a game that was finished on time stays so when its day is closed.
    pub is_late: bool,
    pub game: Game,
    pub word: Arc<Fetched>,
    pub actor: Option<Actor>,
    /// Empty unless the player has been looked up.
    pub player_name: String,
    /// This game is its player's result for the day.
    pub is_ranked: bool,
    pub is_own: bool,
    /// The caller keeps no stream and shows only this guess's response, so that must have every row.
    needs_all_rows: bool,
    /// `Some` if the terms are a challenge's.
    pub challenge: Option<Arc<Challenge>>,
}

/// A token's game, whose player has yet to be looked up.
struct Replayed {
    play: Play,
    signer: Signer,
}

#[derive(Clone, Copy)]
pub enum Verdict {
    Accepted,
    Rejected(Rejection),
    /// Another device has played on. The game is now as that left it.
    MovedOn,
}

/// Why a game cannot start or go on.
#[derive(Debug, thiserror::Error)]
pub enum PlayError {
    #[error(transparent)]
    Token(#[from] TokenError),
    #[error("this game's rows do not fit this server's word")]
    AnotherWord,
    #[error("this game began on another server")]
    AnotherInstallation,
    #[error("adopt_token must be this server's, of that day, and no other player's")]
    CannotAdopt,
    #[error("{0} has no word yet: today is {1}")]
    FutureDay(NaiveDate, NaiveDate),
    #[error(transparent)]
    Language(#[from] UnknownLanguage),
    #[error(transparent)]
    Words(#[from] WordError),
    #[error(transparent)]
    Join(#[from] JoinError),
    #[error("the game server cannot store the result now")]
    Store(#[from] StoreError),
}

impl PlayError {
    /// For a failed move, where a failing store means a row that is not kept.
    fn of_move(error: JoinError) -> Self {
        match error {
            JoinError::Store(error) => Self::Store(error),
            refusal => Self::Join(refusal),
        }
    }
}

impl Play {
    pub async fn start(
        options: Options,
        arrived: Instant,
        backends: &Backends,
    ) -> Result<Self, PlayError> {
        // A traveller may have an own game of a date that has yet to come where they are now.
        let may_be_ahead = options.own_game.is_some()
            && options.player.as_ref().is_some_and(|it| it.name.is_none() && it.proof.is_none());
        let (source, challenge) = source_of(options.puzzle, backends).await?;
        let asked = WordQuery::new(source, &options.timezone).in_any_timezone(may_be_ahead);
        let (word, refusal) = match &challenge {
            Some(it) => {
                let asked = asked.in_language(Some(it.riddle.language));
                (backends.words.fetch(asked, arrived).await?, None)
            }
            None => Self::first_word(asked, &options.language, arrived, backends).await?,
        };
        let refusal = match refusal {
            Some(refusal) if options.own_game.is_none() => return Err(refusal.into()),
            unless_it_has_rows => unless_it_has_rows,
        };
        let player = match options.player {
            Some(claim) => {
                backends.players.follow(word.live);
                Some(Box::pin(backends.players.identify(claim, &word, &backends.words)).await?)
            }
            None => None,
        };
        let terms = Terms::at_start(options.puzzle, options.any_letters, word.today);
        let deadline = match terms.counts_on() {
            Some(_) if !options.timezone.is_empty() => Deadline::a_day_after(word.next_word_time),
            _ => Deadline::EndOfNextDay,
        };
        let no_game_after = player.as_ref().map_or(NaiveDate::MAX, |it| it.no_game_after);
        let mut play = Self {
            id: GameId::random(),
            terms,
            deadline,
            is_late: matches!(terms, Terms::Day { counts: false, .. }),
            game: Game::new(word.answer, options.hard_mode),
            word,
            actor: player.as_ref().map(Player::actor),
            player_name: player.map(|it| it.name).unwrap_or_default(),
            is_ranked: false,
            is_own: false,
            needs_all_rows: false,
            challenge,
        };
        if play.challenge.is_some() {
            Box::pin(play.open_challenge(backends)).await?;
        } else if let Some(adopt_token) = options.own_game {
            Box::pin(play.open_own(no_game_after, adopt_token.as_deref(), arrived, backends))
                .await?;
        }
        match refusal {
            Some(refusal) if play.game.rows().is_empty() => Err(refusal.into()),
            _ => Ok(play),
        }
    }

    /// If no game may start in that language, it gives the refusal beside another language's word:
    /// an own game may have been begun already, and then opens whatever is asked.
    pub async fn first_word(
        asked: WordQuery,
        language: &str,
        arrived: Instant,
        backends: &Backends,
    ) -> Result<(Arc<Fetched>, Option<UnknownLanguage>), WordError> {
        let code = language.parse().ok();
        let word = match backends.words.fetch(asked.clone().in_language(code), arrived).await {
            Err(WordError::Refused(ErrorReason::UnknownLanguage, _)) => {
                Box::pin(backends.words.fetch(asked, arrived)).await?
            }
            fetched => fetched?,
        };
        let is_offered = language.is_empty() || code.is_some_and(|it| word.languages.contains(&it));
        let refusal = (!is_offered).then(|| UnknownLanguage::new(language, &word.languages));
        Ok((word, refusal))
    }

    pub async fn resume(
        token: &str,
        timezone: &str,
        arrived: Instant,
        backends: &Backends,
    ) -> Result<Self, PlayError> {
        let mut play = Self::of_token(token, timezone, arrived, backends).await?;
        if let Some(actor) = play.actor {
            let player = backends.players.confirm(actor).await?;
            // A tab that was left open must not undo its device's signing out.
            if player.device.as_ref().is_some_and(|device| !device.is_saved_key) {
                backends
                    .players
                    .note_visit(&player, Label::default(), None, play.word.as_of())
                    .await;
            }
            (play.actor, play.player_name) = (Some(player.actor()), player.name);
        }
        play.is_ranked = play.store_if_finished(&play.game, backends).await?;
        play.is_own |= play.is_ranked;
        Ok(play)
    }

    /// For a guess that comes with its token. The guess checks that its player is still in.
    pub async fn for_one_guess(
        token: &str,
        timezone: &str,
        arrived: Instant,
        backends: &Backends,
    ) -> Result<Self, PlayError> {
        let play = Self::of_token(token, timezone, arrived, backends).await?;
        Ok(Self { needs_all_rows: true, ..play })
    }

    /// Whether a start of today's game could give this one.
    pub fn is_todays(&self) -> bool {
        let Fetched { today, language, languages, .. } = &*self.word;
        self.terms.counts_on() == Some(*today) && languages.contains(language)
    }

    async fn of_token(
        token: &str,
        timezone: &str,
        arrived: Instant,
        backends: &Backends,
    ) -> Result<Self, PlayError> {
        let Replayed { mut play, signer } =
            Self::replay(token, timezone, arrived, backends).await?;
        // Made by hand, unsigned tokens could add players to a day that is over.
        if let Some(date) = play.terms.counts_on()
            && signer == Signer::Nobody
            && date != play.word.live.server
            && !backends.stats.has_game(date, play.id).await?
        {
            play.terms = play.terms.closed();
        }
        // Nor may they be signed here as games that were finished on time.
        play.is_late |=
            signer == Signer::Nobody && matches!(play.terms, Terms::Day { counts: false, .. });
        Ok(play)
    }

    /// The game that a token holds, to look at. Nothing is stored.
    pub async fn inspect(token: &str, backends: &Backends) -> Result<Self, PlayError> {
        let Replayed { play, .. } = Self::replay(token, "", Instant::now(), backends).await?;
        if let Some(actor) = play.actor {
            // Only a block refuses it: a player keeps their old games when they change devices.
            backends.players.find(Lookup::Id(actor.player)).await?;
        }
        Ok(play)
    }

    /// Whether a token is that of a named player's game.
    pub async fn has_player(token: &str, backends: &Backends) -> Result<bool, PlayError> {
        Ok(Self::replay(token, "", Instant::now(), backends).await?.play.actor.is_some())
    }

    /// Earlier rows are not looked up again: an edit of the lists must not end an honest game.
    async fn replay(
        token: &str,
        timezone: &str,
        arrived: Instant,
        backends: &Backends,
    ) -> Result<Replayed, PlayError> {
        let (token, signature) = ResumeToken::decode(token)?;
        let (source, challenge) = source_of(token.terms.puzzle(), backends).await?;
        let asked = WordQuery::new(source, timezone).in_any_timezone(signature.is_present());
        let language = challenge.as_ref().map(|it| it.riddle.language).or(token.language);
        let word = backends.words.fetch(asked.in_language(language), arrived).await?;
        let signer = signature.by(&word.installation);
        let is_foreign = match token.terms {
            Terms::Day { .. } => signer == Signer::Another,
            // A practice word is the same wherever the lists are.
            Terms::Sequence { .. } => false,
            // A token that is made by hand could try rows against the word for free.
            Terms::Challenge(_) => signer != Signer::ThisInstallation,
        };
        if is_foreign {
            return Err(PlayError::AnotherInstallation);
        }
        let game = Game::new(word.answer, token.hard_mode).with_rows(&token.rows);
        let game = game.ok_or(PlayError::AnotherWord)?;
        let actor = token.actor.filter(|_| signer == Signer::ThisInstallation);
        let mut play = Self {
            id: token.id,
            terms: token.terms,
            deadline: token.deadline,
            is_late: false,
            game,
            word: Arc::clone(&word),
            actor,
            player_name: String::new(),
            is_ranked: false,
            is_own: token.is_own && actor.is_some(),
            needs_all_rows: false,
            challenge,
        };
        play.apply_deadline(play.game.finish().is_some(), &word);
        Ok(Replayed { play, signer })
    }

    /// Past its deadline a game counts nowhere, and is late unless it was finished before.
    fn apply_deadline(&mut self, was_finished: bool, now: &Fetched) {
        let Terms::Day { date, counts } = self.terms else { return };
        let is_closed = self.deadline.has_passed(date, now.live, now.server_time);
        self.is_late = !counts || is_closed && !was_finished;
        if is_closed {
            self.terms = self.terms.closed();
        }
    }

    pub async fn guess(
        &mut self,
        text: &str,
        arrived: Instant,
        backends: &Backends,
    ) -> Result<Verdict, PlayError> {
        let _timer = backends.metrics.guess_seconds.start_timer();
        let next = self.check_guess(text, arrived, backends).await?.map_err(Verdict::Rejected);
        // A stream's own word, with its time, is as old as the stream.
        let now = backends.words.last_seen().unwrap_or_else(|| Arc::clone(&self.word));
        self.apply_deadline(false, &now);
        // An open stream must not outlast its device. Storing a day's row checks that by itself.
        let stores_row = self.is_own && self.challenge.is_none() && next.is_ok();
        if let Some(actor) = self.actor.filter(|_| !stores_row) {
            Box::pin(backends.players.confirm(actor)).await?;
        }
        if let Some((actor, date)) = self.actor.zip(self.terms.counts_on())
            && let Ok(game) = &next
            && (game.rows().len() == 1 || !self.is_own && game.finish().is_some())
        {
            Box::pin(self.tell_crowns(actor, date, &now, backends)).await?;
        }
        let verdict = match next {
            _ if self.challenge.is_some() => Box::pin(self.guess_challenge(next, backends)).await?,
            _ if self.is_own => Box::pin(self.guess_own(next, backends)).await?,
            Ok(game) => {
                self.is_ranked = self.store_if_finished(&game, backends).await?;
                self.game = game;
                Verdict::Accepted
            }
            Err(rejected) => rejected,
        };
        match verdict {
            Verdict::Accepted => {
                backends.metrics.count_guess(self.game.finish());
                // Werdle offers no review. A challenge's word would need a table of its own.
                if self.challenge.is_none() && !self.terms.takes_any_letters() {
                    backends.words.prepare_review(self.source(), self.word.language, &self.game);
                }
            }
            Verdict::Rejected(rejection) => backends.metrics.count_rejection(rejection),
            Verdict::MovedOn => {}
        }
        Ok(verdict)
    }

    /// Before a named game's first row. Until then, no crown has waited for it. A game that is not an
    /// own one tells them again before its last, since its token may be older than what they know.
    async fn tell_crowns(
        &self,
        Actor { player, .. }: Actor,
        date: NaiveDate,
        now: &Fetched,
        Backends { words, players, .. }: &Backends,
    ) -> Result<(), StoreError> {
        if date < self.word.today || self.word.next_word_time <= now.server_time {
            players.protect_crowns(player, date..date + Days::new(1), now, words).await?;
        }
        if self.is_own {
            Ok(())
        } else {
            players.note_game_apart(player, date, self.deadline).await
        }
    }

    /// Whether the guess that made `game` is answered as accepted, when the store has these rows.
    fn is_accepted(&self, game: &Game, stored: &[Row]) -> bool {
        if self.needs_all_rows { stored == game.rows() } else { stored.starts_with(game.rows()) }
    }

    /// A guess must be five letters, be in the dictionary, and obey hard mode, in that order.
    async fn check_guess(
        &self,
        text: &str,
        arrived: Instant,
        backends: &Backends,
    ) -> Result<Result<Game, Rejection>, WordError> {
        let word = match self.word.alphabet.word(text) {
            Ok(word) => word,
            Err(malformed) => return Ok(Err(malformed.into())),
        };
        // A replica may not have served a chosen word yet, where its day has begun only abroad.
        let is_playable = self.terms.takes_any_letters()
            || backends.words.is_playable(word, self.word.language, arrived).await?
            || word == self.word.answer;
        Ok(if is_playable { self.game.with_guess(word) } else { Err(Rejection::NotAWord) })
    }

    /// Counts a game that was begun and not finished as a player who has not won. After a brief
    /// stream the game goes on, and only its first row is news.
    /// It is counted whether or not the result is awaited.
    pub fn leave(&self, is_brief: bool, backends: &Backends) -> impl Future + use<> {
        let rows = self.game.rows().len();
        let is_news = self.game.finish().is_none() && if is_brief { rows == 1 } else { rows > 0 };
        backends.metrics.abandoned_games.inc_by((is_news && !is_brief).into());
        let date = self.terms.counts_on().filter(|_| is_news);
        OptionFuture::from(date.and_then(|date| backends.stats.record_unfinished(date, self.id)))
    }

    /// What to ask the word server for, to get this game's word again.
    pub fn source(&self) -> WordSource {
        match self.terms {
            Terms::Day { date, .. } => WordSource::Date(date),
            Terms::Sequence { number, .. } => WordSource::Sequence(number),
            Terms::Challenge(_) => WordSource::Given(self.word.answer),
        }
    }

    pub fn resume_token(&self) -> String {
        let (hard_mode, rows) = (self.game.is_hard_mode(), self.game.rows().to_vec());
        // A result has one token, however it came to be ranked.
        let is_own = self.is_own && !self.is_ranked;
        let terms = match self.terms {
            Terms::Day { date, .. } => Terms::Day { date, counts: !self.is_late },
            uncounted => uncounted,
        };
        ResumeToken {
            id: self.id,
            terms,
            language: Some(self.word.language),
            deadline: self.deadline,
            hard_mode,
            rows,
            actor: self.actor,
            is_own,
        }
        .encode(&self.word.installation, self.word.first_language())
    }

    /// Returns whether the game is ranked. Both writes may be repeated, so if a crash leaves only
    /// one, resuming adds the other.
    async fn store_if_finished(&self, game: &Game, backends: &Backends) -> Result<bool, PlayError> {
        let Some((date, finish)) = self.terms.counts_on().zip(game.finish()) else {
            return Ok(self.is_ranked);
        };
        let counted = backends.stats.record_finish(date, self.id, finish);
        let Some(actor) = self.actor.filter(|_| !self.is_ranked) else {
            counted.await?;
            return Ok(self.is_ranked);
        };
        let result = self.result_of(game, date);
        let ranked = backends.players.record(actor, result, self.word.first_language());
        let both =
            futures_util::future::try_join(counted.err_into(), ranked.map_err(PlayError::of_move));
        Ok(Box::pin(both).await?.1)
    }

    fn result_of(&self, game: &Game, date: NaiveDate) -> DayResult {
        DayResult {
            date,
            game: self.id,
            language: Some(self.word.language),
            deadline: self.deadline,
            hard_mode: game.is_hard_mode(),
            rows: game.rows().into(),
        }
    }
}

/// A challenge's word is in the store. Every other is the word server's to choose.
async fn source_of(
    puzzle: Puzzle,
    backends: &Backends,
) -> Result<(WordSource, Option<Arc<Challenge>>), JoinError> {
    Ok(match puzzle {
        Puzzle::Today => (WordSource::Today, None),
        Puzzle::Date(date) => (WordSource::Date(date), None),
        Puzzle::Sequence(number) => (WordSource::Sequence(number), None),
        Puzzle::Challenge(id) => {
            let challenge = Box::pin(backends.players.challenge(id, None)).await?.challenge;
            (WordSource::Given(challenge.riddle.word), Some(challenge.into()))
        }
    })
}
