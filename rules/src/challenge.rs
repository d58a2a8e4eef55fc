//! A word that one player sets for the others: its id, and its limits.

use std::fmt::{self, Display};
use std::str::FromStr;
use std::time::Duration;

use crate::{Alphabet, Word};

/// How long the group finds a challenge in its list. Its link works for longer.
pub const CHALLENGE_OPEN_FOR: Duration = Duration::from_hours(7 * 24);
/// Of one setter.
pub const MAX_OPEN_CHALLENGES: u32 = 10;
/// The longest hint, in characters.
pub const MAX_HINT_CHARS: usize = 100;

/// Random, so that it says nothing about the word. It is written as eight hexadecimal digits.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct ChallengeId(pub u32);

/// Text that names no challenge.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("a challenge's id is eight characters, from 0 to 9 and a to f")]
pub struct MalformedChallengeId;

/// Why a hint is refused.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum BadHint {
    /// It is over [`MAX_HINT_CHARS`].
    #[error("a hint is at most {MAX_HINT_CHARS} characters")]
    TooLong,
    /// Everyone would read the word before playing.
    #[error("the hint has the word in it")]
    HasWord,
}

/// Whether this hint may go with that word. Case, accents and unseen joiners do not hide the word.
pub fn check_hint(hint: &str, word: Word) -> Result<(), BadHint> {
    // Unlike English, an alphabet with no letters of its own folds every accent away.
    let plain = Alphabet::with("").unwrap_or_default();
    if hint.chars().count() > MAX_HINT_CHARS {
        Err(BadHint::TooLong)
    } else if plain
        .fold(hint)
        .replace(['\u{200c}', '\u{200d}'], "")
        .contains(&plain.fold(word.as_str()))
    {
        Err(BadHint::HasWord)
    } else {
        Ok(())
    }
}

impl FromStr for ChallengeId {
    type Err = MalformedChallengeId;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_whole = text.len() == 8 && text.bytes().all(|it| it.is_ascii_hexdigit());
        u32::from_str_radix(text, 16)
            .ok()
            .filter(|_| is_whole)
            .map(Self)
            .ok_or(MalformedChallengeId)
    }
}

impl Display for ChallengeId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:08x}", self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_id_keeps_its_zeros_and_a_part_of_one_is_none() {
        assert_eq!(ChallengeId(0xab).to_string(), "000000ab");
        assert_eq!("000000AB".parse(), Ok(ChallengeId(0xab)));
        for text in ["ab", "+00000ab", "0000000ab", "0000000g", ""] {
            assert_eq!(text.parse::<ChallengeId>(), Err(MalformedChallengeId), "{text}");
        }
    }

    #[test]
    fn a_hint_is_counted_in_characters_and_may_not_spell_the_word() {
        let check = |hint: &str| check_hint(hint, crate::word("arbol"));
        assert_eq!(check(&"é".repeat(100)), Ok(()));
        assert_eq!(check(&"e".repeat(101)), Err(BadHint::TooLong));
        for hint in ["Hay muchos ÁRBOLES", "ar\u{200d}bol"] {
            assert_eq!(check(hint), Err(BadHint::HasWord));
        }
    }
}
