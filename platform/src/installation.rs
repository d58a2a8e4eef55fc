//! Whether a state folder is the one that was meant, whose it is, and who is using it.

use std::fs::{self, File};
use std::os::unix::fs::MetadataExt;
use std::path::Path;

use rustix::fs::{FlockOperation, flock};
use rustix::io::Errno;
use rustix::process::geteuid;

use crate::Failure;

/// An empty folder in the state folder, which is there only while a restore is moving files.
pub const RESTORING: &str = "restoring";

/// What a command needs to find in the state folder.
#[derive(Debug, Clone, Copy)]
pub enum Holds {
    /// The files of a game server that has no PostgreSQL.
    Games,
    /// The files of either server.
    Anything,
}

impl Holds {
    /// Whether that folder has them.
    pub fn is_true_of(self, state_dir: &Path) -> bool {
        self.names().iter().any(|name| state_dir.join(name).exists())
    }

    fn names(self) -> &'static [&'static str] {
        match self {
            Self::Games => &["stats", "players.sqlite"],
            Self::Anything => &["secret", "stats", "players.sqlite", "words"],
        }
    }
}

/// Refuses a folder in which no server has run, or that is another user's.
pub fn require_installation(state_dir: &Path, holds: Holds) -> Result<(), Failure> {
    require_owner(state_dir)?;
    if holds.is_true_of(state_dir) {
        return Ok(());
    }
    let flags = match holds {
        Holds::Games => "--state-dir or --database-url",
        Holds::Anything => "--state-dir",
    };
    Err(Failure::new(
        format!("there is no installation in {}", state_dir.display()),
        format!("Give the same {flags} as the servers have."),
    ))
}

/// As [`require_installation`], but a folder that is waiting for its first start only gets a warning.
pub fn require_folder(state_dir: &Path) -> Result<(), Failure> {
    if state_dir.is_dir() && !Holds::Anything.is_true_of(state_dir) {
        require_owner(state_dir)?;
        tracing::warn!("no server has run in {} yet; is it the right one?", state_dir.display());
        return Ok(());
    }
    require_installation(state_dir, Holds::Anything)
}

/// Refuses to work among another user's files: what is written is private, so their servers could
/// not read it.
pub fn require_owner(state_dir: &Path) -> Result<(), Failure> {
    let owner_of = |path: &Path| path.metadata().ok().map(|it| it.uid());
    let of_files = Holds::Anything.names().iter().find_map(|it| owner_of(&state_dir.join(it)));
    // A volume may be root's, and open to the servers' user.
    let is_open = state_dir.read_dir().is_ok();
    let of_folder = owner_of(state_dir).filter(|&owner| owner != 0 || !is_open);
    let Some(owner) = of_files.or(of_folder).filter(|&it| it != geteuid().as_raw()) else {
        return Ok(());
    };
    let user = user_name(owner).unwrap_or_else(|| format!("'#{owner}'"));
    Err(Failure::new(
        format!("the files in {} belong to the user {user}", state_dir.display()),
        format!("Run this as that user, with `sudo -u {user}`."),
    ))
}

fn user_name(id: u32) -> Option<String> {
    let users = fs::read_to_string("/etc/passwd").ok()?;
    let line = users.lines().find(|line| line.split(':').nth(2) == Some(&id.to_string()))?;
    line.split(':').next().map(String::from)
}

/// Keeps a restore away for as long as the result lives, and waits for one that is under way.
///
/// The lock is on the folder itself, so nothing is written. A server runs without it if it must. It
/// does not run on half of a restore, where it would make up what is missing, such as a new secret.
pub fn hold_state_dir(state_dir: &Path) -> Result<Option<File>, Failure> {
    let folder = File::open(state_dir).ok();
    let held = folder.filter(|folder| flock(folder, FlockOperation::LockShared).is_ok());
    if state_dir.join(RESTORING).exists() {
        let cause = format!("a restore into {} was cut short", state_dir.display());
        return Err(Failure::new(cause, "Run `wordled restore` again."));
    }
    Ok(held)
}

/// Has the folder to itself for as long as the result lives, or fails if a server is using it.
pub fn take_state_dir(state_dir: &Path) -> Result<File, Failure> {
    let folder = File::open(state_dir).map_err(|it| Failure::cannot_create(state_dir, &it))?;
    // Any other error is of a file system without such locks.
    if flock(&folder, FlockOperation::NonBlockingLockExclusive) == Err(Errno::WOULDBLOCK) {
        let cause = format!("servers are running on {}", state_dir.display());
        return Err(Failure::new(cause, "Stop them first."));
    }
    Ok(folder)
}
