//! The game in a terminal or a browser. It marks nothing, holds no word list, and knows only `game-server`.

// Without the gateway, nobody is a visitor or a guest.
#![cfg_attr(not(feature = "ssh"), allow(dead_code, unused_imports))]

mod announce;
mod catalogue;
mod commands;
mod console;
mod limits;
mod player;
mod screen;
mod settings;
#[cfg(feature = "ssh")]
mod ssh;
mod summary;
mod terminal;
mod text;
mod view;
mod web;

use std::process::ExitCode;
use std::sync::Arc;

use wordle_platform::{Failure, exit_code, start_logging};
use wordle_transport::{Shutdown, block_on, block_on_threads};

use crate::console::Console;
use crate::player::{Player, Server};
use crate::settings::{Command, HostFlags, Request, Settings, SshFlags, WebFlags};
use crate::terminal::LocalTerminal;
use crate::view::Audience;

/// `wordled play` sets it to the address of the game server that it has started.
const PRIVATE_PAIR: &str = "WORDLE_PRIVATE_PAIR";

// A page of the web gateway makes thousands of small allocations, and gzip a large one.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    let Settings { host, command } = Settings::from_command_line();
    exit_code(match command {
        Command::Player(command) => block_on(run_here(host, command.into())),
        Command::Ssh(flags) => serve_over_ssh(host, flags),
        Command::Web(flags) => serve_browsers(host, flags),
        Command::Announce(flags) => block_on(async {
            if flags.at.is_some() {
                start_logging();
            }
            let (state_dir, shutdown) = (host.state_dir.path()?, Shutdown::on_signals()?);
            let announcing =
                announce::run(Server::of_gateway(host.destination)?, &state_dir, flags);
            Box::pin(shutdown.unless_requested(announcing)).await.unwrap_or(Ok(()))
        }),
        Command::Completions { shell } => print(settings::completions(shell).trim_end()),
        Command::QrCode { text } => print(&text::qr_code(&text)),
    })
}

fn print(text: &str) -> Result<(), Failure> {
    block_on(async {
        let mut console = local_console()?;
        console.say(text);
        console.close()
    })
}

fn serve_browsers(host: HostFlags, flags: WebFlags) -> Result<(), Failure> {
    start_logging();
    // A request costs the gateway more than it costs the servers behind it.
    let cores = std::thread::available_parallelism().ok().and_then(|it| it.get().try_into().ok());
    block_on_threads(flags.server.threads().or(cores), async {
        let server = Server::of_gateway(host.destination)?;
        web::run(server, flags, &host.state_dir, Shutdown::on_signals()?).await
    })
}

fn local_console() -> Result<Console, Failure> {
    Ok(Console::new(Arc::new(LocalTerminal::new()?), Audience::Owner))
}

async fn run_here(host: HostFlags, request: Request) -> Result<(), Failure> {
    let (console, folder) = (local_console()?, host.state_dir.path()?.join("client"));
    let private = std::env::var(PRIVATE_PAIR).ok().and_then(|text| text.parse().ok());
    let is_private = private.is_some_and(|private| host.destination.server == [private]);
    let player = Player::installed(folder, host.destination, is_private, console.notify()).await?;
    let player = player.in_zone(host.zone);
    match player.sign_in().await {
        Err(error) if !request.task.works_signed_out() => Err(Audience::Owner.explain(&error)),
        _ => commands::run(&player, console, request).await,
    }
}

#[cfg(feature = "ssh")]
fn serve_over_ssh(host: HostFlags, flags: SshFlags) -> Result<(), Failure> {
    start_logging();
    block_on_threads(None, async {
        let shutdown = Shutdown::on_signals()?;
        let server = Server::of_gateway(host.destination)?;
        let listener = wordle_transport::Listener::bind(&flags.listen, "--listen").await?;
        ssh::run(server, &host.state_dir.path()?.join("ssh"), flags, listener, shutdown).await
    })
}

#[cfg(not(feature = "ssh"))]
fn serve_over_ssh(_: HostFlags, _: SshFlags) -> Result<(), Failure> {
    let remedy = "Use scripts/host.sh, or `cargo build --release`.";
    Err(Failure::new("this build has no SSH gateway", remedy))
}
