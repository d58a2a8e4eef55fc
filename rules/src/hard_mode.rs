//! Hard mode: every guess must use the hints so far.

use std::fmt::{self, Display};

use crate::{Mark, Row, Word};

/// A hint that a guess ignores. It displays as a sentence for the player.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct IgnoredHint {
    letter: char,
    place: Option<usize>,
    times: usize,
}

impl IgnoredHint {
    /// The first hint of the last row that this guess ignores. That row is enough: it had to use
    /// everything that the rows before it revealed.
    pub fn of(last: Row, guess: Word) -> Option<Self> {
        let letters = guess.letters().map(char::from);
        for (place, (letter, mark)) in last.tiles().enumerate() {
            if mark == Mark::Correct && letters[place] != letter {
                return Some(Self { letter, place: Some(place), times: 1 });
            }
        }
        let revealed =
            || last.tiles().filter(|&(_, mark)| mark != Mark::Absent).map(|(letter, _)| letter);
        for letter in revealed() {
            let times = revealed().filter(|&other| other == letter).count();
            if letters.into_iter().filter(|&other| other == letter).count() < times {
                return Some(Self { letter, place: None, times });
            }
        }
        None
    }

    /// The letter that must be used.
    pub fn letter(self) -> char {
        self.letter
    }

    /// Where it must stand, from 0, if that is the hint.
    pub fn place(self) -> Option<usize> {
        self.place
    }

    /// How often it must be used.
    pub fn times(self) -> usize {
        self.times
    }
}

impl Display for IgnoredHint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const PLACES: [&str; Word::LENGTH] = ["1st", "2nd", "3rd", "4th", "5th"];

        let letter = self.letter.to_uppercase();
        match (self.place, self.times) {
            (Some(place), _) => write!(f, "{} letter must be {letter}", PLACES[place]),
            (None, 1) => write!(f, "Guess must contain {letter}"),
            (None, times) => write!(f, "Guess must contain {letter} {times} times"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::word;

    #[test]
    fn every_hint_must_be_used_and_nothing_else_is_forbidden() {
        for (answer, last, guess, expected) in [
            ("crane", "bring", "round", Some("2nd letter must be R")),
            ("cynic", "cecum", "candy", Some("Guess must contain C 2 times")),
            ("knoll", "alley", "slows", Some("Guess must contain L 2 times")),
            ("knoll", "leapt", "sound", Some("Guess must contain L")),
            // A surplus copy revealed nothing.
            ("apple", "speed", "spend", None),
            // An absent letter again, and a present one in the same wrong place.
            ("knoll", "leapt", "leapt", None),
        ] {
            let hint = IgnoredHint::of(Row::mark(word(last), word(answer)), word(guess));
            assert_eq!(hint.map(|hint| hint.to_string()).as_deref(), expected, "{guess}");
        }
    }
}
