//! The table of players: joining under a name, and being found again.

use std::collections::HashMap;

use chrono::NaiveDate;
use wordle_platform::Failure;
use wordle_proto::GUEST_NAMES;

use super::database::{Access, Database};
use super::links::now;
use super::transaction::{List, Row, Transaction, damaged, day_number};
use super::{Arrival, Device, DeviceId, JoinError, KeyHash, Name, Player, PlayerId};

const MAX_PLAYERS: u32 = 100_000;

/// A start has a key, and a token has a device's id or only a player's.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Lookup {
    Key(KeyHash),
    Device(DeviceId),
    Id(PlayerId),
}

impl Database {
    /// Gives the name to the key's player, who is new if the key is. With `is_new`, nobody is renamed.
    pub(super) async fn join(
        &self,
        arrival: &Arrival,
        name: Name,
        is_new: bool,
        passes_closed_door: bool,
    ) -> Result<Result<(), JoinError>, Failure> {
        if let Some(encoding) = self.narrow_encoding().await? {
            return Ok(Err(JoinError::Encoding(encoding)));
        }
        let lookalikes = self.lookalikes(&name).await?;
        let mut db = self.begin(Access::Create).await?;
        let known = db.player_with(arrival.key).await?;
        let id = known.as_ref().map_or(PlayerId(rand::random_range(1..i64::MAX)), |it| it.id);
        match &known {
            Some(player) if player.is_blocked => return Ok(Err(JoinError::Blocked)),
            Some(player) if is_new && Name::as_stored(&player.name).as_str() != name.as_str() => {
                return Ok(Err(JoinError::KeyTaken));
            }
            None if !passes_closed_door && db.group().await?.is_door_closed => {
                return Ok(Err(JoinError::DoorClosed));
            }
            _ if db.is_taken(&name, id, &lookalikes).await? => {
                return Ok(Err(JoinError::NameTaken));
            }
            Some(player) if player.name == name.as_str() => {}
            Some(player) if player.is_name_held => return Ok(Err(JoinError::NameHeld)),
            Some(_) => db.set_name(id, &name, None).await?,
            None if db.count_players().await? >= MAX_PLAYERS => {
                return Ok(Err(JoinError::Full));
            }
            None => {
                let insert = "
                    INSERT INTO wordle_players (id, name, folded, joined_on, joined_at)
                    VALUES ($1, $2, $3, $4, $5)";
                let day = day_number(arrival.today);
                db.execute(insert, &[&id.0, &name.as_str(), &name.folded(), &day, &now()]).await?;
                db.add_device(id, arrival, None).await?;
            }
        }
        db.commit().await?;
        let name = name.as_str().to_owned();
        match known {
            None => tracing::info!("{name} has joined"),
            Some(old) if old.name != name => tracing::info!("{} is now {name}", old.name),
            Some(_) => {}
        }
        Ok(Ok(()))
    }

    /// The holders of names that could be taken for this one, with `None` for a retired name or
    /// a guest's. It is slow among many names, so it is asked before the writers' lock is taken.
    pub(super) async fn lookalikes(&self, name: &Name) -> Result<Vec<Option<i64>>, Failure> {
        let select = "SELECT player, name FROM wordle_taken_names WHERE NOT ($1 AND is_ascii)";
        let read = |row: &Row| Ok((row.get("player")?, row.get::<String>("name")?));
        let (name, is_ascii) = (name.clone(), name.as_str().is_ascii());
        let taken = self.read().await?.fetch(select, &[&is_ascii], read).await?;
        let compare = move || {
            let looks_like = name.looks_like();
            let is_like =
                |it: &&str| Name::as_stored(it).folded() == name.folded() || looks_like(it);
            let guest = GUEST_NAMES.into_iter().find(is_like).map(|_| None);
            let holders =
                taken.into_iter().filter_map(|(holder, it)| looks_like(&it).then_some(holder));
            holders.chain(guest).collect()
        };
        Ok(tokio::task::spawn_blocking(compare).await.unwrap_or_else(|_| vec![None]))
    }
}

impl Transaction<'_> {
    pub(super) async fn player_with(&mut self, key: KeyHash) -> Result<Option<Player>, Failure> {
        Ok(self.find(vec![Lookup::Key(key)]).await?.into_values().next())
    }

    /// A name stays its holder's, even if another looks like it.
    pub(super) async fn is_taken(
        &mut self,
        name: &Name,
        PlayerId(asker): PlayerId,
        lookalikes: &[Option<i64>],
    ) -> Result<bool, Failure> {
        let select = "SELECT player FROM wordle_taken_names WHERE folded = $1";
        let holders = self.fetch(select, &[&name.folded()], |row| row.get("player")).await?;
        let is_contested = !holders.is_empty() || lookalikes.iter().any(|&it| it != Some(asker));
        Ok(is_contested && !holders.contains(&Some(asker)))
    }

    /// With `in_place_of`, it is a host who gives the name, and holds it.
    pub(super) async fn set_name(
        &mut self,
        player: PlayerId,
        name: &Name,
        in_place_of: Option<&str>,
    ) -> Result<(), Failure> {
        let update = "
            UPDATE wordle_players SET name = $2, folded = $3, previous_name = $4, is_name_held = $5
            WHERE id = $1";
        let (is_held, in_place_of) = (in_place_of.is_some(), in_place_of.map(String::from));
        self.execute(update, &[&player.0, &name.as_str(), &name.folded(), &in_place_of, &is_held])
            .await
    }

    pub(super) async fn set_timezone(
        &mut self,
        player: PlayerId,
        zone: &str,
    ) -> Result<(), Failure> {
        self.execute("UPDATE wordle_players SET timezone = $2 WHERE id = $1", &[&player.0, &zone])
            .await
    }

    pub(super) async fn count_players(&mut self) -> Result<u32, Failure> {
        self.count("SELECT count(*) AS count FROM wordle_players", &[]).await
    }

    pub(super) async fn find(
        &mut self,
        lookups: Vec<Lookup>,
    ) -> Result<HashMap<Lookup, Player>, Failure> {
        // Sorted, the rows come all at once. One by one, each would wake the thread that takes them.
        let select = "
            SELECT known.*, device.id AS device, key_hash, label, last_used, is_saved_key,
                (SELECT max(day) FROM wordle_games WHERE player = known.id) AS last_game
            FROM wordle_devices AS device JOIN wordle_players AS known ON known.id = player
            WHERE key_hash = ANY($1) OR device.id = ANY($2)
            UNION ALL SELECT *, NULL, NULL, NULL, NULL, NULL, NULL FROM wordle_players WHERE id = ANY($3)
            ORDER BY name";
        let (mut keys, mut devices, mut ids) = (Vec::new(), Vec::new(), Vec::new());
        for lookup in lookups {
            match lookup {
                Lookup::Key(key) => keys.push(hex::encode(key.0)),
                Lookup::Device(id) => devices.push(id.0),
                Lookup::Id(id) => ids.push(id.0),
            }
        }
        let read = |row: &Row| {
            let player = Player::read(row)?;
            let Some(key) = KeyHash::read(row)? else {
                return Ok(vec![(Lookup::Id(player.id), player)]);
            };
            let device = Device::read(row)?;
            let lookups = [Lookup::Key(key), Lookup::Device(device.id)];
            let no_game_after = row.optional_date("last_game")?.unwrap_or(NaiveDate::MIN);
            let player = Player { device: Some(device), no_game_after, ..player };
            Ok(lookups.map(|lookup| (lookup, player.clone())).into())
        };
        let found = self.fetch(select, &[&List(keys), &List(devices), &List(ids)], read).await?;
        Ok(found.into_iter().flatten().collect())
    }
}

impl KeyHash {
    pub(super) fn read(row: &Row) -> sqlx::Result<Option<Self>> {
        let hash = row.get::<Option<String>>("key_hash")?.map(hex::FromHex::from_hex);
        Ok(hash.transpose().map_err(|_| damaged("key_hash"))?.map(Self))
    }
}

impl PlayerId {
    pub(super) fn read(row: &Row) -> sqlx::Result<Self> {
        row.get("player").map(Self)
    }
}

impl Player {
    pub(super) fn read(row: &Row) -> sqlx::Result<Self> {
        let id = PlayerId(row.get("id")?);
        Ok(Self {
            id,
            name: row.get("name")?,
            is_blocked: row.get("is_blocked")?,
            is_host: row.get("is_host")?,
            is_name_held: row.get("is_name_held")?,
            previous_name: row.get("previous_name")?,
            timezone: row.get("timezone")?,
            device: None,
            no_game_after: NaiveDate::MAX,
        })
    }
}
