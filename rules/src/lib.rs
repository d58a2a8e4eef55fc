//! The rules of the game, as pure functions. Nothing here knows of gRPC, files or the clock.

mod alphabet;
mod finish;
mod game;
mod hard_mode;
mod letters;
mod marks;
mod percent;
mod puzzle;
mod word;

pub use alphabet::{Alphabet, UnfitLetter};
pub use finish::{Finish, Guesses};
pub use game::{Game, Rejection};
pub use hard_mode::IgnoredHint;
pub use letters::Letters;
pub use marks::{Mark, Row};
pub use percent::percent;
pub use puzzle::{Puzzle, Terms};
pub use word::{MalformedWord, Word};

/// The rows of a game, and the length of a `guess_distribution`.
pub const MAX_GUESSES: usize = 6;

#[cfg(test)]
fn word(text: &str) -> Word {
    text.parse().unwrap()
}
