//! One request of one browser: the player that its cookies make, and the cookies that go back.

use std::sync::{Arc, Mutex, MutexGuard};

use axum::extract::{Request, State};
use axum::http::header::SET_COOKIE;
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderValue};
use axum::middleware::Next;
use axum::response::{IntoResponse, Redirect, Response};
use wordle_platform::lock;

use super::cookies::{self, Jar};
use super::gateway::Gateway;
use super::guard::{Origin, header};
use super::layout::Layout;
use super::problem::Problem;
use crate::player::{Error, Memory, Player, ServerDay};

/// Cookies of other groups on this machine, that are tried before this one's name is known.
const MAX_GROUPS: usize = 8;

pub struct Session {
    pub gateway: Arc<Gateway>,
    pub origin: Origin,
    pub player: Player,
    /// What the player's core keeps. It goes into the jar at the end.
    pub memory: Arc<Mutex<Memory>>,
    jar: Mutex<Jar>,
    layout: Layout,
    accepted_languages: String,
}

/// The layer around every page. It also turns a handler's [`Problem`] into a page.
pub async fn with_session(
    State(gateway): State<Arc<Gateway>>,
    request: Request,
    next: Next,
) -> Response {
    let (mut head, body) = request.into_parts();
    let jar = read_jar(&head.headers, &gateway).await;
    let session = Arc::new(Session::new(gateway, &head, jar.clone().unwrap_or_default()));
    if let Err(error) = jar {
        return Problem::from(error).page(&session.layout(false));
    }
    head.extensions.insert(Arc::clone(&session));
    let mut response = next.run(Request::from_parts(head, body)).await;
    if let Some(problem) = response.extensions_mut().remove::<Problem>() {
        let has_menu = session.jar().is_admitted;
        return session.count(problem).page(&session.layout(has_menu));
    }
    // A cookie has no path, so only a page at the top can set one.
    if let Some(installation) = session.gateway.installation.get().filter(|_| session.is_at_top()) {
        let changed = session.jar().changes(installation, &lock(&session.memory));
        for cookie in changed.into_iter().map(|it| it.secure(session.origin.is_secure).to_string())
        {
            response.headers_mut().extend(HeaderValue::try_from(cookie).map(|it| (SET_COOKIE, it)));
        }
    }
    response
}

/// The server tells the name of its cookies only to someone who may come in, so until it has, each
/// group's are tried.
async fn read_jar(headers: &HeaderMap, gateway: &Gateway) -> Result<Jar, Error> {
    for jar in cookies::of_any_group(headers).take(MAX_GROUPS) {
        if gateway.installation.get().is_some() {
            break;
        }
        let memory = Arc::new(jar.memory().into());
        match Player::of_cookie(Arc::clone(&gateway.server), memory, Arc::new(drop)).day().await {
            Ok(day) => gateway.learn(&day),
            Err(Error::NeedsInvite | Error::Blocked) => {}
            Err(error) => return Err(error),
        }
    }
    Ok(gateway.installation.get().map(|it| Jar::read(headers, it)).unwrap_or_default())
}

impl Session {
    fn new(gateway: Arc<Gateway>, request: &Parts, jar: Jar) -> Self {
        let origin: Origin = request.extensions.get().cloned().expect("the guard adds it");
        let mut memory = jar.memory();
        // An address that has tried too many wrong codes gets in only with a key.
        if !gateway.wrong_codes.is_left(origin.address) {
            memory.memberships.iter_mut().for_each(|it| it.invite = None);
        }
        let memory = Arc::new(Mutex::new(memory));
        let server = Arc::clone(&gateway.server);
        Self {
            player: Player::of_cookie(server, Arc::clone(&memory), Arc::new(drop)),
            layout: Layout::of(request, &gateway),
            accepted_languages: header(&request.headers, "accept-language").unwrap_or("").into(),
            jar: jar.into(),
            memory,
            origin,
            gateway,
        }
    }

    pub fn jar(&self) -> MutexGuard<'_, Jar> {
        lock(&self.jar)
    }

    /// Lets the visitor in, and returns the server's day.
    pub async fn admit(&self) -> Result<ServerDay, Problem> {
        let day = self.player.day().await?;
        self.gateway.learn(&day);
        let mut jar = self.jar();
        (jar.is_admitted, jar.settings.has_name) = (true, self.player.name().is_some());
        Ok(day)
    }

    /// Its words go by the setting, or else the browser's preference, or else the game's language.
    pub fn layout(&self, has_menu: bool) -> Layout {
        let settings = &self.jar().settings;
        let words =
            self.gateway.words(&format!("{},{}", settings.language, self.accepted_languages));
        Layout { words, switches: settings.switches(), has_menu, ..self.layout.clone() }
    }

    pub fn go_to(&self, page: &str) -> Response {
        Redirect::to(&format!("{}{page}", self.layout.root)).into_response()
    }

    /// Someone who has tried no code is only asked for one.
    fn count(&self, problem: Problem) -> Problem {
        match problem {
            Problem::Core(Error::NeedsInvite) if self.jar().settings.invite.is_empty() => {
                Problem::Door
            }
            Problem::Core(Error::NeedsInvite)
                if !self.gateway.wrong_codes.take(self.origin.address) =>
            {
                Problem::TooOften
            }
            problem => problem,
        }
    }

    fn is_at_top(&self) -> bool {
        self.layout.root == "./"
    }
}
