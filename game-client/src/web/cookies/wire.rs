//! One group's cookies in the headers: their names, and which of them have changed.

use std::collections::BTreeMap;

use axum::http::header::COOKIE;
use axum::http::{HeaderMap, HeaderValue};
use cookie::time::Duration;
use cookie::{Cookie, SameSite};

use crate::player::{Zone, new_key};

/// Chrome's limit.
const LIFE: Duration = Duration::days(400);
/// A page on HTTP cannot replace a `Secure` cookie, so those have names of their own.
const SECURE: &str = "__Secure-";

/// Values by what follows the group's name, such as `-browser`.
pub type Values<Text = String> = BTreeMap<Text, Text>;

pub struct Received {
    /// Cookies ignore the port, so those of two groups on one machine differ only by this.
    group: String,
    is_secure: bool,
    /// By their whole names.
    cookies: Values,
}

impl Received {
    pub fn read(headers: &HeaderMap, installation: &str, is_secure: bool) -> Self {
        let group = format!("wordled-{:.8}", blake3::hash(installation.as_bytes()).to_hex());
        let is_ours = |it: &Cookie| it.name().trim_start_matches(SECURE).starts_with(&group);
        let ours = cookies(headers).filter(is_ours);
        let cookies = ours.map(|it| (it.name().into(), it.value().into())).collect();
        Self { group, is_secure, cookies }
    }

    pub fn is_empty(&self) -> bool {
        self.cookies.is_empty()
    }

    /// The `Set-Cookie` lines that take these cookies from `folder`, and give them to this page's.
    pub fn moved_from(&self, folder: &str) -> Vec<HeaderValue> {
        let folder = if folder.is_empty() { "/" } else { folder };
        let lines = self.cookies.iter().flat_map(|(name, value)| {
            let is_secure = name.starts_with(SECURE);
            let removal = line(name, "", Duration::ZERO, is_secure);
            [format!("{removal}; Path={folder}"), line(name, value, LIFE, is_secure)]
        });
        lines.flat_map(HeaderValue::try_from).collect()
    }

    /// A group that moves to HTTPS keeps its players. Where there are both, the secure one stands.
    pub(super) fn values(&self) -> Values<&str> {
        let with = |prefix| {
            self.cookies.iter().filter_map(move |(name, value)| {
                Some((name.strip_prefix(prefix)?.strip_prefix(&self.group)?, value.as_str()))
            })
        };
        with("").chain(with(SECURE)).collect()
    }

    /// The `Set-Cookie` lines that leave the browser with exactly these values.
    pub(super) fn changes(&self, values: Values, renews_all: bool) -> Vec<HeaderValue> {
        let prefix = if self.is_secure { SECURE } else { "" };
        let named = |(name, value)| (format!("{prefix}{}{name}", self.group), value);
        let wanted: Values = values.into_iter().map(named).collect();
        let changed =
            wanted.iter().filter(|&(name, it)| renews_all || self.cookies.get(name) != Some(it));
        let gone = self.cookies.keys().filter(|&name| !wanted.contains_key(name));
        let set = changed.map(|(name, value)| line(name, value, LIFE, self.is_secure));
        let removed = gone.map(|name| line(name, "", Duration::ZERO, self.is_secure));
        set.chain(removed).flat_map(HeaderValue::try_from).collect()
    }
}

/// The key that a link code gives this browser, and the cookie that makes it the same key the next
/// time. The link's page is not at the top, and so cannot set the guest's cookie.
pub fn link_key(headers: &HeaderMap, code: &str, is_secure: bool) -> (String, String) {
    let name = format!("{}wordled-link", if is_secure { SECURE } else { "" });
    let kept = cookies(headers).find(|it| it.name() == name).map(|it| it.value().to_owned());
    let secret = kept.unwrap_or_else(new_key);
    let key = format!("{:.32}", blake3::hash(format!("{secret} {code}").as_bytes()).to_hex());
    (key, line(&name, &secret, Duration::days(1), is_secure))
}

/// The page's script writes it, as the minutes east of UTC and the name: `-360.America/Mexico_City`.
pub fn browsers_zone(headers: &HeaderMap) -> Option<Zone> {
    let cookie = cookies(headers).find(|it| it.name() == "wordled-zone")?;
    let (minutes, name) = cookie.value().split_once('.')?;
    Some(Zone::reported(name, minutes.parse().ok()))
}

fn cookies(headers: &HeaderMap) -> impl Iterator<Item = Cookie<'_>> {
    let lines = headers.get_all(COOKIE).iter().map(|it| String::from_utf8_lossy(it.as_bytes()));
    lines.flat_map(Cookie::split_parse).flatten()
}

/// It has no `Path`, so the browser takes the folder of the page, under whichever sub-path.
/// `SameSite=Strict` would not be sent when a link is opened from a chat.
fn line(name: &str, value: &str, life: Duration, is_secure: bool) -> String {
    let cookie = Cookie::build((name, value)).max_age(life).http_only(true);
    cookie.same_site(SameSite::Lax).secure(is_secure).to_string()
}
