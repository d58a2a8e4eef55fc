//! `wordled host`: every program that a group needs, in order, and then their backups.

mod codes;
mod invitation;
mod lock;
mod mistakes;
mod probe;
mod status;

use std::fs;
use std::path::{Path, PathBuf};

use wordle_platform::{Failure, hold_state_dir, replace_file, require_owner};

use self::codes::Codes;
use self::invitation::{Invitation, invite_code, web_url};
use self::lock::HostLock;
use self::probe::Probe;
use self::status::Status;
pub use self::status::print_status;
use crate::backup::Backups;
use crate::program::{Program, sibling};
use crate::say;
use crate::settings::HostFlags;
use crate::sockets::Sockets;
use crate::supervisor::{Supervised, Supervisor, supervise};

/// In the state folder.
const ANNOUNCER_CODE: &str = "announce/code";

/// Starts the programs with the host's settings, and remembers them for `status`.
struct Launch<'a> {
    supervisor: &'a mut Supervisor,
    state_dir: &'a Path,
    flags: &'a HostFlags,
    invite_file: PathBuf,
    started: Vec<(Supervised, Probe)>,
}

pub async fn run(state_dir: &Path, flags: &HostFlags) -> Result<(), Failure> {
    require_owner(state_dir)?;
    mistakes::refuse(state_dir, flags)?;
    let sockets = Sockets::new(state_dir)?;
    let _in_use = hold_state_dir(state_dir)?;
    let lock = HostLock::take(state_dir, &sockets)?;
    let invite_file = flags.invite_file.clone().unwrap_or_else(|| state_dir.join("invite"));
    let code = invite_code(&invite_file)?;

    let hosting = supervise(async |supervisor| {
        let mut launch = Launch { supervisor, state_dir, flags, invite_file, started: Vec::new() };
        let words = launch.word_server(&sockets).await?;
        let backups = Backups::new(state_dir, flags, probe::calls_to(&words)?);
        backups.before_any_migration().await?;
        let game = launch.game_server(&words, &sockets).await?;
        let invite_file = launch.invite_file.clone();
        let codes = async || {
            let mut command = sibling("game-server", state_dir).ok()?;
            command.envs(flags.variables.iter().cloned()).env("WORDLE_INVITE_FILE", &invite_file);
            codes::ask(command).await
        };
        // While the players cannot be read, the codes in files are the best that is known.
        let announcer = fs::read_to_string(state_dir.join(ANNOUNCER_CODE)).unwrap_or(code.clone());
        let in_files = Codes { invite: code, claim: None, announcer };
        let invitation = launch.gateways(&game, codes().await.unwrap_or(in_files)).await?;
        say(invitation.text(state_dir));

        let status = Status {
            programs: launch.started,
            certificate: certificate_file(state_dir, flags),
            backups: &backups,
        };
        let link = async || invitation.link(&codes().await?.invite);
        tokio::join!(backups.keep_making(), status.keep_answering(&lock.status_socket, link));
        Ok(())
    });
    hosting.await
}

impl Launch<'_> {
    async fn word_server(&mut self, sockets: &Sockets) -> Result<Supervised, Failure> {
        let mut program = Program::word_server(self.state_dir)?;
        // Each may come once for each language, and a variable holds only one.
        let HostFlags { words, letters, answers, .. } = self.flags;
        for (flag, values) in [("--words", words), ("--letters", letters), ("--answers", answers)] {
            program
                .command
                .args(values.iter().flat_map(|value| [flag.as_ref(), value.as_os_str()]));
        }
        self.start(program, &sockets.address("word"), Probe::Grpc).await
    }

    async fn game_server(
        &mut self,
        words: &Supervised,
        sockets: &Sockets,
    ) -> Result<Supervised, Failure> {
        let mut program = Program::game_server(self.state_dir, words.address())?;
        if self.flags.game_listen.is_some() {
            program.remedy = "Its own message is above. Here, its --listen is --game-listen.";
        }
        let address = self.flags.game_listen.clone().unwrap_or_else(|| sockets.address("game"));
        self.start(program, &address, Probe::Grpc).await
    }

    async fn gateways(&mut self, game: &Supervised, codes: Codes) -> Result<Invitation, Failure> {
        let (flags, state_dir) = (self.flags, self.state_dir);
        let client = |arguments: &[&str], url: Option<&String>| {
            let mut command = sibling("game-client", state_dir)?;
            command.args(arguments).env("WORDLE_SERVER", game.address());
            command.envs(url.map(|url| ("WORDLE_PUBLIC_URL", url)));
            Ok::<_, Failure>(command)
        };
        let (mut url, mut ssh) = (flags.public_url.clone(), None);
        if !flags.no_web {
            let command = client(&["web"], None)?;
            let mut program = Program::new("web gateway", command, Some("WORDLE_WEB_LISTEN"));
            program.remedy = "Its own message is above. Here, its --listen is --web-listen.";
            let web = self.start(program, &web_address(flags), Probe::Web).await?;
            url = url.or_else(|| Some(web_url(flags, web.address())));
        }
        if flags.webhook_file.is_some() {
            let mut command = client(&["announce", "--at", &flags.announce_at], url.as_ref())?;
            let file = state_dir.join(ANNOUNCER_CODE);
            replace_file(&file, codes.announcer.as_bytes())
                .map_err(|error| Failure::cannot_create(&file, &error))?;
            command.arg("--invite-file").arg(file);
            self.start(Program::new("announcer", command, None), "", Probe::None).await?;
        }
        if !flags.no_ssh {
            let command = client(&["ssh"], url.as_ref())?;
            let mut program = Program::new("SSH gateway", command, Some("WORDLE_SSH_LISTEN"));
            // The second has the host key.
            program.ready_lines = 2;
            ssh = Some(self.start(program, &flags.listen, Probe::Ssh).await?);
        }
        Ok(Invitation {
            codes,
            url: url.filter(|_| !flags.no_web),
            domain: flags.domain.clone(),
            ssh,
            game_server: flags.game_listen.as_ref().map(|_| game.address().into()),
        })
    }

    async fn start(
        &mut self,
        mut program: Program,
        address: &str,
        probe: Probe,
    ) -> Result<Supervised, Failure> {
        program.command.envs(self.flags.variables.iter().cloned());
        program.command.env("WORDLE_INVITE_FILE", &self.invite_file);
        program.without_tls_or_tokens();
        program.listen_on(address);
        let supervised = self.supervisor.start(program).await?;
        self.started.push((supervised.clone(), probe));
        Ok(supervised)
    }
}

fn web_address(flags: &HostFlags) -> String {
    let interface = flags.listen.rsplit_once(':').map_or("0.0.0.0", |(interface, _)| interface);
    let port = if flags.domain.is_some() { 443 } else { 8080 };
    flags.web_listen.clone().unwrap_or_else(|| format!("{interface}:{port}"))
}

fn certificate_file(state_dir: &Path, flags: &HostFlags) -> Option<PathBuf> {
    let fetched = |domain: &String| state_dir.join("acme").join(domain).join("cert.pem");
    flags.domain.as_ref().map(fetched).or(flags.tls_cert.clone()).filter(|_| !flags.no_web)
}
