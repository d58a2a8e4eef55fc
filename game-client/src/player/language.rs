//! The language of a game's words.

use wordle_proto::v1;
use wordle_rules::Alphabet;

/// The default is one that is not known.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Language {
    /// Such as `es`.
    pub code: String,
    pub alphabet: Alphabet,
}

impl Language {
    /// For a finished game, which needs no letters.
    pub(super) fn named(code: &str) -> Self {
        Self { code: wordle_platform::printable(code), ..Self::default() }
    }

    /// Wiktionary has a site for each language, and its search forgives a missing capital.
    pub fn dictionary_url(&self, word: &str) -> Option<String> {
        let is_code = (2..=3).contains(&self.code.len())
            && self.code.bytes().all(|it| it.is_ascii_lowercase());
        let query = serde_urlencoded::to_string([("search", word)]).ok().filter(|_| is_code)?;
        Some(format!("https://{}.wiktionary.org/w/index.php?{query}", self.code))
    }

    /// `None` if it breaks the contract.
    pub(super) fn checked(language: Option<&v1::Language>) -> Option<Self> {
        let Some(v1::Language { code, letters }) = language else { return Some(Self::named("en")) };
        Some(Self {
            code: wordle_platform::printable(code),
            alphabet: Alphabet::with(letters).ok()?,
        })
    }
}
