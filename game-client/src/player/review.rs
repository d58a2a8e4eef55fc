//! A finished game, held against best play. The field names are those of `review --json`.

use serde::Serialize;
use wordle_proto::v1;
use wordle_rules::Word;

#[derive(Debug, Clone, Serialize)]
pub struct Review {
    pub par: f64,
    pub guesses: Vec<Turn>,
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
}

impl Review {
    /// `None` if it breaks the contract.
    pub(super) fn checked(review: v1::Review, rows: usize) -> Option<Self> {
        let guesses: Vec<_> =
            review.guesses.into_iter().map(Turn::checked).collect::<Option<_>>()?;
        (guesses.len() == rows).then_some(Self { par: review.par, guesses })
    }

    pub fn is_searched(&self) -> bool {
        self.guesses.iter().any(|turn| !turn.best_word.is_empty())
    }

    pub fn cost(&self) -> f64 {
        self.guesses.iter().map(|turn| turn.cost).sum()
    }

    pub fn luck(&self) -> f64 {
        self.guesses.iter().map(|turn| turn.luck).sum()
    }
}

impl Turn {
    fn checked(turn: v1::ReviewedGuess) -> Option<Self> {
        let word = |text: String| Some(Word::from_tiles(&text)?.to_string());
        Some(Self {
            word: word(turn.word)?,
            words_before: turn.words_before,
            words_after: turn.words_after,
            examples: turn.examples.into_iter().map(word).collect::<Option<_>>()?,
            could_win: turn.could_win,
            best_word: word(turn.best_word).unwrap_or_default(),
            best_expected: turn.best_expected,
            cost: turn.cost,
            luck: turn.luck,
        })
    }

    /// How good a choice it was. An opener is a matter of taste, and every common one is within a
    /// quarter of a guess.
    pub fn grade(&self, is_opener: bool) -> &'static str {
        match self.cost {
            _ if self.best_word == self.word => "best",
            cost if cost < if is_opener { 0.25 } else { 0.1 } => "good",
            cost if cost < 0.5 => "fair",
            _ => "costly",
        }
    }

    /// From 0 for very unlucky to 4 for very lucky.
    pub fn luck_level(&self) -> u32 {
        let steps = [self.luck > -0.75, self.luck > -0.15, self.luck >= 0.15, self.luck >= 0.75];
        steps.map(u32::from).iter().sum()
    }

    pub fn has_won(&self) -> bool {
        self.could_win && self.examples == [self.word.clone()]
    }
}
