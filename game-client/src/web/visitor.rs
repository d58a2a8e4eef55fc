//! What a page's handler is given: a visitor who has been let in, and what they ask to see.

use std::num::NonZeroU32;
use std::ops::Deref;
use std::sync::Arc;

use axum::extract::{self, FromRequestParts};
use axum::http::request;
use chrono::NaiveDate;
use serde::Deserialize;
use wordle_proto::parse_date;
use wordle_rules::{ChallengeId, Puzzle};

use super::layout::Layout;
use super::problem::Problem;
use super::session::Session;
use crate::player::{
    ChallengeError, Choice, Error, Game, History, Opening, Overview, Parts, Period, ServerDay,
    wall_clock,
};

pub struct Visitor {
    session: Arc<Session>,
    pub day: ServerDay,
    pub page: Layout,
    /// The parts that the page asked for, or why the server could not give them.
    pub seen: Result<Overview, Error>,
}

/// The query string.
#[derive(Deserialize)]
pub struct Query {
    date: Option<String>,
    /// Empty for any.
    practice: Option<String>,
    challenge: Option<String>,
    #[serde(default)]
    pub period: Period,
    pub invite: Option<String>,
    /// The time of a reminder.
    pub at: Option<String>,
    /// The tag of the player who is to be signed out.
    pub sign_out: Option<String>,
    /// The page that the question who is playing, or for a name, stands before.
    #[serde(default)]
    pub next: String,
    /// Each of these asks for a part of its page, by being there.
    pub help: Option<String>,
    pub code: Option<String>,
    pub games: Option<String>,
    pub link: Option<String>,
    pub leave: Option<String>,
    pub live: Option<String>,
    pub removed: Option<String>,
}

impl<S: Sync> FromRequestParts<S> for Visitor {
    type Rejection = Problem;

    async fn from_request_parts(request: &mut request::Parts, _: &S) -> Result<Self, Problem> {
        Self::of(request.extensions.get().cloned().expect("the session's layer adds it")).await
    }
}

impl Visitor {
    /// A device that is shared and was put down first asks who is playing. A form is not held up:
    /// it says whose it is.
    pub async fn of(session: Arc<Session>) -> Result<Self, Problem> {
        let (day, page) = (session.admit().await?, session.layout(true));
        if page.is_shared && !session.is_form && session.jar().was_put_down(wall_clock()) {
            let next =
                serde_urlencoded::to_string([("next", &session.address)]).unwrap_or_default();
            return Err(Problem::Elsewhere(format!("players?{next}")));
        }
        session.jar().mark_used(wall_clock());
        Ok(Self { session, day, page, seen: Ok(Overview::default()) })
    }

    /// The same, with the one call that lets them in fetching these parts too. If that is refused, a
    /// plain one tells whether it is the visitor or a part.
    pub async fn with(session: Arc<Session>, parts: Parts) -> Result<Self, Problem> {
        match Box::pin(session.player.overview(parts)).await {
            Err(error) if error.is_outage() && !error.is_in_part() => Err(error.into()),
            seen => Ok(Self { seen, ..Self::of(session).await? }),
        }
    }

    /// The same, for a page on which a date that has not come stands for today.
    pub async fn up_to_today(session: Arc<Session>, parts: Parts) -> Result<Self, Problem> {
        let visitor = Self::with(session, parts).await?;
        if parts.date > Some(visitor.day.today) {
            return Self::with(visitor.session, Parts { date: None, ..parts }).await;
        }
        Ok(visitor)
    }

    pub fn seen(&self) -> Result<&Overview, Problem> {
        self.seen.as_ref().map_err(|error| error.clone().into())
    }

    /// A guest's games are all in their browser, so they have those without the server's record.
    pub async fn history(&self) -> Result<History, Problem> {
        match self.seen().map(|seen| seen.history.clone()) {
            Ok(Some(history)) => Ok(history),
            _ if self.player.name().is_none() => Ok(self.player.partial_history().await),
            Ok(None) => Err(Error::Malformed.into()),
            Err(problem) => Err(problem),
        }
    }
}

impl Deref for Visitor {
    type Target = Session;

    fn deref(&self) -> &Session {
        &self.session
    }
}

impl Session {
    pub async fn open(&self, choice: Choice) -> Result<Game, Problem> {
        let hard_mode = self.jar().current().settings.hard_mode;
        Ok(self.player.open(Opening { choice, is_fresh: false, hard_mode }).await?)
    }
}

impl<S: Sync> FromRequestParts<S> for Query {
    type Rejection = Problem;

    async fn from_request_parts(request: &mut request::Parts, _: &S) -> Result<Self, Problem> {
        extract::Query::try_from_uri(&request.uri).map(|it| it.0).map_err(|_| Problem::NotFound)
    }
}

impl Query {
    /// The day to show, which is today at the latest.
    pub fn date(&self, today: NaiveDate) -> Result<NaiveDate, Problem> {
        Ok(self.choice()?.date(Some(today)).unwrap_or(today).min(today))
    }

    /// The day that it names, which may not have come.
    pub fn named_date(&self) -> Result<Option<NaiveDate>, Problem> {
        Ok(self.choice()?.date(None))
    }

    pub fn choice(&self) -> Result<Choice, Problem> {
        if let Some(id) = &self.challenge {
            return challenge_id(id).map(Choice::Challenge);
        }
        let choice = match (self.practice.as_deref(), &self.date) {
            (Some(""), _) => Some(Choice::Practice(None)),
            (Some(number), _) => number.parse::<NonZeroU32>().ok().map(Some).map(Choice::Practice),
            (None, Some(date)) => parse_date(date).ok().map(Choice::Date),
            (None, None) => Some(Choice::Today),
        };
        choice.ok_or(Problem::NotFound)
    }
}

/// What is no id names no challenge.
pub fn challenge_id(text: &str) -> Result<ChallengeId, Problem> {
    text.trim().parse().map_err(|_| Error::Challenge(ChallengeError::Unknown).into())
}

/// The query that names a game, on its own page and on its review.
pub fn query_of(puzzle: Puzzle) -> String {
    match puzzle {
        Puzzle::Today => String::new(),
        Puzzle::Date(date) => format!("?date={date}"),
        Puzzle::Sequence(number) => format!("?practice={number}"),
        Puzzle::Challenge(id) => format!("?challenge={id}"),
    }
}
