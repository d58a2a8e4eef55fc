use std::num::NonZeroU32;
use std::path::PathBuf;

use chrono::NaiveDate;
use clap::builder::FalseyValueParser;
use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand};
use wordle_platform::StateDirFlag;
use wordle_proto::{Puzzle, parse_date};
use wordle_transport::Address;

/// Wordle in a terminal. Everyone on a server gets the same word each day.
#[derive(Debug, Parser)]
#[command(version, subcommand_precedence_over_arg = true)]
#[expect(clippy::struct_excessive_bools, reason = "they are flags")]
pub struct Settings {
    #[command(subcommand)]
    pub command: Option<Command>,

    /// The game server; repeat it for replicas
    #[arg(long, global = true, env = "WORDLE_SERVER", value_name = "ADDRESS")]
    #[arg(value_delimiter = ',', default_value = "127.0.0.1:50052")]
    pub server: Vec<Address>,

    /// Connect with TLS, trusting this authority (PEM) in place of the system's
    #[arg(long, global = true, env = "WORDLE_CA", value_name = "FILE")]
    pub ca: Option<PathBuf>,

    #[command(flatten)]
    pub state_dir: StateDirFlag,

    /// Play line by line, not full screen
    #[arg(long, global = true, env = "WORDLE_PLAIN", value_parser = FalseyValueParser::new())]
    pub plain: bool,

    /// Every guess must use the hints so far
    #[arg(long, global = true, env = "WORDLE_HARD", value_parser = FalseyValueParser::new())]
    pub hard: bool,

    /// Play a past day's word, or show its statistics
    #[arg(long, global = true, value_name = "YYYY-MM-DD", value_parser = parse_date)]
    pub date: Option<NaiveDate>,

    /// Play practice word N, or one drawn at random
    #[arg(long, global = true, value_name = "N")]
    #[expect(clippy::option_option, reason = "clap's way to make a flag's value optional")]
    practice: Option<Option<NonZeroU32>>,

    /// Continue your newest unfinished game
    #[arg(long, global = true)]
    pub resume: bool,

    /// Print a grid to share when the game ends
    #[arg(long, global = true, env = "WORDLE_SHARE", value_parser = FalseyValueParser::new())]
    pub share: bool,

    /// Use orange and blue, not green and yellow
    #[arg(long, global = true, env = "WORDLE_HIGH_CONTRAST", value_parser = FalseyValueParser::new())]
    pub high_contrast: bool,
}

#[derive(Debug, Clone, Copy, Subcommand)]
pub enum Command {
    /// Play a game (the default)
    Play,
    /// Show the day's statistics and your own record
    Stats,
    /// Play Werdle, the menu-driven game
    Werdle,
}

impl Settings {
    pub fn from_command_line() -> Self {
        let settings = Self::parse();
        // clap misses a conflict between flags on the two sides of a subcommand.
        let choices = [settings.date.is_some(), settings.practice.is_some(), settings.resume];
        if choices.into_iter().filter(|&chosen| chosen).count() > 1 {
            let message = "--date, --practice and --resume each choose a game; give only one";
            Self::command().error(ErrorKind::ArgumentConflict, message).exit();
        }
        settings
    }

    pub fn puzzle(&self) -> Puzzle {
        match (self.date, self.practice) {
            (Some(date), _) => Puzzle::Date(date),
            (_, Some(number)) => number.map_or_else(random_practice, Puzzle::Sequence),
            (None, None) => Puzzle::Today,
        }
    }
}

pub fn random_practice() -> Puzzle {
    Puzzle::Sequence(NonZeroU32::MIN.saturating_add(rand::random_range(0..9999)))
}
