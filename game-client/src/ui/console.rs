//! Lines in and out, for the plain and Werdle interfaces.

use std::fmt::Display;
use std::io::{self, ErrorKind, IsTerminal, Write};

use tokio::io::{AsyncBufReadExt, AsyncReadExt, BufReader, Stdin};
use wordle_platform::{Failure, printable};

const MAX_SENT_CHARS: usize = 64;
/// The rest of a longer line is read and dropped.
const MAX_LINE_BYTES: u64 = 1024 * 1024;

pub struct Console {
    // Asynchronous, so that the connection answers pings while the player thinks.
    input: BufReader<Stdin>,
    is_typed_on_screen: bool,
    failure: Option<io::Error>,
}

impl Console {
    pub fn new() -> Self {
        Self {
            input: BufReader::new(tokio::io::stdin()),
            is_typed_on_screen: io::stdin().is_terminal(),
            failure: None,
        }
    }

    pub fn say(&mut self, line: impl Display) {
        self.write(&format!("{line}\n"));
    }

    /// The next line, trimmed and cut to size. `None` once input or output has ended.
    pub async fn ask(&mut self, prompt: &str) -> Option<String> {
        self.write(prompt);
        if self.failure.is_some() {
            return None;
        }
        let line =
            self.read_line().await.map_err(|error| self.failure = Some(error)).unwrap_or_default();
        if line.is_empty() {
            self.say("");
            return None;
        }
        let line = String::from_utf8_lossy(&line);
        if !self.is_typed_on_screen {
            self.say(printable(line.trim_end()));
        }
        // Trimming again at the server must not turn the start of a long line into a word.
        let mut sent: Vec<char> = line.trim().chars().take(MAX_SENT_CHARS).collect();
        if let Some(last) = sent.last_mut().filter(|last| last.is_whitespace()) {
            *last = '…';
        }
        Some(sent.into_iter().collect())
    }

    /// A reader that went away is no failure.
    pub fn close(self) -> Result<(), Failure> {
        match self.failure.filter(|error| error.kind() != ErrorKind::BrokenPipe) {
            Some(error) => Err(Failure::new(
                format!("cannot use standard input or output: {error}"),
                "Check where they are redirected.",
            )),
            None => Ok(()),
        }
    }

    fn write(&mut self, text: &str) {
        let mut output = io::stdout().lock();
        if let Err(error) = output.write_all(text.as_bytes()).and_then(|()| output.flush()) {
            self.failure.get_or_insert(error);
        }
    }

    async fn read_line(&mut self) -> io::Result<Vec<u8>> {
        let (mut line, mut dropped) = (Vec::new(), Vec::new());
        let mut part = &mut line;
        while (&mut self.input).take(MAX_LINE_BYTES).read_until(b'\n', part).await? as u64
            == MAX_LINE_BYTES
            && !part.ends_with(b"\n")
        {
            dropped.clear();
            part = &mut dropped;
        }
        Ok(line)
    }
}
