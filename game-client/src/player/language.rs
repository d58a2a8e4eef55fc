//! The language of a server's words.

use wordle_proto::v1;
use wordle_rules::Alphabet;

/// The default is English.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Language {
    /// Such as `es`.
    pub code: String,
    pub alphabet: Alphabet,
}

impl Language {
    /// `None` if it breaks the contract.
    pub(super) fn checked(language: Option<&v1::Language>) -> Option<Self> {
        let Some(v1::Language { code, letters }) = language else { return Some(Self::default()) };
        Some(Self {
            code: wordle_platform::printable(code),
            alphabet: Alphabet::with(letters).ok()?,
        })
    }
}
