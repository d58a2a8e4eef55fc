//! The player's keys and invite codes, each with the server that it belongs to.

use std::fs::File;
use std::path::Path;

use chrono::NaiveDate;
use fs2::FileExt;
use serde::{Deserialize, Serialize};
use wordle_platform::{Failure, create_folder, read_versioned_json};

use super::{Profile, VERSION, cannot, replace};

pub(super) const FILE: &str = "keys.json";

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
    /// The day on which the history was last filled from the server.
    pub filled_on: Option<NaiveDate>,
}

#[derive(Default, Serialize, Deserialize)]
struct Keys {
    /// Newest first. One that is superseded stays, since a lost key cannot be had again.
    memberships: Vec<Membership>,
}

impl Profile {
    pub fn memberships(&self) -> Vec<Membership> {
        self.path(FILE).and_then(|path| self.read::<Keys>(&path)).unwrap_or_default().memberships
    }

    /// Under a lock, and never over a file that cannot be read: either could lose a key.
    pub fn change_memberships(
        &self,
        change: impl FnOnce(&mut Vec<Membership>),
    ) -> Result<(), Failure> {
        let Some(folder) = &self.folder else { return Ok(()) };
        change_keys(folder, change).map_err(|failure| self.reveal(failure))
    }
}

fn change_keys(folder: &Path, change: impl FnOnce(&mut Vec<Membership>)) -> Result<(), Failure> {
    let lock = create_folder(folder).and_then(|()| File::open(folder));
    let _lock = lock
        .and_then(|file| FileExt::lock_exclusive(&file).map(|()| file))
        .map_err(|error| cannot("keep a key in", folder, &error))?;
    let path = folder.join(FILE);
    let mut keys: Keys = read_versioned_json(&path, VERSION)
        .map_err(|problem| problem.at(&path))?
        .unwrap_or_default();
    change(&mut keys.memberships);
    replace(&path, &keys)
}
