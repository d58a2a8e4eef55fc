//! The letters that have tiles, and how typed text becomes those.

use std::fmt::{self, Display};

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::word::is_tile;
use crate::{MalformedWord, Word};

const A_TO_Z: &str = "abcdefghijklmnopqrstuvwxyz";
/// With more, a keyboard's three rows would not fit a small terminal.
const MAX_OWN_LETTERS: usize = 13;

/// The default is English, which takes a to z and nothing else. Any other folds accents away.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Alphabet {
    /// In order. `None` for English.
    letters: Option<String>,
}

/// A letter that cannot have a tile.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} cannot have a tile: there is room for {MAX_OWN_LETTERS} of the letters from à to ÿ")]
pub struct UnfitLetter(char);

impl Alphabet {
    /// A to z, and those of these letters that are beyond them: ñ after n, and others after z.
    pub fn with(letters: &str) -> Result<Self, UnfitLetter> {
        let mut all = String::from(A_TO_Z);
        for letter in letters.to_lowercase().nfc() {
            if all.contains(letter) {
                continue;
            }
            if !is_tile(letter) || all.chars().count() == A_TO_Z.len() + MAX_OWN_LETTERS {
                return Err(UnfitLetter(letter));
            }
            all.insert(all.find('o').filter(|_| letter == 'ñ').unwrap_or(all.len()), letter);
        }
        Ok(Self { letters: Some(all) })
    }

    /// Every letter that has a tile, in order.
    pub fn letters(&self) -> &str {
        self.letters.as_deref().unwrap_or(A_TO_Z)
    }

    /// Those beyond z.
    pub fn own_letters(&self) -> impl Iterator<Item = char> {
        self.letters().chars().filter(|letter| !letter.is_ascii())
    }

    /// Whether it is English.
    pub fn is_english(&self) -> bool {
        self.letters.is_none()
    }

    /// In lower case, and without the accents that make no letter of their own.
    pub fn fold(&self, text: &str) -> String {
        let Some(letters) = self.letters.as_ref().filter(|_| !text.is_ascii()) else {
            return text.to_ascii_lowercase();
        };
        let mut folded = String::new();
        for character in text.to_lowercase().nfc() {
            match character {
                _ if letters.contains(character) => folded.push(character),
                'ß' => folded += "ss",
                'œ' => folded += "oe",
                'æ' => folded += "ae",
                'ĳ' => folded += "ij",
                _ => folded.extend(character.nfd().filter(|&part| !is_combining_mark(part))),
            }
        }
        folded
    }

    /// Trims and folds it, and then counts its letters.
    pub fn word(&self, text: &str) -> Result<Word, MalformedWord> {
        let Some(letters) = self.letters.as_ref().filter(|_| !text.is_ascii()) else {
            return text.parse();
        };
        let folded = self.fold(text.trim());
        if folded.chars().count() != Word::LENGTH {
            return Err(MalformedWord::WrongLength);
        }
        let is_known = folded.chars().all(|letter| letters.contains(letter));
        Word::from_tiles(&folded).filter(|_| is_known).ok_or(MalformedWord::NotLetters)
    }

    /// The sentence for [`MalformedWord::NotLetters`], with the letters beyond z.
    pub fn rule(&self) -> String {
        format!("Use only the letters {self}.")
    }
}

/// Such as `a to z, ñ`.
impl Display for Alphabet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a to z")?;
        self.own_letters().try_for_each(|letter| write!(f, ", {letter}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn accents_fold_but_a_languages_own_letters_do_not() {
        for (own, text, expected) in [
            ("ñ", " ÁRBOL\n", Ok("arbol")),
            ("ñ", "sen\u{303}or", Ok("señor")),
            ("", "señor", Ok("senor")),
            ("", "Cœur", Ok("coeur")),
            ("äöü", "GRÜẞ", Ok("grüss")),
            ("äöü", "größe", Err(MalformedWord::WrongLength)),
            ("äöü", "smørt", Err(MalformedWord::NotLetters)),
        ] {
            let word = Alphabet::with(own).unwrap().word(text).map(|word| word.to_string());
            assert_eq!(word, expected.map(String::from), "{text}");
        }
        assert_eq!(Alphabet::default().word("cafés"), Err(MalformedWord::NotLetters));
    }

    #[test]
    fn own_letters_have_their_places_and_an_unfit_one_is_named() {
        assert_eq!(Alphabet::with("Åñå").unwrap().letters(), "abcdefghijklmnñopqrstuvwxyzå");
        for letter in ['ł', 'ß', '÷', '1'] {
            assert_eq!(Alphabet::with(&format!("ä{letter}")), Err(UnfitLetter(letter)));
        }
    }
}
