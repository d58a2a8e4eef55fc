//! One installation in a scratch folder, where it is always noon on [`TODAY`] unless a test says
//! otherwise.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use chrono::{DateTime, Utc};
use tempfile::TempDir;

use crate::{Ended, Process, Profile, Totals, programs};

pub const YESTERDAY: &str = "2026-03-27";
pub const TODAY: &str = "2026-03-28";
pub const TOMORROW: &str = "2026-03-29";

pub struct Site {
    folder: TempDir,
    profile: Profile,
    answers: Option<PathBuf>,
    clock: Option<PathBuf>,
}

impl Site {
    /// With the built-in lists.
    pub fn new() -> Self {
        Self { folder: TempDir::new().unwrap(), profile: Profile::Test, answers: None, clock: None }
    }

    /// With the built-in playable words and these answers.
    pub fn with_answers(answers: &str) -> Self {
        let mut site = Self::new();
        site.answers = Some(site.write("answers.txt", answers));
        site
    }

    /// For [`Self::pass_hours`].
    #[must_use]
    pub fn with_movable_clock(mut self) -> Self {
        self.write("clock", "");
        self.clock = Some(self.shim(include_str!("clock.c")));
        self
    }

    /// Moves the wall clock of every program of this site, also of those that are running.
    pub fn pass_hours(&self, hours: u64) {
        let file = fs::File::options().write(true).open(self.path("clock")).unwrap();
        file.set_len(file.metadata().unwrap().len() + hours * 3600).unwrap();
    }

    /// With release binaries, and on the build's disk, since `/tmp` may be memory.
    pub fn for_benchmark() -> Self {
        let folder = TempDir::new_in(programs(Profile::Release)).unwrap();
        Self { folder, profile: Profile::Release, answers: None, clock: None }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, contents).unwrap();
        path
    }

    /// Compiles C into a library for `LD_PRELOAD`.
    pub fn shim(&self, source: &str) -> PathBuf {
        self.write("shim.c", source);
        let flags = "-Wall -Wextra -Werror -shared -fPIC -o shim.so shim.c -ldl";
        Process::run(self.command("cc").args(flags.split(' ')), "").succeeded();
        self.path("shim.so")
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    /// An address that a server can come back on, with no race for a port.
    pub fn socket(&self, name: &str) -> String {
        format!("unix:{}", self.path(name).display())
    }

    /// Any program, in this folder, with none of the user's settings.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(self.folder.path())
            .env_clear()
            .env("PATH", std::env::var_os("PATH").unwrap());
        command.env("HOME", self.path("home")).env("WORDLE_STATE_DIR", self.path("state"));
        command.env("WORDLE_BIN_DIR", programs(self.profile)).env("TZ", "UTC");
        command.env("WORDLE_CLOCK_OFFSET", Self::offset_to(&format!("{TODAY}T12:00:00Z")));
        command.env("WORDLE_WORD_LISTEN", "127.0.0.1:0").env("WORDLE_GAME_LISTEN", "127.0.0.1:0");
        command.env("WORDLE_SSH_LISTEN", "127.0.0.1:0").env("WORDLE_WEB_LISTEN", "127.0.0.1:0");
        // Never the default ports, where someone's real servers may be.
        command
            .env("WORDLE_WORD_SERVER", self.socket("word"))
            .env("WORDLE_SERVER", self.socket("game"));
        command.envs(self.answers.iter().map(|path| ("WORDLE_ANSWERS", path)));
        if let Some(shim) = &self.clock {
            command.env("LD_PRELOAD", shim).env("CLOCK_FILE", self.path("clock"));
        }
        command
    }

    /// One of ours, with flags that are split at spaces.
    pub fn program(&self, name: &str, flags: &str) -> Command {
        let mut command = self.command(programs(self.profile).join(name));
        command.args(flags.split_whitespace());
        command
    }

    /// On a free port.
    pub fn serve(&self, name: &str, flags: &str) -> Process {
        Process::serve(&mut self.program(name, flags))
    }

    /// Where this site's game servers look for it by default.
    pub fn word_server(&self, flags: &str) -> Process {
        self.serve("word-server", &format!("--listen {} {flags}", self.socket("word")))
    }

    /// Where this site's clients look for it by default.
    pub fn game_server(&self, flags: &str) -> Process {
        self.serve("game-server", &format!("--listen {} {flags}", self.socket("game")))
    }

    pub fn gateway(&self, flags: &str) -> Process {
        self.serve("game-client", &format!("ssh {flags}"))
    }

    pub fn servers(&self) -> (Process, Process) {
        (self.word_server(""), self.game_server(""))
    }

    pub fn run(&self, name: &str, flags: &str) -> Ended {
        Process::run(&mut self.program(name, flags), "")
    }

    pub fn client(&self, flags: &str) -> Process {
        Process::spawn(&mut self.program("game-client", flags))
    }

    /// Runs the client with these words as its lines.
    pub fn play(&self, flags: &str, words: &str) -> Ended {
        let lines: String = words.split_whitespace().flat_map(|word| [word, "\n"]).collect();
        Process::run(&mut self.program("game-client", flags), lines)
    }

    /// What the day's file says.
    pub fn day_file(&self, date: &str) -> Totals {
        let file: serde_json::Value =
            serde_json::from_str(&self.read(&format!("state/stats/{date}.json"))).unwrap();
        let wins: [u32; 6] = serde_json::from_value(file["guess_distribution"].clone()).unwrap();
        assert_eq!(
            (&file["date"], &file["winners"]),
            (&date.into(), &wins.iter().sum::<u32>().into())
        );
        (file["players"].as_u64().unwrap().try_into().unwrap(), wins)
    }

    /// Every file below a folder, in order.
    pub fn files(&self, folder: impl AsRef<Path>) -> Vec<PathBuf> {
        let mut files = Vec::new();
        for entry in fs::read_dir(self.folder.path().join(folder)).unwrap() {
            let path = entry.unwrap().path();
            if path.is_dir() {
                files.extend(self.files(&path));
            } else {
                files.push(path);
            }
        }
        files.sort();
        files
    }

    /// Every file below a folder with its contents, to show that something changed nothing.
    pub fn snapshot(&self, folder: impl AsRef<Path>) -> Vec<(PathBuf, Vec<u8>)> {
        self.files(folder).into_iter().map(|path| (path.clone(), fs::read(path).unwrap())).collect()
    }

    /// The word server's flag for noon on this day.
    pub fn on(date: &str) -> String {
        Self::at(&format!("{date}T12:00:00Z"))
    }

    /// The word server's flag for this instant.
    pub fn at(instant: &str) -> String {
        format!("--clock-offset {}", Self::offset_to(instant))
    }

    /// The `--clock-offset` that makes it this instant now.
    #[expect(clippy::disallowed_methods, reason = "this is how tests escape the wall clock")]
    pub fn offset_to(instant: &str) -> String {
        format!("{}ms", (instant.parse::<DateTime<Utc>>().unwrap() - Utc::now()).num_milliseconds())
    }
}

impl Default for Site {
    fn default() -> Self {
        Self::new()
    }
}

/// A record as the manual describes it, written without the server's code.
pub fn journal_line(id: u128, outcome: char) -> String {
    let start = format!("{id:032x} {outcome} ");
    format!("{start}{:08x}\n", crc32fast::hash(start.as_bytes()))
}
