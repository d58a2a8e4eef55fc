//! Reads a word list in whatever form its keeper saved it. Content decides, never the name.

mod json;
#[cfg(test)]
mod tests;
mod text;

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};
use std::io::ErrorKind;
use std::path::Path;

use encoding_rs::UTF_8;
use wordle_platform::{Failure, read_at_most};
use wordle_rules::{Alphabet, Word};

const MAX_BYTES: u64 = 64 * 1024 * 1024;
const MAX_EXAMPLE_CHARS: usize = 20;

/// Once it is parsed: at least one word, in file order and without repeats.
#[derive(Debug, Default)]
pub struct WordList {
    alphabet: Alphabet,
    /// Where in the file the words were found.
    place: String,
    words: Vec<Word>,
    named_answers: Option<Vec<Word>>,
    /// How many entries were no words, and the first of them.
    skipped: Option<(usize, String)>,
    /// Of the words whose accents were folded away.
    pub spellings: HashMap<Word, String>,
}

#[derive(Debug, thiserror::Error)]
pub enum WordListError {
    #[error("is empty")]
    Empty,
    #[error("has no words of five letters {0}")]
    NoWords(Alphabet),
    #[error("names its answers, but none of them is five letters {0}")]
    NoAnswers(Alphabet),
    #[error("is binary, not text")]
    Binary,
    #[error("is not UTF-8, so its letters beyond z would be lost")]
    NotUtf8,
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
    pub fn read(path: &Path, alphabet: &Alphabet) -> Result<Self, Failure> {
        let name = path.display().to_string();
        let bytes = read_at_most(path, MAX_BYTES).map_err(|error| {
            let cause = match error.kind() {
                ErrorKind::FileTooLarge => format!("the word list {name} is larger than 64 MiB"),
                _ => format!("cannot read the word list {name}: {error}"),
            };
            Failure::new(cause, "Check the path given to --words or --answers.")
        })?;
        Self::load(&name, &bytes, alphabet)
    }

    pub fn parse(bytes: &[u8], alphabet: &Alphabet) -> Result<Self, WordListError> {
        let text = decode(bytes, alphabet)?;
        let mut list = Self { alphabet: alphabet.clone(), ..Self::default() };
        match json::find(&text) {
            Some(json) => json::read(json, &mut list)?,
            None if text.trim().is_empty() => return Err(WordListError::Empty),
            None if text.trim_start().starts_with('<') => return Err(WordListError::Markup),
            None => text::read(&text, &mut list)?,
        }
        list.finish()
    }

    pub fn words(&self) -> &[Word] {
        &self.words
    }

    /// The answers that the file names, or else all its words.
    pub fn into_answers(self) -> Vec<Word> {
        self.named_answers.unwrap_or(self.words)
    }

    pub fn load(name: &str, bytes: &[u8], alphabet: &Alphabet) -> Result<Self, Failure> {
        let list = Self::parse(bytes, alphabet).map_err(|error| {
            let remedy = match error {
                WordListError::NotUtf8 => {
                    format!("If it is Latin-1: iconv -f latin1 -t utf-8 {name} >words.txt")
                }
                _ => "Save it as a JSON array of words, or as text with one word on each line."
                    .into(),
            };
            Failure::new(format!("the word list {name} {error}"), remedy)
        })?;
        // The ends show a header or a `Total` row that was taken for a word. A lone word is the answer.
        if let [first, .., last] = list.words[..] {
            let (count, place) = (list.words.len(), &list.place);
            tracing::info!("{name}: {count} words in {place}, from `{first}` to `{last}`");
        }
        if let Some((count, example)) = &list.skipped {
            tracing::warn!(
                "{name}: skipped {count} entries that are not five letters {alphabet}, such as {example:?}"
            );
        }
        Ok(list)
    }
}

/// A byte-order mark decides, and otherwise it is UTF-8. In English, only a to z survive anyway.
fn decode<'a>(bytes: &'a [u8], alphabet: &Alphabet) -> Result<Cow<'a, str>, WordListError> {
    const PADDING: [char; 2] = ['\0', '\x1a'];

    let (text, _, is_malformed) = UTF_8.decode(bytes);
    if text.contains(|c: char| c.is_ascii_control() && !c.is_whitespace() && !PADDING.contains(&c))
    {
        return Err(WordListError::Binary);
    }
    if is_malformed && !alphabet.is_english() {
        return Err(WordListError::NotUtf8);
    }
    Ok(if text.contains(PADDING) { text.replace(PADDING, "").into() } else { text })
}

/// For the readers, which add what they find where the file keeps its words.
impl WordList {
    fn is_word(&self, text: &str) -> bool {
        self.alphabet.word(text).is_ok()
    }

    fn add(&mut self, entry: &str) {
        let Ok(word) = self.alphabet.word(entry) else {
            let example = || (0, entry.chars().take(MAX_EXAMPLE_CHARS).collect());
            self.skipped.get_or_insert_with(example).0 += 1;
            return;
        };
        self.words.push(word);
        if !entry.trim().is_ascii() {
            self.spellings.entry(word).or_insert_with(|| entry.trim().to_lowercase());
        }
    }

    fn finish(self) -> Result<Self, WordListError> {
        if self.words.is_empty() {
            return Err(WordListError::NoWords(self.alphabet));
        }
        if self.named_answers.as_ref().is_some_and(Vec::is_empty) {
            return Err(WordListError::NoAnswers(self.alphabet));
        }
        let named_answers = self.named_answers.map(without_repeats);
        Ok(Self { words: without_repeats(self.words), named_answers, ..self })
    }
}

fn without_repeats(mut words: Vec<Word>) -> Vec<Word> {
    let mut seen = HashSet::new();
    words.retain(|word| seen.insert(word.letters()));
    words
}
