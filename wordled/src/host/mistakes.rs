//! Settings that would lose or give away something, and are refused before anything starts.

use std::path::{Path, absolute};

use wordle_platform::Failure;

use crate::backup::{BACKUPS, strangers_in};
use crate::settings::HostFlags;

pub fn refuse(state_dir: &Path, flags: &HostFlags) -> Result<(), Failure> {
    let (cause, remedy) = if strangers_in(state_dir).iter().any(|it| state_dir.join(it).is_dir()) {
        (
            format!("{} holds other folders, which would go into the backups", state_dir.display()),
            "Give --state-dir the servers' folder, or a new one.",
        )
    } else if flags.backup_dir.as_deref().is_some_and(|it| is_replaced_by_restore(it, state_dir)) {
        (
            "--backup-dir is in the state folder, where a restore would move it away".into(),
            "Choose a folder outside it, or leave the flag out.",
        )
    } else if flags.game_listen.is_some() && has_variable("WORDLE_GAME_TLS_CERT") {
        (
            "--game-listen has no TLS here, though WORDLE_GAME_TLS_CERT asks for it".into(),
            "Unset one of the two, or start `game-server` yourself.",
        )
    } else if flags.domain.is_some()
        && flags.public_url.as_ref().is_some_and(|it| it.starts_with("http:"))
    {
        (
            "--public-url is plain HTTP, though --domain serves HTTPS".into(),
            "Leave --public-url out.",
        )
    } else {
        return Ok(());
    };
    Err(Failure::new(cause, remedy))
}

fn is_replaced_by_restore(folder: &Path, state_dir: &Path) -> bool {
    let (Ok(folder), Ok(state_dir)) = (absolute(folder), absolute(state_dir)) else { return false };
    folder.starts_with(&state_dir) && !folder.starts_with(state_dir.join(BACKUPS))
}

fn has_variable(name: &str) -> bool {
    std::env::var_os(name).is_some_and(|value| !value.is_empty())
}
