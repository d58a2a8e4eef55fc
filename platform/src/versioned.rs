//! JSON files that carry their format's version.

use std::io::{self, ErrorKind};
use std::path::Path;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::{Failure, read_at_most};

const MAX_BYTES: u64 = 1024 * 1024;

/// Why a stored file cannot be used.
#[derive(Debug, thiserror::Error)]
pub enum Unusable {
    /// The system refused to read it.
    #[error("cannot be read: {0}")]
    Unreadable(io::Error),
    /// It does not hold what it should.
    #[error("is damaged")]
    Damaged,
    /// A later release wrote it, in this format version. It must be left as it is.
    #[error("has format version {0}, from a newer release")]
    Newer(u64),
}

impl Unusable {
    /// The same, for a person.
    pub fn at(&self, path: &Path) -> Failure {
        let remedy = match self {
            Self::Unreadable(_) => "Check its permissions and its disk.",
            Self::Damaged => "Restore it from a backup, or move it away.",
            Self::Newer(_) => "Upgrade this program, or use another --state-dir.",
        };
        Failure::new(format!("{} {self}", path.display()), remedy)
    }
}

/// Reads a small JSON file whose `version` field is `version`. A missing file is `None`.
pub fn read_versioned_json<T: DeserializeOwned>(
    path: &Path,
    version: u64,
) -> Result<Option<T>, Unusable> {
    match read_at_most(path, MAX_BYTES) {
        Ok(bytes) => from_versioned_json(&bytes, version).map(Some),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) if error.kind() == ErrorKind::FileTooLarge => Err(Unusable::Damaged),
        Err(error) => Err(Unusable::Unreadable(error)),
    }
}

/// Parses a JSON object whose `version` field is `version`.
pub fn from_versioned_json<T: DeserializeOwned>(bytes: &[u8], version: u64) -> Result<T, Unusable> {
    #[derive(Deserialize)]
    struct Envelope {
        version: u64,
    }

    // The version is read alone first, since a newer format may differ in everything else.
    match serde_json::from_slice(bytes) {
        Ok(Envelope { version: found }) if found > version => Err(Unusable::Newer(found)),
        Ok(Envelope { version: found }) if found == version => {
            serde_json::from_slice(bytes).map_err(|_| Unusable::Damaged)
        }
        _ => Err(Unusable::Damaged),
    }
}
