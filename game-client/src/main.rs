//! The game in a terminal. It marks nothing, holds no word list, and knows only `game-server`.

// Without the gateway, nobody is a visitor or a guest.
#![cfg_attr(not(feature = "ssh"), allow(dead_code))]

mod commands;
mod group;
mod notice;
mod player;
mod profile;
mod remote;
mod session;
mod settings;
#[cfg(feature = "ssh")]
mod ssh;
mod statistics;
mod terminal;
mod ui;

use std::process::ExitCode;
use std::sync::Arc;

use wordle_platform::{Failure, exit_code};
use wordle_transport::{Address, Replicas, block_on};

use crate::commands::Request;
use crate::notice::Audience;
use crate::profile::{Preferences, Profile};
use crate::remote::Connection;
use crate::session::{ServerChoice, Session, notify_on};
use crate::settings::{GatewayFlags, HostFlags, Mode, Settings};
use crate::terminal::{LocalTerminal, Terminal};
use crate::ui::Console;

const DEFAULT_SERVER: &str = "127.0.0.1";
/// `scripts/play.sh` sets it to the address of the game server that it has started.
const PRIVATE_PAIR: &str = "WORDLE_PRIVATE_PAIR";

fn main() -> ExitCode {
    let Settings { host, mode } = Settings::from_command_line();
    exit_code(match mode {
        Mode::Player(request) => block_on(run_here(&host, request)),
        Mode::Gateway(flags) => serve_over_ssh(&host, &flags),
        Mode::Completions(shell) => block_on(async {
            let mut console = Console::new(&(Arc::new(LocalTerminal::new()?) as _));
            console.say(settings::completions(shell).trim_end());
            console.close()
        }),
    })
}

async fn run_here(host: &HostFlags, request: Request) -> Result<(), Failure> {
    let session = local_session(host)?;
    if let Err(error) = group::sign_in(&session).await
        && !request.task.works_signed_out()
    {
        return Err(error.failure);
    }
    commands::run(&session, Console::new(&session.terminal), request).await
}

#[cfg(feature = "ssh")]
fn serve_over_ssh(host: &HostFlags, flags: &GatewayFlags) -> Result<(), Failure> {
    /// More than the cores, since a visit waits for the disk on its thread.
    const THREADS: u16 = 8;

    wordle_platform::start_logging();
    wordle_transport::block_on_threads(Some(THREADS), async {
        let shutdown = wordle_transport::Shutdown::on_signals()?;
        // Not the server that the host has joined as a player.
        let (addresses, server) = choose_server(host, Preferences::default())?;
        let config = ssh::Config {
            game_servers: Replicas::new("game server", &addresses, server.ca.as_deref(), "--ca")?,
            folder: host.state_dir.path()?.join("ssh"),
            max_sessions: flags.max_sessions as usize,
            max_sessions_per_address: flags.max_sessions_per_address as usize,
            idle_timeout: flags.idle_timeout,
        };
        ssh::run(config, ssh::bind(&flags.listen).await?, shutdown).await
    })
}

#[cfg(not(feature = "ssh"))]
fn serve_over_ssh(_: &HostFlags, _: &GatewayFlags) -> Result<(), Failure> {
    Err(Failure::new(
        "this build has no SSH gateway",
        "Use scripts/host.sh, or `cargo build --release`.",
    ))
}

fn local_session(host: &HostFlags) -> Result<Session, Failure> {
    let terminal: Arc<dyn Terminal> = Arc::new(LocalTerminal::new()?);
    let folder = host.state_dir.path()?.join("client");
    let profile = Profile::new(Some(folder), notify_on(&terminal), Audience::Owner);
    let (addresses, server) = choose_server(host, profile.preferences())?;
    let servers = Replicas::new("game server", &addresses, server.ca.as_deref(), "--ca")?;
    let connection = Connection::new(servers.into(), Arc::clone(&profile.notify), Audience::Owner);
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
