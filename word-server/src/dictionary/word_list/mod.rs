//! Reads a word list in whatever form its keeper saved it. Content decides, never the name.

mod json;
#[cfg(test)]
mod tests;
mod text;

use std::borrow::Cow;
use std::collections::HashSet;
use std::io::ErrorKind;
use std::path::Path;

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use wordle_platform::{Failure, read_at_most};
use wordle_rules::Word;

const MAX_BYTES: u64 = 64 * 1024 * 1024;
const MAX_EXAMPLE_CHARS: usize = 20;

/// At least one word, in file order and without repeats.
#[derive(Debug)]
pub struct WordList {
    words: Vec<Word>,
    named_answers: Option<Vec<Word>>,
    skipped: Option<Skipped>,
}

#[derive(Debug)]
struct Skipped {
    count: usize,
    example: String,
}

#[derive(Debug, thiserror::Error)]
pub enum WordListError {
    #[error("is empty")]
    Empty,
    #[error("has no words of five letters a to z")]
    NoWords,
    #[error("names its answers, but none of them is five letters a to z")]
    NoAnswers,
    #[error("is binary, not text")]
    Binary,
    #[error("is cut off {0}")]
    CutOff(String),
    #[error("is nested too deeply")]
    TooDeep,
    #[error("is not valid JSON: {0}")]
    BadJson(serde_json::Error),
    #[error("is ambiguous: {0}")]
    Ambiguous(&'static str),
}

impl WordList {
    pub fn read(path: &Path) -> Result<Self, Failure> {
        let name = path.display().to_string();
        let bytes = read_at_most(path, MAX_BYTES).map_err(|error| {
            let cause = match error.kind() {
                ErrorKind::FileTooLarge => format!("the word list {name} is larger than 64 MiB"),
                _ => format!("cannot read the word list {name}: {error}"),
            };
            Failure::new(cause, "Check the path given to --words or --answers.")
        })?;
        Self::load(&name, &bytes)
    }

    pub fn built_in_words() -> Result<Self, Failure> {
        Self::load("wordle.json (built in)", include_bytes!("../../../data/wordle.json"))
    }

    pub fn built_in_answers() -> Result<Self, Failure> {
        Self::load("answers.json (built in)", include_bytes!("../../../data/answers.json"))
    }

    pub fn parse(bytes: &[u8]) -> Result<Self, WordListError> {
        let text = decode(bytes)?;
        let mut entries = Entries::default();
        match json::find(&text) {
            Some(json) => json::read(json, &mut entries)?,
            None if text.trim().is_empty() => return Err(WordListError::Empty),
            None => text::read(&text, &mut entries)?,
        }
        entries.finish()
    }

    pub fn words(&self) -> &[Word] {
        &self.words
    }

    /// The answers that the file names, or else all its words.
    pub fn into_answers(self) -> Vec<Word> {
        self.named_answers.unwrap_or(self.words)
    }

    fn load(name: &str, bytes: &[u8]) -> Result<Self, Failure> {
        let list = Self::parse(bytes).map_err(|unfit| {
            Failure::new(
                format!("the word list {name} {unfit}"),
                "Save it as a JSON array of words, or as text with one word on each line.",
            )
        })?;
        if let Some(Skipped { count, example }) = &list.skipped {
            tracing::warn!(
                "{name}: skipped {count} entries that are not five letters a to z, such as {example:?}"
            );
        }
        Ok(list)
    }
}

fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, WordListError> {
    const DOS_END_OF_FILE: char = '\x1a';

    // `decode` lets a byte-order mark overrule this.
    let unmarked = match bytes {
        [1..=255, 0, ..] => UTF_16LE,
        [0, 1..=255, ..] => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    };
    let (text, encoding, _) = unmarked.decode(bytes);
    if text
        .trim_end_matches(DOS_END_OF_FILE)
        .contains(|c: char| c.is_ascii_control() && !c.is_whitespace())
    {
        return Err(WordListError::Binary);
    }
    if [UTF_16LE, UTF_16BE].contains(&encoding) && bytes.len() % 2 == 1 {
        return Err(WordListError::CutOff("in the middle of a UTF-16 character".into()));
    }
    Ok(if text.ends_with(DOS_END_OF_FILE) {
        text.replace(DOS_END_OF_FILE, "").into()
    } else {
        text
    })
}

/// Gathers what a reader finds where the file keeps its words.
#[derive(Default)]
struct Entries {
    words: Vec<Word>,
    named_answers: Option<Vec<Word>>,
    skipped: Option<Skipped>,
}

impl Entries {
    fn add(&mut self, entry: &str) -> Option<Word> {
        let word = entry.parse().ok();
        match (word, &mut self.skipped) {
            (Some(word), _) => self.words.push(word),
            (None, Some(skipped)) => skipped.count += 1,
            (None, None) => {
                let example = entry.chars().take(MAX_EXAMPLE_CHARS).collect();
                self.skipped = Some(Skipped { count: 1, example });
            }
        }
        word
    }

    fn finish(self) -> Result<WordList, WordListError> {
        if self.words.is_empty() {
            return Err(WordListError::NoWords);
        }
        if self.named_answers.as_ref().is_some_and(Vec::is_empty) {
            return Err(WordListError::NoAnswers);
        }
        Ok(WordList {
            words: without_repeats(self.words),
            named_answers: self.named_answers.map(without_repeats),
            skipped: self.skipped,
        })
    }
}

fn without_repeats(mut words: Vec<Word>) -> Vec<Word> {
    let mut seen = HashSet::new();
    words.retain(|&word| seen.insert(word));
    words
}
