//! A finished game, held against best play. The field names are those of `review --json`.

use serde::Serialize;
use wordle_proto::v1;
use wordle_rules::Word;

/// What a familiar word may cost before a stranger is worth naming beside it, in guesses.
const CLEARLY_BETTER: f64 = 0.05;

#[derive(Debug, Clone, Serialize)]
pub struct Review {
    pub par: f64,
    pub guesses: Vec<Turn>,
    /// `None` without a search, and from a server of release 1.1.
    pub skill: Option<u32>,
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
    /// Empty without a search, and from a server of release 1.1.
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
        (guesses.len() == rows).then_some(Self { par: review.par, guesses, skill })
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
    fn checked(turn: &v1::ReviewedGuess) -> Option<Self> {
        let word = |text: &String| Some(Word::from_tiles(text)?.to_string());
        let words = |texts: &Vec<String>| texts.iter().map(word).collect::<Option<_>>();
        Some(Self {
            word: word(&turn.word)?,
            words_before: turn.words_before,
            words_after: turn.words_after,
            words_left: words(if turn.words_left.is_empty() {
                &turn.examples
            } else {
                &turn.words_left
            })?,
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

    /// The same, with the nearly best set apart from the good.
    pub fn fine_grade(&self, is_opener: bool) -> &'static str {
        match self.grade(is_opener) {
            "good" if self.cost < CLEARLY_BETTER => "great",
            grade => grade,
        }
    }

    /// A word that the player knows and that would have been better.
    pub fn familiar(&self) -> Option<&String> {
        Some(&self.familiar_word).filter(|&word| !word.is_empty() && *word != self.word)
    }

    /// The very best word, where that is worth knowing too.
    pub fn clearly_best(&self) -> Option<&String> {
        let is_clear = self.familiar_word.is_empty() || self.familiar_cost >= CLEARLY_BETTER;
        Some(&self.best_word).filter(|&word| {
            is_clear && !word.is_empty() && ![&self.word, &self.familiar_word].contains(&word)
        })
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
