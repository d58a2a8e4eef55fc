//! The folder itself, and reading and writing its files.

use std::io;
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;
use wordle_platform::{Failure, Unusable, files_in, read_versioned_json, replace_file};

use crate::player::error::{Error, Result};
use crate::player::notice::{Notice, Notify};

/// Every file here is at this version. Fields may be added within it.
pub(super) const VERSION: u64 = 1;
pub(super) const KEYS_FILE: &str = "keys.json";

#[derive(Clone)]
pub struct Profile {
    pub(super) folder: PathBuf,
    notify: Notify,
    /// It is a visitor's, on a disk that is somebody else's.
    is_bounded: bool,
}

impl Profile {
    pub fn new(folder: PathBuf, notify: Notify) -> Self {
        Self { folder, notify, is_bounded: false }
    }

    pub fn bounded(self) -> Self {
        Self { is_bounded: true, ..self }
    }

    /// Whether a file can be kept: it is there already, or its folder holds fewer than `limit`.
    pub(super) fn has_room_for(&self, path: &Path, limit: usize) -> bool {
        let files = || path.parent()?.read_dir().ok().map(Iterator::count);
        !self.is_bounded || path.exists() || files().is_none_or(|files| files < limit)
    }

    pub fn telling(&self, notify: Notify) -> Self {
        Self { notify, ..self.clone() }
    }

    pub fn warn(&self, error: Error) {
        (self.notify)(Notice::Warning(error));
    }

    /// Every other method waits for the disk, so they are called within this.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Self) -> T + Send + 'static,
    ) -> T {
        let profile = self.clone();
        tokio::task::spawn_blocking(move || work(&profile)).await.expect("the work does not panic")
    }

    /// It has never held anything but an invite code or a key.
    pub fn is_new(&self) -> bool {
        let mut entries = self.folder.read_dir().into_iter().flatten().flatten();
        entries.all(|entry| entry.file_name() == KEYS_FILE)
    }

    /// A server's own folder, and then the profile itself, whose games count on every server.
    pub(super) fn places(&self, installation: &str) -> [PathBuf; 2] {
        // Hashed, since a server's text must not become a path.
        let own = format!("servers/{:.16}", blake3::hash(installation.as_bytes()).to_hex());
        [self.folder.join(own), self.folder.clone()]
    }

    pub(super) fn list(&self, folder: &Path, extension: &str) -> Vec<(String, PathBuf)> {
        let files = files_in(folder, extension)
            .map_err(|error| self.warn(unusable(&Unusable::Unreadable(error), folder)));
        files.unwrap_or_default()
    }

    pub(super) fn read<T: DeserializeOwned>(&self, path: &Path) -> Option<T> {
        read_versioned_json(path, VERSION)
            .map_err(|problem| self.warn(unusable(&problem, path)))
            .ok()?
    }
}

/// Replaces a file, unless a newer release wrote it.
pub(super) fn replace(path: &Path, contents: &impl Serialize) -> Result<()> {
    if let Err(newer @ Unusable::Newer(_)) =
        read_versioned_json::<serde::de::IgnoredAny>(path, VERSION)
    {
        return Err(unusable(&newer, path));
    }
    replace_file(path, with_version(contents).as_bytes())
        .map_err(|error| cannot("write", path, &error))
}

pub(super) fn with_version(contents: &impl Serialize) -> String {
    #[derive(Serialize)]
    struct Versioned<'a, T> {
        version: u64,
        #[serde(flatten)]
        contents: &'a T,
    }

    serde_json::to_string(&Versioned { version: VERSION, contents })
        .expect("it is a struct of plain values")
}

pub(super) fn cannot(action: &str, path: &Path, error: &io::Error) -> Error {
    Error::Profile(Failure::new(
        format!("cannot {action} {}: {error}", path.display()),
        "Make that folder writable, or choose another --state-dir.",
    ))
}

pub(super) fn unusable(problem: &Unusable, path: &Path) -> Error {
    Error::Profile(problem.at(path))
}
