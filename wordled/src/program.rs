//! One of the programs that stand beside this one.

use std::io;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};

use rustix::process::{Pid, Signal, kill_process};
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::net::unix::pipe;
use tokio::signal::unix::{self, SignalKind};
use wordle_platform::{Failure, LAUNCHER_VARIABLE};

/// A server or a gateway, ready to be started any number of times.
pub struct Program {
    /// As the log and `status` call it.
    pub name: &'static str,
    pub command: Command,
    /// The variable that says where it listens.
    pub listen: Option<&'static str>,
    /// How many lines it prints once it is ready.
    pub ready_lines: usize,
    /// What to do if it does not start.
    pub remedy: &'static str,
}

/// A process that has been started, and has yet to be waited for.
pub struct Running {
    child: Child,
    /// SIGCHLD, which says that some child has ended.
    endings: unix::Signal,
}

/// The program beside this one. It ends when the thread that starts it does.
pub fn sibling(file: &str, state_dir: &Path) -> Result<Command, Failure> {
    let path = std::env::current_exe().map(|own| own.with_file_name(file));
    let path = path.ok().filter(|path| path.is_file()).ok_or_else(|| {
        Failure::new(
            format!("there is no {file} beside wordled"),
            "Install wordled, word-server, game-server and game-client into one folder.",
        )
    })?;
    let mut command = Command::new(path);
    command.env("WORDLE_STATE_DIR", state_dir);
    command.env(LAUNCHER_VARIABLE, std::process::id().to_string());
    Ok(command)
}

impl Program {
    pub fn word_server(state_dir: &Path) -> Result<Self, Failure> {
        let command = sibling("word-server", state_dir)?;
        Ok(Self::new("word server", command, Some("WORDLE_WORD_LISTEN")))
    }

    pub fn game_server(state_dir: &Path, word_server: &str) -> Result<Self, Failure> {
        let mut command = sibling("game-server", state_dir)?;
        command.env("WORDLE_WORD_SERVER", word_server);
        Ok(Self::new("game server", command, Some("WORDLE_GAME_LISTEN")))
    }

    pub fn new(name: &'static str, mut command: Command, listen: Option<&'static str>) -> Self {
        // In a group of its own it gets no Ctrl-C, so the programs can be stopped in order.
        command.stdin(Stdio::null()).stdout(Stdio::piped()).process_group(0);
        Self { name, command, listen, ready_lines: 1, remedy: "Its own message is above." }
    }

    pub fn listen_on(&mut self, address: &str) {
        self.command.envs(self.listen.map(|variable| (variable, address)));
    }

    /// Drops what is meant for servers that talk over a network.
    pub fn without_tls_or_tokens(&mut self) {
        for variable in [
            "WORDLE_WORD_TLS_CERT",
            "WORDLE_WORD_TLS_KEY",
            "WORDLE_GAME_TLS_CERT",
            "WORDLE_GAME_TLS_KEY",
            "WORDLE_CA",
            "WORDLE_TOKEN_FILE",
            "WORDLE_WORD_SERVER_CA",
            "WORDLE_WORD_SERVER_TOKEN_FILE",
        ] {
            self.command.env_remove(variable);
        }
    }
}

impl Running {
    pub fn start(command: &mut Command) -> io::Result<Self> {
        let endings = unix::signal(SignalKind::child())?;
        Ok(Self { child: command.spawn()?, endings })
    }

    /// Its first lines on stdout, or `None` if it ends before them.
    pub async fn first_lines(&mut self, count: usize) -> Option<Vec<String>> {
        let stdout = pipe::Receiver::from_owned_fd(self.child.stdout.take()?.into()).ok()?;
        let (mut reader, mut lines) = (BufReader::new(stdout).lines(), Vec::new());
        while lines.len() < count {
            lines.push(reader.next_line().await.ok()??);
        }
        Some(lines)
    }

    pub async fn wait(&mut self) -> io::Result<ExitStatus> {
        loop {
            if let Some(status) = self.child.try_wait()? {
                return Ok(status);
            }
            self.endings.recv().await;
        }
    }

    pub fn signal(&mut self, signal: Signal) {
        // Once it has been waited for, its id may be another process's.
        if let Ok(None) = self.child.try_wait() {
            let _ = kill_process(Pid::from_child(&self.child), signal);
        }
    }
}
