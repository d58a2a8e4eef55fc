//! The game in a terminal. It marks nothing, holds no word list, and knows only `game-server`.

// Without the gateway, nobody is a visitor or a guest.
#![cfg_attr(not(feature = "ssh"), allow(dead_code, unused_imports))]

mod commands;
mod console;
mod player;
mod screen;
mod settings;
#[cfg(feature = "ssh")]
mod ssh;
mod terminal;
mod text;

use std::process::ExitCode;
use std::sync::Arc;

use wordle_platform::{Failure, exit_code};
use wordle_transport::block_on;

use crate::console::Console;
use crate::player::Player;
use crate::settings::{HostFlags, Mode, Request, Settings, SshFlags};
use crate::terminal::LocalTerminal;
use crate::text::Audience;

fn main() -> ExitCode {
    let Settings { host, mode } = Settings::from_command_line();
    exit_code(match mode {
        Mode::Player(request) => block_on(run_here(host, request)),
        Mode::Ssh(flags) => serve_over_ssh(host, flags),
        Mode::Completions(shell) => block_on(async {
            let mut console = local_console()?;
            console.say(settings::completions(shell).trim_end());
            console.close()
        }),
    })
}

fn local_console() -> Result<Console, Failure> {
    Ok(Console::new(Arc::new(LocalTerminal::new()?), Audience::Owner))
}

async fn run_here(host: HostFlags, request: Request) -> Result<(), Failure> {
    let (console, folder) = (local_console()?, host.state_dir.path()?.join("client"));
    let player = Player::installed(folder, &host.server, host.ca, console.notify()).await?;
    match player.sign_in().await {
        Err(error) if !request.task.works_signed_out() => Err(Audience::Owner.explain(&error)),
        _ => commands::run(&player, console, request).await,
    }
}

#[cfg(feature = "ssh")]
fn serve_over_ssh(host: HostFlags, flags: SshFlags) -> Result<(), Failure> {
    wordle_platform::start_logging();
    wordle_transport::block_on_threads(None, async {
        let shutdown = wordle_transport::Shutdown::on_signals()?;
        let server = player::Server::of_gateway(&host.server, host.ca)?;
        let listener = ssh::bind(&flags.listen).await?;
        ssh::run(server, &host.state_dir.path()?.join("ssh"), flags, listener, shutdown).await
    })
}

#[cfg(not(feature = "ssh"))]
fn serve_over_ssh(_: HostFlags, _: SshFlags) -> Result<(), Failure> {
    let remedy = "Use scripts/host.sh, or `cargo build --release`.";
    Err(Failure::new("this build has no SSH gateway", remedy))
}
