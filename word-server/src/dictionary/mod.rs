//! The playable words and the answers.

mod copy;
mod definitions;
mod word_list;

use std::collections::HashMap;
use std::fmt::{self, Display};
use std::num::NonZeroU32;
use std::path::Path;

use wordle_platform::Failure;
use wordle_rules::Word;

use self::word_list::WordList;
use crate::language::Language;

/// The playable words, and among them the answers: at least one, in file order, without repeats.
pub struct Dictionary {
    /// In alphabetical order.
    playable: Vec<Word>,
    answers: Vec<Word>,
    spellings: HashMap<Word, String>,
    pub language: Language,
}

impl Dictionary {
    /// From the files of `--words` and `--answers`, or else from the built-in lists.
    pub fn load(
        language: &Language,
        words: Option<&Path>,
        answers: Option<&Path>,
    ) -> Result<Self, Failure> {
        let read =
            |path: Option<&Path>| path.map(|it| WordList::read(it, &language.alphabet)).transpose();
        let names = if language.alphabet.is_english() {
            ["wordle.json", "answers.json"]
        } else {
            ["words.txt", "answers.txt"]
        };
        let built_in = |at: usize| {
            WordList::load(
                &format!("{} (built in)", names[at]),
                language.built_in_lists()?[at],
                &language.alphabet,
            )
        };
        let dictionary = match (read(words)?, read(answers)?) {
            (Some(words), answers) => Self::new(language, words, answers),
            (None, answers @ Some(_)) => Self::new(language, built_in(0)?, answers),
            (None, None) => Self::within(language, &built_in(0)?, built_in(1)?),
        };
        tracing::info!(
            "{dictionary} (words from {}, answers from {})",
            words.unwrap_or(format!("the built-in {}", names[0]).as_ref()).display(),
            answers.or(words).unwrap_or(format!("the built-in {}", names[1]).as_ref()).display(),
        );
        if dictionary.answers.len() == 1 {
            tracing::warn!("there is only one answer, so the word cannot change from day to day");
        }
        Ok(dictionary)
    }

    /// Every word of either list is playable. Answers come from `answers` if it is given.
    fn new(language: &Language, words: WordList, answers: Option<WordList>) -> Self {
        let playable = words.words().iter().chain(answers.iter().flat_map(WordList::words));
        Self {
            playable: sorted(playable.copied().collect()),
            spellings: spellings(&words, answers.as_ref().unwrap_or(&words)),
            answers: answers.unwrap_or(words).into_answers(),
            language: language.clone(),
        }
    }

    /// Keeps only the `answers` that `words` has, so that `words` can be replaced alone.
    fn within(language: &Language, words: &WordList, answers: WordList) -> Self {
        let playable = sorted(words.words().to_vec());
        let (spellings, mut answers) = (spellings(words, &answers), answers.into_answers());
        answers.retain(|answer| playable.binary_search(answer).is_ok());
        if answers.len() < 2 {
            answers = words.words().to_vec();
        }
        Self { playable, answers, spellings, language: language.clone() }
    }

    /// Another language's word may be spelled like an English one, and mean something else.
    pub fn define(&self, word: Word) -> Option<&'static str> {
        self.language.alphabet.is_english().then(|| definitions::define(word))?
    }

    /// A word as it is written, if that has more than its tiles.
    pub fn spelling(&self, word: Word) -> Option<&str> {
        self.spellings.get(&word).map(String::as_str).filter(|&it| it != word.as_str())
    }

    pub fn is_playable(&self, word: Word) -> bool {
        self.playable.binary_search(&word).is_ok()
    }

    /// In alphabetical order.
    pub fn playable(&self) -> &[Word] {
        &self.playable
    }

    pub fn answers(&self) -> &[Word] {
        &self.answers
    }

    /// The nth answer, wrapping at the end.
    pub fn sequence_word(&self, number: NonZeroU32) -> Word {
        self.answers[(number.get() - 1) as usize % self.answers.len()]
    }
}

impl Display for Dictionary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (words, answers) = (self.playable.len(), self.answers.len());
        let plural = |count| if count == 1 { "" } else { "s" };
        write!(f, "{words} playable word{}, {answers} answer{}", plural(words), plural(answers))
    }
}

/// An answer is written as its own list has it, even if the other has the same tiles with an accent.
fn spellings(words: &WordList, answers: &WordList) -> HashMap<Word, String> {
    let mut spellings = words.spellings.clone();
    for answer in answers.words() {
        spellings.remove(answer);
    }
    spellings.extend(answers.spellings.clone());
    spellings
}

fn sorted(mut words: Vec<Word>) -> Vec<Word> {
    words.sort_unstable();
    words.dedup();
    words
}

#[cfg(test)]
mod tests {
    use super::*;

    fn list(text: &str) -> WordList {
        WordList::parse(text.as_bytes(), &wordle_rules::Alphabet::default()).unwrap()
    }

    fn answers(dictionary: &Dictionary) -> Vec<&str> {
        dictionary.answers().iter().map(Word::as_str).collect()
    }

    #[test]
    fn a_dropped_in_list_keeps_the_answers_that_it_has() {
        let words = "cloud photo spoon";
        assert_eq!(
            answers(&Dictionary::within(
                &Language::default(),
                &list(words),
                list("spoon apple cloud")
            )),
            ["spoon", "cloud"]
        );
        assert_eq!(
            answers(&Dictionary::within(&Language::default(), &list(words), list("spoon apple"))),
            ["cloud", "photo", "spoon"]
        );
    }

    #[test]
    fn the_built_in_lists_suit_players() {
        let dictionary = Dictionary::load(&Language::default(), None, None).unwrap();
        assert!(dictionary.answers().len() >= 1800);
        assert!(!dictionary.answers().is_sorted());
        for word in [
            "adieu", "soare", "roate", "salet", "tares", "slave", "lynch", "wench", "boats",
            "baked", "tarse", "earnt",
        ] {
            let word = word.parse().unwrap();
            assert!(
                dictionary.is_playable(word) && !dictionary.answers().contains(&word),
                "{word}"
            );
        }
    }
}
