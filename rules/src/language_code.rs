//! The name of a language, as flags, calls and stored games have it.

use std::fmt::{self, Debug, Display};
use std::str::FromStr;

const MAX_LENGTH: usize = 12;

/// Such as `es` or `pt-br`, in lower case. It is safe as a file's name.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct LanguageCode {
    /// ASCII, and then zeros.
    bytes: [u8; MAX_LENGTH],
    length: u8,
}

/// Text that is not a [`LanguageCode`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("write a code such as es or sv")]
pub struct MalformedCode;

/// A language that the group does not play in. It displays as a sentence that names those it does.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("this group does not play in the language {asked}; it has {offered}")]
pub struct UnknownLanguage {
    asked: String,
    offered: String,
}

impl LanguageCode {
    /// `en`.
    pub const ENGLISH: Self = Self { bytes: *b"en\0\0\0\0\0\0\0\0\0\0", length: 2 };

    /// The code as text.
    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.bytes[..self.length.into()]).expect("it is ASCII")
    }
}

impl FromStr for LanguageCode {
    type Err = MalformedCode;

    fn from_str(text: &str) -> Result<Self, MalformedCode> {
        let is_code = (2..=MAX_LENGTH).contains(&text.len())
            && text.chars().all(|it| it.is_ascii_alphanumeric() || it == '-');
        let length = u8::try_from(text.len()).ok().filter(|_| is_code).ok_or(MalformedCode)?;
        let mut bytes = [0; MAX_LENGTH];
        bytes[..text.len()].copy_from_slice(text.as_bytes());
        bytes.make_ascii_lowercase();
        Ok(Self { bytes, length })
    }
}

impl Display for LanguageCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl Debug for LanguageCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Debug::fmt(self.as_str(), f)
    }
}

impl UnknownLanguage {
    /// `asked` may be any text: only its start is shown, and escaped.
    pub fn new(asked: &str, offered: &[LanguageCode]) -> Self {
        Self {
            asked: asked.escape_debug().take(2 * MAX_LENGTH).collect(),
            offered: offered.iter().map(LanguageCode::as_str).collect::<Vec<_>>().join(", "),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_lowered_and_is_never_a_path() {
        assert_eq!("EN".parse(), Ok(LanguageCode::ENGLISH));
        assert_eq!("pt-BR".parse::<LanguageCode>().unwrap().as_str(), "pt-br");
        for text in ["", "e", "..", "es/fr", "español", "abcdefghijklm"] {
            assert_eq!(text.parse::<LanguageCode>(), Err(MalformedCode), "{text}");
        }
    }
}
