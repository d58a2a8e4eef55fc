//! Reads a word list in whatever form its keeper saved it. Content decides, never the name.

mod json;
#[cfg(test)]
mod tests;
mod text;

use std::borrow::Cow;
use std::io::ErrorKind;
use std::path::Path;

use encoding_rs::UTF_8;
use wordle_platform::{Failure, read_at_most};
use wordle_rules::Word;

const MAX_BYTES: u64 = 64 * 1024 * 1024;
const MAX_EXAMPLE_CHARS: usize = 20;

/// At least one word, in file order and without repeats.
#[derive(Debug)]
pub struct WordList {
    /// Where in the file the words were found.
    place: String,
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
    #[error("is HTML or XML, not a list")]
    Markup,
    #[error(
        "has several columns, and none is headed word, words, answer, answers, solution or solutions"
    )]
    NoHeader,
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
            None if text.trim_start().starts_with('<') => return Err(WordListError::Markup),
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
        let list = Self::parse(bytes).map_err(|error| {
            Failure::new(
                format!("the word list {name} {error}"),
                "Save it as a JSON array of words, or as text with one word on each line.",
            )
        })?;
        // The ends show a header or a `Total` row that was taken for a word. A lone word is the answer.
        if let [first, .., last] = list.words[..] {
            let (count, place) = (list.words.len(), &list.place);
            tracing::info!("{name}: {count} words in {place}, from `{first}` to `{last}`");
        }
        if let Some(Skipped { count, example }) = &list.skipped {
            tracing::warn!(
                "{name}: skipped {count} entries that are not five letters a to z, such as {example:?}"
            );
        }
        Ok(list)
    }
}

/// A byte-order mark decides, and otherwise it is UTF-8: only a to z survive anyway.
fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, WordListError> {
    const PADDING: [char; 2] = ['\0', '\x1a'];

    let (text, _, _) = UTF_8.decode(bytes);
    if text.contains(|c: char| c.is_ascii_control() && !c.is_whitespace() && !PADDING.contains(&c))
    {
        return Err(WordListError::Binary);
    }
    Ok(if text.contains(PADDING) { text.replace(PADDING, "").into() } else { text })
}

fn is_word(text: &str) -> bool {
    text.parse::<Word>().is_ok()
}

/// Gathers what a reader finds where the file keeps its words.
#[derive(Default)]
struct Entries {
    place: String,
    words: Vec<Word>,
    named_answers: Option<Vec<Word>>,
    skipped: Option<Skipped>,
}

impl Entries {
    fn add(&mut self, entry: &str) {
        match (entry.parse().ok(), &mut self.skipped) {
            (Some(word), _) => self.words.push(word),
            (None, Some(skipped)) => skipped.count += 1,
            (None, None) => {
                let example = entry.chars().take(MAX_EXAMPLE_CHARS).collect();
                self.skipped = Some(Skipped { count: 1, example });
            }
        }
    }

    fn finish(self) -> Result<WordList, WordListError> {
        if self.words.is_empty() {
            return Err(WordListError::NoWords);
        }
        if self.named_answers.as_ref().is_some_and(Vec::is_empty) {
            return Err(WordListError::NoAnswers);
        }
        Ok(WordList {
            place: self.place,
            words: without_repeats(self.words),
            named_answers: self.named_answers.map(without_repeats),
            skipped: self.skipped,
        })
    }
}

fn without_repeats(mut words: Vec<Word>) -> Vec<Word> {
    // One flag for every possible word, in pages that cost nothing until they are touched.
    let mut seen = vec![0_u32; 26_usize.pow(4)];
    words.retain(|word| {
        let [start @ .., last] = word.letters().map(|letter| usize::from(letter - b'a'));
        let flags = &mut seen[start.iter().fold(0, |number, letter| number * 26 + letter)];
        std::mem::replace(flags, *flags | 1 << last) & 1 << last == 0
    });
    words
}
