//! What the rows so far say about each letter of the alphabet.

use crate::{Alphabet, Mark, Row};

/// The alphabet in three parts, each in order.
#[derive(Debug)]
pub struct Letters {
    /// Guessed, and in the answer.
    pub included: String,
    /// Guessed, and not in the answer.
    pub excluded: String,
    /// Not yet guessed.
    pub available: String,
}

impl Letters {
    /// A letter of the answer always has a copy that is not marked absent.
    pub fn within(alphabet: &Alphabet, rows: &[Row]) -> Self {
        let mut is_in_answer = [None; 256];
        for (letter, mark) in rows.iter().flat_map(|row| row.tiles()) {
            *is_in_answer[letter as usize].get_or_insert(false) |= mark != Mark::Absent;
        }
        let part = |wanted| {
            let mut letters = String::with_capacity(alphabet.letters().len());
            letters.extend(
                alphabet.letters().chars().filter(|&it| is_in_answer[it as usize] == wanted),
            );
            letters
        };
        Self { included: part(Some(true)), excluded: part(Some(false)), available: part(None) }
    }
}
