//! The player's keys and invite codes, each with the server that it belongs to.

use std::fs::File;

use fs2::FileExt;
use serde::{Deserialize, Serialize};
use wordle_platform::{create_folder, read_versioned_json};

use super::folder::{KEYS_FILE, Profile, VERSION, cannot, replace, unusable};
use crate::player::error::Result;

/// It has no `Debug`, so that it cannot be logged.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Membership {
    /// Where it was joined. Empty for a private pair, and over SSH.
    pub addresses: Vec<String>,
    pub installation: String,
    pub invite: Option<String>,
    pub key: Option<String>,
    /// `None` until the server has confirmed it.
    pub name: Option<String>,
}

#[derive(Default, Serialize, Deserialize)]
struct Keys {
    /// Newest first. One that is superseded stays, since a lost key cannot be had again.
    memberships: Vec<Membership>,
}

impl Profile {
    pub fn memberships(&self) -> Vec<Membership> {
        self.read::<Keys>(&self.folder.join(KEYS_FILE)).unwrap_or_default().memberships
    }

    /// Under a lock, and never over a file that cannot be read: either could lose a key.
    pub fn change_memberships<T>(
        &self,
        change: impl FnOnce(&mut Vec<Membership>) -> T,
    ) -> Result<T> {
        let folder = &self.folder;
        let lock = create_folder(folder).and_then(|()| File::open(folder));
        let _lock = lock
            .and_then(|file| FileExt::lock_exclusive(&file).map(|()| file))
            .map_err(|error| cannot("keep a key in", folder, &error))?;
        let path = folder.join(KEYS_FILE);
        let keys = read_versioned_json(&path, VERSION).map_err(|problem| unusable(&problem, &path));
        let mut keys: Keys = keys?.unwrap_or_default();
        let outcome = change(&mut keys.memberships);
        replace(&path, &keys).map(|()| outcome)
    }
}

impl Membership {
    pub fn is_at_same_server(&self, other: &Self) -> bool {
        (&self.addresses, &self.installation) == (&other.addresses, &other.installation)
    }

    /// In place of the server's earlier one, unless that has another key.
    pub fn put_first(self, all: &mut Vec<Self>) {
        all.retain(|old| !old.is_at_same_server(&self) || old.key.is_some() && old.key != self.key);
        all.insert(0, self);
    }
}
