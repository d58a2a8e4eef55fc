//! Who a player is: a key that proves it, and a name that others see.

use precis_core::{
    CodepointInfo, DerivedPropertyValue, FreeformClass, StringClass, UnexpectedError,
};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_security::skeleton;
use wordle_proto::MAX_NAME_CHARS;

use crate::outages::StoreError;

/// What a name may have beside letters, their marks, and what RFC 5892 allows in its context.
const PUNCTUATION: &str = " ._-'’";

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
    #[error("a name has only letters, digits, spaces and . _ - ', and cannot have {} there", shown(*.0))]
    NameCharacter(char),
}

#[derive(Clone)]
pub struct Player {
    pub id: PlayerId,
    pub name: String,
    pub is_blocked: bool,
}

#[derive(Debug, thiserror::Error)]
pub enum JoinError {
    #[error("another player has that name")]
    NameTaken,
    #[error("this server has as many players as it allows")]
    Full,
    #[error("the database's encoding is {0}, which cannot hold every name; it must be UTF8")]
    Encoding(String),
    #[error("the host has blocked this player")]
    Blocked,
    #[error("that link code is unknown, used or expired")]
    UnknownCode,
    #[error("that key is another player's")]
    KeyTaken,
    #[error("that player has 20 devices, which is the most")]
    TooManyKeys,
    #[error("no player on this server has that key")]
    UnknownKey,
    #[error("the game server cannot reach its list of players now")]
    Store(#[from] StoreError),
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
    /// A nickname of RFC 8266 that has no symbols.
    pub fn parse(text: &str) -> Result<Self, IdentityError> {
        let is_space = |it: char| it.is_whitespace() && !it.is_control();
        let words: Vec<&str> = text.trim().split(is_space).filter(|it| !it.is_empty()).collect();
        let name: String = words.join(" ").nfc().collect();
        if name.chars().count() > MAX_NAME_CHARS || !name.contains(char::is_alphanumeric) {
            return Err(IdentityError::NameLength);
        }
        forbidden_character(&name)
            .map_or(Ok(Self(name)), |it| Err(IdentityError::NameCharacter(it)))
    }

    /// To find a player by. A stored name may be one that no newcomer can take.
    pub fn as_stored(text: &str) -> Self {
        Self::parse(text).unwrap_or_else(|_| Self(text.trim().nfc().collect()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub(super) fn folded(&self) -> Vec<u8> {
        fold(&self.0).into()
    }

    /// Whether another name could be taken for it, as UTS #39 judges. Two in plain ASCII cannot.
    pub(super) fn looks_like(&self) -> impl Fn(&str) -> bool {
        let (own, is_ascii) = (looks(&self.0), self.0.is_ascii());
        move |other| {
            !(is_ascii && other.is_ascii()) && looks(other).iter().any(|it| own.contains(it))
        }
    }
}

/// The same for any case, Unicode form or apostrophe. Going through capitals makes ß and ss one.
fn fold(name: &str) -> String {
    let lower = name.replace('’', "'").nfkd().collect::<String>().to_lowercase();
    lower.to_uppercase().to_lowercase().nfkd().collect()
}

/// In lower case and as written, since some letters are alike only as capitals.
fn looks(name: &str) -> [String; 2] {
    let drawn: String =
        name.chars().filter(|&it| property(it) != DerivedPropertyValue::ContextJ).collect();
    [fold(&drawn), drawn.nfkd().collect()].map(|text| fold(&skeleton(&text).collect::<String>()))
}

fn property(character: char) -> DerivedPropertyValue {
    FreeformClass::default().get_value_from_char(character)
}

fn forbidden_character(name: &str) -> Option<char> {
    use DerivedPropertyValue::{ContextJ, ContextO, Unassigned};

    let mut follows_letter = false;
    for character in name.chars() {
        // Many scripts write a vowel or a tone as a mark on the letter before it.
        if !is_combining_mark(character) {
            follows_letter =
                character.is_alphanumeric() || matches!(property(character), ContextJ | ContextO);
        }
        if !(follows_letter || PUNCTUATION.contains(character)) {
            return Some(character);
        }
    }
    // The RFC's tables are of Unicode 6.3. A letter that is newer counts as any other letter.
    let is_newer = |it: char| it.is_alphanumeric() && property(it) == Unassigned;
    match FreeformClass::default().allows(name.replace(is_newer, "a")).err()? {
        precis_core::Error::BadCodepoint(CodepointInfo { cp, .. })
        | precis_core::Error::Unexpected(UnexpectedError::ContextRuleNotApplicable(
            CodepointInfo { cp, .. },
        )) => char::from_u32(cp),
        // A rule that looks past an end of the name does not say which character it was about.
        _ => name.chars().find(|&it| matches!(property(it), ContextJ | ContextO)),
    }
}

/// Itself if it draws something alone, and otherwise its number.
fn shown(character: char) -> String {
    let is_drawn = character.escape_debug().len() <= 2
        && property(character) != DerivedPropertyValue::Disallowed;
    if is_drawn && !is_combining_mark(character) {
        format!("“{character}”")
    } else {
        format!("U+{:04X}", u32::from(character))
    }
}

#[cfg(test)]
mod tests {
    use super::IdentityError::{NameCharacter, NameLength};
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
            ("a\u{200c}b", NameCharacter('\u{200c}')),
            ("a·b", NameCharacter('·')),
            ("al·", NameCharacter('·')),
            ("otter\u{16fe4}", NameCharacter('\u{16fe4}')),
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
    fn a_name_may_have_what_its_script_needs_between_letters() {
        for name in
            ["O’Neil", "علی\u{200c}رضا", "ශ්\u{200d}රී", "ジョン・スミス", "Gal·la", "ג׳ורג׳", "𞤀𞤣"]
        {
            assert_eq!(Name::parse(name).unwrap().as_str(), name);
        }
        assert_eq!(Name::parse("山田\u{3000} 太郎").unwrap().as_str(), "山田 太郎");
        assert!(Name::parse("wren😀").unwrap_err().to_string().ends_with("“😀” there"));
    }

    #[test]
    fn only_a_name_beyond_ascii_can_look_like_another() {
        let is_alike = |one, other| Name::parse(one).unwrap().looks_like()(other);
        assert!(is_alike("\u{43e}tter", "Otter") && is_alike("heron", "\u{41d}eron"));
        assert!(!is_alike("modern", "modem") && !is_alike("Zoë", "Zoe"));
    }

    #[test]
    fn case_and_form_make_no_new_name() {
        let folded = |name| Name::parse(name).unwrap().folded();
        for [one, other] in [
            ["Otter", "oTTER"],
            ["Zoë", "ZOE\u{308}"],
            ["O’Neil", "o'neil"],
            ["Straße", "STRASSE"],
            ["ｗｒｅｎ", "wren"],
            ["οδος", "ΟΔΟΣ"],
        ] {
            assert_eq!(folded(one), folded(other), "{one}");
        }
        assert_ne!(folded("Zoë"), folded("Zoe"));
    }
}
