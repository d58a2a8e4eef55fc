//! Backups: one archive of the state folder, made by hand or each day, and its way back.

mod archive;
mod create;
mod daily;
mod database;
mod restore;
mod retention;

use std::ffi::OsString;
use std::path::Path;
use std::{fs, io};

pub use create::create;
pub use daily::Backups;
pub use restore::restore;
use wordle_platform::{Holds, RESTORING};

use self::retention::Name;
use crate::sockets::RUN;

/// Where the daily backups go by default, in the state folder.
pub const BACKUPS: &str = "backups";
/// With a number, the folder in which a restore keeps what it replaced.
const BEFORE_RESTORE: &str = "before-restore-";
/// How the name of a folder for unfinished work starts.
const SCRATCH: &str = ".wordled-partial-";
/// What the other programs may have put in a state folder before the servers' first start.
const BEFORE_FIRST_START: [&str; 7] =
    ["client", "invite", "ssh", "announce", "acme", "language.json", "languages"];

const LACKS_GAMES: &str = "It lacks the players and the statistics, which are not in the state \
                           folder. With PostgreSQL, keep a `pg_dump` beside it.";

/// Whether this entry of the state folder belongs to the machine, and not to the group. It is not
/// backed up, and a restore leaves it where it is.
fn stays_here(name: &str) -> bool {
    [RUN, BACKUPS, RESTORING, crate::play::LOG, "lost+found"].contains(&name)
        || [BEFORE_RESTORE, SCRATCH].iter().any(|start| name.starts_with(start))
}

/// What is in a folder that is not ours, if no server has run in it yet. It may be the wrong one.
pub fn strangers_in(state_dir: &Path) -> Vec<OsString> {
    if Holds::Anything.is_true_of(state_dir) || state_dir.join(RESTORING).exists() {
        return Vec::new();
    }
    let is_ours = |name: &str| BEFORE_FIRST_START.contains(&name) || stays_here(name);
    let names = state_dir.read_dir().into_iter().flatten().flatten().map(|it| it.file_name());
    names.filter(|name| !is_ours(&name.to_string_lossy())).collect()
}

/// A private folder that is removed when it is dropped.
fn scratch_in(folder: &Path) -> io::Result<tempfile::TempDir> {
    let private = std::os::unix::fs::PermissionsExt::from_mode(0o700);
    tempfile::Builder::new().prefix(SCRATCH).permissions(private).tempdir_in(folder)
}

/// Removes those that a killed backup or restore has left. They hold the secret, and names.
fn remove_scratch_in(folder: &Path) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if entry.file_name().to_string_lossy().starts_with(SCRATCH) {
            fs::remove_dir_all(entry.path())?;
        }
    }
    Ok(())
}

/// The host's own backups in a folder.
fn backups_in(folder: &Path) -> Vec<Name> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|it| Name::parse(&it.file_name().to_string_lossy())).collect()
}
