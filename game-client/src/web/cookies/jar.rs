//! What one group's cookies say: who is on this device, who of them is playing, and their things.

use std::sync::{Arc, Mutex};
use std::time::{Duration, SystemTime};

use axum::http::HeaderValue;
use chrono::NaiveDate;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use wordle_platform::lock;

use super::games::{self, Field, GAMES_IN_A_COOKIE, MAX_PRACTICE};
use super::version_1;
use super::wire::{Received, Values};
use crate::player::{Keyboard, Memory, SHORTEST_KEY, SavedGame, Switches, new_key};

pub const MAX_PLAYERS: usize = 8;
/// Fields may be added within it.
const VERSION: &str = "2.";
const GUEST: &str = "guest";
/// Of all players together, so that the cookies stay within a proxy's usual 8 KiB.
const MAX_PRACTICE_IN_ALL: usize = 16;
const PUT_DOWN_AFTER: Duration = Duration::from_mins(5);
/// The time of use is sent again no more often.
const NOTICE_USE_EVERY: u64 = 20;
const DAY: u64 = 24 * 60 * 60;

/// Nothing here has `Debug`, so that no key can be logged.
pub struct Jar {
    pub browser: Browser,
    /// Their key is made before any name is asked for, so that a lost response cannot lose that.
    pub guest: Entry,
    pub players: Vec<Entry>,
    /// A sentence for the page after a redirect.
    pub note: Option<String>,
    /// When it was last used, in seconds since 1970.
    used: u64,
    renews_all: bool,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Browser {
    pub invite: Option<String>,
    pub has_seen_help: bool,
    /// Then a guest's game may be anybody's, even after they have signed out.
    pub has_had_player: bool,
    /// The tag of who is playing. `None` for the guest.
    pub current: Option<String>,
}

#[derive(Clone)]
pub struct Entry {
    pub identity: Identity,
    pub settings: Settings,
    pub memory: Arc<Mutex<Memory>>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Identity {
    pub key: String,
    /// As the server gave it last, to say who this is while the server does not. `None` for the guest.
    pub name: Option<String>,
    pub id: Option<String>,
    /// The one that was made last, so that its page can be shown again.
    pub link_code: Option<String>,
    /// They have just taken their name, and are offered to bring their streak.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_new: bool,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub hard_mode: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub high_contrast: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub shapes: bool,
    pub keyboard: Option<Keyboard>,
    /// `light` or `dark`.
    pub theme: Option<String>,
    /// Of the pages. Unset or empty for the one that the browser prefers.
    pub language: Option<String>,
    /// The language of the words. Unset for the one that the browser prefers.
    pub words: Option<String>,
    /// Unset for the browser's.
    pub timezone: Option<String>,
}

impl Identity {
    /// A player keeps their id when they get another key.
    pub fn is_player(&self, key: &str, id: Option<&str>) -> bool {
        self.key == key || id.is_some() && self.id.as_deref() == id
    }
}

impl Settings {
    pub fn switches(&self) -> Switches {
        let &Self { hard_mode, high_contrast, shapes, keyboard, .. } = self;
        Switches { hard_mode, high_contrast, shapes, keyboard }
    }
}

impl Entry {
    pub(super) fn new(key: String, settings: Settings, games: Vec<SavedGame>) -> Self {
        // A shorter one is no key, and could be used to try invite codes without a limit.
        let key = if key.len() < SHORTEST_KEY { new_key() } else { key };
        let memory = Arc::new(Mutex::new(Memory { games, ..Memory::default() }));
        Self { identity: Identity { key, ..Identity::default() }, settings, memory }
    }

    /// It names the player in their cookies and their forms, and gives nothing away.
    pub fn tag(&self) -> String {
        match self.identity.name {
            Some(_) => blake3::hash(self.identity.key.as_bytes()).to_hex()[..8].into(),
            None => GUEST.into(),
        }
    }

    fn read(values: &Values<&str>, tag: &str) -> Option<Self> {
        let name = format!("-player-{tag}");
        let identity: Identity = decode(values, &name)?;
        let parts =
            (0..).map_while(|at| decode::<Vec<Field>>(values, &format!("-games-{tag}-{at}")));
        let games = parts.flatten().filter_map(|field| games::read(&field)).collect();
        let entry = Self::new(identity.key.clone(), decode(values, &name)?, games);
        (entry.identity.key == identity.key).then_some(Self { identity, ..entry })
    }

    fn write(&self, values: &mut Values, max_practice: usize) {
        let (tag, fields) = (self.tag(), games::write(&lock(&self.memory).games, max_practice));
        let both = format!("{VERSION}{}&{}", encode(&self.identity), encode(&self.settings));
        values.insert(format!("-player-{tag}"), both);
        for (at, part) in fields.chunks(GAMES_IN_A_COOKIE).enumerate() {
            values.insert(format!("-games-{tag}-{at}"), format!("{VERSION}{}", encode(&part)));
        }
    }
}

impl Default for Jar {
    fn default() -> Self {
        Self::from_values(&Values::new())
    }
}

impl Jar {
    /// A cookie that is damaged or newer counts as none.
    pub fn read(received: &Received) -> Self {
        let values = received.values();
        let mut jar = Self::from_values(&values);
        version_1::read_into(&mut jar, &values);
        jar
    }

    fn from_values(values: &Values<&str>) -> Self {
        let tags = values.keys().filter_map(|name| name.strip_prefix("-player-"));
        let players = tags.filter(|&tag| tag != GUEST).filter_map(|tag| Entry::read(values, tag));
        let field = |name| decode::<Vec<Field>>(values, name)?.pop().map(|(_, value)| value);
        Self {
            browser: decode(values, "-browser").unwrap_or_default(),
            guest: Entry::read(values, GUEST)
                .unwrap_or_else(|| Entry::new(new_key(), Settings::default(), Vec::new())),
            players: players.filter(|entry| entry.identity.name.is_some()).collect(),
            note: field("-note"),
            used: field("-used").and_then(|it| it.parse().ok()).unwrap_or(0),
            renews_all: false,
        }
    }

    pub fn changes(&self, received: &Received) -> Vec<HeaderValue> {
        let used = Some(("-used", encode(&[("at", self.used)])));
        let note = self.note.as_ref().map(|text| ("-note", encode(&[("text", text)])));
        let own = [Some(("-browser", encode(&self.browser))), used, note].into_iter().flatten();
        let mut values: Values =
            own.map(|(name, it)| (name.into(), format!("{VERSION}{it}"))).collect();
        let max_practice = MAX_PRACTICE.min(MAX_PRACTICE_IN_ALL / (1 + self.players.len()));
        for entry in self.players.iter().chain([&self.guest]) {
            entry.write(&mut values, max_practice);
        }
        received.changes(values, self.renews_all)
    }

    /// Who is playing.
    pub fn current(&mut self) -> &mut Entry {
        let tag = self.browser.current.as_ref();
        self.players.iter_mut().find(|it| Some(&it.tag()) == tag).unwrap_or(&mut self.guest)
    }

    /// Puts a player on this device, to play from now on. If the guest was playing, they take the
    /// guest's settings, and a new player the practice games too. Whose a day's game is, is for
    /// somebody to say. Returns the key that the player had here until now.
    pub fn add(
        &mut self,
        key: String,
        id: Option<String>,
        name: String,
        is_new: bool,
    ) -> Option<String> {
        let is_same = |it: &mut Entry| it.identity.is_player(&key, id.as_deref());
        let earlier = self.players.extract_if(.., is_same).next();
        let old_key = earlier.as_ref().map(|it| it.identity.key.clone()).filter(|it| *it != key);
        let mut entry = match earlier {
            Some(earlier) => earlier,
            None if self.current().identity.name.is_some() => {
                Entry::new(key.clone(), Settings::default(), Vec::new())
            }
            None => {
                let days = lock(&self.guest.memory)
                    .games
                    .extract_if(.., |it| it.date().is_some() || !is_new)
                    .collect();
                let guest =
                    Entry::new(self.guest.identity.key.clone(), self.guest.settings.clone(), days);
                std::mem::replace(&mut self.guest, guest)
            }
        };
        if self.guest.identity.key == key {
            self.guest.identity.key = new_key();
        }
        entry.identity = Identity { key, id, name: Some(name), ..Identity::default() };
        self.browser.current = Some(entry.tag());
        self.browser.has_had_player = true;
        self.players.push(entry);
        old_key
    }

    pub fn is_full(&self) -> bool {
        self.players.len() >= MAX_PLAYERS
    }

    pub fn remove(&mut self, tag: &str) {
        self.players.retain(|entry| entry.tag() != tag);
    }

    /// More than one person plays here. The guest is one while they play, or have just played.
    pub fn is_shared(&mut self, today: NaiveDate) -> bool {
        let is_recent =
            |game: &SavedGame| game.date().is_some_and(|it| Some(it) >= today.pred_opt());
        let has_guest = self.current().identity.name.is_none()
            || lock(&self.guest.memory).games.iter().any(is_recent);
        self.players.len() + usize::from(has_guest) > 1
    }

    pub fn was_put_down(&self, now: SystemTime) -> bool {
        seconds(now).abs_diff(self.used) > PUT_DOWN_AFTER.as_secs()
    }

    /// Once a day, that also makes every cookie last. Returns whether a cookie has to be sent for it.
    pub fn mark_used(&mut self, now: SystemTime) -> bool {
        self.renews_all |= seconds(now) / DAY != self.used / DAY;
        let is_news = self.renews_all || seconds(now).abs_diff(self.used) >= NOTICE_USE_EVERY;
        if is_news {
            self.used = seconds(now);
        }
        is_news
    }
}

fn seconds(time: SystemTime) -> u64 {
    time.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_secs()
}

fn decode<T: DeserializeOwned>(values: &Values<&str>, name: &str) -> Option<T> {
    serde_urlencoded::from_str(values.get(name)?.strip_prefix(VERSION)?).ok()
}

fn encode(fields: &impl Serialize) -> String {
    serde_urlencoded::to_string(fields).expect("it is flat")
}
