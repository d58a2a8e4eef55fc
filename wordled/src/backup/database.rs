//! The players' SQLite file, which only the game server knows how to copy and to check.

use std::path::Path;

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
