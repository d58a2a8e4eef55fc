//! The command line.

use std::path::PathBuf;
use std::time::Duration;

use clap::{Parser, Subcommand};
use wordle_platform::StateDirFlag;
use wordle_transport::{Address, ServerFlags};

use crate::chores;
use crate::players::Snapshot;

/// The rules and the statistics of Wordled. Players connect here, and it asks a word server about
/// each guess.
// No `Debug`: the database's URL holds a password.
#[derive(Parser)]
#[command(version)]
pub struct Settings {
    #[command(subcommand)]
    pub command: Option<Command>,

    #[command(flatten)]
    pub server: ServerFlags,

    #[command(flatten)]
    pub state_dir: StateDirFlag,

    /// The word server; repeat it for replicas
    #[arg(long, env = "WORDLE_WORD_SERVER", value_name = "ADDRESS", value_delimiter = ',')]
    #[arg(default_value = "127.0.0.1:50051", value_parser = |text: &str| Address::parse(text, Some(50051)))]
    pub word_server: Vec<Address>,

    /// Call word servers with TLS, trusting this CA certificate (PEM) in place of the system's
    #[arg(long, env = "WORDLE_WORD_SERVER_CA", value_name = "FILE")]
    pub word_server_ca: Option<PathBuf>,

    /// Present the bearer token in this file to word servers
    #[arg(long, env = "WORDLE_WORD_SERVER_TOKEN_FILE", value_name = "FILE")]
    pub word_server_token_file: Option<PathBuf>,

    /// Serve only members, and callers that present the invite code in this file
    #[arg(long, global = true, env = "WORDLE_INVITE_FILE", value_name = "FILE")]
    pub invite_file: Option<PathBuf>,

    /// Keep the statistics and the players in PostgreSQL, not in the state folder
    // Checked later, because clap would print a value that it refused.
    #[arg(
        long,
        global = true,
        env = "WORDLE_DATABASE_URL",
        value_name = "URL",
        hide_env_values = true
    )]
    pub database_url: Option<String>,

    /// The most games that may be open at once
    #[arg(long, env = "WORDLE_MAX_GAMES", value_name = "N", default_value_t = 100_000)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=100_000_000))]
    pub max_games: u32,

    /// Close a game's stream after this long without a request, such as 2s or 30m
    #[arg(long, env = "WORDLE_IDLE_TIMEOUT", value_name = "DURATION", default_value = "1h")]
    #[arg(value_parser = positive_duration)]
    pub idle_timeout: Duration,

    /// Serve Prometheus metrics at /metrics on this address
    #[arg(long, env = "WORDLE_METRICS_LISTEN", value_name = "ADDRESS")]
    pub metrics_listen: Option<Address>,
}

#[derive(Subcommand)]
pub enum Command {
    #[command(flatten)]
    Chore(chores::Command),
    #[command(flatten)]
    Snapshot(Snapshot),
}

fn positive_duration(text: &str) -> Result<Duration, String> {
    match humantime::parse_duration(text) {
        Ok(Duration::ZERO) => Err("it must be longer than zero".into()),
        duration => duration.map_err(|error| format!("{error}; write it like 2s or 30m")),
    }
}
