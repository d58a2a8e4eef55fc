//! A child process whose output can be waited for, and that does not outlive its owner.

use std::fs;
use std::io::{Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Condvar, Mutex, Once};
use std::time::Duration;

use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process, waitid};
use tokio::signal::unix::{SignalKind, signal};

use crate::HANG;

pub struct Process {
    child: Child,
    stdout: Arc<Output<Vec<u8>>>,
    stderr: Arc<Output<Vec<u8>>>,
}

#[derive(Debug)]
pub struct Ended {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

/// What a pipe or a terminal has given so far, and whether it has closed.
pub(crate) struct Output<T> {
    pub(crate) state: Mutex<(T, bool)>,
    changed: Condvar,
}

impl<T: Send + 'static> Output<T> {
    pub(crate) fn follow(
        mut source: impl Read + Send + 'static,
        empty: T,
        add: fn(&mut T, &[u8]),
    ) -> Arc<Self> {
        let output = Arc::new(Self { state: Mutex::new((empty, false)), changed: Condvar::new() });
        let shared = Arc::clone(&output);
        std::thread::spawn(move || {
            let mut chunk = [0; 8192];
            loop {
                let length = source.read(&mut chunk).unwrap_or(0);
                let Ok(mut state) = shared.state.lock() else { return };
                add(&mut state.0, &chunk[..length]);
                state.1 = length == 0;
                shared.changed.notify_all();
                if state.1 {
                    return;
                }
            }
        });
        output
    }

    /// Whether `ready` came true before the source closed.
    pub(crate) fn wait(&self, ready: impl Fn(&T) -> bool) -> bool {
        let waiting = |(seen, closed): &mut (T, bool)| !ready(seen) && !*closed;
        let (state, _) =
            self.changed.wait_timeout_while(self.state.lock().unwrap(), HANG, waiting).unwrap();
        ready(&state.0)
    }

    pub(crate) fn wait_until_closed(&self) -> bool {
        self.wait(|_| false);
        self.state.lock().unwrap().1
    }
}

impl Output<Vec<u8>> {
    fn text(&self) -> String {
        String::from_utf8_lossy(&self.state.lock().unwrap().0).into()
    }
}

impl Process {
    pub fn spawn(command: &mut Command) -> Self {
        static HANGUPS: Once = Once::new();
        HANGUPS.call_once(handle_hangups);
        let spawned =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
        let mut child = spawned.unwrap_or_else(|error| {
            panic!(
                "cannot run {}: {error}; scripts/test.sh provides it",
                command.get_program().display()
            )
        });
        let stdout =
            Output::follow(child.stdout.take().unwrap(), Vec::new(), Vec::extend_from_slice);
        let stderr =
            Output::follow(child.stderr.take().unwrap(), Vec::new(), Vec::extend_from_slice);
        Self { child, stdout, stderr }
    }

    /// Runs it to its end with this input.
    pub fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Ended {
        let mut process = Self::spawn(command);
        process.send(input);
        process.wait()
    }

    /// Returns once it listens.
    pub fn serve(command: &mut Command) -> Self {
        let server = Self::spawn(command);
        server.address();
        server
    }

    pub fn address(&self) -> String {
        self.line(0).strip_prefix("listening on ").unwrap().into()
    }

    /// Waits for this line of stdout, counted from 0.
    pub fn line(&self, number: usize) -> String {
        let is_there =
            self.stdout.wait(|seen| seen.split(|&byte| byte == b'\n').count() > number + 1);
        assert!(is_there, "no line {number}; the log: {}", self.log());
        self.stdout.text().lines().nth(number).unwrap().into()
    }

    pub fn send(&mut self, input: impl AsRef<[u8]>) {
        // It may have ended already, which the test will see.
        let _ = self.child.stdin.as_mut().unwrap().write_all(input.as_ref());
    }

    #[track_caller]
    pub fn expect(&self, text: &str) {
        let came = self.stdout.wait(|seen| String::from_utf8_lossy(seen).contains(text));
        assert!(came, "no {text:?} in:\n{}\n{}", self.stdout.text(), self.log());
    }

    #[track_caller]
    pub fn expect_log(&self, text: &str) {
        let came = self.stderr.wait(|seen| String::from_utf8_lossy(seen).contains(text));
        assert!(came, "no {text:?} in:\n{}", self.log());
    }

    pub fn log(&self) -> String {
        self.stderr.text()
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
    }

    /// Returns once it has stopped. `Signal::CONT` thaws it.
    pub fn freeze(&self) {
        self.signal(Signal::STOP);
        waitid(WaitId::Pid(Pid::from_child(&self.child)), WaitIdOptions::STOPPED).unwrap();
    }

    /// `kill -9`.
    pub fn kill(self) {
        drop(self);
    }

    pub fn terminate(self) -> Ended {
        self.signal(Signal::TERM);
        self.wait()
    }

    /// Closes its input, and waits for its end.
    pub fn wait(mut self) -> Ended {
        drop(self.child.stdin.take());
        let ended = self.stdout.wait_until_closed() && self.stderr.wait_until_closed();
        assert!(ended, "it does not end:\n{}\n{}", self.stdout.text(), self.log());
        Ended {
            code: self.child.wait().unwrap().code(),
            stdout: self.stdout.text(),
            stderr: self.log(),
        }
    }

    pub fn resident_kib(&self) -> u32 {
        resident_kib(self.id())
    }

    /// In user space and in the kernel.
    pub fn cpu_time(&self) -> Duration {
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.id())).unwrap();
        let fields = stat.rsplit_once(')').unwrap().1.split_whitespace();
        let ticks: u64 = fields.skip(11).take(2).map(|ticks| ticks.parse::<u64>().unwrap()).sum();
        Duration::from_millis(ticks * 1000 / rustix::param::clock_ticks_per_second())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
        let log = self.log();
        if std::thread::panicking() {
            // A status says little on purpose. The cause is in the log.
            eprintln!("the log of process {}:\n{log}", self.id());
        } else {
            // A server outlives a panic in one of its tasks, so no exit code would show it.
            assert!(!log.contains("panicked at"), "it panicked:\n{log}");
        }
    }
}

impl Ended {
    #[track_caller]
    pub fn succeeded(self) -> String {
        assert_eq!(self.code, Some(0), "{self:#?}");
        self.stdout
    }

    /// It exited with `code`, and stderr has all these parts.
    #[track_caller]
    pub fn failed(&self, code: i32, parts: &[&str]) {
        assert!(
            self.code == Some(code) && parts.iter().all(|part| self.stderr.contains(part)),
            "{parts:?}: {self:#?}"
        );
    }
}

/// Of any process.
pub fn resident_kib(id: u32) -> u32 {
    let status = fs::read_to_string(format!("/proc/{id}/status")).unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).unwrap();
    line.trim().trim_end_matches(" kB").parse().unwrap()
}

/// Under `nohup`, every child would inherit an ignored SIGHUP. A handler is not inherited, and
/// tokio leaves its own in place for good.
fn handle_hangups() {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_io().build().unwrap();
    let entered = runtime.enter();
    drop((signal(SignalKind::hangup()).unwrap(), entered));
    runtime.shutdown_background();
}
