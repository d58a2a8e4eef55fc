//! The rules of the game, as pure functions. Nothing here knows of gRPC, files or the clock.

mod alphabet;
mod challenge;
mod days_off;
mod emoji;
mod finish;
mod game;
mod hard_mode;
mod imported;
mod language_code;
mod letters;
mod marks;
mod on_time;
mod percent;
mod puzzle;
mod record;
mod word;

pub use alphabet::{Alphabet, UnfitLetter};
pub use challenge::{
    BadHint, CHALLENGE_OPEN_FOR, ChallengeId, MAX_HINT_CHARS, MAX_OPEN_CHALLENGES,
    MalformedChallengeId, check_hint,
};
pub use days_off::DaysOff;
pub use emoji::{Emoji, UnknownEmoji};
pub use finish::{Finish, Guesses, points_for};
pub use game::{Game, Rejection};
pub use hard_mode::IgnoredHint;
pub use imported::{Figures, ImportedRecord, ImpossibleRecord, MAX_IMPORTED_GAMES};
pub use language_code::{LanguageCode, MalformedCode, UnknownLanguage};
pub use letters::Letters;
pub use marks::{Mark, Row};
pub use on_time::{Deadline, LiveDates, is_before_yesterday};
pub use percent::percent;
pub use puzzle::{Puzzle, Terms, WordSource};
pub use record::{AsOf, Record, RecordKeeper, Tally};
pub use word::{MalformedWord, Word};

/// The rows of a game, and the length of a `guess_distribution`.
pub const MAX_GUESSES: usize = 6;

#[cfg(test)]
fn word(text: &str) -> Word {
    text.parse().unwrap()
}
