//! One request of one visitor: who they are by their cookies, and what they asked to see.

use std::num::NonZeroU32;
use std::sync::Arc;

use axum::extract::{FromRequestParts, Query};
use axum::http::header::SET_COOKIE;
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderValue};
use axum::response::{IntoResponse, Redirect, Response};
use chrono::NaiveDate;
use serde::Deserialize;
use wordle_proto::parse_date;
use wordle_rules::Puzzle;

use super::cookies::{self, Games, Pass};
use super::gateway::Gateway;
use super::guard::{Origin, header};
use super::layout::Layout;
use super::problem::{DOOR, NOT_FOUND, Problem, TOO_OFTEN, WRONG_CODE};
use crate::catalogue::Catalogue;
use crate::player::{Board, Error, Game, Kind, Period, Player, ServerDay, name_of, new_key};

/// Of other groups on this machine, that are tried before this one's name is known.
const MAX_PASSES: usize = 8;

pub type Answer = Result<Response, Problem>;

pub struct Visit {
    pub gateway: Arc<Gateway>,
    pub origin: Origin,
    pub page: Layout,
    pub asked: Asked,
    pub pass: Pass,
    games: Games,
    /// The cookies as they came.
    sent: (Pass, Games),
    headers: HeaderMap,
}

/// The query string.
#[derive(Deserialize)]
pub struct Asked {
    date: Option<String>,
    /// Empty for any.
    pub practice: Option<String>,
    #[serde(default)]
    pub period: Period,
    pub invite: Option<String>,
    pub help: Option<String>,
}

impl FromRequestParts<Arc<Gateway>> for Visit {
    type Rejection = Response;

    async fn from_request_parts(
        request: &mut Parts,
        gateway: &Arc<Gateway>,
    ) -> Result<Self, Response> {
        let page = Layout::of(request, gateway);
        let Query(asked) = Query::try_from_uri(&request.uri).map_err(|_| NOT_FOUND.page(&page))?;
        let origin = request.extensions.remove().expect("the guard adds it");
        let (pass, games, sent) = Default::default();
        let (gateway, headers) = (Arc::clone(gateway), request.headers.clone());
        let mut visit = Self { gateway, origin, page, asked, pass, games, sent, headers };
        if visit.gateway.installation.get().is_none() {
            let passes = cookies::read(&visit.headers, |name| !name.ends_with("-games"));
            for pass in passes.take(MAX_PASSES).collect::<Vec<Pass>>() {
                visit.pass = pass;
                match visit.greet().await {
                    Ok(_) => break,
                    Err(WRONG_CODE | DOOR | TOO_OFTEN) => {}
                    Err(problem) => return Err(problem.page(&visit.page)),
                }
            }
        }
        visit.read_cookies();
        Ok(visit)
    }
}

impl Visit {
    /// Runs a handler. A problem becomes a page, and what has changed goes into the cookies.
    pub async fn answer(mut self, handler: impl AsyncFnOnce(&mut Self) -> Answer) -> Response {
        let mut response = match handler(&mut self).await {
            Ok(response) => response,
            Err(problem) => return self.judge(problem).page(&self.page),
        };
        let Some(installation) = self.gateway.installation.get().filter(|_| self.page.root == "./")
        else {
            return response;
        };
        let ([pass, games], is_secure) = (cookies::names(installation), self.origin.is_secure);
        let changed = [
            (self.pass != self.sent.0).then(|| cookies::write(&pass, &self.pass, is_secure)),
            (self.games != self.sent.1).then(|| cookies::write(&games, &self.games, is_secure)),
        ];
        for cookie in changed.into_iter().flatten().flat_map(HeaderValue::try_from) {
            response.headers_mut().append(SET_COOKIE, cookie);
        }
        response
    }

    /// An address that has tried too many wrong codes gets in only with a key.
    pub fn player(&self) -> Player {
        let Pass { key, has_name, invite, .. } = &self.pass;
        let may_try = !invite.is_empty() && self.gateway.wrong_codes.is_left(self.origin.address);
        Player::carrying(
            Arc::clone(&self.gateway.server),
            has_name.then(|| key.clone()),
            may_try.then(|| invite.clone()),
        )
    }

    /// Lets the visitor in, and returns the server's day and their name.
    pub async fn greet(&mut self) -> Result<(ServerDay, Option<String>), Problem> {
        let (day, name) = self.player().greet().await?;
        self.gateway.installation.get_or_init(|| day.installation.clone());
        self.gateway.language.get_or_init(|| day.language.code.clone());
        self.choose_words();
        (self.page.has_menu, self.pass.has_name) = (true, name.is_some());
        if self.pass.key.is_empty() {
            self.pass.key = new_key();
        }
        Ok((day, name))
    }

    /// So that the pass is sent again, and lasts.
    pub fn renew(&mut self) {
        self.sent.0 = Pass::default();
    }

    pub fn date(&self) -> Result<Option<NaiveDate>, Problem> {
        self.asked.date.as_deref().map(parse_date).transpose().map_err(|_| NOT_FOUND)
    }

    pub fn puzzle(&self, today: NaiveDate) -> Result<Puzzle, Problem> {
        Ok(match &self.asked.practice {
            Some(number) => Puzzle::Sequence(number.parse::<NonZeroU32>().map_err(|_| NOT_FOUND)?),
            None => Puzzle::Date(self.date()?.unwrap_or(today)),
        })
    }

    /// `spare_token` is for a game that the cookie lacks.
    pub async fn open(&mut self, puzzle: Puzzle, spare_token: Option<&str>) -> Result<Game, Error> {
        let token = self.games.token(&name_of(puzzle)).or(spare_token);
        let game = self.player().open_carried(puzzle, self.pass.hard_mode, token).await?;
        self.keep(game.board());
        Ok(game)
    }

    pub fn keep(&mut self, board: &Board) {
        let is_needed = board.kind != Kind::Own && !board.rows.is_empty();
        self.games.set(&board.name(), is_needed.then_some(&board.token));
    }

    /// The days whose games are only in the cookie.
    pub fn carried_days(&self) -> Vec<NaiveDate> {
        self.games.0.iter().filter_map(|(name, _)| parse_date(name).ok()).collect()
    }

    pub fn go_to(&self, page: &str) -> Response {
        Redirect::to(&format!("{}{page}", self.page.root)).into_response()
    }

    fn read_cookies(&mut self) {
        let [pass, games] =
            self.gateway.installation.get().map(|it| cookies::names(it)).unwrap_or_default();
        self.pass = cookies::read(&self.headers, |name| name == pass).next().unwrap_or_default();
        self.games = cookies::read(&self.headers, |name| name == games).next().unwrap_or_default();
        self.sent = (self.pass.clone(), self.games.clone());
        self.page.switches = self.pass.switches();
        self.choose_words();
    }

    /// By the setting, or else the browser's preference, or else the language of the game.
    fn choose_words(&mut self) {
        let preferred = header(&self.headers, "accept-language").unwrap_or_default();
        let games = self.gateway.language.get().map_or("", String::as_str);
        self.page.words =
            Catalogue::preferred(&format!("{},{preferred},{games}", self.pass.language));
    }

    /// Someone who has tried no code is only asked for one.
    fn judge(&self, problem: Problem) -> Problem {
        match problem {
            WRONG_CODE if self.pass.invite.is_empty() => DOOR,
            WRONG_CODE if !self.gateway.wrong_codes.take(self.origin.address) => TOO_OFTEN,
            problem => problem,
        }
    }
}

/// The query that names a game, on its own page and on its review.
pub fn query_of(puzzle: Puzzle) -> String {
    match puzzle {
        Puzzle::Today => String::new(),
        Puzzle::Date(date) => format!("?date={date}"),
        Puzzle::Sequence(number) => format!("?practice={number}"),
    }
}
