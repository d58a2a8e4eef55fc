//! The three interfaces of the game. It scores nothing, holds no word list, and knows only
//! `game-server`.

mod notice;
mod player;
mod profile;
mod remote;
mod settings;
mod statistics;
mod ui;

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use wordle_platform::{Failure, exit_code};
use wordle_transport::block_on;

use crate::player::Player;
use crate::remote::connection::Connection;
use crate::settings::{Command, Settings};
use crate::ui::console::Console;
use crate::ui::{plain, screen, share, werdle};

fn main() -> ExitCode {
    let settings = Settings::from_command_line();
    exit_code(block_on(run(&settings)))
}

async fn run(settings: &Settings) -> Result<(), Failure> {
    let connection = Connection::new(settings)?;
    let mut console = Console::new();
    match settings.command.unwrap_or(Command::Play) {
        Command::Play => play(&connection, &mut console, settings).await?,
        Command::Stats => plain::show_statistics(&connection, &mut console, settings).await?,
        Command::Werdle => werdle::Game::new(&connection).run(&mut console).await?,
    }
    console.close()
}

async fn play(
    connection: &Connection,
    console: &mut Console,
    settings: &Settings,
) -> Result<(), Failure> {
    let has_screen = io::stdin().is_terminal()
        && io::stdout().is_terminal()
        && std::env::var_os("TERM").is_none_or(|terminal| terminal != "dumb");
    let mut player = if has_screen && !settings.plain {
        screen::play(connection, settings).await?
    } else {
        let mut player = Player::arrive(connection, settings, &notice::print).await?;
        plain::play(&mut player, console).await?;
        player
    };
    for board in player.finished().iter().filter(|_| settings.share) {
        console.say(format_args!("\n{}", share::grid(board, settings.high_contrast)));
    }
    player.leave().await;
    Ok(())
}
