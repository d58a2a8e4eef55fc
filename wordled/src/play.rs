//! `wordled play`: the client, with a private pair of servers.

use std::ffi::OsString;
use std::fs::{self, File};
use std::future::pending;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Command, ExitCode, ExitStatus};

use rustix::process::Signal;
use wordle_platform::{Failure, require_owner};
use wordle_transport::Shutdown;

use crate::program::{Program, Running, sibling};
use crate::say;
use crate::sockets::Sockets;
use crate::supervisor::{Supervised, Supervisor};

/// The servers' log, in the state folder: the terminal is the client's.
pub const LOG: &str = "play.log";

/// Returns the client's status.
pub async fn run(state_dir: &Path, arguments: &[OsString]) -> Result<ExitCode, Failure> {
    require_owner(state_dir)?;
    let (sockets, shutdown) = (Sockets::new(state_dir)?, Shutdown::on_signals()?);
    let is_web = arguments.first().is_some_and(|first| first == "web")
        && !arguments.iter().any(|it| it == "--help" || it == "-h");
    let mut supervisor = Supervisor::default();
    let playing = async {
        let starting = start_pair(&mut supervisor, state_dir, &sockets);
        let Some(game) = shutdown.unless_requested(starting).await.transpose()? else {
            return Ok(ExitCode::FAILURE);
        };
        let mut client = sibling("game-client", state_dir)?;
        client.args(arguments).env("WORDLE_SERVER", game.address()).env_remove("WORDLE_CA");
        if is_web {
            let serving = serve_pages(&mut supervisor, client);
            return shutdown.unless_requested(serving).await.unwrap_or(Ok(ExitCode::SUCCESS));
        }
        let status = run_client(client.env("WORDLE_PRIVATE_PAIR", game.address()), &shutdown).await;
        status.map(as_a_shell_has_it).map_err(|error| {
            Failure::new(format!("cannot run game-client: {error}"), "Install it again.")
        })
    };
    let outcome = playing.await;
    supervisor.stop().await;
    outcome
}

/// Returns the game server.
async fn start_pair(
    supervisor: &mut Supervisor,
    state_dir: &Path,
    sockets: &Sockets,
) -> Result<Supervised, Failure> {
    let log = state_dir.join(LOG);
    let mut start = async |mut program: Program, socket| {
        let file = File::options().append(true).create(true).open(&log);
        program.command.stderr(file.map_err(|error| Failure::cannot_create(&log, &error))?);
        program.listen_on(&sockets.address(socket));
        program.without_tls_or_tokens();
        // These are a group's.
        for variable in ["WORDLE_INVITE_FILE", "WORDLE_METRICS_LISTEN", "WORDLE_DATABASE_URL"] {
            program.command.env_remove(variable);
        }
        program.remedy = "Its message:";
        supervisor.start(program).await.map_err(|failure| failure.and_then(last_error(&log)))
    };
    let words = start(Program::word_server(state_dir)?, "word").await?;
    start(Program::game_server(state_dir, words.address())?, "game").await
}

fn last_error(log: &Path) -> String {
    let text = fs::read(log).unwrap_or_default();
    let text = String::from_utf8_lossy(&text);
    let message = text.rsplit_once("error: ").map_or("", |(_, rest)| rest).trim();
    format!("{} (from {})", message.replacen('\n', ". ", 1), log.display())
}

async fn serve_pages(supervisor: &mut Supervisor, client: Command) -> Result<ExitCode, Failure> {
    let web = Program::new("web gateway", client, Some("WORDLE_WEB_LISTEN"));
    let web = supervisor.start(web).await?;
    say(format!("Play at http://{}/ in your browser. Ctrl-C ends it.", web.address()));
    pending().await
}

async fn run_client(client: &mut Command, shutdown: &Shutdown) -> std::io::Result<ExitStatus> {
    let mut client = Running::start(client)?;
    if shutdown.unless_requested(client.wait()).await.is_none() {
        client.signal(Signal::TERM);
    }
    client.wait().await
}

fn as_a_shell_has_it(status: ExitStatus) -> ExitCode {
    let code = status.code().or(status.signal().map(|signal| 128 + signal));
    code.and_then(|code| u8::try_from(code).ok()).map_or(ExitCode::FAILURE, ExitCode::from)
}
