//! The command line of a visitor over SSH.

use clap::error::ErrorKind;
use clap::{CommandFactory, FromArgMatches, Parser};
use wordle_platform::printable;

use super::parsing::{command_first, throughout};
use super::player::{PlayFlags, PlayerCommand, timezone, with_timezone};
use super::request::Request;
use crate::player::Zone;

const MAX_BYTES: usize = 1024;

/// Wordle in a terminal. Everyone on this server gets the same word each day.
#[derive(Parser)]
#[command(name = "game-client", bin_name = "ssh -t HOST --", version, term_width = 80)]
struct CommandLine {
    #[command(subcommand)]
    command: Option<PlayerCommand>,
    #[command(flatten)]
    play: PlayFlags,
}

/// `ssh` joins its arguments into one line. Quotes keep words together, and nothing is expanded.
pub fn visitors_request(line: &str) -> Result<(Request, Option<Zone>), clap::Error> {
    // The variables of this process are the host's.
    let mut command =
        throughout(with_timezone(CommandLine::command()), |it| it.mut_args(|flag| flag.env(None)));
    let Some(words) = shlex::split(&printable(line)).filter(|_| line.len() <= MAX_BYTES) else {
        let rule = format!("a command is at most {MAX_BYTES} bytes, with its quotes in pairs");
        return Err(command.error(ErrorKind::InvalidValue, rule));
    };
    let words = command_first(&command, ["ssh".into()].into_iter().chain(words).map(Into::into));
    let matches = command.try_get_matches_from(words)?;
    let parsed = CommandLine::from_arg_matches(&matches)?;
    Ok((parsed.command.unwrap_or(PlayerCommand::Play(parsed.play)).into(), timezone(&matches)))
}
