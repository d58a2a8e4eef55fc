//! The table of devices: each key of a player, with its label and the day of its last use.

use chrono::NaiveDate;
use wordle_platform::Failure;
use wordle_rules::AsOf;

use super::database::{Access, Database};
use super::identity::{KeyHash, Label, Player, PlayerId};
use super::journeys::Journey;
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

/// What is news about a device that has opened a game, and about its player.
pub(super) struct Visit {
    device: DeviceId,
    day: NaiveDate,
    label: Label,
    was_saved: bool,
    pub journey: Option<Journey>,
}

impl Visit {
    /// `None` for most visits, which keeps a device to one write a day.
    pub(super) fn of(
        player: &Player,
        label: Label,
        journey: Option<Journey>,
        as_of: AsOf,
    ) -> Option<Self> {
        let device = player.device.as_ref()?;
        // A journey west does not take the day back, but a clock that was put right does.
        let day = device
            .last_used
            .filter(|&day| day <= as_of.latest)
            .map_or(as_of.today, |day| day.max(as_of.today));
        let gains_label = device.label.is_empty() && !label.as_str().is_empty();
        let is_news = device.last_used != Some(day)
            || device.is_saved_key
            || gains_label
            || journey.is_some();
        is_news.then_some(Self {
            device: device.id,
            day,
            label,
            was_saved: device.is_saved_key,
            journey,
        })
    }
}

impl Database {
    pub(super) async fn note_visits(&self, visits: Vec<Visit>) -> Result<(), Failure> {
        let batch = visits
            .iter()
            .map(|it| (it.device.0, day_number(it.day), it.label.as_str(), it.was_saved));
        let batch = serde_json::to_string(&batch.collect::<Vec<_>>()).expect("it is plain values");
        let mut db = self.begin(Access::Write).await?;
        db.execute(include_str!("note_visits.sql"), &[&batch]).await?;
        for journey in visits.iter().filter_map(|visit| visit.journey.as_ref()) {
            db.note_journey(journey).await?;
        }
        db.commit().await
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

    /// Its key stays good, since its player may have saved it, or another device may have a copy.
    pub(super) async fn sign_out(&mut self, device: &Device) -> Result<(), Failure> {
        let save = "UPDATE wordle_devices SET is_saved_key = true WHERE id = $1";
        self.execute(save, &[&device.id.0]).await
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
