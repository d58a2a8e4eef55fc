//! Starts, restarts and backs up the other programs. It knows no rule of the game, and no table.

// Without hosting, part of what it shares with `play` and `serve` goes unused.
#![cfg_attr(not(feature = "host"), allow(dead_code, unused_imports))]

#[cfg(feature = "host")]
mod backup;
#[cfg(feature = "host")]
mod host;
mod play;
mod program;
mod serve;
mod settings;
mod sockets;
mod supervisor;

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use wordle_platform::{Failure, exit_code, start_logging};
use wordle_transport::block_on;

use crate::settings::{Command, Settings};

fn main() -> ExitCode {
    let mut status = ExitCode::SUCCESS;
    let outcome = Settings::from_command_line().and_then(|settings| run(settings, &mut status));
    if outcome.is_ok() { status } else { exit_code(outcome) }
}

/// `play` ends with the client's `status`.
fn run(Settings { command, state_dir }: Settings, status: &mut ExitCode) -> Result<(), Failure> {
    // While someone plays, the terminal is the client's.
    if !matches!(command, Command::Play { .. }) {
        start_logging();
    }
    match command {
        Command::Play { arguments } => {
            block_on(async { play::run(&state_dir, &arguments).await.map(|it| *status = it) })
        }
        Command::Serve => block_on(serve::run(&state_dir)),
        #[cfg(feature = "host")]
        Command::Host(flags) => block_on(host::run(&state_dir, &flags)),
        #[cfg(feature = "host")]
        Command::Status => block_on(host::print_status(&state_dir)),
        #[cfg(feature = "host")]
        Command::Backup { file, database_url } => {
            backup::create(&state_dir, &file, database_url.is_some()).map(say)
        }
        #[cfg(feature = "host")]
        Command::Restore { file } => backup::restore(&state_dir, &file).map(say),
        #[cfg(not(feature = "host"))]
        _ => Err(Failure::new(
            "this build can only play and serve",
            "Use scripts/host.sh, or `cargo build --release`.",
        )),
    }
}

fn say(text: impl Display) {
    // Nobody has to be reading.
    let _ = writeln!(io::stdout(), "{text}");
}
