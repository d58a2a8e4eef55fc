//! A PostgreSQL server of the test's own.

use std::fs::{self, File, Permissions};
use std::os::unix::fs::{PermissionsExt, chown};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use rustix::process::{Signal, geteuid};
use tempfile::TempDir;
use tokio::net::TcpSocket;

use crate::{Certificates, Process};

/// PostgreSQL refuses to run as root.
const NOBODY: u32 = 65534;

pub struct Postgres {
    server: Option<Process>,
    folder: TempDir,
    port: u16,
    _reserved: TcpSocket,
    settings: Vec<String>,
}

impl Postgres {
    pub const PASSWORD: &str = "never-in-a-log";

    pub fn start() -> Self {
        let mut database = Self::stopped();
        database.restart();
        database
    }

    /// Made but not running.
    pub fn stopped() -> Self {
        let (reserved, port) = reserve_port();
        let database = Self {
            server: None,
            folder: TempDir::new().unwrap(),
            port,
            _reserved: reserved,
            settings: Vec::new(),
        };
        give_to_server(database.folder.path());
        copy_folder(template(), &database.folder.path().join("data"));
        database
    }

    /// From the next start.
    pub fn serve_tls(&mut self, certificates: &Certificates) {
        self.add_file("data/server.crt", &fs::read(&certificates.certificate).unwrap());
        self.add_file("data/server.key", &fs::read(&certificates.key).unwrap());
        self.add_file("data/pg_hba.conf", b"hostssl all all 127.0.0.1/32 scram-sha-256\n");
        self.settings.push("--ssl=on".into());
    }

    /// By a second, as a distant or busy server would. From the next start.
    pub fn delay_logins(&mut self) {
        self.settings.push("--pre_auth_delay=1".into());
    }

    pub fn url(&self) -> String {
        format!("postgres://wordle:{}@127.0.0.1:{}/postgres", Self::PASSWORD, self.port)
    }

    pub fn flag(&self) -> String {
        format!("--database-url {}", self.url())
    }

    pub fn sql(&self, statements: &str) -> String {
        Process::run(
            self.command("psql").args(["-XAtq", "-v", "ON_ERROR_STOP=1", &self.url()]),
            statements,
        )
        .succeeded()
    }

    /// A session that has run these statements, and stays open until it is dropped.
    pub fn session(&self, statements: &str) -> Process {
        let mut session = Process::spawn(self.command("psql").args(["-XAtq", &self.url()]));
        session.send(format!("{statements}\nSELECT 'ready';\n"));
        session.expect("ready");
        session
    }

    /// A PgBouncer with its default settings, and the URL that goes through it.
    pub fn behind_pgbouncer(&self) -> (Process, String) {
        let (_reserved, port) = reserve_port();
        let settings = format!(
            "[databases]\n* = host=127.0.0.1 port={}\n[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\nauth_type = scram-sha-256\nauth_file = users\n",
            self.port
        );
        self.add_file("pgbouncer.ini", settings.as_bytes());
        self.add_file("users", format!("\"wordle\" \"{}\"\n", Self::PASSWORD).as_bytes());
        let bouncer = Process::spawn(self.command("pgbouncer").arg("pgbouncer.ini"));
        bouncer.expect_log("process up");
        (bouncer, self.url().replace(&self.port.to_string(), &port.to_string()))
    }

    /// Every process quits without a checkpoint, so the next start recovers from the log.
    pub fn crash(&mut self) {
        if let Some(server) = self.server.take() {
            server.signal(Signal::QUIT);
            server.wait();
        }
    }

    pub fn restart(&mut self) {
        let mut command = self.command("postgres");
        command.args(["-D", "data", "-h", "127.0.0.1", "-k", "", "-p", &self.port.to_string()]);
        // The store must ask for durable commits itself.
        let server = Process::spawn(command.arg("--synchronous_commit=off").args(&self.settings));
        self.server.insert(server).expect_log("ready to accept connections");
    }

    fn add_file(&self, name: &str, contents: &[u8]) {
        write_for_server(&self.folder.path().join(name), contents);
    }

    fn command(&self, program: &str) -> Command {
        command_in(self.folder.path(), program)
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        self.crash();
    }
}

/// A data folder to copy, since `initdb` is slow. It is kept beside the test program, so that
/// other processes and later runs share it.
fn template() -> &'static Path {
    const FLAGS: &str = "--pgdata data --username wordle --pwfile password --auth scram-sha-256 --no-sync --no-locale";
    static TEMPLATE: OnceLock<PathBuf> = OnceLock::new();

    TEMPLATE.get_or_init(|| {
        let scratch = TempDir::new().unwrap();
        give_to_server(scratch.path());
        let initdb = |flags: &str| {
            Process::run(command_in(scratch.path(), "initdb").args(flags.split(' ')), "")
                .succeeded()
        };
        let recipe = [&initdb("--version"), FLAGS, Postgres::PASSWORD].concat();
        let name = format!("postgres-{:08x}", crc32fast::hash(recipe.as_bytes()));
        let template = std::env::current_exe().unwrap().with_file_name(name);
        let lock = File::create(template.with_extension("lock")).unwrap();
        lock.lock().unwrap();
        if !template.exists() {
            write_for_server(&scratch.path().join("password"), Postgres::PASSWORD.as_bytes());
            initdb(FLAGS);
            // Renamed once it is whole, so that a run which is killed leaves no half of one.
            let staging = TempDir::new_in(template.parent().unwrap()).unwrap();
            copy_folder(&scratch.path().join("data"), &staging.path().join("data"));
            fs::rename(staging.path().join("data"), &template).unwrap();
        }
        template
    })
}

/// With its owner and permissions, which the server checks.
fn copy_folder(from: &Path, to: &Path) {
    Process::run(Command::new("cp").arg("-a").args([from, to]), "").succeeded();
}

fn command_in(folder: &Path, program: &str) -> Command {
    let mut command = Command::new(program);
    command.current_dir(folder).env_clear().env("PATH", std::env::var_os("PATH").unwrap());
    command.env("HOME", folder);
    if geteuid().is_root() {
        command.uid(NOBODY).gid(NOBODY);
    }
    command
}

fn write_for_server(path: &Path, contents: &[u8]) {
    fs::write(path, contents).unwrap();
    fs::set_permissions(path, Permissions::from_mode(0o600)).unwrap();
    give_to_server(path);
}

fn give_to_server(path: &Path) {
    if geteuid().is_root() {
        chown(path, Some(NOBODY), Some(NOBODY)).unwrap();
    }
}

/// These servers cannot be given port 0. While a socket is bound to a port and does not listen, the
/// system hands that port to nobody else, and a server that names it can still take it.
pub fn reserve_port() -> (TcpSocket, u16) {
    let socket = TcpSocket::new_v4().unwrap();
    socket.set_reuseaddr(true).unwrap();
    socket.bind(([127, 0, 0, 1], 0).into()).unwrap();
    let port = socket.local_addr().unwrap().port();
    (socket, port)
}
