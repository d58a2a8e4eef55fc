//! Borrows the terminal, and always gives it back.

use std::io::{self, Stdout};
use std::{panic, process};

use crossterm::clipboard::CopyToClipboard;
use crossterm::cursor::Show;
use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::execute;
use crossterm::terminal::{
    EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode,
};
use ratatui::backend::CrosstermBackend;
use ratatui::{Frame, Terminal};

pub struct FullScreen(Terminal<CrosstermBackend<Stdout>>);

impl FullScreen {
    pub fn enter() -> io::Result<Self> {
        let screen = Self(Terminal::new(CrosstermBackend::new(io::stdout()))?);
        let report = panic::take_hook();
        // The report must land on the normal screen, and a panic in any task must end the game.
        panic::set_hook(Box::new(move |panic| {
            give_back();
            report(panic);
            process::exit(1);
        }));
        enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, EnableBracketedPaste)?;
        Ok(screen)
    }

    pub fn draw(&mut self, view: impl FnOnce(&mut Frame<'_>)) -> io::Result<()> {
        self.0.draw(view).map(drop)
    }

    /// With OSC 52, which also works over SSH.
    pub fn copy(&mut self, text: &str) -> io::Result<()> {
        execute!(self.0.backend_mut(), CopyToClipboard::to_clipboard_from(text))
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        give_back();
    }
}

fn give_back() {
    // A terminal that cannot be written to is gone.
    let _ = execute!(io::stdout(), DisableBracketedPaste, LeaveAlternateScreen, Show);
    let _ = disable_raw_mode();
}

#[cfg(test)]
mod tests {
    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    const IN_CHILD: &str = "PANIC_ON_THE_FULL_SCREEN";

    /// No input makes the client panic, so this test runs itself on a terminal, and panics there.
    #[test]
    fn a_panic_gives_the_terminal_back() {
        if std::env::var_os(IN_CHILD).is_some() {
            let mut screen = FullScreen::enter().unwrap();
            screen.draw(|_| {}).unwrap();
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
