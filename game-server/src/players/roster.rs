//! The players, as their host sees and changes them.

use chrono::NaiveDate;
use serde::Serialize;
use wordle_platform::Failure;
use wordle_rules::AsOf;

use super::database::{Access, Database};
use super::identity::{Name, Player, PlayerId};
use super::transaction::Row;

const MEMBERS: &str = "
    SELECT *, (SELECT count(*) FROM wordle_devices WHERE player = known.id) AS devices
    FROM wordle_players AS known ORDER BY folded";

/// The field names are those of `players --json`.
#[derive(Serialize)]
pub struct Member {
    pub name: String,
    pub played: u32,
    pub streak: u32,
    /// Empty for never.
    pub last_played: String,
    pub keys: u32,
    pub blocked: bool,
}

impl Database {
    /// No word server is asked. The dates are those that a game server last saw, and no day is missed
    /// that is after the last on which anybody played.
    pub async fn members(&self) -> Result<Vec<Member>, Failure> {
        let mut db = self.read().await?;
        let players =
            db.fetch(MEMBERS, &[], |row| Ok((Player::read(row)?, row.number("devices")?))).await?;
        let live = db.noted_dates().await?;
        let latest = live.map_or(NaiveDate::MAX, |live| live.latest);
        let last_played = db.ranked_days(latest).await?.map_or(NaiveDate::MIN, |(_, last)| last);
        let histories =
            db.histories(players.iter().map(|(it, _)| it.id.0).collect(), latest).await?;
        let member = |(player, keys): (Player, u32)| {
            let history = histories.get(&player.id)?;
            let today = live
                .map(|live| if player.timezone.is_some() { live.earliest } else { live.server });
            let today = today.map_or(last_played, |today| today.min(last_played));
            let (played, last) = history.played();
            Some(Member {
                name: player.name,
                played,
                streak: history.record(AsOf { today, latest }).streak,
                last_played: if played > 0 { last.to_string() } else { String::new() },
                keys,
                blocked: player.is_blocked,
            })
        };
        Ok(players.into_iter().filter_map(member).collect())
    }

    /// The player of that name, or else the nearest name that anyone has.
    pub async fn named(&self, name: &Name) -> Result<Result<Player, Option<String>>, Failure> {
        let read = |row: &Row| Ok((Player::read(row)?, row.get::<Vec<u8>>("folded")?));
        let mut db = self.read().await?;
        let (all, wanted) =
            (db.fetch("SELECT * FROM wordle_players", &[], read).await?, name.folded());
        Ok(match all.into_iter().min_by_key(|(_, it)| strsim::generic_levenshtein(it, &wanted)) {
            Some((player, folded)) if folded == wanted => Ok(player),
            nearest => Err(nearest.map(|(player, _)| player.name)),
        })
    }

    /// Nobody can take the old name again. Returns false if the new one is taken.
    pub async fn rename(&self, player: PlayerId, name: &Name) -> Result<bool, Failure> {
        let lookalikes = self.lookalikes(name).await?;
        let mut db = self.begin(Access::Write).await?;
        if db.is_taken(name, player, &lookalikes).await? {
            return Ok(false);
        }
        let retire = "
            INSERT INTO wordle_retired_names (folded, name) SELECT folded, name FROM wordle_players
            WHERE id = $1 AND folded <> $2 ON CONFLICT DO NOTHING";
        db.execute(retire, &[&player.0, &name.folded()]).await?;
        db.set_name(player, name).await?;
        db.commit().await.map(|()| true)
    }

    pub async fn set_blocked(&self, player: PlayerId, is_blocked: bool) -> Result<(), Failure> {
        let mut db = self.begin(Access::Write).await?;
        let update = "UPDATE wordle_players SET is_blocked = $2 WHERE id = $1";
        db.execute(update, &[&player.0, &is_blocked]).await?;
        db.execute("DELETE FROM wordle_link_codes WHERE player = $1", &[&player.0]).await?;
        db.commit().await
    }
}
