//! The devices that are one player, and the ways out: of a device, and of the group.

use chrono::NaiveDate;
use serde::Serialize;
use wordle_platform::printable;
use wordle_proto::parse_date;
use wordle_proto::v1::change::Change;
use wordle_proto::v1::{self, Leave, RemoveDevice, RemoveOtherDevices, SignOut};

use super::error::{Error, Result};
use super::handle::Player;
use super::joining::Join;
use super::profile::{Membership, Record};

/// The field names are those of `devices --json`.
#[derive(Debug, Clone, Serialize)]
pub struct Device {
    pub id: i64,
    /// Empty if the device has not said what it is.
    pub label: String,
    pub last_used: Option<NaiveDate>,
    pub is_this: bool,
    /// It was signed out, and its key still lets the player back in.
    pub is_saved_key: bool,
}

impl Device {
    pub(super) fn checked(device: &v1::Device) -> Self {
        let &v1::Device { id, is_this, is_saved_key, .. } = device;
        let (label, last_used) = (printable(&device.label), parse_date(&device.last_used).ok());
        Self { id, label, last_used, is_this, is_saved_key }
    }
}

impl Player {
    /// A code that makes another device this player.
    pub async fn link_code(&self) -> Result<String> {
        self.key()?;
        self.connection().link_code().await
    }

    pub async fn devices(&self) -> Result<Vec<Device>> {
        self.key()?;
        self.connection().devices().await
    }

    /// Signing out then leaves only the key to come back with.
    pub async fn is_last_device(&self) -> Result<bool> {
        Ok(self.devices().await?.iter().all(|device| device.is_this || device.is_saved_key))
    }

    /// Any device but this one, which would lock the player out by a slip.
    pub async fn remove_device(&self, id: i64) -> Result<()> {
        match self.devices().await?.iter().find(|device| device.id == id) {
            Some(device) if !device.is_this => {
                self.connection().change(Change::RemoveDevice(RemoveDevice { id })).await.map(drop)
            }
            _ => Err(Error::NoSuchDevice),
        }
    }

    pub async fn remove_other_devices(&self) -> Result<()> {
        self.key()?;
        self.connection().change(Change::RemoveOtherDevices(RemoveOtherDevices {})).await.map(drop)
    }

    /// Gives this device a key that no other has a copy of. The old one becomes a saved key.
    pub async fn change_key(&self, new: String) -> Result<()> {
        let (old, before) = (self.key()?, self.connection());
        before.join(&new, &Join { key: Some(old.clone()), ..Join::default() }).await?;
        let replace = move |all: &mut Vec<Membership>| {
            let ours = all.iter_mut().filter(|it| it.key.as_ref() == Some(&old));
            ours.for_each(|it| it.key = Some(new.clone()));
            new
        };
        let key = Some(self.storage.change_memberships(replace).await?);
        self.become_member(Membership { key, ..self.membership() });
        before.change(Change::SignOut(SignOut {})).await.map(drop)
    }

    pub async fn sign_out(&self) -> Result<()> {
        self.connection().change(Change::SignOut(SignOut {})).await.map(drop)
    }

    /// The server forgets the player with all their results, and so does this device. That cannot
    /// be undone, so they must give their name. Returns it.
    pub async fn leave(&self, typed: &str) -> Result<String> {
        let (key, installation) = (Some(self.key()?), self.day().await?.installation);
        let name = self.name().ok_or(Error::UnknownKey)?;
        if typed.trim().to_lowercase() != name.to_lowercase() {
            return Err(Error::NotTheirName);
        }
        self.connection().change(Change::Leave(Leave {})).await?;
        let forget = move |all: &mut Vec<Membership>| {
            for membership in all.iter_mut().filter(|it| it.key == key) {
                (membership.key, membership.name) = (None, None);
            }
        };
        self.storage.change_memberships(forget).await?;
        self.storage.in_folder(move |it| Record::new(it, &installation).forget_own_games()).await;
        Ok(name)
    }
}
