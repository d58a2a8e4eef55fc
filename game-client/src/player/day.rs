//! Which server this is, and what day it is there.

use std::time::{Duration, SystemTime};

use chrono::{Days, NaiveDate};
use serde::{Deserialize, Serialize};
use wordle_proto::parse_date;
use wordle_proto::v1::PlayResponse;

use super::language::Language;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct ServerDay {
    /// Empty for a server of release 1.
    pub installation: String,
    pub today: NaiveDate,
    #[serde(skip)]
    pub language: Language,
    /// By this machine's clock, whatever the server's says.
    pub next_word_at: Option<SystemTime>,
}

impl ServerDay {
    /// From the response to the start of today's game.
    pub(super) fn from_start(response: &PlayResponse, now: SystemTime) -> Option<Self> {
        let [next_word, server_time] = [response.next_word_time, response.server_time]
            .map(|time| time.and_then(|time| SystemTime::try_from(time).ok()));
        let left = next_word
            .map(|next| next.duration_since(server_time.unwrap_or(now)).unwrap_or_default());
        Some(Self {
            installation: response.installation.clone(),
            language: Language::checked(response.language.as_ref())?,
            today: parse_date(&response.date).ok()?,
            next_word_at: left.and_then(|left| now.checked_add(left)),
        })
    }

    /// Until the next word.
    pub fn time_left(&self, now: SystemTime) -> Option<Duration> {
        self.next_word_at?.duration_since(now).ok()
    }

    /// The best guess at the server's day, for when it cannot be asked.
    pub(super) fn today_at(&self, now: SystemTime) -> NaiveDate {
        let overdue = self.next_word_at.and_then(|next| now.duration_since(next).ok());
        let days =
            overdue.map_or(0, |overdue| 1 + overdue.as_secs() / Duration::from_hours(24).as_secs());
        self.today.checked_add_days(Days::new(days)).unwrap_or(self.today)
    }
}

#[expect(
    clippy::disallowed_methods,
    reason = "it only measures the time until the server's midnight"
)]
pub fn wall_clock() -> SystemTime {
    SystemTime::now()
}
