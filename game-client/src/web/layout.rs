//! What every page has: its language, its look, who is playing, and the way back to the top.

use askama::Template;
use axum::Extension;
use axum::http::request::Parts;
use axum::response::{Html, IntoResponse, Response};

use super::assets;
use super::gateway::Gateway;
use super::origin::Origin;
use crate::catalogue::Catalogue;
use crate::player::Switches;

#[derive(Clone)]
#[expect(clippy::struct_excessive_bools, reason = "each is a part that a page may have")]
pub struct Layout {
    pub words: &'static Catalogue,
    pub switches: Switches,
    /// `light`, `dark`, or empty for the device's.
    pub theme: String,
    /// What the group is called.
    pub group: String,
    pub is_host: bool,
    /// Links are relative, so that the pages work under any sub-path.
    pub root: String,
    pub url: String,
    /// `url` again, if the host has not said it. Then it may be wrong.
    pub guessed_url: Option<String>,
    /// For the top page, which a proxy may serve without its final slash.
    pub slash_script: Option<&'static str>,
    pub version: &'static str,
    /// The visitor may come in, so there is somewhere to go.
    pub has_menu: bool,
    /// Who is playing. `None` for the guest.
    pub name: Option<String>,
    pub tag: String,
    /// For a form that adds a player to this device.
    pub new_key: String,
    /// The page that follows such a form. Empty for the game.
    pub next: String,
    pub has_players: bool,
    /// More than one person plays here, so a page that is put down gives way to the question who.
    pub is_shared: bool,
    pub note: Option<String>,
}

impl Layout {
    pub fn of(request: &Parts, gateway: &Gateway, words: &'static Catalogue) -> Self {
        let depth = request.uri.path().matches('/').count().saturating_sub(1);
        let address = request.uri.path_and_query().map_or("", |it| it.as_str());
        let url = request.extensions.get::<Origin>().map(|it| it.url.clone()).unwrap_or_default();
        Self {
            words,
            switches: Switches::default(),
            theme: String::new(),
            group: gateway.title(),
            is_host: false,
            root: if depth == 0 { "./".into() } else { "../".repeat(depth) },
            guessed_url: gateway.server.public_url.is_none().then(|| url.clone()),
            url,
            slash_script: (request.uri.path() == "/").then_some(assets::SLASH_SCRIPT),
            version: &assets::VERSION,
            has_menu: false,
            name: None,
            tag: String::new(),
            new_key: String::new(),
            next: challenge_in(address.trim_start_matches('/')).into(),
            has_players: false,
            is_shared: false,
            note: None,
        }
    }

    pub fn who(&self) -> String {
        self.name.clone().unwrap_or_else(|| self.guest_name())
    }
}

impl std::ops::Deref for Layout {
    type Target = Catalogue;

    fn deref(&self) -> &Catalogue {
        self.words
    }
}

/// That page if it is a challenge's, which is no one player's and so outlasts a change of player.
pub fn challenge_in(page: &str) -> &str {
    page.split('&').next().filter(|it| it.starts_with("?challenge=")).unwrap_or_default()
}

pub fn render(page: &impl Template) -> Response {
    Html(page.render().expect("a template only writes to a string")).into_response()
}

/// Marks a response that takes longer to compress than its few packets take to send.
#[derive(Clone)]
pub struct Uncompressed;

/// For a script, which puts it into the page that it has.
pub fn render_part(part: &impl Template) -> Response {
    (Extension(Uncompressed), render(part)).into_response()
}
