//! A word, as the game takes it.

use std::fmt::{self, Debug, Display};
use std::str::FromStr;

/// Five letters from a to z. Whether it is in the dictionary is another matter.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Word([u8; Word::LENGTH]);

/// Why text is not a [`Word`]. It displays as a sentence for the player.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum MalformedWord {
    /// It has more or fewer than five characters.
    #[error("A guess must have five letters.")]
    WrongLength,
    /// One of its five characters is not from a to z.
    #[error("Use only the letters a to z.")]
    NotLetters,
}

impl Word {
    /// The number of letters.
    pub const LENGTH: usize = 5;

    /// The letters, in lower-case ASCII.
    pub fn letters(self) -> [u8; Self::LENGTH] {
        self.0
    }

    /// The letters as text.
    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).expect("a word is ASCII")
    }
}

impl FromStr for Word {
    type Err = MalformedWord;

    /// Trims white space and lowers ASCII capitals first.
    fn from_str(text: &str) -> Result<Self, MalformedWord> {
        let text = text.trim();
        if text.chars().count() != Self::LENGTH {
            return Err(MalformedWord::WrongLength);
        }
        match <[u8; Self::LENGTH]>::try_from(text.as_bytes()) {
            Ok(letters) if letters.iter().all(u8::is_ascii_alphabetic) => {
                Ok(Self(letters.map(|letter| letter.to_ascii_lowercase())))
            }
            _ => Err(MalformedWord::NotLetters),
        }
    }
}

impl Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl Debug for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Debug::fmt(self.as_str(), f)
    }
}

#[cfg(test)]
mod tests {
    use super::MalformedWord::{NotLetters, WrongLength};
    use super::*;

    #[test]
    fn length_is_in_characters_and_is_judged_first() {
        for (text, expected) in [
            ("  SPOON \r", Ok("spoon")),
            ("\u{a0}spoon\u{3000}", Ok("spoon")),
            ("", Err(WrongLength)),
            ("1234", Err(WrongLength)),
            ("café", Err(WrongLength)),
            ("cafés", Err(NotLetters)),
            ("sp on", Err(NotLetters)),
            ("\u{212a}noll", Err(NotLetters)),
        ] {
            let word = text.parse::<Word>();
            assert_eq!(word.map(|word| word.to_string()), expected.map(String::from), "{text:?}");
        }
    }
}
