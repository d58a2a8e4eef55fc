//! This process's own standard input and output.

use std::io::{self, IsTerminal, Write};
use std::sync::Mutex;
use std::{panic, process};

use crossterm::terminal::{disable_raw_mode, enable_raw_mode, is_raw_mode_enabled};
use ratatui::layout::Size;
use rustix::process::{Signal, kill_current_process_group};
use tokio::io::{AsyncReadExt, Stdin};
use tokio::signal::unix::{self, SignalKind};
use wordle_platform::{Failure, lock};
use wordle_transport::Shutdown;

use super::device::{Capabilities, Input, Stream, Terminal};
use super::frames::LEAVE;

pub struct LocalTerminal {
    /// Asynchronous, so that the connection answers pings while the player thinks.
    sources: tokio::sync::Mutex<Sources>,
    shutdown: Mutex<Shutdown>,
    first_raw_mode: std::sync::Once,
}

struct Sources {
    stdin: Stdin,
    resized: unix::Signal,
    continued: unix::Signal,
}

impl LocalTerminal {
    pub fn new() -> Result<Self, Failure> {
        let take = |signal: Signal| {
            unix::signal(SignalKind::from_raw(signal.as_raw())).map_err(|error| {
                Failure::new(format!("cannot start: {error}"), "Raise the limit on open files.")
            })
        };
        let sources = Sources {
            stdin: tokio::io::stdin(),
            resized: take(Signal::WINCH)?,
            continued: take(Signal::CONT)?,
        };
        Ok(Self {
            sources: sources.into(),
            shutdown: Shutdown::on_hangup()?.into(),
            first_raw_mode: std::sync::Once::new(),
        })
    }

    /// From here on there is a terminal to give back, so no signal or panic may simply end us.
    fn guard_raw_mode(&self) {
        if let Ok(shutdown) = Shutdown::on_signals() {
            *lock(&self.shutdown) = shutdown;
        }
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            // The report must land on the normal screen.
            let _ = io::stdout().write_all(LEAVE).and_then(|()| io::stdout().flush());
            let _ = disable_raw_mode();
            report(panic);
            process::exit(1);
        }));
    }
}

#[tonic::async_trait]
impl Terminal for LocalTerminal {
    fn capabilities(&self) -> Capabilities {
        let variable = |name: &str| std::env::var(name).unwrap_or_default();
        Capabilities::new(io::stdin().is_terminal(), io::stdout().is_terminal(), variable)
    }

    fn size(&self) -> Size {
        let (width, height) = crossterm::terminal::size().unwrap_or((80, 24));
        Size::new(width, height)
    }

    async fn read(&self) -> io::Result<Input> {
        let shutdown = lock(&self.shutdown).clone();
        let Sources { stdin, resized, continued } = &mut *self.sources.lock().await;
        let mut bytes = Vec::with_capacity(8192);
        tokio::select! {
            biased;
            () = shutdown.requested() => Ok(Input::End),
            _ = resized.recv() => Ok(Input::Redraw),
            _ = continued.recv() => Ok(Input::Redraw),
            length = stdin.read_buf(&mut bytes) => match length {
                Ok(1..) => Ok(Input::Bytes(bytes)),
                Err(error) if !is_hangup(&error) => Err(error),
                _ => Ok(Input::End),
            },
        }
    }

    fn write(&self, stream: Stream, bytes: &[u8]) -> io::Result<()> {
        let written = match stream {
            Stream::Out => io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()),
            Stream::Err => io::stderr().write_all(bytes),
        };
        written.map_err(
            |error| if is_hangup(&error) { io::ErrorKind::BrokenPipe.into() } else { error },
        )
    }

    fn set_raw(&self, is_raw: bool) -> io::Result<()> {
        // A shell may have changed the modes while this process was stopped.
        if is_raw_mode_enabled()? {
            disable_raw_mode()?;
        }
        if is_raw {
            self.first_raw_mode.call_once(|| self.guard_raw_mode());
            enable_raw_mode()?;
        }
        Ok(())
    }

    fn suspend(&self) {
        // The whole job, as the terminal would do it outside raw mode.
        let _ = kill_current_process_group(Signal::TSTP);
    }
}

/// A terminal that has gone away gives this error, or the end of input.
fn is_hangup(error: &io::Error) -> bool {
    error.raw_os_error() == Some(rustix::io::Errno::IO.raw_os_error())
}

#[cfg(test)]
mod tests {
    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;
    use crate::terminal::FullScreen;

    const IN_CHILD: &str = "PANIC_ON_THE_FULL_SCREEN";

    /// No input makes the client panic, so this test runs itself on a terminal, and panics there.
    #[tokio::test]
    async fn a_panic_gives_the_terminal_back() {
        if std::env::var_os(IN_CHILD).is_some() {
            let terminal = LocalTerminal::new().unwrap();
            let _screen = FullScreen::enter(&terminal).unwrap();
            panic!("on purpose");
        }
        let terminal = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes = || terminal.master.get_termios().unwrap().local_flags;
        let modes_before = modes();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["--nocapture", "a_panic_gives_the_terminal_back"]);
        command.env(IN_CHILD, "1");
        command.env("RUST_BACKTRACE", "0");
        let mut child = terminal.slave.spawn_command(command).unwrap();
        drop(terminal.slave);
        let mut output = Vec::new();
        terminal.master.try_clone_reader().unwrap().read_to_end(&mut output).unwrap();

        assert_eq!(child.wait().unwrap().exit_code(), 1);
        let mut parser = vt100::Parser::default();
        parser.process(&output);
        let screen = parser.screen();
        assert!(screen.contents().contains("on purpose"), "{}", screen.contents());
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(modes(), modes_before);
    }
}
