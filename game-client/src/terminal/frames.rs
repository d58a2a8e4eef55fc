//! Borrows a terminal's whole screen, draws frames on it, and always gives it back.

use std::hash::{BuildHasher, RandomState};
use std::io;

use crossterm::clipboard::CopyToClipboard;
use crossterm::queue;
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::{Buffer, CellWidth};
use ratatui::layout::{Position, Rect};

use super::device::{Colours, Stream, Terminal};

/// The alternate screen, bracketed paste, clicks, no cursor, and a blank page.
const ENTER: &[u8] = b"\x1b[?1049h\x1b[?2004h\x1b[?1000h\x1b[?1006h\x1b[?25l\x1b[2J";
pub(super) const LEAVE: &[u8] = b"\x1b[?1006l\x1b[?1000l\x1b[?2004l\x1b[?1049l\x1b[?25h";

/// ratatui's own `Terminal` asks this process for its size, and keeps two whole frames. A hash of
/// each line is enough to send only the lines that changed.
pub struct FullScreen<'a> {
    terminal: &'a dyn Terminal,
    hasher: RandomState,
    lines_shown: Vec<u64>,
}

impl<'a> FullScreen<'a> {
    pub fn enter(terminal: &'a dyn Terminal) -> io::Result<Self> {
        // The theme decides about colour. crossterm would go by this process's `NO_COLOR`.
        crossterm::style::force_color_output(true);
        let mut screen = Self { terminal, hasher: RandomState::new(), lines_shown: Vec::new() };
        screen.start_over().map(|()| screen)
    }

    /// Assumes nothing about the terminal, so the next frame is drawn whole.
    pub fn start_over(&mut self) -> io::Result<()> {
        self.lines_shown.clear();
        self.terminal.set_raw(true)?;
        self.terminal.write(Stream::Out, ENTER)
    }

    pub fn draw(&mut self, view: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        let mut frame = Buffer::empty(Rect::from((Position::ORIGIN, self.terminal.size())));
        view(&mut frame);
        self.lines_shown.resize(frame.area.height.into(), 0);
        let mut changed = Vec::new();
        let lines = frame.content.chunks(frame.area.width.max(1).into());
        for ((y, line), shown) in (0..).zip(lines).zip(&mut self.lines_shown) {
            let hash = self.hasher.hash_one(line);
            if std::mem::replace(shown, hash) != hash {
                let mut x = 0;
                while let Some(cell) = line.get(usize::from(x)) {
                    changed.push((x, y, cell));
                    x += cell.cell_width().max(1);
                }
            }
        }
        if changed.is_empty() {
            return Ok(());
        }
        let mut bytes = Vec::new();
        CrosstermBackend::new(&mut bytes).draw(changed.into_iter())?;
        if self.terminal.capabilities().colours == Colours::Sixteen {
            bytes = with_basic_colours(String::from_utf8_lossy(&bytes).into()).into();
        }
        self.terminal.write(Stream::Out, &bytes)
    }

    /// With OSC 52, which also works over SSH.
    pub fn copy(&self, text: &str) -> io::Result<()> {
        let mut bytes = Vec::new();
        queue!(bytes, CopyToClipboard::to_clipboard_from(text))?;
        self.terminal.write(Stream::Out, &bytes)
    }

    pub fn suspend(&mut self) -> io::Result<()> {
        self.give_back();
        self.terminal.suspend();
        self.start_over()
    }

    fn give_back(&self) {
        // A terminal that refuses these is gone.
        let _ = self.terminal.write(Stream::Out, LEAVE);
        let _ = self.terminal.set_raw(false);
    }
}

/// crossterm writes even the sixteen named colours in the codes for 256.
fn with_basic_colours(frame: String) -> String {
    (0..16).rev().fold(frame, |frame, colour| {
        let code = if colour < 8 { 30 + colour } else { 82 + colour };
        let frame = frame.replace(&format!("38;5;{colour}"), &code.to_string());
        frame.replace(&format!("48;5;{colour}"), &(code + 10).to_string())
    })
}

impl Drop for FullScreen<'_> {
    fn drop(&mut self) {
        self.give_back();
    }
}
