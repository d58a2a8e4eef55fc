//! Whose midnight a player's day turns at. Only the word server knows what a zone's name means.

use jiff::tz::TimeZone;

/// What goes with a call. The default is the server's own day.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Zone {
    pub(super) name: String,
    /// Taken if the server does not know the name. Without one, that is an error.
    pub(super) fallback: Option<String>,
}

/// Where a player's zone comes from.
#[derive(Clone)]
pub(super) enum Source {
    Given(Zone),
    /// This machine's. A player without a name goes by the server's day.
    Machine(Zone),
    /// The one that the player used last, on any device.
    LastUsed,
}

impl Zone {
    /// Somebody has just typed it, and is told if it is unknown.
    pub fn typed(name: String) -> Self {
        Self { name, fallback: None }
    }

    /// It was known when it was saved.
    pub fn saved(name: String) -> Self {
        Self { name, fallback: Some(String::new()) }
    }

    /// As a device tells it. An old name such as `Asia/Calcutta` may be unknown to the server, and
    /// then the offset stands in.
    pub fn reported(name: &str, minutes_east: Option<i32>) -> Self {
        let offset = minutes_east.filter(|it| (-12 * 60..=14 * 60).contains(it)).map(|it| {
            format!("{}{:02}:{:02}", if it < 0 { '-' } else { '+' }, it.abs() / 60, it.abs() % 60)
        });
        let offset = offset.unwrap_or_default();
        Self { name: if name.is_empty() { &offset } else { name }.into(), fallback: Some(offset) }
    }

    pub(super) fn of_this_machine() -> Self {
        let Ok(zone) = TimeZone::try_system() else { return Self::default() };
        let now = super::wall_clock().try_into().unwrap_or_default();
        Self::reported(zone.iana_name().unwrap_or(""), Some(zone.to_offset(now).seconds() / 60))
    }

    /// For people to choose from, by this machine's zone files.
    pub fn names() -> Vec<String> {
        let names = jiff::tz::db().available().map(|name| name.to_string());
        let is_city = |name: &String| {
            name.contains('/') && name.starts_with(char::is_uppercase) && !name.starts_with("Etc/")
        };
        let mut cities: Vec<_> = names.filter(is_city).collect();
        cities.sort();
        cities
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_devices_offset_stands_in_for_its_zones_name() {
        let fallback = |minutes| Zone::reported("Asia/Calcutta", minutes).fallback.unwrap();
        let offsets =
            [Some(330), Some(-210), Some(-30), Some(840), Some(841), Some(i32::MIN), None];
        assert_eq!(offsets.map(fallback), ["+05:30", "-03:30", "-00:30", "+14:00", "", "", ""]);
        assert_eq!(Zone::reported("", Some(60)).name, "+01:00");
    }
}
