//! Which server this is, and what day it is there.

use std::time::{Duration, SystemTime};

use chrono::{DateTime, Days, NaiveDate, NaiveTime};
use serde::{Deserialize, Serialize};
use wordle_platform::printable;
use wordle_proto::parse_date;
use wordle_proto::v1::GetStatsResponse;
use wordle_rules::AsOf;

use super::language::Language;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct ServerDay {
    pub installation: String,
    /// In the player's zone.
    pub today: NaiveDate,
    /// The latest date that has begun anywhere.
    #[serde(skip)]
    pub latest: NaiveDate,
    /// What a clock in that zone showed when the server was asked.
    #[serde(skip)]
    pub time_of_day: NaiveTime,
    /// Empty unless the host has given one.
    #[serde(skip)]
    pub group_name: String,
    /// The group's first.
    #[serde(skip)]
    pub language: Language,
    /// The codes of those that a new game may be in.
    #[serde(skip)]
    pub languages: Vec<String>,
    /// By this machine's clock, whatever the server's says.
    pub next_word_at: Option<SystemTime>,
}

impl ServerDay {
    /// `None` if it breaks the contract.
    pub(super) fn checked(response: &GetStatsResponse, now: SystemTime) -> Option<Self> {
        let today = response.today.as_ref()?;
        let next_word = SystemTime::try_from(today.next_word_time?).ok()?;
        let left = next_word.duration_since(today.server_time?.try_into().ok()?);
        Some(Self {
            installation: response.installation.clone(),
            language: Language::checked(today.language.as_ref())?,
            languages: today.languages.iter().map(|code| printable(code)).collect(),
            today: parse_date(&today.date).ok()?,
            latest: parse_date(&today.latest_date).ok()?,
            time_of_day: DateTime::from_timestamp(
                today.server_time?.seconds.checked_add(today.utc_offset_seconds.into())?,
                0,
            )?
            .time(),
            group_name: printable(&response.group_name),
            next_word_at: now.checked_add(left.unwrap_or_default()),
        })
    }

    pub(super) fn as_of(&self) -> AsOf {
        AsOf { today: self.today, latest: self.latest.max(self.today) }
    }

    pub fn group(&self) -> &str {
        group_title(&self.group_name)
    }

    /// Until the next word.
    pub fn time_left(&self, now: SystemTime) -> Option<Duration> {
        self.next_word_at?.duration_since(now).ok()
    }

    /// The best guess at the server's day, for when it cannot be asked.
    pub(super) fn moved_on_to(self, now: SystemTime) -> Self {
        let overdue = self.next_word_at.and_then(|next| now.duration_since(next).ok());
        let days =
            overdue.map_or(0, |overdue| 1 + overdue.as_secs() / Duration::from_hours(24).as_secs());
        Self { today: self.today.checked_add_days(Days::new(days)).unwrap_or(self.today), ..self }
    }
}

/// A group without a name goes by the game's.
pub fn group_title(name: &str) -> &str {
    if name.is_empty() { "Wordled" } else { name }
}

#[expect(
    clippy::disallowed_methods,
    reason = "it only measures the time until the server's midnight"
)]
pub fn wall_clock() -> SystemTime {
    SystemTime::now()
}
