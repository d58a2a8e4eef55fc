//! Turns a terminal's bytes into keys and pastes, in bounded memory.

use std::time::Duration;

use termina::{Event, Parser};
use tokio::time::Instant;

const MAX_PASTE_BYTES: usize = 4096;
/// Alt-] opens a sequence that nothing will close, and that would swallow every later key.
const ABANDON_SEQUENCE_AFTER: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Keys {
    parser: Parser,
    /// The bytes of a sequence that has not ended yet.
    pending: usize,
    last_read: Option<Instant>,
}

impl Keys {
    pub fn parse(&mut self, bytes: &[u8]) -> Vec<Event> {
        if self
            .last_read
            .replace(Instant::now())
            .is_some_and(|then| then.elapsed() > ABANDON_SEQUENCE_AFTER)
        {
            (self.parser, self.pending) = Default::default();
        }
        let mut events = Vec::new();
        for (at, &byte) in bytes.iter().enumerate() {
            // The rest of a long paste goes on as a new one, so that its newlines enter nothing.
            if self.pending > MAX_PASTE_BYTES && !b"\x1b[201~".contains(&byte)
                || self.pending > 2 * MAX_PASTE_BYTES
            {
                (self.parser, self.pending) = Default::default();
                self.parser.parse(b"\x1b[200~", true);
            }
            self.parser.parse(&[byte], at + 1 < bytes.len() || self.pending > 0);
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
    use termina::event::KeyCode;

    use super::*;

    #[test]
    fn a_key_may_come_in_two_reads_and_two_keys_in_one() {
        let mut keys = Keys::default();
        assert_eq!(keys.parse(b"a\x1b["), [Event::Key(KeyCode::Char('a').into())]);
        assert_eq!(
            keys.parse(b"A\x1b"),
            [KeyCode::Up, KeyCode::Escape].map(|code| Event::Key(code.into()))
        );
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
