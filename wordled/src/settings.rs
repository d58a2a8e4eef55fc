//! The command line.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::builder::FalseyValueParser;
use clap::parser::ValueSource;
use clap::{ArgMatches, Args, CommandFactory, FromArgMatches, Parser, Subcommand};
use wordle_platform::{Failure, StateDirFlag, without_empty_variables};

pub struct Settings {
    pub command: Command,
    pub state_dir: PathBuf,
}

/// Runs Wordled: the programs that stand beside this one, and their backups.
#[derive(Parser)]
#[command(version)]
struct CommandLine {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    state_dir: StateDirFlag,
}

#[derive(Subcommand)]
pub enum Command {
    /// Host a group until stopped, and print the link to send round
    Host(Box<HostFlags>),
    /// Show the link, each program's health, the certificate's end and the last backup
    Status,
    /// Write everything into one new, private archive; people may be playing
    Backup {
        file: PathBuf,
        /// Says that the games are in PostgreSQL, which the archive then lacks
        #[arg(long, env = "WORDLE_DATABASE_URL", value_name = "URL", hide_env_values = true)]
        database_url: Option<String>,
    },
    /// Put an archive in the place of the state folder's contents, which are kept
    Restore { file: PathBuf },
    /// Play alone, through a private pair of servers; the arguments are game-client's
    #[command(disable_help_flag = true)]
    Play {
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        arguments: Vec<OsString>,
    },
    /// Run only the two servers, on their usual ports
    Serve,
}

/// Each flag's variable is the one that its program reads, and that is how the flag gets there.
#[derive(Args)]
pub struct HostFlags {
    /// Serve HTTPS under this name, with a certificate that is fetched and renewed for you
    #[arg(long, env = "WORDLE_DOMAIN", value_name = "NAME", conflicts_with = "tls_cert")]
    #[arg(value_parser = |name: &str| Ok::<_, String>(name.trim_end_matches('.').to_lowercase()))]
    pub domain: Option<String>,

    /// Where browsers connect [default: where SSH listens, on port 8080, or 443 with --domain]
    #[arg(long, env = "WORDLE_WEB_LISTEN", value_name = "ADDRESS")]
    pub web_listen: Option<String>,

    /// Where SSH visitors connect
    #[arg(long, env = "WORDLE_SSH_LISTEN", value_name = "ADDRESS", default_value = "0.0.0.0:2222")]
    pub listen: String,

    /// Let installed clients in there
    #[arg(long, env = "WORDLE_GAME_LISTEN", value_name = "ADDRESS")]
    pub game_listen: Option<String>,

    /// Serve no web pages
    #[arg(long, env = "WORDLE_NO_WEB", value_parser = FalseyValueParser::new())]
    pub no_web: bool,

    /// Serve no SSH
    #[arg(long, env = "WORDLE_NO_SSH", value_parser = FalseyValueParser::new())]
    pub no_ssh: bool,

    /// Where people reach the web pages, if not at their address
    #[arg(long, env = "WORDLE_PUBLIC_URL", value_name = "URL")]
    pub public_url: Option<String>,

    /// Serve HTTPS with this certificate chain (PEM)
    #[arg(long, env = "WORDLE_WEB_TLS_CERT", value_name = "FILE", requires = "tls_key")]
    pub tls_cert: Option<PathBuf>,

    /// The file with the invite code, made if it is missing [default: invite, in the state folder]
    #[arg(long, env = "WORDLE_INVITE_FILE", value_name = "FILE")]
    pub invite_file: Option<PathBuf>,

    /// Post each day's results to the chat whose URL is in this file
    #[arg(long, env = "WORDLE_WEBHOOK_FILE", value_name = "FILE")]
    pub webhook_file: Option<PathBuf>,

    /// When to post them
    #[arg(long, env = "WORDLE_ANNOUNCE_AT", value_name = "HH:MM", default_value = "09:00")]
    pub announce_at: String,

    /// Where the daily backups go [default: backups, in the state folder]
    #[arg(long, env = "WORDLE_BACKUP_DIR", value_name = "FOLDER")]
    pub backup_dir: Option<PathBuf>,

    /// Keep the statistics and the players in PostgreSQL, not in the state folder
    #[arg(long, env = "WORDLE_DATABASE_URL", value_name = "URL", hide_env_values = true)]
    pub database_url: Option<String>,

    /// Playable words, in place of the built-in lists; es:FILE is for another language than the first
    #[arg(long, env = "WORDLE_WORDS", value_name = "FILE")]
    pub words: Vec<OsString>,

    /// With --words: the letters beyond z that have tiles of their own
    #[arg(long, env = "WORDLE_LETTERS")]
    pub letters: Vec<OsString>,

    /// The words that answers come from; es:FILE as for --words
    #[arg(long, env = "WORDLE_ANSWERS", value_name = "FILE")]
    pub answers: Vec<OsString>,

    #[command(flatten)]
    _passed_on: PassedOn,

    /// Each flag that was typed, as its variable.
    #[arg(skip)]
    pub variables: Vec<(OsString, OsString)>,
}

// The program that uses one of these checks it.
#[derive(Args)]
#[allow(dead_code, reason = "they are read as `HostFlags::variables`")]
struct PassedOn {
    /// Whose midnight changes the word, such as Europe/Paris [default: local time]
    #[arg(long, env = "WORDLE_TIMEZONE", value_name = "ZONE", allow_hyphen_values = true)]
    timezone: Option<String>,

    /// en, es, fr, de, nl or pt, or several such as en,es; the state folder remembers it
    #[arg(long, env = "WORDLE_LANGUAGE", value_name = "CODE")]
    language: Option<String>,

    /// With --domain: where plain HTTP is sent on to HTTPS from [default: port 80]
    #[arg(long, env = "WORDLE_HTTP_LISTEN", value_name = "ADDRESS", requires = "domain")]
    http_listen: Option<String>,

    /// With --domain: another authority than Let's Encrypt, which the system's roots must trust
    #[arg(long, env = "WORDLE_ACME_DIRECTORY", value_name = "URL", requires = "domain")]
    acme_directory: Option<String>,

    /// The private key of --tls-cert (PEM)
    #[arg(long, env = "WORDLE_WEB_TLS_KEY", value_name = "FILE", requires = "tls_cert")]
    tls_key: Option<PathBuf>,

    /// Believe the X-Forwarded-For, -Host and -Proto headers of a reverse proxy
    #[arg(long, env = "WORDLE_BEHIND_PROXY", value_parser = FalseyValueParser::new())]
    behind_proxy: bool,

    /// What the chat takes: slack, discord or text [default: by the URL, or else slack]
    #[arg(long, env = "WORDLE_WEBHOOK_FORMAT", value_name = "FORMAT")]
    webhook_format: Option<String>,

    /// The most SSH visitors at once
    #[arg(long, env = "WORDLE_SSH_MAX_SESSIONS", value_name = "N")]
    max_sessions: Option<String>,

    /// The most SSH visitors at once from one address
    #[arg(long, env = "WORDLE_SSH_MAX_SESSIONS_PER_ADDRESS", value_name = "N")]
    max_sessions_per_address: Option<String>,

    /// End an SSH session in which no key is pressed for this long
    #[arg(long, env = "WORDLE_SSH_IDLE_TIMEOUT", value_name = "DURATION")]
    idle_timeout: Option<String>,

    /// Serve Prometheus metrics at /metrics on this address
    #[arg(long, env = "WORDLE_METRICS_LISTEN", value_name = "ADDRESS")]
    metrics_listen: Option<String>,
}

impl Settings {
    pub fn from_command_line() -> Result<Self, Failure> {
        let mut parser = without_empty_variables(CommandLine::command())
            .mut_subcommands(without_empty_variables);
        let matches = parser.get_matches_mut();
        let CommandLine { mut command, state_dir } =
            CommandLine::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
        let mut named = None;
        match (&mut command, matches.subcommand()) {
            (Command::Host(flags), Some((_, matches))) => flags.variables = as_variables(matches),
            (Command::Play { arguments }, _) => named = state_dir_among(arguments),
            _ => {}
        }
        Ok(Self { command, state_dir: named.map_or_else(|| state_dir.path(), Ok)? })
    }
}

fn as_variables(matches: &ArgMatches) -> Vec<(OsString, OsString)> {
    let variable = |flag: &clap::Arg| {
        let id = flag.get_id().as_str();
        let is_typed = matches.value_source(id) == Some(ValueSource::CommandLine);
        let value = matches.get_raw(id)?.next().filter(|_| is_typed)?;
        Some((flag.get_env()?.into(), value.into()))
    };
    HostFlags::augment_args(clap::Command::new("host"))
        .get_arguments()
        .filter_map(variable)
        .collect()
}

/// The servers follow a `--state-dir` wherever it stands among the client's flags.
fn state_dir_among(arguments: &[OsString]) -> Option<PathBuf> {
    let apart = arguments.windows(2).find(|pair| pair[0] == "--state-dir");
    let joined = arguments.iter().find_map(|it| it.to_str()?.strip_prefix("--state-dir="));
    apart.map(|pair| pair[1].clone().into()).or(joined.map(PathBuf::from))
}
