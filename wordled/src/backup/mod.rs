//! Backups: one archive of the state folder, made by hand or each day, and its way back.

mod archive;
mod create;
mod daily;
mod database;
mod restore;
mod retention;

pub use create::create;
pub use daily::Backups;
pub use restore::{require_no_half_restore, restore};

use crate::sockets::RUN;

/// Where the daily backups go by default, in the state folder.
pub const BACKUPS: &str = "backups";
/// With a number, the folder in which a restore keeps what it replaced.
const BEFORE_RESTORE: &str = "before-restore-";
/// An empty folder that is there only while a restore is moving files.
const RESTORING: &str = "restoring";
/// How the name of a folder for unfinished work starts.
const SCRATCH: &str = ".wordled-partial-";

const LACKS_GAMES: &str = "It lacks the players and the statistics, which are not in the state \
                           folder. With PostgreSQL, keep a `pg_dump` beside it.";

/// Whether this entry of the state folder belongs to the machine, and not to the group. It is not
/// backed up, and a restore leaves it where it is.
fn stays_here(name: &str) -> bool {
    [RUN, BACKUPS, RESTORING, crate::play::LOG, "lost+found"].contains(&name)
        || [BEFORE_RESTORE, SCRATCH].iter().any(|start| name.starts_with(start))
}

/// A private folder that is removed when it is dropped.
fn scratch_in(folder: &std::path::Path) -> std::io::Result<tempfile::TempDir> {
    let private = std::os::unix::fs::PermissionsExt::from_mode(0o700);
    tempfile::Builder::new().prefix(SCRATCH).permissions(private).tempdir_in(folder)
}
