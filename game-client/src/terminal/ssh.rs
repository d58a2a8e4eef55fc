//! A visitor's terminal, at the other end of an SSH channel.
//!
//! Both directions are bounded. A visitor who does not read is not read from either, and so falls
//! idle.

use std::collections::VecDeque;
use std::io;
use std::time::Duration;

use ratatui::layout::Size;
use russh::server::Msg;
use russh::{ChannelMsg, ChannelReadHalf, ChannelWriteHalf};
use tokio::sync::watch;
use tokio::time::{Instant, sleep_until};

use super::device::{Capabilities, Input, Stream, Terminal};
use super::line::LineEditor;

/// A larger window is drawn on only this far.
const MAX_WINDOW: Size = Size::new(500, 200);
const MAX_UNREAD_BYTES: usize = 4 * 1024;
/// With this much still to send, no more keys are read.
const BACKLOG_BYTES: usize = 16 * 1024;
/// With this much, the visitor counts as gone.
const MAX_UNSENT_BYTES: usize = 256 * 1024;
/// A new size costs a whole frame, so only the latest is drawn, and no more often than this.
const RESIZE_INTERVAL: Duration = Duration::from_millis(250);
const CTRL_C: u8 = 3;
const STDERR: u32 = 1;

pub struct SshTerminal {
    capabilities: Capabilities,
    state: watch::Sender<State>,
}

#[derive(Default)]
#[expect(clippy::struct_excessive_bools, reason = "each is a fact of its own")]
struct State {
    size: Size,
    is_resized: bool,
    is_raw: bool,
    editor: LineEditor,
    unread: VecDeque<u8>,
    /// What is unread is still to be played.
    has_input_ended: bool,
    /// What is unread no longer matters.
    has_ended: bool,
    unsent: VecDeque<(Stream, Vec<u8>)>,
    unsent_bytes: usize,
}

/// Why a visit must end before its command has.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Gone,
    Idle,
    Interrupted,
    Shutdown,
}

impl SshTerminal {
    /// `capabilities.shows_typing` says whether the visitor asked for a terminal at all.
    pub fn new(capabilities: Capabilities, size: Size) -> Self {
        Self { capabilities, state: watch::Sender::new(State { size, ..State::default() }) }
    }

    /// SSH gives 0 for a size that is not known.
    pub fn window(columns: u32, rows: u32) -> Size {
        let within = |asked, usual, most: u16| match asked {
            0 => usual,
            _ => u16::try_from(asked).unwrap_or(most).min(most),
        };
        Size::new(within(columns, 80, MAX_WINDOW.width), within(rows, 24, MAX_WINDOW.height))
    }

    /// Takes what the visitor sends, until they leave, fall idle, or press Ctrl-C at a prompt.
    pub async fn receive(&self, mut channel: ChannelReadHalf, idle_timeout: Duration) -> Ending {
        let (mut last_key, mut next_resize, mut new_size) = (Instant::now(), Instant::now(), None);
        loop {
            let next = async {
                self.until(|state| state.unread.len() < MAX_UNREAD_BYTES).await;
                channel.wait().await
            };
            let message = tokio::select! {
                biased;
                Some(size) = async { let size = new_size?; sleep_until(next_resize).await; Some(size) } => {
                    (new_size, next_resize) = (None, Instant::now() + RESIZE_INTERVAL);
                    self.state.send_modify(|state| (state.size, state.is_resized) = (size, true));
                    continue;
                }
                () = sleep_until(last_key + idle_timeout) => return Ending::Idle,
                message = next => message,
            };
            match message {
                None | Some(ChannelMsg::Close) => return Ending::Gone,
                Some(ChannelMsg::Data { data }) => {
                    if self.has_pty() && !self.state.borrow().is_raw && data.contains(&CTRL_C) {
                        return Ending::Interrupted;
                    }
                    last_key = Instant::now();
                    self.state.send_modify(|state| state.unread.extend(&data[..]));
                }
                Some(ChannelMsg::Eof) => {
                    self.state.send_modify(|state| state.has_input_ended = true);
                }
                Some(ChannelMsg::WindowChange { col_width, row_height, .. }) => {
                    new_size = Some(Self::window(col_width, row_height));
                }
                Some(_) => {}
            }
        }
    }

    /// Sends what is written, as fast as the visitor takes it. Returns once they are gone.
    pub async fn send(&self, channel: &ChannelWriteHalf<Msg>) {
        loop {
            let (stream, bytes) = self.next_to_send().await;
            let length = bytes.len();
            let sent = match stream {
                Stream::Out => channel.data_bytes(bytes).await,
                Stream::Err => channel.extended_data_bytes(STDERR, bytes).await,
            };
            if sent.is_err() {
                return;
            }
            self.was_sent(length);
        }
    }

    pub async fn next_to_send(&self) -> (Stream, Vec<u8>) {
        self.until(|state| !state.unsent.is_empty()).await;
        self.change(|state| state.unsent.pop_front()).expect("nothing else takes from it")
    }

    pub fn was_sent(&self, length: usize) {
        self.state.send_modify(|state| state.unsent_bytes -= length);
    }

    pub async fn all_sent(&self) {
        self.until(|state| state.unsent_bytes == 0).await;
    }

    /// From now on, reading gives the end of input.
    pub fn end(&self) {
        self.state.send_modify(|state| state.has_ended = true);
    }

    fn has_pty(&self) -> bool {
        self.capabilities.shows_typing
    }

    async fn until(&self, is_so: impl FnMut(&State) -> bool) {
        // The sender is `self`, so this cannot fail.
        let _ = self.state.subscribe().wait_for(is_so).await;
    }

    fn change<T: Default>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        let mut outcome = T::default();
        self.state.send_modify(|state| outcome = change(state));
        outcome
    }
}

impl State {
    fn is_readable(&self) -> bool {
        let has_input = self.is_resized || self.has_input_ended || !self.unread.is_empty();
        self.has_ended || has_input && self.unsent_bytes < BACKLOG_BYTES
    }

    /// `None` while a line is still being typed.
    fn next_input(&mut self, has_pty: bool) -> Option<Input> {
        if !self.has_ended && std::mem::take(&mut self.is_resized) {
            return Some(Input::Redraw);
        }
        if self.has_ended || self.unread.is_empty() {
            return Some(Input::End);
        }
        if self.is_raw {
            return Some(Input::Bytes(std::mem::take(&mut self.unread).into()));
        }
        // One line at a time, so that the backlog is looked at between them.
        let line_end = self.unread.iter().position(|byte| b"\r\n".contains(byte));
        let bytes: Vec<u8> =
            self.unread.drain(..line_end.map_or(self.unread.len(), |at| at + 1)).collect();
        if !has_pty {
            return Some(Input::Bytes(bytes));
        }
        let (echo, input) = self.editor.edit(&bytes);
        self.queue(Stream::Out, echo.as_bytes(), has_pty);
        input
    }

    /// A terminal has one stream, and needs a carriage return with each new line.
    fn queue(&mut self, stream: Stream, bytes: &[u8], has_pty: bool) {
        let (stream, bytes) = if has_pty {
            (Stream::Out, bytes.split(|&byte| byte == b'\n').collect::<Vec<_>>().join(&b"\r\n"[..]))
        } else {
            (stream, bytes.into())
        };
        self.unsent_bytes += bytes.len();
        match self.unsent.back_mut() {
            Some((last, waiting)) if *last == stream => waiting.extend(bytes),
            _ => self.unsent.push_back((stream, bytes)),
        }
    }
}

#[tonic::async_trait]
impl Terminal for SshTerminal {
    fn capabilities(&self) -> Capabilities {
        self.capabilities
    }

    fn size(&self) -> Size {
        self.state.borrow().size
    }

    async fn read(&self) -> io::Result<Input> {
        loop {
            self.until(State::is_readable).await;
            if let Some(input) = self.change(|state| state.next_input(self.has_pty())) {
                return Ok(input);
            }
        }
    }

    fn write(&self, stream: Stream, bytes: &[u8]) -> io::Result<()> {
        if self.state.borrow().unsent_bytes > MAX_UNSENT_BYTES {
            return Err(io::ErrorKind::BrokenPipe.into());
        }
        self.state.send_modify(|state| state.queue(stream, bytes, self.has_pty()));
        Ok(())
    }

    fn set_raw(&self, is_raw: bool) -> io::Result<()> {
        self.state.send_modify(|state| state.is_raw = is_raw);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[test]
    fn a_window_is_neither_empty_nor_huge() {
        assert_eq!(SshTerminal::window(0, 0), Size::new(80, 24));
        assert_eq!(SshTerminal::window(65_537, 201), Size::new(500, 200));
    }

    #[tokio::test]
    async fn a_visitor_who_does_not_read_is_not_read_and_then_is_gone() {
        let terminal =
            SshTerminal::new(Capabilities::new(false, false, |_| String::new()), Size::ZERO);
        terminal.state.send_modify(|state| state.unread.extend(b"a\nb\n"));
        assert!(terminal.read().now_or_never().is_some());
        terminal.write(Stream::Out, &vec![0; BACKLOG_BYTES]).unwrap();
        assert!(terminal.read().now_or_never().is_none());
        terminal.write(Stream::Out, &vec![0; MAX_UNSENT_BYTES]).unwrap();
        assert_eq!(
            terminal.write(Stream::Out, b"a").unwrap_err().kind(),
            io::ErrorKind::BrokenPipe
        );
    }
}
