//! Who a player is: a key that proves it, and a name that others see.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use wordle_proto::MAX_NAME_CHARS;

/// Unicode calls these letters or marks, but they draw nothing.
const INVISIBLE: [std::ops::RangeInclusive<char>; 8] = [
    '\u{34f}'..='\u{34f}',
    '\u{115f}'..='\u{1160}',
    '\u{17b4}'..='\u{17b5}',
    '\u{180b}'..='\u{180f}',
    '\u{3164}'..='\u{3164}',
    '\u{fe00}'..='\u{fe0f}',
    '\u{ffa0}'..='\u{ffa0}',
    '\u{e0100}'..='\u{e01ef}',
];

/// Random, so that a forgotten player's tokens never come to mean someone else.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct PlayerId(pub i64);

/// All that is kept of a key.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct KeyHash(pub(super) [u8; 32]);

#[derive(Debug, Clone)]
pub struct Name(String);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum IdentityError {
    #[error("a key is 22 to 128 printable ASCII characters")]
    Key,
    #[error("a name is 1 to {MAX_NAME_CHARS} characters, with at least one letter or digit")]
    NameLength,
    #[error("a name has only letters, digits, single spaces and . _ - ', and U+{:04X} is not among them", u32::from(*.0))]
    NameCharacter(char),
    #[error("a name cannot have two spaces in a row")]
    NameSpaces,
}

impl KeyHash {
    /// A key is long and random, so a fast hash is enough.
    pub fn of(key: &str) -> Result<Self, IdentityError> {
        let is_valid = (22..=128).contains(&key.len())
            && key.bytes().all(|byte| (b' '..=b'~').contains(&byte));
        is_valid.then(|| Self(blake3::hash(key.as_bytes()).into())).ok_or(IdentityError::Key)
    }
}

impl Name {
    pub fn parse(text: &str) -> Result<Self, IdentityError> {
        let name: String = text.trim().nfc().collect();
        let mut follows_letter = false;
        for character in name.chars() {
            // Many scripts write a vowel or a tone as a mark on the letter before it.
            follows_letter = if is_combining_mark(character) {
                follows_letter
            } else {
                character.is_alphanumeric()
            };
            let is_invisible = INVISIBLE.iter().any(|range| range.contains(&character));
            if is_invisible || !(follows_letter || " ._-'".contains(character)) {
                return Err(IdentityError::NameCharacter(character));
            }
        }
        if name.chars().count() > MAX_NAME_CHARS || !name.contains(char::is_alphanumeric) {
            return Err(IdentityError::NameLength);
        }
        if name.contains("  ") { Err(IdentityError::NameSpaces) } else { Ok(Self(name)) }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The same for any case or Unicode form. Going through capitals makes ß and ss one.
    pub(super) fn folded(&self) -> Vec<u8> {
        let lower = self.0.nfkd().collect::<String>().to_lowercase();
        lower.to_uppercase().to_lowercase().nfkd().collect::<String>().into()
    }
}

#[cfg(test)]
mod tests {
    use super::IdentityError::{NameCharacter, NameLength, NameSpaces};
    use super::*;

    #[test]
    fn a_name_is_letters_and_digits_of_any_script() {
        for name in ["otter", "O'Neil-Smith Jr.", "水獺", "नमस्ते", "น้ำ", "7", &"é".repeat(24)]
        {
            assert_eq!(Name::parse(&format!(" {name}\n")).unwrap().as_str(), name);
        }
        for (name, error) in [
            (" ", NameLength),
            ("...", NameLength),
            (&"a".repeat(25), NameLength),
            ("a  b", NameSpaces),
            ("a\tb", NameCharacter('\t')),
            ("a\x1b[2J", NameCharacter('\x1b')),
            ("a\u{202e}b", NameCharacter('\u{202e}')),
            ("a\u{200b}b", NameCharacter('\u{200b}')),
            ("a\u{3164}", NameCharacter('\u{3164}')),
            ("\u{301}a", NameCharacter('\u{301}')),
        ] {
            assert_eq!(Name::parse(name).unwrap_err(), error, "{name:?}");
        }
    }

    #[test]
    fn case_and_form_make_no_new_name() {
        let folded = |name| Name::parse(name).unwrap().folded();
        for [one, other] in [
            ["Otter", "oTTER"],
            ["Zoë", "ZOE\u{308}"],
            ["Straße", "STRASSE"],
            ["ｗｒｅｎ", "wren"],
            ["οδος", "ΟΔΟΣ"],
        ] {
            assert_eq!(folded(one), folded(other), "{one}");
        }
        assert_ne!(folded("Zoë"), folded("Zoe"));
    }
}
