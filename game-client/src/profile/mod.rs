//! One player's folder: preferences, saved games and history. No fault in it stops a game.

mod game_file;
mod keys;
mod preferences;
mod record;
mod servers;
mod unfinished;

use std::io;
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;
use wordle_platform::{Failure, Unusable, files_in, read_versioned_json, replace_file};

pub use self::keys::Membership;
pub use self::preferences::{Preferences, Switch, Switches};
pub use self::record::{History, Played, Record};
pub use self::unfinished::{SavedGame, Unfinished};
use crate::notice::{Audience, Notice, Notify};

/// Every file here is at this version. Fields may be added within it.
const VERSION: u64 = 1;

#[derive(Clone)]
pub struct Profile {
    /// `None` for a guest, of whom nothing is kept.
    folder: Option<PathBuf>,
    pub notify: Notify,
    pub audience: Audience,
}

impl Profile {
    pub fn new(folder: Option<PathBuf>, notify: Notify, audience: Audience) -> Self {
        Self { folder, notify, audience }
    }

    pub fn is_guest(&self) -> bool {
        self.folder.is_none()
    }

    /// For what makes no sense unless it is kept.
    pub fn refuse_guest(&self) -> Result<(), Failure> {
        let remedy = "Make a key with ssh-keygen, and connect again.";
        if self.is_guest() { Err(Failure::new("a guest cannot join", remedy)) } else { Ok(()) }
    }

    /// It could hold games, and has never held anything but an invite code or a key.
    pub fn is_new(&self) -> bool {
        self.folder.as_ref().is_some_and(|folder| {
            folder
                .read_dir()
                .into_iter()
                .flatten()
                .flatten()
                .all(|entry| entry.file_name() == keys::FILE)
        })
    }

    /// A server's own folder, and then release 1's, which counts on every server. They are the same
    /// for a server of release 1, which has no name.
    fn places(&self, installation: &str) -> Vec<PathBuf> {
        // Hashed, since a server's text must not become a path.
        let own = format!("servers/{:.16}", blake3::hash(installation.as_bytes()).to_hex());
        let own = self.path(&own).filter(|_| !installation.is_empty());
        own.into_iter().chain(self.folder.clone()).collect()
    }

    fn path(&self, name: &str) -> Option<PathBuf> {
        self.folder.as_ref().map(|folder| folder.join(name))
    }

    fn list(&self, folder: &Path, extension: &str) -> Vec<(String, PathBuf)> {
        let files = files_in(folder, extension)
            .map_err(|error| self.warn(Unusable::Unreadable(error).at(folder)));
        files.unwrap_or_default()
    }

    fn read<T: DeserializeOwned>(&self, path: &Path) -> Option<T> {
        read_versioned_json(path, VERSION).map_err(|problem| self.warn(problem.at(path))).ok()?
    }

    pub fn warn(&self, failure: Failure) {
        (self.notify)(Notice::Warning(self.reveal(failure)));
    }

    /// Every failure that names a file leaves this module through here.
    fn reveal(&self, failure: Failure) -> Failure {
        self.audience.reveal(failure, "the server cannot read or write your profile")
    }
}

/// Replaces a file, unless a newer release wrote it.
fn replace(path: &Path, contents: &impl Serialize) -> Result<(), Failure> {
    if let Err(newer @ Unusable::Newer(_)) =
        read_versioned_json::<serde::de::IgnoredAny>(path, VERSION)
    {
        return Err(newer.at(path));
    }
    replace_file(path, with_version(contents).as_bytes())
        .map_err(|error| cannot("write", path, &error))
}

fn with_version(contents: &impl Serialize) -> String {
    #[derive(Serialize)]
    struct Versioned<'a, T> {
        version: u64,
        #[serde(flatten)]
        contents: &'a T,
    }

    serde_json::to_string(&Versioned { version: VERSION, contents })
        .expect("it is a struct of plain values")
}

fn cannot(action: &str, path: &Path, error: &io::Error) -> Failure {
    Failure::new(
        format!("cannot {action} {}: {error}", path.display()),
        "Make that folder writable, or choose another --state-dir.",
    )
}
