//! All that is kept of a visitor, which their browser keeps.

use std::time::Duration;

use axum::http::HeaderMap;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::player::{Keyboard, Switches};

const PREFIX: &str = "wordled-";
/// Chrome's limit. It is renewed each time that the game is opened.
const LIFE: Duration = Duration::from_hours(400 * 24);
/// Of the games that no server keeps. They must fit in one cookie.
const MAX_GAMES: usize = 8;
/// Fields may be added within it.
const VERSION: u8 = 1;

/// It has no `Debug`, so that it cannot be logged.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[expect(clippy::struct_excessive_bools, reason = "a cookie is flat")]
pub struct Pass {
    /// Made before any name is asked for, so that a lost response cannot lose that name.
    pub key: String,
    pub has_name: bool,
    pub invite: String,
    pub has_seen_help: bool,
    pub hard_mode: bool,
    pub high_contrast: bool,
    pub shapes: bool,
    pub keyboard: Option<Keyboard>,
    /// Of the pages. Empty for the one that the browser prefers.
    pub language: String,
}

/// Tokens by their game's name, newest first. They have a cookie of their own, so that a page that
/// renews the pass cannot take back a guess in another tab.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Games(pub Vec<(String, String)>);

impl Pass {
    pub fn switches(&self) -> Switches {
        Switches {
            hard_mode: self.hard_mode,
            high_contrast: self.high_contrast,
            shapes: self.shapes,
            keyboard: self.keyboard,
        }
    }
}

impl Games {
    pub fn token(&self, game: &str) -> Option<&str> {
        self.0.iter().find(|(name, _)| name == game).map(|(_, token)| token.as_str())
    }

    pub fn set(&mut self, game: &str, token: Option<&str>) {
        if self.token(game) != token {
            self.0.retain(|(name, _)| name != game);
            self.0.splice(..0, token.map(|token| (game.into(), token.into())));
            // Practice goes first, or it could push out the day's game.
            if self.0.len() > MAX_GAMES {
                let oldest = (1..self.0.len())
                    .min_by_key(|&at| (!self.0[at].0.starts_with("practice"), &self.0[at].0));
                self.0.remove(oldest.unwrap_or(MAX_GAMES));
            }
        }
    }
}

/// The names of one installation's pass, and of its games.
pub fn names(installation: &str) -> [String; 2] {
    let id = blake3::hash(installation.as_bytes()).to_hex();
    [format!("{PREFIX}{id:.8}"), format!("{PREFIX}{id:.8}-games")]
}

/// Of those that `is_wanted` by name. One that is damaged or newer counts as none.
pub fn read<T: DeserializeOwned>(
    headers: &HeaderMap,
    is_wanted: impl Fn(&str) -> bool,
) -> impl Iterator<Item = T> {
    let lines =
        headers.get_all("cookie").iter().flat_map(|line| line.as_bytes().split(|&it| it == b';'));
    lines.filter_map(move |cookie| {
        let (name, value) = str::from_utf8(cookie).ok()?.trim().split_once('=')?;
        let value = value.strip_prefix(&format!("{VERSION}."))?;
        (name.starts_with(PREFIX) && is_wanted(name))
            .then(|| serde_urlencoded::from_str(value).ok())?
    })
}

/// It has no `Path`, so the browser takes the folder of the pages, under whichever sub-path.
/// `SameSite=Strict` would not be sent when a link is opened from a chat.
pub fn write(name: &str, value: &impl Serialize, is_secure: bool) -> String {
    let value = serde_urlencoded::to_string(value).expect("it is flat");
    let secure = if is_secure { "; Secure" } else { "" };
    format!("{name}={VERSION}.{value}; Max-Age={}; HttpOnly; SameSite=Lax{secure}", LIFE.as_secs())
}
