//! Which folder is a visitor's. It goes by their public key alone, and there are only so many.

use std::collections::HashSet;
use std::io::ErrorKind;
use std::path::PathBuf;
use std::sync::Mutex;

use russh::keys::{HashAlg, PublicKey};
use wordle_platform::{Failure, Unusable, lock};

/// The first half of a key's SHA-256 fingerprint.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct VisitorId(u128);

pub struct Profiles {
    folder: PathBuf,
    limit: usize,
    /// Those who have a folder, and those who are here and may make one.
    known: Mutex<HashSet<VisitorId>>,
}

/// A visitor's folder, which need not exist. If it is never made, it stops counting.
pub struct Reservation<'a> {
    pub folder: PathBuf,
    visitor: VisitorId,
    profiles: &'a Profiles,
}

impl VisitorId {
    pub fn of(key: &PublicKey) -> Self {
        let fingerprint = key.fingerprint(HashAlg::Sha256);
        Self(u128::from_be_bytes(*fingerprint.as_bytes().first_chunk().expect("it has 32 bytes")))
    }
}

impl Profiles {
    pub fn open(folder: PathBuf, limit: usize) -> Result<Self, Failure> {
        let known = match folder.read_dir() {
            Ok(entries) => entries
                .filter_map(|entry| {
                    u128::from_str_radix(entry.ok()?.file_name().to_str()?, 16).ok()
                })
                .map(VisitorId)
                .collect(),
            Err(error) if error.kind() == ErrorKind::NotFound => HashSet::new(),
            Err(error) => return Err(Unusable::Unreadable(error).at(&folder)),
        };
        Ok(Self { folder, limit, known: known.into() })
    }

    /// `None` for a newcomer, once the limit is reached.
    pub fn reserve(&self, visitor: VisitorId) -> Option<Reservation<'_>> {
        let mut known = lock(&self.known);
        (known.contains(&visitor) || known.len() < self.limit).then(|| {
            known.insert(visitor);
            Reservation {
                folder: self.folder.join(format!("{:032x}", visitor.0)),
                visitor,
                profiles: self,
            }
        })
    }
}

impl Drop for Reservation<'_> {
    fn drop(&mut self) {
        let (was_made, mut known) = (self.folder.exists(), lock(&self.profiles.known));
        if was_made {
            known.insert(self.visitor);
        } else {
            known.remove(&self.visitor);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_keys_folder_never_changes() {
        let key =
            "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIKdJHYNBwiu1gcDxuTL54a8+ON1rpy55TQEdubO9GiwN";
        let parent = tempfile::tempdir().unwrap();
        let profiles = Profiles::open(parent.path().into(), 1).unwrap();
        let reserved = profiles.reserve(VisitorId::of(&key.parse().unwrap())).unwrap();
        assert_eq!(reserved.folder, parent.path().join("be03c2d3c9e48a59902edb1c6b73a07e"));
    }

    #[test]
    fn only_a_folder_that_was_made_counts_against_the_limit() {
        let folder = tempfile::tempdir().unwrap();
        let profiles = Profiles::open(folder.path().into(), 1).unwrap();
        drop(profiles.reserve(VisitorId(1)).unwrap());
        std::fs::create_dir(&profiles.reserve(VisitorId(2)).unwrap().folder).unwrap();
        for profiles in [profiles, Profiles::open(folder.path().into(), 1).unwrap()] {
            assert!(profiles.reserve(VisitorId(1)).is_none());
            assert!(profiles.reserve(VisitorId(2)).is_some());
        }
    }
}
