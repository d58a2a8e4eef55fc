//! The players, as their host sees and changes them.

use chrono::NaiveDate;
use serde::Serialize;
use wordle_platform::Failure;
use wordle_rules::AsOf;

use super::database::Database;
use super::identity::{Name, Player, PlayerId};
use super::transaction::{List, Row, Transaction};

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
    pub host: bool,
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
                host: player.is_host,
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
}

impl Transaction<'_> {
    /// An opaque id is a hash, so every player's is worked out to find it.
    pub(super) async fn players_by_id(&mut self, ids: &[String]) -> Result<Vec<Player>, Failure> {
        let all =
            self.fetch("SELECT id AS player FROM wordle_players", &[], PlayerId::read).await?;
        let found =
            all.into_iter().filter(|it| ids.contains(&it.opaque())).map(|it| it.0).collect();
        let select = "SELECT * FROM wordle_players WHERE id = ANY($1) ORDER BY folded";
        self.fetch(select, &[&List(found)], Player::read).await
    }

    /// The old name is retired and the new one is held, unless this undoes a rename. Returns false if
    /// another player has the new one.
    pub(super) async fn rename(
        &mut self,
        player: &Player,
        name: &Name,
        lookalikes: &[Option<i64>],
    ) -> Result<bool, Failure> {
        if player.name == name.as_str() {
            return Ok(true);
        }
        let own_name = player.previous_name.as_deref().unwrap_or(&player.name);
        let is_undo = Name::as_stored(own_name).as_str() == name.as_str();
        // A host may give back any name that a host took away.
        self.execute("DELETE FROM wordle_retired_names WHERE folded = $1", &[&name.folded()])
            .await?;
        let in_use: Vec<_> = lookalikes.iter().flatten().copied().map(Some).collect();
        if self.is_taken(name, player.id, &in_use).await? {
            return Ok(false);
        }
        if !is_undo {
            let retire = "
                INSERT INTO wordle_retired_names (folded, name) SELECT folded, name FROM wordle_players
                WHERE id = $1 AND folded <> $2 ON CONFLICT DO NOTHING";
            self.execute(retire, &[&player.id.0, &name.folded()]).await?;
        }
        self.set_name(player.id, name, (!is_undo).then_some(own_name)).await.map(|()| true)
    }

    pub(super) async fn free_name(&mut self, player: PlayerId) -> Result<(), Failure> {
        let update = "UPDATE wordle_players SET is_name_held = false WHERE id = $1";
        self.execute(update, &[&player.0]).await
    }

    pub(super) async fn set_blocked(
        &mut self,
        player: PlayerId,
        is_blocked: bool,
    ) -> Result<(), Failure> {
        let update = "UPDATE wordle_players SET is_blocked = $2 WHERE id = $1";
        self.execute(update, &[&player.0, &is_blocked]).await?;
        if is_blocked {
            self.execute("DELETE FROM wordle_link_codes WHERE player = $1", &[&player.0]).await?;
            self.end_codes_for_others(player).await?;
        }
        self.end_claim_if_hosted().await
    }

    pub(super) async fn set_host(
        &mut self,
        player: PlayerId,
        is_host: bool,
    ) -> Result<(), Failure> {
        let update = "UPDATE wordle_players SET is_host = $2 WHERE id = $1";
        self.execute(update, &[&player.0, &is_host]).await?;
        if !is_host {
            self.end_codes_for_others(player).await?;
        }
        self.end_claim_if_hosted().await
    }

    /// Or one who is no longer a host could come back as one, with a code that they had kept.
    async fn end_codes_for_others(&mut self, maker: PlayerId) -> Result<(), Failure> {
        let delete = "
            DELETE FROM wordle_link_codes
            WHERE player <> $1 AND made_by IN (SELECT id FROM wordle_devices WHERE player = $1)";
        self.execute(delete, &[&maker.0]).await
    }
}
