//! The game in a terminal. It marks nothing, holds no word list, and knows only `game-server`.

mod commands;
mod notice;
mod player;
mod profile;
mod remote;
mod session;
mod settings;
mod statistics;
mod terminal;
mod ui;

use std::process::ExitCode;
use std::sync::Arc;

use wordle_platform::{Failure, exit_code};
use wordle_transport::{Address, Replicas, block_on};

use crate::profile::Profile;
use crate::remote::Connection;
use crate::session::{ServerChoice, Session, notify_on};
use crate::settings::{HostFlags, Settings};
use crate::terminal::{LocalTerminal, Terminal};

const DEFAULT_SERVER: &str = "127.0.0.1";

fn main() -> ExitCode {
    let Settings { host, request } = Settings::from_command_line();
    exit_code(block_on(async { commands::run(local_session(&host)?, request).await }))
}

fn local_session(host: &HostFlags) -> Result<Session, Failure> {
    let terminal: Arc<dyn Terminal> = Arc::new(LocalTerminal::new()?);
    let profile = Profile::new(Some(host.state_dir.path()?.join("client")), notify_on(&terminal));
    let is_default = host.server.is_empty();
    let addresses: Vec<Address> = if is_default {
        settings::server_address(DEFAULT_SERVER).into_iter().collect()
    } else {
        host.server.clone()
    };
    let connection =
        Connection::new(Replicas::new("game server", &addresses, host.ca.as_deref(), "--ca")?);
    let addresses = addresses.iter().map(|address| address.canonical(host.ca.is_some())).collect();
    Ok(Session { terminal, profile, connection, server: ServerChoice { addresses, is_default } })
}
