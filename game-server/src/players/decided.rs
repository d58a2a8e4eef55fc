//! Keeping a final crown where it is. A day that was over for everybody can still get a game: a
//! guest brings one, a player goes west to where that day has not ended, or a blank board gets its first
//! guess after midnight. It then gives no points.

use std::ops::Range;
use std::sync::Arc;

use chrono::NaiveDate;
use wordle_platform::Failure;
use wordle_rules::Deadline;

use super::database::{Access, Database};
use super::transaction::{List, Transaction, day_number};
use super::{Calendar, Period, PlayerId, Players, Store};
use crate::outages::StoreError;
use crate::word_client::{Fetched, WordClient};

impl Players {
    /// For before these days, which are over for the player, can get a game of theirs.
    pub async fn protect_crowns(
        &self,
        player: PlayerId,
        days: Range<NaiveDate>,
        word: &Fetched,
        words: &WordClient,
    ) -> Result<(), StoreError> {
        if days.is_empty() {
            return Ok(());
        }
        // Without everybody's date no crown is called final, so the player keeps their chance.
        let Ok(by_zone) = words.todays(&self.timezones().await?).await else { return Ok(()) };
        let calendar = Calendar { live: word.live, now: word.server_time, by_zone };
        let note = async move |store: Arc<Store>| {
            let insert = "
                INSERT INTO wordle_decided_days (player, day, gives_points) SELECT id, $2, EXISTS (
                    SELECT 1 FROM wordle_games
                    WHERE player = $1 AND day = $2 AND NOT (is_ranked OR is_record_only OR is_late)
                    UNION ALL SELECT 1 FROM wordle_games_apart WHERE player = $1 AND day = $2
                ) FROM wordle_players WHERE id = $1 ON CONFLICT DO NOTHING";
            let mut db = store.database.begin(Access::Write).await?;
            for date in days.start.iter_days().take_while(|&date| date < days.end) {
                if db.has_final_crown(date, &calendar).await? {
                    db.execute(insert, &[&player.0, &day_number(date)]).await?;
                }
            }
            db.commit().await
        };
        self.in_turn(&self.joins, note).await
    }

    /// Has crowns wait for a game whose rows are not stored.
    pub async fn note_game_apart(
        &self,
        player: PlayerId,
        date: NaiveDate,
        deadline: Deadline,
    ) -> Result<(), StoreError> {
        self.store.outages.patiently(self.games_apart.ask(date, (player, deadline))).await.map(drop)
    }
}

impl Database {
    pub(super) async fn note_games_apart(
        &self,
        date: NaiveDate,
        games: Vec<(PlayerId, Deadline)>,
    ) -> Result<(), Failure> {
        let insert = "
            INSERT INTO wordle_games_apart (player, day, deadline)
            SELECT known.id, $2, CAST(value ->> 1 AS bigint)
            FROM jsonb_array_elements(CAST($1 AS jsonb))
            JOIN wordle_players AS known ON known.id = CAST(value ->> 0 AS bigint)
            WHERE true ON CONFLICT DO NOTHING";
        let rows: Vec<_> = games.iter().map(|(player, it)| (player.0, it.seconds())).collect();
        let (batch, day) = (serde_json::json!(rows).to_string(), day_number(date));
        let mut db = self.begin(Access::Write).await?;
        // Whatever game a final crown had allowed for, it was not this one.
        let unforeseen = "
            UPDATE wordle_decided_days AS decided SET gives_points = false
            WHERE player = ANY($1) AND day = $2 AND NOT EXISTS (
                SELECT 1 FROM wordle_games_apart WHERE player = decided.player AND day = $2
            )";
        let players = List(rows.iter().map(|it| it.0).collect());
        db.execute(unforeseen, &[&players, &day]).await?;
        db.execute(insert, &[&batch, &day]).await?;
        // No game is on time a week after its day.
        let prune = "DELETE FROM wordle_games_apart WHERE player = ANY($1) AND day < $2 - 7";
        db.execute(prune, &[&players, &day]).await?;
        db.commit().await
    }
}

impl Transaction<'_> {
    /// Until it is, a newcomer may play that day for points. A player who has since gone west does
    /// not bring it back.
    pub(super) async fn is_over_for_everybody(
        &mut self,
        date: NaiveDate,
        calendar: &Calendar,
    ) -> Result<bool, Failure> {
        let select = "SELECT count(*) AS count FROM wordle_decided_days WHERE day >= $1";
        Ok(date < calendar.slowest_today()
            || date < calendar.live.server && self.count(select, &[&day_number(date)]).await? > 0)
    }

    /// Whether that day, its week or its month has one.
    async fn has_final_crown(
        &mut self,
        date: NaiveDate,
        calendar: &Calendar,
    ) -> Result<bool, Failure> {
        // A day has no totals, and a longer period's best total is at least that day's best game.
        let select = "
            SELECT coalesce(max(points), 0) AS count FROM (
                SELECT CAST(sum(points) AS bigint) AS points FROM wordle_scores WHERE period = $1
                GROUP BY player
                UNION ALL SELECT points FROM wordle_games WHERE day = $2 AND is_ranked
            ) AS scores";
        for period in [Period::Day, Period::Week, Period::Month] {
            let Some((_, last)) = period.around(date) else { continue };
            if self.is_over_for_everybody(last, calendar).await? {
                let points = self.count(select, &[&period.key(date), &day_number(date)]).await?;
                if points > 0
                    && self.can_still_finish(period, date, points, calendar).await?.is_empty()
                {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }
}
