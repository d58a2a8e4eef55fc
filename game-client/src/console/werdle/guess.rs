//! One guess, as Werdle shows it.

use std::fmt::{self, Display};

use wordle_rules::{Mark, Row};

/// A word and its marks. It presents itself as `[a]` in place and `|e|` elsewhere.
pub struct Guess(Row);

impl Guess {
    pub fn new(row: Row) -> Self {
        Self(row)
    }

    pub fn is_correct(&self) -> bool {
        self.0.is_correct()
    }
}

impl Display for Guess {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.tiles().try_for_each(|(letter, mark)| match mark {
            Mark::Absent => write!(f, " {letter} "),
            Mark::Present => write!(f, "|{letter}|"),
            Mark::Correct => write!(f, "[{letter}]"),
        })
    }
}
