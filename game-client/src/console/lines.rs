//! Lines in and out, for every interface but the full screen.

use std::collections::{HashSet, VecDeque};
use std::fmt::Display;
use std::io::{self, ErrorKind};
use std::sync::{Arc, Mutex};

use wordle_platform::{Failure, lock, printable};

use crate::catalogue::Catalogue;
use crate::player::{Notice, Notify, Player};
use crate::terminal::{Input, Stream, Terminal};
use crate::text::Format;
use crate::view::Audience;

const MAX_SENT_CHARS: usize = 64;
/// The rest of a longer line is read and dropped.
const MAX_LINE_BYTES: usize = 64 * 1024;

pub struct Console {
    pub terminal: Arc<dyn Terminal>,
    pub audience: Audience,
    unread: VecDeque<u8>,
    failure: Option<io::Error>,
}

impl Console {
    pub fn new(terminal: Arc<dyn Terminal>, audience: Audience) -> Self {
        Self { terminal, audience, unread: VecDeque::new(), failure: None }
    }

    /// Tells notices on stderr, so that stdout holds the game's screen and nothing else. A warning
    /// is told once, though its file may be read many times.
    pub fn notify(&self) -> Notify {
        let (terminal, audience) = (Arc::clone(&self.terminal), self.audience);
        let told = Mutex::new(HashSet::new());
        Arc::new(move |notice| {
            let line = audience.tell(&notice, Catalogue::english()) + "\n";
            if !matches!(notice, Notice::Warning(_)) || lock(&told).insert(line.clone()) {
                // With stderr gone there is nobody left to tell.
                let _ = terminal.write(Stream::Err, line.as_bytes());
            }
        })
    }

    /// The player's language, or else the game's. A server keeps that from those it has not let in.
    pub async fn words(&self, player: &Player) -> &'static Catalogue {
        if let Some(words) = self.terminal.capabilities().locale {
            return words;
        }
        let language = match player.known_day() {
            Some(day) => Some(day.language.code),
            // The server tells this even to somebody whom it has not let in.
            None => player.group().await.ok().map(|group| group.language),
        };
        language.as_deref().map_or(Catalogue::english(), Catalogue::preferred)
    }

    pub fn say(&mut self, line: impl Display) {
        self.write(&format!("{line}\n"));
    }

    /// On stderr, in the language of the prompt or the full screen that it goes with.
    pub fn tell(&self, notice: &Notice, words: &Catalogue) {
        let _ =
            self.terminal.write(Stream::Err, (self.audience.tell(notice, words) + "\n").as_bytes());
    }

    /// After an empty line, which a screen reader is spared.
    pub fn say_apart(&mut self, text: impl Display, format: Format) {
        self.say(format_args!("{}{text}", if format == Format::Sentences { "" } else { "\n" }));
    }

    /// As [`Self::listen`], after a prompt. Output that is not a terminal's gets the line too.
    pub async fn ask(&mut self, prompt: &str) -> Option<String> {
        self.write(prompt);
        let line = self.read_line().await;
        if line.is_none() || !self.terminal.capabilities().shows_typing {
            self.say(printable(line.as_deref().unwrap_or_default().trim_end()));
        }
        line.as_deref().map(cut_to_size)
    }

    /// A question that is no part of the game's screen, and so goes to stderr. The answer is whole.
    pub async fn ask_aside(&mut self, prompt: &str) -> Option<String> {
        self.terminal.write(Stream::Err, prompt.as_bytes()).ok()?;
        let line = self.read_line().await;
        if line.is_none() || !self.terminal.capabilities().shows_typing {
            self.terminal.write(Stream::Err, b"\n").ok()?;
        }
        line.map(|line| line.trim().into())
    }

    /// The next line, trimmed and cut to size. `None` once input or output has ended.
    pub async fn listen(&mut self) -> Option<String> {
        self.read_line().await.as_deref().map(cut_to_size)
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
        if let Err(error) = self.terminal.write(Stream::Out, text.as_bytes()) {
            self.failure.get_or_insert(error);
        }
    }

    async fn read_line(&mut self) -> Option<String> {
        let mut line = Vec::new();
        while self.failure.is_none() {
            match self.unread.pop_front() {
                Some(b'\n') => return Some(String::from_utf8_lossy(&line).into()),
                Some(byte) => line.extend((line.len() < MAX_LINE_BYTES).then_some(byte)),
                None => match self.terminal.read().await {
                    Ok(Input::Bytes(bytes)) => self.unread = bytes.into(),
                    Ok(Input::Redraw) => {}
                    Ok(Input::End) if line.is_empty() => break,
                    Ok(Input::End) => self.unread.push_back(b'\n'),
                    Err(error) => self.failure = Some(error),
                },
            }
        }
        None
    }
}

fn cut_to_size(line: &str) -> String {
    let mut sent: Vec<char> = line.trim().chars().take(MAX_SENT_CHARS).collect();
    // Trimming again at the server must not turn the start of a long line into a word.
    if let Some(last) = sent.last_mut().filter(|last| last.is_whitespace()) {
        *last = '…';
    }
    sent.into_iter().collect()
}
