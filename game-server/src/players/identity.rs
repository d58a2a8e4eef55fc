//! Who a player is: a key that proves it, and a name that others see.

use chrono::NaiveDate;
use precis_core::{
    CodepointInfo, DerivedPropertyValue, FreeformClass, StringClass, UnexpectedError,
};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_security::skeleton;
use wordle_proto::{MAX_GROUP_NAME_CHARS, MAX_NAME_CHARS};
use wordle_rules::MAX_OPEN_CHALLENGES;

use super::devices::{Device, DeviceId};
use crate::outages::StoreError;

/// What a name may have beside letters, their marks, and what RFC 5892 allows in its context.
const PUNCTUATION: &str = " ._-'’";
const NON_JOINER: char = '\u{200c}';
const MAX_LABEL_CHARS: usize = 60;

/// Random, so that a forgotten player's tokens never come to mean someone else.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct PlayerId(pub i64);

/// All that is kept of a key.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct KeyHash(pub(super) [u8; 32]);

#[derive(Debug, Clone)]
pub struct Name(String);

/// What a device calls itself: one short line of text, which may be empty.
#[derive(Clone, Default)]
pub struct Label(String);

/// One short line of text. It is empty for a group with no name.
#[derive(Clone)]
pub struct GroupName(String);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum IdentityError {
    #[error("a key is 22 to 128 printable ASCII characters")]
    Key,
    #[error("a name is 1 to {MAX_NAME_CHARS} characters, with at least one letter or digit")]
    NameLength,
    #[error("a name has only letters, digits, spaces and . _ - ', and cannot have {} there", shown(*.0))]
    NameCharacter(char),
    #[error("a group's name is at most {MAX_GROUP_NAME_CHARS} characters")]
    GroupNameLength,
}

#[derive(Clone)]
pub struct Player {
    pub id: PlayerId,
    pub name: String,
    pub is_blocked: bool,
    pub is_host: bool,
    /// A host gave the name, and has not freed it.
    pub is_name_held: bool,
    /// What they called themselves before a host renamed them.
    pub previous_name: Option<String>,
    /// Of their latest start that had one.
    pub timezone: Option<String>,
    /// The one that they were found by, if any.
    pub device: Option<Device>,
    /// It spares a day's first start the search for its game.
    pub no_game_after: NaiveDate,
}

/// Whom a game is played as. A token may name no device.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Actor {
    pub player: PlayerId,
    pub device: Option<DeviceId>,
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
    #[error("no player on this server has that key")]
    UnknownKey,
    #[error("the host has closed the door to newcomers")]
    DoorClosed,
    #[error("a host gave this name, and only a host can change or free it")]
    NameHeld,
    #[error("only a host may do that")]
    NotHost,
    #[error("that would leave the group with no host who is signed in; make another host first")]
    LastHost,
    #[error("no player has that id")]
    UnknownPlayer,
    #[error("{0} is blocked")]
    PlayerBlocked(String),
    #[error("that claim code is wrong or used")]
    UnknownClaimCode,
    #[error("there is no invite code without an invite file")]
    NoInvite,
    #[error("finish that day's game before you react to its boards")]
    DayNotFinished,
    #[error("nobody of that name has a board on that day's leaderboard")]
    UnknownBoard,
    #[error("no challenge has that id; it may have been deleted")]
    UnknownChallenge,
    #[error("a setter cannot play their own challenge")]
    OwnChallenge,
    #[error("only its setter or a host may delete a challenge")]
    NotSetter,
    #[error("a player may have {MAX_OPEN_CHALLENGES} open challenges; delete one first")]
    TooManyChallenges,
    #[error("the game server cannot reach its list of players now")]
    Store(#[from] StoreError),
}

impl Player {
    pub fn actor(&self) -> Actor {
        Actor { player: self.id, device: self.device.as_ref().map(|device| device.id) }
    }
}

impl PlayerId {
    /// As callers see it.
    pub fn opaque(self) -> String {
        hex::encode(&blake3::derive_key("wordled caller id v1", &self.0.to_be_bytes())[..8])
    }
}

impl Label {
    /// It is only a hint, so what does not fit is left out, and nobody is refused for it.
    pub fn new(text: &str) -> Self {
        Self(one_line(text).chars().take(MAX_LABEL_CHARS).collect::<String>().trim_end().into())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl GroupName {
    pub fn parse(text: &str) -> Result<Self, IdentityError> {
        let name: String = one_line(text).nfc().collect();
        let fits = name.chars().count() <= MAX_GROUP_NAME_CHARS;
        fits.then_some(Self(name)).ok_or(IdentityError::GroupNameLength)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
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
    /// A nickname of RFC 8266 that has no symbols, in that RFC's normal form: NFKC, and single spaces.
    pub fn parse(text: &str) -> Result<Self, IdentityError> {
        let is_space = |it: char| it.is_whitespace() && !it.is_control();
        let text = without_idle_non_joiners(&text.nfkc().collect::<String>());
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

/// With single spaces, and without control characters or others that draw nothing.
pub fn one_line(text: &str) -> String {
    let is_text =
        |&it: &char| it.is_whitespace() || property(it) != DerivedPropertyValue::Disallowed;
    let text: String = text.chars().filter(is_text).collect();
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Persian is typed with a non-joiner between the parts of a word, also where the letters would not
/// have joined. RFC 5892 forbids it there, and it changes nothing, so it is dropped.
fn without_idle_non_joiners(text: &str) -> String {
    let mut characters: Vec<char> = text.chars().collect();
    characters.dedup_by(|one, other| *one == NON_JOINER && *other == NON_JOINER);
    let is_arabic = |it: &char| matches!(it, '\u{600}'..='\u{6ff}' | '\u{750}'..='\u{77f}' | '\u{870}'..='\u{8ff}');
    let is_idle = |at: usize| {
        let is_base = |it: &&char| !is_combining_mark(**it);
        let before = characters[..at].iter().rfind(is_base).unwrap_or(&' ');
        let after = characters[at + 1..].iter().find(is_base).unwrap_or(&' ');
        (is_arabic(before) || is_arabic(after))
            && FreeformClass::default().allows(format!("{before}{NON_JOINER}{after}")).is_err()
    };
    (0..characters.len())
        .filter(|&at| characters[at] != NON_JOINER || !is_idle(at))
        .map(|at| characters[at])
        .collect()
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
        for name in ["otter", "O'Neil-Smith Jr.", "水獺", "नमस्ते", "ไก่", "7", &"é".repeat(24)]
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
            ("a\u{3164}", NameCharacter('\u{1160}')),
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
    fn a_name_is_put_in_its_normal_form() {
        for (typed, name) in [
            ("ｗｒｅｎ", "wren"),
            ("Richard \u{2163}", "Richard IV"),
            ("ﬁona\u{a0}\u{2003}B", "fiona B"),
            ("امیر\u{200c}علی", "امیرعلی"),
            ("علی\u{200c} \u{200c}رضا\u{200c}", "علی رضا"),
            ("علی\u{200c}\u{200c}رضا", "علی\u{200c}رضا"),
        ] {
            assert_eq!(Name::parse(typed).unwrap().as_str(), name);
            assert_eq!(Name::parse(name).unwrap().as_str(), name);
        }
    }

    #[test]
    fn a_label_is_one_short_line_of_text() {
        assert_eq!(
            Label::new(" iPhone,\n\tSafari\0\u{202e}\x1b[2J ").as_str(),
            "iPhone, Safari[2J"
        );
        assert_eq!(Label::new(&"é".repeat(99)).as_str(), "é".repeat(60));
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
