//! Cookies of version 1, which had one player. They are read, and replaced by today's.

use serde::Deserialize;

use super::games::{self, Field};
use super::jar::{Entry, Jar, Settings};
use super::wire::Values;

#[derive(Default, Deserialize)]
#[serde(default)]
struct Pass {
    key: String,
    has_name: bool,
    invite: String,
    has_seen_help: bool,
}

pub fn read_into(jar: &mut Jar, values: &Values<&str>) -> Option<()> {
    let text = |name| values.get(name)?.strip_prefix("1.");
    let Pass { key, has_name, invite, has_seen_help } =
        serde_urlencoded::from_str(text("")?).ok()?;
    let settings: Settings = serde_urlencoded::from_str(text("")?).ok()?;
    let fields: Vec<Field> = serde_urlencoded::from_str(text("-games").unwrap_or("")).ok()?;
    jar.browser.invite = jar.browser.invite.take().or(Some(invite).filter(|it| !it.is_empty()));
    jar.browser.has_seen_help |= has_seen_help;
    jar.guest = Entry::new(key.clone(), settings, fields.iter().filter_map(games::read).collect());
    if has_name {
        // The server tells the name.
        jar.browser.current = None;
        jar.add(key, None, String::new(), true);
    }
    Some(())
}
