//! Turns a terminal's bytes into keys and pastes, in bounded memory.

use std::time::Duration;

use termina::event::KeyCode;
use termina::{Event, Parser};
use tokio::time::Instant;

const MAX_PASTE_BYTES: usize = 4096;
/// Alt-] opens a sequence that nothing will close, and that would swallow every later key.
const ABANDON_SEQUENCE_AFTER: Duration = Duration::from_secs(1);
/// An ESC at the end of a read is the Escape key only if nothing follows it within this.
const ESCAPE_WAIT: Duration = Duration::from_millis(200);
const ESC: u8 = 0x1b;

#[derive(Default)]
pub struct Keys {
    parser: Parser,
    /// The bytes of a sequence that has not ended yet.
    pending: usize,
    last_read: Option<Instant>,
    last_byte: u8,
}

impl Keys {
    /// Resolves to the Escape key once an ESC has stood alone for long enough. Safe to cancel.
    pub async fn lone_escape(&mut self) -> Option<Event> {
        tokio::time::sleep_until(self.last_read.filter(|_| self.holds_escape())? + ESCAPE_WAIT)
            .await;
        self.take_escape()
    }

    fn holds_escape(&self) -> bool {
        self.pending == 1 && self.last_byte == ESC
    }

    fn take_escape(&mut self) -> Option<Event> {
        self.holds_escape().then(|| {
            (self.parser, self.pending) = Default::default();
            Event::Key(KeyCode::Escape.into())
        })
    }

    pub fn parse(&mut self, bytes: &[u8]) -> Vec<Event> {
        if self
            .last_read
            .replace(Instant::now())
            .is_some_and(|then| then.elapsed() > ABANDON_SEQUENCE_AFTER)
        {
            (self.parser, self.pending) = Default::default();
        }
        let mut events = Vec::new();
        if !matches!(bytes.first(), Some(b'[' | b'O')) {
            events.extend(self.take_escape());
        }
        for &byte in bytes {
            // Some terminals send both for Enter.
            if std::mem::replace(&mut self.last_byte, byte) == b'\r' && byte == b'\n' {
                continue;
            }
            // The rest of a long paste goes on as a new one, so that its newlines enter nothing.
            if self.pending > MAX_PASTE_BYTES && !b"\x1b[201~".contains(&byte)
                || self.pending > 2 * MAX_PASTE_BYTES
            {
                (self.parser, self.pending) = Default::default();
                self.parser.parse(b"\x1b[200~", true);
            }
            self.parser.parse(&[byte], true);
            self.pending += 1;
            while let Some(event) = self.parser.pop() {
                events.push(event);
                self.pending = 0;
            }
        }
        events
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::StdRng;
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn keys_are_the_same_wherever_a_read_ends() {
        let bytes = "a\x1b[B\x1b[B\r\n\x1bOAé".as_bytes();
        let expected = [
            KeyCode::Char('a'),
            KeyCode::Down,
            KeyCode::Down,
            KeyCode::Enter,
            KeyCode::Up,
            KeyCode::Char('é'),
        ];
        for cut in 0..bytes.len() {
            let mut keys = Keys::default();
            let events = [keys.parse(&bytes[..cut]), keys.parse(&bytes[cut..])].concat();
            assert_eq!(events, expected.map(|code| Event::Key(code.into())), "{cut}");
        }
    }

    #[tokio::test(start_paused = true)]
    async fn an_esc_that_nothing_follows_is_the_escape_key() {
        let mut keys = Keys::default();
        assert_eq!(keys.parse(b"\x1b"), []);
        assert_eq!(keys.lone_escape().await, Some(Event::Key(KeyCode::Escape.into())));
        assert_eq!(keys.lone_escape().await, None);
    }

    #[test]
    fn a_huge_paste_is_cut_and_presses_no_key() {
        let paste = format!("\x1b[200~{}\x1b[201~", "cloud\r".repeat(5000));
        let events = Keys::default().parse(paste.as_bytes());
        assert!(matches!(&events[..], [Event::Paste(text)] if text.len() <= MAX_PASTE_BYTES));
    }

    #[test]
    fn no_bytes_make_it_panic_or_grow() {
        const PARTS: [&str; 24] = [
            "\x1b", "\x1b[", "\x1b]", "\x1bP", "\x1b\\", "0", "1", "200", "65535", ";", ":", "~",
            "<", "?", "M", "R", "u", "$", "y", "t", "é", " ", "\x07", "r",
        ];
        let mut random = StdRng::seed_from_u64(1);
        for _ in 0..50_000 {
            let mut keys = Keys::default();
            let text: String =
                (0..10).map(|_| PARTS[random.random_range(0..PARTS.len())]).collect();
            assert!(keys.parse(text.as_bytes()).len() + keys.pending <= text.len());
        }
    }
}
