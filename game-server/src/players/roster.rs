//! The players, as their host sees and changes them.

use serde::Serialize;
use wordle_platform::Failure;

use super::database::{Access, Database};
use super::identity::{Name, Player, PlayerId};
use super::transaction::Row;

const MEMBERS: &str = "
    SELECT known.*, coalesce(games, 0) AS games,
        (SELECT max(day) FROM wordle_games WHERE player = known.id AND is_ranked) AS last_day,
        (SELECT count(*) FROM wordle_devices WHERE player = known.id) AS devices
    FROM wordle_players AS known LEFT JOIN wordle_totals ON period = 'all' AND player = id
    ORDER BY folded";

/// The field names are those of `players --json`.
#[derive(Serialize)]
pub struct Member {
    #[serde(skip)]
    id: PlayerId,
    pub name: String,
    pub played: u32,
    pub streak: u32,
    /// Empty for never.
    pub last_played: String,
    pub keys: u32,
    pub blocked: bool,
}

impl Member {
    fn read(row: &Row) -> sqlx::Result<Self> {
        let (Player { id, name, is_blocked, .. }, played) =
            (Player::read(row)?, row.number("games")?);
        let last_played =
            if played > 0 { row.date("last_day")?.to_string() } else { String::new() };
        let keys = row.number("devices")?;
        Ok(Self { id, name, played, streak: 0, last_played, keys, blocked: is_blocked })
    }
}

impl Database {
    /// No word server is asked, so the latest day that anyone played stands in for today.
    pub async fn members(&self) -> Result<Vec<Member>, Failure> {
        let mut db = self.read().await?;
        let mut members = db.fetch(MEMBERS, &[], Member::read).await?;
        let Some((_, latest)) = db.ranked_days().await? else { return Ok(members) };
        let streaks = db.streaks(latest, members.iter().map(|it| it.id.0).collect()).await?;
        for member in &mut members {
            member.streak = streaks.of(member.id);
        }
        Ok(members)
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
