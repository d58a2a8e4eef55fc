//! What day it is for each player. The word server decides it, and this only holds its answer.

use std::collections::BTreeMap;
use std::time::SystemTime;

use chrono::NaiveDate;
use wordle_platform::Failure;
use wordle_rules::{AsOf, LiveDates};

use super::database::{Access, Database};
use super::transaction::{Row, Transaction, day_number};

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Calendar {
    pub live: LiveDates,
    /// To the minute, so that callers who ask together have the same calendar and share an answer.
    pub now: SystemTime,
    /// The date in each time zone that a player has.
    pub by_zone: BTreeMap<String, NaiveDate>,
}

impl Calendar {
    /// A zone whose date is not at hand gets the earliest, so that no streak is ended too soon.
    pub(super) fn as_of(&self, timezone: Option<&str>) -> AsOf {
        let LiveDates { earliest, server, latest } = self.live;
        let today = timezone.map_or(server, |zone| *self.by_zone.get(zone).unwrap_or(&earliest));
        AsOf { today, latest }
    }

    /// The first date that is not over for every player.
    pub(super) fn slowest_today(&self) -> NaiveDate {
        self.by_zone.values().copied().fold(self.live.server, NaiveDate::min)
    }
}

impl Database {
    /// For the host's commands, which ask no word server.
    pub(super) async fn note_dates(&self, live: LiveDates) -> Result<(), Failure> {
        let update = "
            UPDATE wordle_live_dates SET earliest = $1, server = $2, latest = $3
            WHERE latest IS NULL OR earliest <> $1 OR server <> $2 OR latest <> $3";
        let [earliest, server, latest] = [live.earliest, live.server, live.latest].map(day_number);
        let mut db = self.begin(Access::Write).await?;
        db.execute(update, &[&earliest, &server, &latest]).await?;
        db.commit().await
    }
}

impl Transaction<'_> {
    pub(super) async fn noted_dates(&mut self) -> Result<Option<LiveDates>, Failure> {
        let read = |row: &Row| {
            Ok(LiveDates {
                earliest: row.date("earliest")?,
                server: row.date("server")?,
                latest: row.date("latest")?,
            })
        };
        Ok(self
            .fetch("SELECT * FROM wordle_live_dates WHERE latest IS NOT NULL", &[], read)
            .await?
            .pop())
    }

    pub(super) async fn timezones(&mut self) -> Result<Vec<String>, Failure> {
        let select = "SELECT DISTINCT timezone FROM wordle_players WHERE timezone IS NOT NULL ORDER BY timezone";
        self.fetch(select, &[], |row| row.get("timezone")).await
    }
}
