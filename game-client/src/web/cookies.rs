//! All that is kept of a visitor, which their browser keeps.

use std::collections::HashSet;

use axum::http::HeaderMap;
use axum::http::header::COOKIE;
use cookie::time::Duration;
use cookie::{Cookie, CookieBuilder, SameSite};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::player::{
    Keyboard, Membership, Memory, SavedGame, Switches, name_of, new_key, puzzle_named,
};

const PREFIX: &str = "wordled-";
/// The games have a cookie of their own, so that a page that renews the other cannot take back a
/// guess in another tab.
const GAMES: &str = "-games";
/// Chrome's limit. It is renewed each time that the game is opened.
const LIFE: Duration = Duration::days(400);
/// Of the games that no server keeps. They must fit in one cookie.
const MAX_GAMES: usize = 8;
/// Fields may be added within it.
const VERSION: &str = "1.";

/// One group's cookies.
#[derive(Clone, Default)]
pub struct Jar {
    pub settings: Settings,
    pub is_admitted: bool,
    /// As they came.
    sent: Settings,
    /// Tokens by their game's name, newest first.
    games: Vec<(String, String)>,
}

/// It has no `Debug`, so that it cannot be logged.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[expect(clippy::struct_excessive_bools, reason = "a cookie is flat")]
pub struct Settings {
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

impl Settings {
    pub fn switches(&self) -> Switches {
        let &Self { hard_mode, high_contrast, shapes, keyboard, .. } = self;
        Switches { hard_mode, high_contrast, shapes, keyboard }
    }
}

/// Each without its games.
pub fn of_any_group(headers: &HeaderMap) -> impl Iterator<Item = Jar> {
    read(headers, |name| !name.ends_with(GAMES)).map(|settings| Jar { settings, ..Jar::default() })
}

impl Jar {
    pub fn read(headers: &HeaderMap, installation: &str) -> Self {
        let name = name(installation);
        let settings: Settings = read(headers, |it| it == name).next().unwrap_or_default();
        let games = read(headers, |it| it.strip_suffix(GAMES) == Some(&name)).next();
        Self {
            sent: settings.clone(),
            settings,
            games: games.unwrap_or_default(),
            is_admitted: false,
        }
    }

    pub fn memory(&self) -> Memory {
        let given = |text: &String| Some(text.clone()).filter(|it| !it.is_empty());
        let membership = Membership {
            invite: given(&self.settings.invite),
            key: given(&self.settings.key),
            name: self.settings.has_name.then(String::new),
            ..Membership::default()
        };
        let game = |(name, token): &(String, String)| {
            Some(SavedGame::new(puzzle_named(name)?, token.clone()))
        };
        Memory {
            memberships: vec![membership],
            games: self.games.iter().filter_map(game).collect(),
        }
    }

    /// So that the settings are sent again, and last.
    pub fn renew(&mut self) {
        self.sent = Settings::default();
    }

    pub fn changes(&self, installation: &str, memory: &Memory) -> Vec<CookieBuilder<'static>> {
        let Membership { key, invite, .. } = memory.memberships[0].clone();
        let settings = Settings {
            key: key.unwrap_or_else(new_key),
            invite: invite.unwrap_or(self.settings.invite.clone()),
            ..self.settings.clone()
        };
        let game = |it: &SavedGame| Some((name_of(it.puzzle?), it.token.clone()));
        let mut games: Vec<_> = memory.games.iter().filter_map(game).collect();
        let mut names = HashSet::new();
        games.retain(|(name, _)| names.insert(name.clone()));
        // Practice goes first, or it could push out the day's game.
        let age = |&at: &usize| (!games[at].0.starts_with("practice"), &games[at].0);
        if let Some(oldest) = (1..games.len()).min_by_key(age).filter(|_| games.len() > MAX_GAMES) {
            games.remove(oldest);
        }
        let changed = [
            (settings != self.sent).then(|| write(name(installation), &settings)),
            (games != self.games).then(|| write(name(installation) + GAMES, &games)),
        ];
        changed.into_iter().flatten().collect()
    }
}

/// Cookies ignore the port, so those of two groups on one machine differ only by this.
fn name(installation: &str) -> String {
    format!("{PREFIX}{:.8}", blake3::hash(installation.as_bytes()).to_hex())
}

/// One that is damaged or newer counts as none.
fn read<T: DeserializeOwned>(
    headers: &HeaderMap,
    is_wanted: impl Fn(&str) -> bool,
) -> impl Iterator<Item = T> {
    let lines = headers.get_all(COOKIE).iter().map(|it| String::from_utf8_lossy(it.as_bytes()));
    let cookies = lines.flat_map(Cookie::split_parse).flatten();
    cookies
        .filter(move |it| it.name().starts_with(PREFIX) && is_wanted(it.name()))
        .filter_map(|it| serde_urlencoded::from_str(it.value().strip_prefix(VERSION)?).ok())
}

/// It has no `Path`, so the browser takes the folder of the pages, under whichever sub-path.
/// `SameSite=Strict` would not be sent when a link is opened from a chat.
fn write(name: String, value: &impl Serialize) -> CookieBuilder<'static> {
    let value = VERSION.to_owned() + &serde_urlencoded::to_string(value).expect("it is flat");
    Cookie::build((name, value)).max_age(LIFE).http_only(true).same_site(SameSite::Lax)
}
