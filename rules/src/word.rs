//! A word, as the game takes it.

use std::fmt::{self, Debug, Display};
use std::str::FromStr;

/// Five tiles: from a to z, or of another [`Alphabet`](crate::Alphabet). Whether it is in the
/// dictionary is another matter.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Word {
    letters: [u8; Word::LENGTH],
    /// The same in UTF-8, and then zeros.
    text: [u8; 2 * Word::LENGTH],
}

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

    /// The letters, in lower-case Latin-1. From a to z, that is ASCII.
    pub fn letters(self) -> [u8; Self::LENGTH] {
        self.letters
    }

    /// The letters as text.
    pub fn as_str(&self) -> &str {
        let length = Self::LENGTH + self.letters.iter().filter(|it| !it.is_ascii()).count();
        str::from_utf8(&self.text[..length]).expect("it was encoded from letters")
    }

    /// Reads a word of any alphabet, as [`Self::as_str`] gives it.
    pub fn from_tiles(text: &str) -> Option<Self> {
        text.parse().ok().or_else(|| {
            let letters: Vec<u8> = text.chars().map(u8::try_from).collect::<Result<_, _>>().ok()?;
            Self::from_letters(letters.try_into().ok()?)
        })
    }

    pub(crate) fn from_letters(letters: [u8; Self::LENGTH]) -> Option<Self> {
        let (mut text, mut length) = ([0; 2 * Self::LENGTH], 0);
        for letter in letters.map(char::from) {
            length += letter.encode_utf8(&mut text[length..]).len();
        }
        letters.map(char::from).into_iter().all(is_tile).then_some(Self { letters, text })
    }
}

/// A small letter of Latin-1 that has a capital, so that every stored format keeps five bytes.
pub(crate) fn is_tile(letter: char) -> bool {
    matches!(letter, 'a'..='z' | 'à'..='ö' | 'ø'..='ÿ')
}

impl FromStr for Word {
    type Err = MalformedWord;

    /// For English. It trims white space and lowers ASCII capitals first.
    fn from_str(text: &str) -> Result<Self, MalformedWord> {
        let text = text.trim();
        if text.chars().count() != Self::LENGTH {
            return Err(MalformedWord::WrongLength);
        }
        match <[u8; Self::LENGTH]>::try_from(text.as_bytes()) {
            Ok(letters) if letters.iter().all(u8::is_ascii_alphabetic) => {
                Self::from_letters(letters.map(|letter| letter.to_ascii_lowercase()))
                    .ok_or(MalformedWord::NotLetters)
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
    fn length_is_in_characters_and_is_checked_first() {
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
