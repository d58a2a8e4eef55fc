//! The game in a terminal. It marks nothing, holds no word list, and knows only `game-server`.

mod commands;
mod group;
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

use crate::profile::{Preferences, Profile};
use crate::remote::Connection;
use crate::session::{ServerChoice, Session, notify_on};
use crate::settings::{HostFlags, Settings};
use crate::terminal::{LocalTerminal, Terminal};

const DEFAULT_SERVER: &str = "127.0.0.1";
/// `scripts/play.sh` sets it to the address of the game server that it has started.
const PRIVATE_PAIR: &str = "WORDLE_PRIVATE_PAIR";

fn main() -> ExitCode {
    let Settings { host, request } = Settings::from_command_line();
    exit_code(block_on(async { commands::run(local_session(&host)?, request).await }))
}

fn local_session(host: &HostFlags) -> Result<Session, Failure> {
    let terminal: Arc<dyn Terminal> = Arc::new(LocalTerminal::new()?);
    let profile = Profile::new(Some(host.state_dir.path()?.join("client")), notify_on(&terminal));
    let (addresses, server) = choose_server(host, profile.preferences())?;
    let servers = Replicas::new("game server", &addresses, server.ca.as_deref(), "--ca")?;
    let connection = Connection::new(servers.into(), Arc::clone(&profile.notify));
    Ok(Session { terminal, profile, connection, server })
}

/// By the flag or its variable, or else the one that was joined last, or else the default.
fn choose_server(
    host: &HostFlags,
    saved: Preferences,
) -> Result<(Vec<Address>, ServerChoice), Failure> {
    let parse = |text: &str| {
        settings::server_address(text).map_err(|error| {
            Failure::new(
                format!("the saved server {text} is no address: {error}"),
                "Join again, with its address.",
            )
        })
    };
    let is_default = host.server.is_empty() && saved.server.is_empty();
    let (addresses, ca) = match &host.server[..] {
        [] if is_default => (vec![parse(DEFAULT_SERVER)?], host.ca.clone()),
        [] => (
            saved.server.iter().map(|text| parse(text)).collect::<Result<_, _>>()?,
            host.ca.clone().or(saved.ca),
        ),
        named => (named.to_vec(), host.ca.clone()),
    };
    let private = std::env::var(PRIVATE_PAIR).ok().and_then(|text| text.parse().ok());
    let is_trusted = private.is_some_and(|private| addresses == [private]);
    let canonical = addresses.iter().map(|address| address.canonical(ca.is_some()));
    let server = ServerChoice {
        addresses: if is_trusted { vec!["private pair".into()] } else { canonical.collect() },
        is_default,
        is_trusted,
        is_exposed: addresses.iter().any(|address| address.is_exposed(ca.is_some())),
        ca: ca.map(|path| std::path::absolute(&path).unwrap_or(path)),
    };
    Ok((addresses, server))
}
