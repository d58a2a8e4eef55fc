//! One request of one browser: the player that its cookies make, and the cookies that go back.

use std::sync::{Arc, Mutex, MutexGuard};

use axum::body::to_bytes;
use axum::extract::{Request, State};
use axum::http::header::SET_COOKIE;
use axum::http::request::Parts;
use axum::http::{Method, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Redirect, Response};
use serde::Deserialize;
use wordle_platform::lock;

use super::cookies::{Entry, Jar, Received, browsers_zone};
use super::gateway::Gateway;
use super::guard::header;
use super::label::label;
use super::layout::Layout;
use super::origin::Origin;
use super::problem::{Answer, Problem};
use crate::catalogue::Catalogue;
use crate::player::{Error, Membership, Memory, Player, ServerDay, Wish, Zone, wall_clock};

const MAX_FORM_BYTES: usize = 4 * 1024;
/// At the end of the address after a browser's first cookies, which shows whether it kept them.
const COOKIE_CHECK: &str = "cookies";

pub struct Session {
    pub gateway: Arc<Gateway>,
    pub origin: Origin,
    /// Whoever was playing when the request came.
    pub player: Player,
    /// The page that is asked for, as a link from the top.
    pub address: String,
    pub is_form: bool,
    pub has_cookies: bool,
    jar: Mutex<Jar>,
    /// As much of it as the request alone decides.
    layout: Layout,
    accepted_languages: String,
    label: String,
    zone: Zone,
}

/// Marks a response whose request has changed no cookie, so that they need not be encoded to find out.
#[derive(Clone)]
pub struct SameCookies;

/// Every form that acts for a player says which one it was drawn for.
#[derive(Default, Deserialize)]
struct DrawnFor {
    player: Option<String>,
    /// A page's script sent it, which would have said whose it is, if it knew.
    scripted: Option<String>,
}

/// The layer around every page. It also turns a handler's [`Problem`] into a page.
pub async fn with_session(
    State(gateway): State<Arc<Gateway>>,
    request: Request,
    next: Next,
) -> Response {
    let (mut head, body) = request.into_parts();
    let Ok(form) = to_bytes(body, MAX_FORM_BYTES).await else {
        return StatusCode::PAYLOAD_TOO_LARGE.into_response();
    };
    let origin: Origin = head.extensions.get().cloned().expect("the guard adds it");
    let received = match gateway.installation().await {
        Ok(installation) => Received::read(&head.headers, &installation, origin.is_secure),
        Err(error) => {
            return Problem::from(error).page(&Session::new(gateway, origin, &head, None));
        }
    };
    let session = Arc::new(Session::new(gateway, origin, &head, Some(&received)));
    let DrawnFor { player, scripted } = serde_urlencoded::from_bytes(&form).unwrap_or_default();
    let is_shared = || session.jar().players.len() > 1;
    let drawn_for = player.or(scripted.filter(|_| is_shared()));
    let mut response = if let Some(answer) = session.cookie_check() {
        answer.into_response()
    } else if drawn_for.is_some_and(|tag| tag != session.jar().current().tag()) {
        Problem::AnotherPlayer.into_response()
    } else {
        head.extensions.insert(Arc::clone(&session));
        next.run(Request::from_parts(head, form.into())).await
    };
    if let Some(problem) = response.extensions_mut().remove::<Problem>() {
        // No call has told the group's name, which a chat's preview of the door shows.
        if session.player.known_day().is_none() && problem.is_shut_out() {
            let _ = Box::pin(session.gateway.ask_for_group()).await;
        }
        response = session.as_seen(problem).page(&session);
    }
    let mut jar = session.jar();
    if !response.status().is_redirection() && session.layout.note.is_some() {
        jar.note = None;
    }
    // A cookie has no path, so only a page at the top can set one.
    if session.layout.root == "./" && response.extensions().get::<SameCookies>().is_none() {
        response
            .headers_mut()
            .extend(jar.changes(&received).into_iter().map(|it| (SET_COOKIE, it)));
    }
    response
}

impl Session {
    fn new(
        gateway: Arc<Gateway>,
        origin: Origin,
        head: &Parts,
        cookies: Option<&Received>,
    ) -> Self {
        let mut jar = cookies.map(Jar::read).unwrap_or_default();
        let label = label(header(&head.headers, "user-agent").unwrap_or_default());
        let invite =
            jar.browser.invite.clone().filter(|it| gateway.may_try_kept(it, origin.address));
        let Entry { identity, memory, settings } = jar.current().clone();
        let accepted_languages = header(&head.headers, "accept-language").unwrap_or("").to_owned();
        let wishes = [settings.words, settings.language, Some(accepted_languages.clone())];
        let wish = Wish::Prefer(wishes.map(Option::unwrap_or_default).join(","));
        let zone = settings.timezone.map(Zone::saved).or_else(|| browsers_zone(&head.headers));
        let zone = zone.unwrap_or_default();
        let membership = Membership {
            invite,
            key: Some(identity.key),
            name: identity.name,
            ..Membership::default()
        };
        let note = jar.note.clone().filter(|_| head.method == Method::GET);
        let address = head.uri.path_and_query().map_or("", |it| it.as_str());
        let player = Player::of_cookie(Arc::clone(&gateway.server), membership, memory, &label)
            .in_zone(Some(zone.clone()));
        player.wish_for(wish);
        Self {
            player,
            address: address.trim_start_matches('/').into(),
            is_form: head.method == Method::POST,
            has_cookies: cookies.is_some_and(|it| !it.is_empty()),
            layout: Layout { note, ..Layout::of(head, &gateway, Catalogue::english()) },
            accepted_languages,
            jar: jar.into(),
            label,
            zone,
            origin,
            gateway,
        }
    }

    pub fn jar(&self) -> MutexGuard<'_, Jar> {
        lock(&self.jar)
    }

    /// Another player than the one who is playing, over these games.
    pub fn player_with(
        &self,
        key: String,
        name: Option<String>,
        games: Arc<Mutex<Memory>>,
    ) -> Player {
        let membership = Membership {
            invite: self.player.invite(),
            key: Some(key),
            name,
            ..Membership::default()
        };
        Player::of_cookie(Arc::clone(&self.gateway.server), membership, games, &self.label)
            .in_zone(Some(self.zone.clone()))
    }

    /// Lets the visitor in, and returns the server's day. The server says who they are.
    pub async fn admit(&self) -> Result<ServerDay, Problem> {
        let day = self.player.day().await.map_err(|error| match self.player.name() {
            Some(_) if error.is_shut_out() => Problem::UnknownDevice,
            _ => error.into(),
        })?;
        self.gateway.note_name(&day.group_name);
        let mut jar = self.jar();
        match (self.player.name(), jar.current().identity.name.is_some()) {
            (Some(name), true) => {
                let identity = &mut jar.current().identity;
                (identity.name, identity.id) = (Some(name), self.player.id());
            }
            // A copy of these cookies has taken a name, or the answer to a join was lost.
            (Some(name), false) => {
                let key = jar.guest.identity.key.clone();
                jar.add(key, self.player.id(), name, true);
                jar.mark_used(wall_clock());
                if !lock(&jar.guest.memory).games.is_empty() {
                    return Err(Problem::Elsewhere("join?games".into()));
                }
            }
            (None, true) => return Err(Problem::UnknownDevice),
            (None, false) => self.player.invite().iter().for_each(|it| self.gateway.note_right(it)),
        }
        Ok(day)
    }

    /// By the setting, or else the browser's preference, or else the game's language.
    pub fn words(&self) -> &'static Catalogue {
        let chosen = self.jar().current().settings.language.clone().unwrap_or_default();
        self.gateway.words(&format!("{chosen},{}", self.accepted_languages))
    }

    pub fn layout(&self, has_menu: bool) -> Layout {
        let (words, mut jar) = (self.words(), self.jar());
        let is_shared =
            has_menu && self.player.known_day().is_some_and(|it| jar.is_shared(it.today));
        let (has_players, entry) = (!jar.players.is_empty(), jar.current().clone());
        Layout {
            words,
            switches: entry.settings.switches(),
            theme: entry.settings.theme.clone().unwrap_or_default(),
            group: self.gateway.title(),
            is_host: self.player.is_host(),
            name: entry.identity.name.clone(),
            tag: entry.tag(),
            new_key: jar.guest.identity.key.clone(),
            has_menu,
            has_players,
            is_shared,
            ..self.layout.clone()
        }
    }

    pub fn go_to(&self, page: &str) -> Response {
        let page: String = page.chars().filter(char::is_ascii_graphic).collect();
        // From a top page that a proxy serves without its final slash, only a bare query leads back.
        let may_lack_slash = self.origin.is_proxied && self.layout.slash_script.is_some();
        if may_lack_slash && !self.is_form && (page.is_empty() || page.starts_with('?')) {
            return Redirect::to(&format!("?{}", page.trim_start_matches('?'))).into_response();
        }
        Redirect::to(&format!("{}{page}", self.layout.root)).into_response()
    }

    /// The next page says this.
    pub fn go_with_note(&self, page: &str, note: String) -> Response {
        self.jar().note = Some(note);
        self.go_to(page)
    }

    /// For when the next page is of no use without the cookies that go with this response.
    pub fn with_cookie_check(&self, page: &str) -> String {
        let mark = if page.contains('?') { '&' } else { '?' };
        if self.has_cookies { page.into() } else { format!("{page}{mark}{COOKIE_CHECK}") }
    }

    fn cookie_check(&self) -> Option<Answer> {
        let page = self.address.strip_suffix(COOKIE_CHECK)?.strip_suffix(['?', '&'])?;
        Some(if self.has_cookies { Ok(self.go_to(page)) } else { Err(Problem::NoCookies) })
    }

    /// What a refusal means for this browser. An invite code that has been changed is dropped, but
    /// never a key: the server may know that again.
    fn as_seen(&self, problem: Problem) -> Problem {
        let mut jar = self.jar();
        let is_refused = matches!(
            problem,
            Problem::Door | Problem::Core(Error::NeedsInvite | Error::DoorClosed)
        );
        if is_refused && self.player.invite().is_some() {
            self.gateway.stale_codes.take(self.origin.address);
            // A closed door may open again to the same code.
            jar.browser.invite.take_if(|_| !matches!(problem, Problem::Core(Error::DoorClosed)));
        }
        match problem {
            Problem::Core(Error::NeedsInvite | Error::UnknownKey)
                if jar.current().identity.name.is_some() =>
            {
                Problem::UnknownDevice
            }
            Problem::Core(Error::NeedsInvite) => Problem::Door,
            problem => problem,
        }
    }
}
