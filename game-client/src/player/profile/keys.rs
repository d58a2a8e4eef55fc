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
        self.path(KEYS_FILE)
            .and_then(|path| self.read::<Keys>(&path))
            .unwrap_or_default()
            .memberships
    }

    /// In place of the server's earlier one, unless that has another key.
    pub fn save_membership(&self, membership: Membership) -> Result<()> {
        self.change_memberships(|all| put_first(all, membership))
    }

    /// Stores `new_key` for that server. With `or_stored`, one that another process has just
    /// stored there is returned instead.
    pub fn key_for(
        &self,
        membership: Membership,
        mut new_key: String,
        or_stored: bool,
    ) -> Result<String> {
        self.change_memberships(|all| {
            let stored = all.iter().find(|other| or_stored && other.is_at_same_server(&membership));
            match stored.and_then(|stored| stored.key.clone()) {
                Some(key) => new_key = key,
                None => put_first(all, Membership { key: Some(new_key.clone()), ..membership }),
            }
        })?;
        Ok(new_key)
    }

    /// Under a lock, and never over a file that cannot be read: either could lose a key.
    pub fn change_memberships(&self, change: impl FnOnce(&mut Vec<Membership>)) -> Result<()> {
        let Some(folder) = &self.folder else { return Ok(()) };
        let lock = create_folder(folder).and_then(|()| File::open(folder));
        let _lock = lock
            .and_then(|file| FileExt::lock_exclusive(&file).map(|()| file))
            .map_err(|error| cannot("keep a key in", folder, &error))?;
        let path = folder.join(KEYS_FILE);
        let keys = read_versioned_json(&path, VERSION).map_err(|problem| unusable(&problem, &path));
        let mut keys: Keys = keys?.unwrap_or_default();
        change(&mut keys.memberships);
        replace(&path, &keys)
    }
}

impl Membership {
    fn is_at_same_server(&self, other: &Self) -> bool {
        (&self.addresses, &self.installation) == (&other.addresses, &other.installation)
    }
}

fn put_first(all: &mut Vec<Membership>, new: Membership) {
    all.retain(|old| !old.is_at_same_server(&new) || old.key.is_some() && old.key != new.key);
    all.insert(0, new);
}
