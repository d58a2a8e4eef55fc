//! A player's change of time zone, and the dates that it jumps over.

use std::ops::Range;

use chrono::NaiveDate;
use wordle_platform::Failure;

use super::transaction::{Transaction, day_number};
use super::{Player, PlayerId};
use crate::word_client::{Fetched, WordClient};

pub struct Journey {
    player: PlayerId,
    timezone: String,
    /// Not over in the old zone, but over in the new one. Empty on the way west.
    skipped: Range<NaiveDate>,
}

impl Journey {
    /// `None` if the player stays where they are. `word` was fetched in `timezone`.
    pub(super) async fn of(
        player: &Player,
        timezone: Option<String>,
        word: &Fetched,
        words: &WordClient,
    ) -> Option<Self> {
        let timezone = timezone.filter(|zone| player.timezone.as_ref() != Some(zone))?;
        let skipped = player.today(word, words).await..word.today;
        Some(Self { player: player.id, timezone, skipped })
    }

    /// Over in the old zone, but not in the new one. Empty on the way east.
    pub(super) fn days_regained(&self) -> Range<NaiveDate> {
        self.skipped.end..self.skipped.start
    }
}

impl Player {
    /// In their stored zone. If that is not at hand it is the earliest, so that no streak is ended
    /// too soon.
    pub async fn today(&self, word: &Fetched, words: &WordClient) -> NaiveDate {
        match &self.timezone {
            Some(zone) => words.today_in(zone).await.map_or(word.live.earliest, |it| it.today),
            None => word.live.server,
        }
    }
}

impl Transaction<'_> {
    pub(super) async fn note_journey(&mut self, journey: &Journey) -> Result<(), Failure> {
        let Journey { player, timezone, skipped } = journey;
        // The player may have been forgotten since.
        let insert = "
            INSERT INTO wordle_skipped_days (player, day)
            SELECT id, $2 FROM wordle_players WHERE id = $1 ON CONFLICT DO NOTHING";
        let outdated = "DELETE FROM wordle_tallies WHERE player = $1 AND day >= $2";
        for day in day_number(skipped.start)..day_number(skipped.end) {
            self.execute(insert, &[&player.0, &day]).await?;
            self.execute(outdated, &[&player.0, &day]).await?;
        }
        self.set_timezone(*player, timezone).await
    }
}
