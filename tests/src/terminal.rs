//! A real pseudo-terminal, and the screen that a person would see on it.

use std::io::Write;
use std::process::Command;
use std::sync::Arc;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

use crate::process::Output;

pub struct Terminal {
    master: Box<dyn MasterPty + Send>,
    keys: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    shown: Arc<Output<(vt100::Parser, Vec<u8>)>>,
    modes_at_start: String,
}

impl Terminal {
    /// 80 by 24, with 256 colours unless the command sets `TERM`.
    pub fn run(command: &Command) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut builder = CommandBuilder::new(command.get_program());
        builder.args(command.get_args());
        builder.cwd(command.get_current_dir().unwrap());
        builder.env_clear();
        builder.env("TERM", "xterm-256color");
        for (name, value) in command.get_envs() {
            builder.env(name, value.unwrap_or_default());
        }
        let modes_at_start = modes(&*pair.master);
        let child = pair.slave.spawn_command(builder).unwrap();
        let blank = (vt100::Parser::default(), Vec::new());
        let shown = Output::follow(
            pair.master.try_clone_reader().unwrap(),
            blank,
            |(parser, raw), bytes| {
                parser.process(bytes);
                raw.extend(bytes);
            },
        );
        Self {
            keys: pair.master.take_writer().unwrap(),
            master: pair.master,
            child,
            shown,
            modes_at_start,
        }
    }

    pub fn press(&mut self, keys: &str) {
        self.keys.write_all(keys.as_bytes()).unwrap();
    }

    #[track_caller]
    pub fn expect(&self, text: &str) {
        self.expect_screen(|screen| screen.contents().contains(text));
    }

    #[track_caller]
    pub fn expect_screen(&self, ready: impl Fn(&vt100::Screen) -> bool) {
        assert!(
            self.shown.wait(|(parser, _)| ready(parser.screen())),
            "the screen:\n{}",
            self.text()
        );
    }

    /// For what is not drawn, such as a copy to the clipboard.
    #[track_caller]
    pub fn expect_bytes(&self, text: &str) {
        assert!(
            self.shown.wait(|(_, raw)| String::from_utf8_lossy(raw).contains(text)),
            "no {text:?}"
        );
    }

    /// How often these bytes have come so far.
    pub fn times_sent(&self, text: &str) -> usize {
        String::from_utf8_lossy(&self.shown.state.lock().unwrap().0.1).matches(text).count()
    }

    pub fn text(&self) -> String {
        self.shown.state.lock().unwrap().0.0.screen().contents()
    }

    pub fn resize(&self, cols: u16, rows: u16) {
        self.shown
            .state
            .lock()
            .unwrap()
            .0
            .0
            .set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(
            Pid::from_raw(self.child.process_id().unwrap().cast_signed()).unwrap(),
            signal,
        )
        .unwrap();
    }

    /// Waits for the end, checks that the terminal is as it was, and returns the exit code.
    #[track_caller]
    pub fn wait(&mut self) -> u32 {
        assert!(self.shown.wait_until_closed(), "it does not end:\n{}", self.text());
        self.expect_screen(|screen| {
            !screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste()
        });
        assert_eq!(modes(&*self.master), self.modes_at_start);
        self.child.wait().unwrap().exit_code()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            let _ = self.child.kill();
            let _ = self.child.wait();
        }
    }
}

fn modes(terminal: &dyn MasterPty) -> String {
    let modes = terminal.get_termios().unwrap();
    format!("{:?} {:?} {:?}", modes.input_flags, modes.output_flags, modes.local_flags)
}
