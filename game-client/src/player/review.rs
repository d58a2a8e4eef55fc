//! A finished game, held against best play. The field names are those of `review --json`.

use std::collections::HashMap;

use serde::Serialize;
use wordle_platform::printable;
use wordle_proto::v1;
use wordle_rules::Word;

#[derive(Debug, Clone, Serialize)]
pub struct Review {
    pub par: f64,
    pub guesses: Vec<Turn>,
    /// `None` without a search.
    pub skill: Option<u32>,
    /// Of those of its words that are written with accents.
    #[serde(skip)]
    pub spellings: HashMap<String, String>,
}

/// Each word in it is five letters.
#[derive(Debug, Clone, Default, Serialize)]
pub struct Turn {
    pub word: String,
    pub words_before: u32,
    pub words_after: u32,
    pub examples: Vec<String>,
    pub could_win: bool,
    /// Empty where the lists are too long for a search.
    pub best_word: String,
    pub best_expected: f64,
    pub cost: f64,
    pub luck: f64,
    /// Empty without a search.
    pub familiar_word: String,
    pub familiar_cost: f64,
    pub words_left: Vec<String>,
}

impl Review {
    /// `None` if it breaks the contract.
    pub(super) fn checked(review: &v1::Review, rows: usize) -> Option<Self> {
        let guesses: Vec<_> = review.guesses.iter().map(Turn::checked).collect::<Option<_>>()?;
        let skill = Some(review.skill)
            .filter(|_| guesses.iter().any(|turn| !turn.familiar_word.is_empty()));
        let spellings =
            review.spellings.iter().map(|(word, it)| (word.clone(), printable(it))).collect();
        (guesses.len() == rows).then_some(Self { par: review.par, guesses, skill, spellings })
    }

    pub fn spelled(&self, word: &str) -> String {
        self.spellings.get(word).map_or(word, String::as_str).into()
    }
}

impl Turn {
    fn checked(turn: &v1::ReviewedGuess) -> Option<Self> {
        let word = |text: &String| Some(Word::from_tiles(text)?.to_string());
        let words = |texts: &Vec<String>| texts.iter().map(word).collect::<Option<_>>();
        Some(Self {
            word: word(&turn.word)?,
            words_before: turn.words_before,
            words_after: turn.words_after,
            words_left: words(&turn.words_left)?,
            examples: words(&turn.examples)?,
            could_win: turn.could_win,
            best_word: word(&turn.best_word).unwrap_or_default(),
            familiar_word: word(&turn.familiar_word).unwrap_or_default(),
            familiar_cost: turn.familiar_cost,
            best_expected: turn.best_expected,
            cost: turn.cost,
            luck: turn.luck,
        })
    }
}
