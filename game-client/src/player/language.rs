//! The language of a game's words, and which of a group's languages a player wants.

use wordle_platform::lock;
use wordle_proto::v1;
use wordle_rules::Alphabet;

use super::board::Board;
use super::day::ServerDay;
use super::error::Result;
use super::handle::Player;
use super::profile::Profile;

/// The default is one that is not known.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Language {
    /// Such as `es`.
    pub code: String,
    pub alphabet: Alphabet,
}

/// Which of the group's languages a new game is to be in.
#[derive(Clone)]
pub enum Wish {
    /// It is refused if the group lacks it.
    Exactly(String),
    /// The first of these that the group has, or else the group's first. As in `Accept-Language`.
    Prefer(String),
}

impl Default for Wish {
    fn default() -> Self {
        Self::Prefer(String::new())
    }
}

impl Player {
    pub fn wish_for(&self, wish: Wish) {
        *lock(&self.wish) = wish;
    }

    /// What a folder has saved, unless a flag goes before it.
    pub async fn take_up_language(&self, flag: Option<String>) {
        let saved = self.storage.in_folder(Profile::preferences).await.language;
        self.wish_for(flag.map_or(Wish::Prefer(saved), Wish::Exactly));
    }

    pub async fn save_language(&self, code: String) {
        self.wish_for(Wish::Prefer(code.clone()));
        self.storage.in_folder(move |profile| profile.save_language(code)).await;
    }

    /// Only a language that was asked for outright rules a game out.
    pub(super) fn may_resume(&self, board: &Board) -> bool {
        match &*lock(&self.wish) {
            Wish::Exactly(code) => code.eq_ignore_ascii_case(&board.language.code),
            Wish::Prefer(_) => true,
        }
    }

    /// The code for a new game.
    pub async fn language(&self) -> Result<String> {
        let wish = lock(&self.wish).clone();
        Ok(match wish {
            Wish::Exactly(code) => code,
            Wish::Prefer(list) => {
                let ServerDay { language: first, languages, .. } = self.day().await?;
                language_codes(&list).find(|code| languages.contains(code)).unwrap_or(first.code)
            }
        })
    }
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

/// The codes that `wishes` asks for, best first and in lower case: `pt-br`, and then `pt`. It is a
/// code, a locale such as `pt_BR.UTF-8`, or a list as in `Accept-Language`, which browsers sort.
pub fn language_codes(wishes: &str) -> impl Iterator<Item = String> {
    let tags = wishes.split(',').filter_map(|wish| wish.trim().split([';', '.', '@']).next());
    tags.flat_map(|tag| {
        let tag = tag.replace('_', "-").to_lowercase();
        let language = tag.split_once('-').map(|(language, _)| language.to_owned());
        [Some(tag), language].into_iter().flatten()
    })
}
