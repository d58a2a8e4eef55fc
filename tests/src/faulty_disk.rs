//! Lets a test decide the fate of each I/O call that a real program makes on its files.

use std::io::{BufRead, BufReader, Write};
use std::os::unix::net::UnixListener;
use std::path::PathBuf;
use std::process::Command;
use std::sync::{Arc, Mutex};

use crate::{Process, Site};

#[derive(Debug, Clone, Copy)]
pub enum Verdict {
    Proceed = 0,
    IoError = 5,
    DiskFull = 28,
}

type Judge = Box<dyn FnMut(&str) -> Verdict + Send>;

pub struct FaultyDisk<'a> {
    site: &'a Site,
    shim: PathBuf,
    judge: Arc<Mutex<Judge>>,
}

impl<'a> FaultyDisk<'a> {
    pub fn new(site: &'a Site) -> Self {
        let shim = site.shim(include_str!("faulty_disk.c"));

        let judge: Arc<Mutex<Judge>> = Arc::new(Mutex::new(Box::new(|_| Verdict::Proceed)));
        let (listener, current) =
            (UnixListener::bind(site.path("disk")).unwrap(), Arc::clone(&judge));
        std::thread::spawn(move || {
            for mut server in listener.incoming().flatten() {
                if let Some(Ok(call)) = BufReader::new(&server).lines().next() {
                    let verdict = current.lock().unwrap()(&call);
                    // The server may have been killed meanwhile.
                    let _ = server.write_all(&[verdict as u8]);
                }
            }
        });
        Self { site, shim, judge }
    }

    pub fn game_server(&self) -> Process {
        self.game_server_on("state/stats")
    }

    /// Only the paths that start with `faulty` are judged.
    pub fn game_server_on(&self, faulty: &str) -> Process {
        Process::serve(self.put_under(&mut self.site.program("game-server", ""), faulty))
    }

    /// The same for any program, and for those that it starts.
    pub fn put_under<'c>(&self, command: &'c mut Command, faulty: &str) -> &'c mut Command {
        command.env("LD_PRELOAD", &self.shim).env("FAULTY_SOCKET", self.site.path("disk"));
        command.env("FAULTY_FOLDER", self.site.path(faulty))
    }

    /// `judge` sees calls such as `sync /2026-03-28.journal`, and the server waits for it.
    pub fn judge(&self, judge: impl FnMut(&str) -> Verdict + Send + 'static) {
        *self.judge.lock().unwrap() = Box::new(judge);
    }

    pub fn heal(&self) {
        self.judge(|_| Verdict::Proceed);
    }
}
