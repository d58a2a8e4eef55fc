//! The playable words and the answers.

mod definitions;
mod word_list;

use std::fmt::{self, Display};
use std::num::NonZeroU32;
use std::path::Path;

use wordle_platform::Failure;
use wordle_rules::Word;

pub use self::definitions::define;
use self::word_list::WordList;

/// The playable words, and among them the answers: at least one, in file order, without repeats.
pub struct Dictionary {
    /// In alphabetical order.
    playable: Vec<Word>,
    answers: Vec<Word>,
}

impl Dictionary {
    /// From the files of `--words` and `--answers`, or else from the built-in lists.
    pub fn load(words: Option<&Path>, answers: Option<&Path>) -> Result<Self, Failure> {
        let read = |path: Option<&Path>| path.map(WordList::read).transpose();
        let dictionary = match (read(words)?, read(answers)?) {
            (Some(words), answers) => Self::new(words, answers),
            (None, answers @ Some(_)) => Self::new(WordList::built_in_words()?, answers),
            (None, None) => {
                Self::within(&WordList::built_in_words()?, WordList::built_in_answers()?)
            }
        };
        tracing::info!(
            "{dictionary} (words from {}, answers from {})",
            words.unwrap_or("the built-in wordle.json".as_ref()).display(),
            answers.or(words).unwrap_or("the built-in answers.json".as_ref()).display(),
        );
        if dictionary.answers.len() == 1 {
            tracing::warn!("there is only one answer, so the word cannot change from day to day");
        }
        Ok(dictionary)
    }

    /// Every word of either list is playable. Answers come from `answers` if it is given.
    fn new(words: WordList, answers: Option<WordList>) -> Self {
        let playable = words.words().iter().chain(answers.iter().flat_map(WordList::words));
        Self {
            playable: sorted(playable.copied().collect()),
            answers: answers.unwrap_or(words).into_answers(),
        }
    }

    /// Keeps only the `answers` that `words` has, so that `words` can be replaced alone.
    fn within(words: &WordList, answers: WordList) -> Self {
        let playable = sorted(words.words().to_vec());
        let mut answers = answers.into_answers();
        answers.retain(|answer| playable.binary_search(answer).is_ok());
        if answers.len() < 2 {
            answers = words.words().to_vec();
        }
        Self { playable, answers }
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

fn sorted(mut words: Vec<Word>) -> Vec<Word> {
    words.sort_unstable();
    words.dedup();
    words
}

#[cfg(test)]
mod tests {
    use super::*;

    fn list(text: &str) -> WordList {
        WordList::parse(text.as_bytes()).unwrap()
    }

    fn answers(dictionary: &Dictionary) -> Vec<&str> {
        dictionary.answers().iter().map(Word::as_str).collect()
    }

    #[test]
    fn given_answers_are_playable_too() {
        let dictionary = Dictionary::new(list("cloud photo"), Some(list("spoon cloud")));
        assert_eq!(dictionary.to_string(), "3 playable words, 2 answers");
        assert_eq!(answers(&dictionary), ["spoon", "cloud"]);
    }

    #[test]
    fn a_dropped_in_list_keeps_the_answers_that_it_has() {
        let words = "cloud photo spoon";
        assert_eq!(
            answers(&Dictionary::within(&list(words), list("spoon apple cloud"))),
            ["spoon", "cloud"]
        );
        assert_eq!(
            answers(&Dictionary::within(&list(words), list("spoon apple"))),
            ["cloud", "photo", "spoon"]
        );
    }

    #[test]
    fn the_sequence_wraps() {
        let dictionary = Dictionary::new(list("cloud photo spoon"), None);
        let word = |number| dictionary.sequence_word(NonZeroU32::new(number).unwrap()).to_string();
        assert_eq!([1, 3, 4, u32::MAX].map(word), ["cloud", "spoon", "cloud", "spoon"]);
    }

    #[test]
    fn the_built_in_lists_suit_players() {
        let (words, everyday) = (WordList::built_in_words(), WordList::built_in_answers());
        let dictionary = Dictionary::within(&words.unwrap(), everyday.unwrap());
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
