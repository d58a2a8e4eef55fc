//! The players' SQLite file, which only the game server knows how to copy and to check.

use std::fs::File;
use std::path::Path;

use rustix::process::{FlockType, fcntl_getlk};
use wordle_platform::Failure;

use crate::program::sibling;

pub const DATABASE: &str = "players.sqlite";

/// Makes a whole, checked copy, while servers may be writing.
pub fn copy(state_dir: &Path, to: &Path) -> Result<(), Failure> {
    ask(state_dir, "copy-database", &[&state_dir.join(DATABASE), to]).map(drop)
}

/// Reads the folder's database through, if it has one, and tells whether a start would migrate it.
pub fn check(folder: &Path) -> Result<bool, Failure> {
    let database = folder.join(DATABASE);
    Ok(database.exists() && ask(folder, "check-database", &[&database])?.trim() == "outdated")
}

/// For before the database is replaced or migrated. Not every program that uses it locks the state
/// folder, but SQLite keeps a lock on the file for as long as it is open.
pub fn require_unused(state_dir: &Path) -> Result<(), Failure> {
    let Ok(file) = File::open(state_dir.join(DATABASE)) else { return Ok(()) };
    // An error is of a file system without such locks.
    let Ok(Some(lock)) = fcntl_getlk(file, &FlockType::WriteLock.into()) else { return Ok(()) };
    let user =
        lock.pid.map_or("another program".into(), |it| format!("process {}", it.as_raw_nonzero()));
    Err(Failure::new(
        format!("{user} is using the players' database in {}", state_dir.display()),
        "If servers are running there, stop them first.",
    ))
}

fn ask(state_dir: &Path, command: &str, files: &[&Path]) -> Result<String, Failure> {
    let mut server = sibling("game-server", state_dir)?;
    let output = server.args([command, "--"]).args(files).output().map_err(|error| {
        Failure::new(format!("cannot run game-server: {error}"), "Install it again.")
    })?;
    if output.status.success() {
        return Ok(String::from_utf8_lossy(&output.stdout).into());
    }
    let message = String::from_utf8_lossy(&output.stderr);
    let message = message.trim().trim_start_matches("error: ").split_once('\n');
    let ended = format!("game-server failed to check the database ({})", output.status);
    let (cause, remedy) = message.unwrap_or((&ended, "Try again."));
    Err(Failure::new(cause, remedy))
}
