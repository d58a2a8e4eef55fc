//! The table of devices: each key of a player, with its label and the day of its last use.

use chrono::NaiveDate;
use serde_json::{Value, json};
use wordle_platform::Failure;

use super::database::{Access, Database};
use super::identity::{KeyHash, Label, PlayerId};
use super::transaction::{Row, Transaction, day_number};

const MAX_DEVICES: i64 = 20;

/// Never used again, so that a removed device's tokens stay refused.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct DeviceId(pub i64);

#[derive(Clone)]
pub struct Device {
    pub id: DeviceId,
    pub label: String,
    pub last_used: Option<NaiveDate>,
    pub is_saved_key: bool,
}

/// The device that a start comes from, which may be new to the server.
#[derive(Clone)]
pub struct Arrival {
    pub key: KeyHash,
    pub label: Label,
    pub today: NaiveDate,
}

/// A device, as it was found when it opened a game, and the label that it gave.
pub(super) struct Visit {
    pub device: Device,
    pub label: Label,
}

impl Visit {
    /// Most visits are not, which keeps a device to one write a day.
    pub(super) fn is_news(&self, today: NaiveDate) -> bool {
        let Device { label, last_used, is_saved_key, .. } = &self.device;
        let gains_label = label.is_empty() && !self.label.as_str().is_empty();
        *last_used != Some(today) || *is_saved_key || gains_label
    }
}

impl Database {
    pub(super) async fn note_visits(
        &self,
        today: NaiveDate,
        visits: Vec<Visit>,
    ) -> Result<(), Failure> {
        let to_json = |Visit { device, label }: &Visit| json!({"device": device.id.0, "label": label.as_str(), "was_saved": device.is_saved_key});
        let batch = visits.iter().map(to_json).collect::<Value>().to_string();
        let mut db = self.begin(Access::Write).await?;
        db.execute(include_str!("note_visits.sql"), &[&batch, &day_number(today)]).await?;
        db.commit().await
    }

    /// Returns how many there were.
    pub async fn remove_all_devices(&self, player: PlayerId) -> Result<usize, Failure> {
        let mut db = self.begin(Access::Write).await?;
        let count = db.devices(player).await?.len();
        db.remove_devices_except(player, None).await?;
        db.commit().await.map(|()| count)
    }
}

impl Transaction<'_> {
    /// Oldest first.
    pub(super) async fn devices(&mut self, player: PlayerId) -> Result<Vec<Device>, Failure> {
        let select = "SELECT id AS device, * FROM wordle_devices WHERE player = $1 ORDER BY id";
        self.fetch(select, &[&player.0], Device::read).await
    }

    /// With no room left, it replaces the one unused longest. That is never the `sponsor`, whose
    /// code or key lets it in.
    pub(super) async fn add_device(
        &mut self,
        player: PlayerId,
        Arrival { key, label, today }: &Arrival,
        sponsor: Option<DeviceId>,
    ) -> Result<(), Failure> {
        let make_room = "
            DELETE FROM wordle_devices WHERE player = $1 AND id NOT IN (
                SELECT id FROM wordle_devices WHERE player = $1
                ORDER BY id = $2 DESC, coalesce(last_used, 0) DESC, id DESC LIMIT $3 - 1)";
        self.execute(make_room, &[&player.0, &sponsor.map_or(0, |it| it.0), &MAX_DEVICES]).await?;
        let insert = "
            INSERT INTO wordle_devices (player, key_hash, label, last_used) VALUES ($1, $2, $3, $4)";
        let (hash, day) = (hex::encode(key.0), day_number(*today));
        self.execute(insert, &[&player.0, &hash, &label.as_str(), &day]).await
    }

    /// The link codes that it made go with it.
    pub(super) async fn remove_device(
        &mut self,
        player: PlayerId,
        device: DeviceId,
    ) -> Result<(), Failure> {
        let delete = "DELETE FROM wordle_devices WHERE player = $1 AND id = $2";
        self.execute(delete, &[&player.0, &device.0]).await
    }

    /// Unused link codes go too: whoever has a lost device may have seen one.
    pub(super) async fn remove_devices_except(
        &mut self,
        player: PlayerId,
        kept: Option<DeviceId>,
    ) -> Result<(), Failure> {
        let delete = "DELETE FROM wordle_devices WHERE player = $1 AND id <> $2";
        self.execute(delete, &[&player.0, &kept.map_or(0, |it| it.0)]).await?;
        let delete = "DELETE FROM wordle_link_codes WHERE player = $1 AND used_by IS NULL";
        self.execute(delete, &[&player.0]).await
    }

    /// Returns whether the key stays as a saved key, without which the player would be locked out.
    pub(super) async fn sign_out(
        &mut self,
        player: PlayerId,
        device: &Device,
    ) -> Result<bool, Failure> {
        let is_other_in_use = |other: &Device| other.id != device.id && !other.is_saved_key;
        if !device.is_saved_key && self.devices(player).await?.iter().any(is_other_in_use) {
            return self.remove_device(player, device.id).await.map(|()| false);
        }
        let save = "UPDATE wordle_devices SET is_saved_key = true WHERE id = $1";
        self.execute(save, &[&device.id.0]).await.map(|()| true)
    }
}

impl Device {
    pub(super) fn read(row: &Row) -> sqlx::Result<Self> {
        Ok(Self {
            id: DeviceId(row.get("device")?),
            label: row.get("label")?,
            last_used: row.optional_date("last_used")?,
            is_saved_key: row.get("is_saved_key")?,
        })
    }
}
