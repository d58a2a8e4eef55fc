//! Hard mode's rule as bit masks, since the search applies it to thousands of words at each step.

use wordle_rules::{Mark, Row, Word};

/// The guesses that a position allows. It is part of the position, beside the words that fit.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Allowed {
    hard_mode: bool,
    fixed_places: u64,
    needed: Spelling,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Spelling {
    /// A byte for each place.
    places: u64,
    /// A bit for each letter's first copy, its second, its third and its fourth: from a to z, and beyond.
    copies: [u128; 2],
}

impl Allowed {
    pub fn at_start(hard_mode: bool) -> Self {
        Self { hard_mode, ..Self::default() }
    }

    /// The last row is enough: it had to use everything that the rows before it revealed.
    pub fn after(self, row: Row) -> Self {
        let mut next = Self::at_start(self.hard_mode);
        for (place, (letter, mark)) in row.word.letters().into_iter().zip(row.marks).enumerate() {
            if self.hard_mode && mark == Mark::Correct {
                next.fixed_places |= 0xff << (8 * place);
            }
            if self.hard_mode && mark != Mark::Absent {
                next.needed.add(place, letter);
            }
        }
        next.needed.places &= next.fixed_places;
        next
    }

    pub fn has(&self, word: &Spelling) -> bool {
        word.places & self.fixed_places == self.needed.places
            && word
                .copies
                .iter()
                .zip(self.needed.copies)
                .all(|(has, needed)| has & needed == needed)
    }
}

impl Spelling {
    pub fn of(word: Word) -> Self {
        let mut spelling = Self::default();
        for (place, letter) in word.letters().into_iter().enumerate() {
            spelling.add(place, letter);
        }
        spelling
    }

    fn add(&mut self, place: usize, letter: u8) {
        self.places |= u64::from(letter) << (8 * place);
        let (copies, shift) = (&mut self.copies[usize::from(letter >> 7)], 4 * (letter % 32));
        let slot = 0b1111 << shift;
        *copies |= (*copies & slot) << 1 & slot | 1 << shift;
    }
}
