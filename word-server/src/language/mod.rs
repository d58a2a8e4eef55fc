//! A language's letters and built-in lists, and the first one, which a state folder keeps.

mod group;

use std::path::Path;

use serde::{Deserialize, Serialize};
use wordle_platform::{Failure, Unusable, create_once, read_versioned_json};
use wordle_rules::{Alphabet, LanguageCode};

pub use self::group::{ForLanguage, Languages};

const FILE: &str = "language.json";
const VERSION: u64 = 1;

/// A code, its letters beyond z, its playable words and its answers.
type BuiltIn = (&'static str, &'static str, [&'static [u8]; 2]);

macro_rules! lists {
    ($words:literal, $answers:literal) => {
        [
            include_bytes!(concat!("../../data/", $words)),
            include_bytes!(concat!("../../data/", $answers)),
        ]
    };
}

static BUILT_IN: [BuiltIn; 6] = [
    ("en", "", lists!("wordle.json", "answers.json")),
    ("es", "ñ", lists!("es/words.txt", "es/answers.txt")),
    ("fr", "", lists!("fr/words.txt", "fr/answers.txt")),
    ("de", "äöü", lists!("de/words.txt", "de/answers.txt")),
    ("nl", "", lists!("nl/words.txt", "nl/answers.txt")),
    ("pt", "", lists!("pt/words.txt", "pt/answers.txt")),
];

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Language {
    pub code: LanguageCode,
    pub alphabet: Alphabet,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u64,
    #[serde(flatten)]
    first: StoredLanguage,
}

#[derive(Serialize, Deserialize)]
struct StoredLanguage {
    code: String,
    letters: String,
}

impl Default for Language {
    fn default() -> Self {
        Self { code: LanguageCode::ENGLISH, alphabet: Alphabet::default() }
    }
}

impl Language {
    /// With the letters of `--letters`, or else those that it had `before`, or else its usual ones.
    fn choose(
        code: LanguageCode,
        letters: Option<&Alphabet>,
        before: Option<&Self>,
    ) -> Result<Self, Failure> {
        if code == LanguageCode::ENGLISH && letters.is_some() {
            return Err(Failure::new(
                "English has only the letters a to z",
                "Give --language too.",
            ));
        }
        if let Some(alphabet) = letters.or(before.map(|it| &it.alphabet)) {
            return Ok(Self { code, alphabet: alphabet.clone() });
        }
        let built_in = BUILT_IN.iter().find(|(it, ..)| *it == code.as_str());
        let usual = built_in.map_or("", |(_, letters, _)| letters);
        Ok(Self::from_stored(code.as_str(), usual).expect("the built-in letters fit"))
    }

    fn to_stored(&self) -> StoredLanguage {
        StoredLanguage {
            code: self.code.to_string(),
            letters: self.alphabet.own_letters().collect(),
        }
    }

    fn from_stored(code: &str, letters: &str) -> Option<Self> {
        Some(match code.parse().ok()? {
            LanguageCode::ENGLISH => Self::default(),
            code => Self { code, alphabet: Alphabet::with(letters).ok()? },
        })
    }

    /// Its playable words and its answers.
    pub fn built_in_lists(&self) -> Result<[&'static [u8]; 2], Failure> {
        BUILT_IN
            .iter()
            .find(|(code, ..)| *code == self.code.as_str())
            .map(|&(.., lists)| lists)
            .ok_or_else(|| {
                Failure::new(
                    format!("there are no built-in words for {}", self.code),
                    format!(
                        "Give them with --words {}:FILE, or choose en, es, fr, de, nl or pt.",
                        self.code
                    ),
                )
            })
    }

    /// Makes it the first language of a folder that has none.
    fn claim(&self, state_dir: &Path) -> Result<(), Failure> {
        if Self::of_folder(state_dir)?.is_none() && !self.alphabet.is_english() {
            let stored = Stored { version: VERSION, first: self.to_stored() };
            let (path, json) =
                (state_dir.join(FILE), serde_json::to_vec(&stored).expect("it is plain values"));
            create_once(&path, &json).map_err(|error| Failure::cannot_create(&path, &error))?;
        }
        Ok(())
    }

    /// Refuses a folder whose first language is another.
    fn check(&self, state_dir: &Path) -> Result<(), Failure> {
        match Self::of_folder(state_dir)? {
            Some(Self { code, alphabet }) if (&code, &alphabet) != (&self.code, &self.alphabet) => {
                Err(Failure::new(
                    format!(
                        "{} is of the language {code}, with the letters {}",
                        state_dir.display(),
                        alphabet.letters()
                    ),
                    format!(
                        "Put {code} first in --language and leave out its --letters, or give the new language a --state-dir of its own."
                    ),
                ))
            }
            _ => Ok(()),
        }
    }

    /// A folder that is in use and names none is English.
    fn of_folder(state_dir: &Path) -> Result<Option<Self>, Failure> {
        let is_in_use =
            ["secret", "words", group::FOLDER].iter().any(|it| state_dir.join(it).exists());
        let path = state_dir.join(FILE);
        if !path.exists() {
            return Ok(is_in_use.then(Self::default));
        }
        let stored =
            read_versioned_json::<Stored>(&path, VERSION).map_err(|problem| problem.at(&path))?;
        let language = stored.and_then(|it| Self::from_stored(&it.first.code, &it.first.letters));
        language.ok_or_else(|| Unusable::Damaged.at(&path)).map(Some)
    }
}
