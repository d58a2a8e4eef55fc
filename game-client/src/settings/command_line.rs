//! The command line of whoever starts this program.

use std::path::PathBuf;
use std::time::Duration;

use chrono::NaiveTime;
use clap::builder::ArgPredicate;
use clap::{Arg, Args, CommandFactory, FromArgMatches, Parser, Subcommand, value_parser};
use clap_complete::Shell;
use rustls::pki_types::ServerName;
use tonic::transport::Uri;
use wordle_platform::{StateDirFlag, without_empty_variables};
use wordle_transport::{Address, ServerFlags};

use super::parsing::{command_first, day, throughout};
use super::player::{PlayFlags, PlayerCommand, timezone, with_timezone};
use crate::player::{Choice, Destination, Zone, server_address};

pub struct Settings {
    pub host: HostFlags,
    pub command: Command,
}

pub struct HostFlags {
    pub destination: Destination,
    pub state_dir: StateDirFlag,
    pub zone: Option<Zone>,
}

/// Wordle in a terminal. Everyone on a server gets the same word each day.
#[derive(Parser)]
#[command(name = "game-client", version)]
struct CommandLine {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: PlayFlags,
    #[command(flatten)]
    place: PlaceFlags,
}

#[derive(Subcommand)]
pub enum Command {
    #[command(flatten)]
    Player(PlayerCommand),
    /// Serve this client to anyone who has `ssh`
    Ssh(SshFlags),
    /// Serve the game to browsers
    Web(WebFlags),
    /// Post yesterday's results to a chat
    Announce(AnnounceFlags),
    /// Print a link as a QR code, for `wordled host`
    #[command(hide = true)]
    QrCode {
        #[arg(env = "WORDLE_QR_TEXT")]
        text: String,
    },
    /// Print a completion script for your shell
    Completions { shell: Shell },
}

// These name a place, so every command has them.
#[derive(Args)]
struct PlaceFlags {
    /// The game server; repeat it for replicas [default: 127.0.0.1:50052]
    #[arg(long, global = true, env = "WORDLE_SERVER", value_name = "ADDRESS")]
    #[arg(value_delimiter = ',', value_parser = server_address)]
    server: Vec<Address>,

    /// Connect with TLS, trusting this CA certificate (PEM) in place of the system's
    #[arg(long, global = true, env = "WORDLE_CA", value_name = "FILE")]
    ca: Option<PathBuf>,

    /// Where people reach the web pages, for links to them
    #[arg(long, global = true, env = "WORDLE_PUBLIC_URL", value_name = "URL", value_parser = public_url)]
    public_url: Option<String>,

    #[command(flatten)]
    state_dir: StateDirFlag,
}

#[derive(Args)]
pub struct SshFlags {
    /// Where to listen: HOST:PORT (port 0 picks a free one)
    #[arg(
        long,
        env = "WORDLE_SSH_LISTEN",
        value_name = "ADDRESS",
        default_value = "127.0.0.1:2222"
    )]
    pub listen: Address,

    /// The most visitors at once
    #[arg(long, env = "WORDLE_SSH_MAX_SESSIONS", value_name = "N", default_value_t = 1000)]
    #[arg(value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub max_sessions: u32,

    /// The most visitors at once from one address
    #[arg(
        long,
        env = "WORDLE_SSH_MAX_SESSIONS_PER_ADDRESS",
        value_name = "N",
        default_value_t = 50
    )]
    #[arg(value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub max_sessions_per_address: u32,

    /// End a session in which no key is pressed for this long
    #[arg(long, env = "WORDLE_SSH_IDLE_TIMEOUT", value_name = "DURATION", default_value = "1h")]
    #[arg(value_parser = idle_timeout)]
    pub idle_timeout: Duration,
}

#[derive(Args)]
pub struct WebFlags {
    #[command(flatten)]
    pub server: ServerFlags,

    /// Believe the X-Forwarded-For, -Host and -Proto headers of a reverse proxy
    #[arg(long, env = "WORDLE_BEHIND_PROXY", value_parser = clap::builder::FalseyValueParser::new())]
    pub behind_proxy: bool,

    /// Serve HTTPS for this name, on port 443, with a certificate that is fetched and renewed
    #[arg(long, env = "WORDLE_DOMAIN", value_name = "NAME", value_parser = domain)]
    #[arg(conflicts_with = "tls_cert")]
    pub domain: Option<String>,

    /// Where plain HTTP is sent on to HTTPS from [default: port 80, where it listens]
    #[arg(long, env = "WORDLE_HTTP_LISTEN", value_name = "ADDRESS", requires = "domain")]
    pub http_listen: Option<Address>,

    /// The ACME authority that gives the certificate. Using it accepts its terms
    #[arg(long, env = "WORDLE_ACME_DIRECTORY", value_name = "URL", value_parser = acme_directory)]
    #[arg(default_value = "https://acme-v02.api.letsencrypt.org/directory", requires = "domain")]
    pub acme_directory: String,
}

#[derive(Args)]
pub struct AnnounceFlags {
    /// A file that holds the webhook's URL
    #[arg(long, env = "WORDLE_WEBHOOK_FILE", value_name = "FILE")]
    pub webhook_file: PathBuf,

    /// What the chat takes [default: by the URL, or else slack]
    #[arg(long, env = "WORDLE_WEBHOOK_FORMAT", value_enum)]
    pub format: Option<ChatFormat>,

    /// The day to post: YYYY-MM-DD, today or yesterday
    #[arg(long, value_name = "DAY", default_value = "yesterday", value_parser = day)]
    pub date: Choice,

    /// Keep running, and post each day at this local time
    #[arg(long, value_name = "HH:MM", conflicts_with = "dry_run", value_parser = time_of_day)]
    pub at: Option<NaiveTime>,

    /// Print the message, and post nothing
    #[arg(long)]
    pub dry_run: bool,

    /// A file that holds the game server's invite code
    #[arg(long, env = "WORDLE_INVITE_FILE", value_name = "FILE")]
    pub invite_file: Option<PathBuf>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum ChatFormat {
    Slack,
    Discord,
    Text,
}

impl Settings {
    pub fn from_command_line() -> Self {
        let command = command();
        let words = command_first(&command, std::env::args_os());
        let matches = command.get_matches_from(words);
        let CommandLine { command, play, place } =
            CommandLine::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
        let PlaceFlags { server, ca, public_url, state_dir } = place;
        let joined =
            matches.subcommand_matches("join").and_then(|join| join.get_one::<Address>("address"));
        let server = joined.map_or(server, |address| vec![address.clone()]);
        let command = command.unwrap_or(Command::Player(PlayerCommand::Play(play)));
        let destination = Destination { server, ca, public_url };
        Self { host: HostFlags { destination, state_dir, zone: timezone(&matches) }, command }
    }
}

pub fn completions(shell: Shell) -> String {
    // With a hyphen in the name, clap's script for bash cannot find a subcommand's flags.
    const STAND_IN: &str = "gameclient";

    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command(), STAND_IN, &mut script);
    String::from_utf8_lossy(&script).replace(STAND_IN, "game-client")
}

fn command() -> clap::Command {
    // Added here, since a visitor's `join` must not have it.
    let address = Arg::new("address")
        .value_name("ADDRESS")
        .help("The game server [default: the current one]")
        .value_parser(server_address);
    let command =
        with_timezone(CommandLine::command()).mut_subcommands(|command| match command.get_name() {
            "join" => command.arg(address.clone()),
            "web" => ServerFlags::adapt(command, "WORDLE_WEB", "127.0.0.1:8080")
                .mut_arg("threads", |it| {
                    it.help("Threads that serve pages [default: one for each core]")
                })
                .mut_arg("listen", |it| {
                    it.default_value_if("domain", ArgPredicate::IsPresent, "0.0.0.0:443")
                }),
            _ => command,
        });
    throughout(command, without_empty_variables)
}

fn public_url(text: &str) -> Result<String, &'static str> {
    let url = text.parse::<Uri>().ok().filter(|url| url.query().is_none() && !text.contains('#'));
    url.filter(|url| matches!(url.scheme_str(), Some("http" | "https")))
        .map(|_| format!("{}/", text.trim_end_matches('/')))
        .ok_or("write it like https://wordle.example.org/, with no query")
}

/// It also names a folder, so it must be no path.
fn domain(text: &str) -> Result<String, &'static str> {
    let name = text.strip_suffix('.').unwrap_or(text).to_ascii_lowercase();
    let is_name = matches!(ServerName::try_from(name.as_str()), Ok(ServerName::DnsName(_)));
    is_name.then_some(name).ok_or("write a name alone, like wordle.example.org, in ASCII (xn--)")
}

fn acme_directory(text: &str) -> Result<String, &'static str> {
    let is_https = text.parse::<Uri>().is_ok_and(|url| url.scheme_str() == Some("https"));
    is_https.then(|| text.into()).ok_or("write it like https://acme.example.org/directory")
}

fn time_of_day(text: &str) -> Result<NaiveTime, &'static str> {
    NaiveTime::parse_from_str(text, "%H:%M").map_err(|_| "write it like 09:00")
}

fn idle_timeout(text: &str) -> Result<Duration, &'static str> {
    let allowed = Duration::from_millis(1)..=Duration::from_hours(24 * 365);
    let duration =
        humantime::parse_duration(text).ok().filter(|duration| allowed.contains(duration));
    duration.ok_or("write a duration above 0 and within a year, such as 90s or 1h")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_domain_is_served_on_port_443_unless_told_otherwise() {
        let listen = |flags: &str| {
            let matches = command().get_matches_from(format!("game-client web{flags}").split(' '));
            matches.subcommand().unwrap().1.get_one::<Address>("listen").unwrap().to_string()
        };
        assert_eq!(
            ["", " --domain a.test", " --domain a.test --listen [::]:8443"].map(listen),
            ["127.0.0.1:8080", "0.0.0.0:443", "[::]:8443"]
        );
    }
}
