//! An installation's one language, which its state folder remembers.

use std::path::Path;

use serde::{Deserialize, Serialize};
use wordle_platform::{Failure, Unusable, create_once, read_versioned_json};
use wordle_rules::Alphabet;

const FILE: &str = "language.json";
const VERSION: u64 = 1;

/// A code, its letters beyond z, its playable words and its answers.
type BuiltIn = (&'static str, &'static str, [&'static [u8]; 2]);

macro_rules! lists {
    ($words:literal, $answers:literal) => {
        [include_bytes!(concat!("../data/", $words)), include_bytes!(concat!("../data/", $answers))]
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
    pub code: String,
    pub alphabet: Alphabet,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u64,
    code: String,
    letters: String,
}

impl Default for Language {
    fn default() -> Self {
        Self { code: "en".into(), alphabet: Alphabet::default() }
    }
}

impl Language {
    /// What the flags ask for, with what they leave out taken from the folder.
    pub fn choose(
        code: Option<&str>,
        letters: Option<Alphabet>,
        state_dir: &Path,
    ) -> Result<Self, Failure> {
        let known = Self::of_folder(state_dir)?.unwrap_or_default();
        let code = code.unwrap_or(&known.code).to_owned();
        let usual =
            BUILT_IN.iter().find(|(it, ..)| *it == code).map_or("", |(_, letters, _)| letters);
        let alphabet = match letters {
            Some(_) if code == "en" => {
                return Err(Failure::new(
                    "English has only the letters a to z",
                    "Give --language too.",
                ));
            }
            Some(alphabet) => alphabet,
            None if code == known.code => known.alphabet,
            None if code == "en" => Alphabet::default(),
            None => Alphabet::with(usual).expect("the built-in letters fit"),
        };
        Ok(Self { code, alphabet })
    }

    /// Its playable words and its answers.
    pub fn built_in_lists(&self) -> Result<[&'static [u8]; 2], Failure> {
        BUILT_IN.iter().find(|(code, ..)| *code == self.code).map(|&(.., lists)| lists).ok_or_else(
            || {
                Failure::new(
                    format!("there are no built-in words for {}", self.code),
                    "Give them with --words, or choose en, es, fr, de, nl or pt.",
                )
            },
        )
    }

    /// Another language would change the words under the games and records that are there.
    pub fn claim(&self, state_dir: &Path) -> Result<(), Failure> {
        if Self::of_folder(state_dir)?.is_none() && !self.alphabet.is_english() {
            let stored = Stored {
                version: VERSION,
                code: self.code.clone(),
                letters: self.alphabet.own_letters().collect(),
            };
            let (path, json) =
                (state_dir.join(FILE), serde_json::to_vec(&stored).expect("it is plain values"));
            create_once(&path, &json).map_err(|error| Failure::cannot_create(&path, &error))?;
        }
        match Self::of_folder(state_dir)? {
            Some(Self { code, alphabet }) if (&code, &alphabet) != (&self.code, &self.alphabet) => {
                Err(Failure::new(
                    format!(
                        "{} is of the language {code}, with the letters {}",
                        state_dir.display(),
                        alphabet.letters()
                    ),
                    "Leave out --language and --letters, or give the new language a --state-dir of its own.",
                ))
            }
            _ => Ok(()),
        }
    }

    /// A folder that is in use and names none is English.
    fn of_folder(state_dir: &Path) -> Result<Option<Self>, Failure> {
        let is_in_use = ["secret", "words"].iter().any(|it| state_dir.join(it).exists());
        let path = state_dir.join(FILE);
        if !path.exists() {
            return Ok(is_in_use.then(Self::default));
        }
        let stored =
            read_versioned_json::<Stored>(&path, VERSION).map_err(|problem| problem.at(&path))?;
        let language = stored.and_then(|it| {
            Some(Self { alphabet: Alphabet::with(&it.letters).ok()?, code: it.code })
        });
        language.ok_or_else(|| Unusable::Damaged.at(&path)).map(Some)
    }
}
