//! The languages of a group. The first is its state folder's for good; others come and go.

use std::iter;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use wordle_platform::{Failure, Unusable, read_versioned_json, replace_file};
use wordle_rules::{Alphabet, LanguageCode, UnknownLanguage};

use super::{Language, StoredLanguage};

const FILE: &str = "languages.json";
pub(super) const FOLDER: &str = "languages";
const VERSION: u64 = 1;

/// A flag's value, and the language that it names. `None` is the first.
pub type ForLanguage<T> = (Option<LanguageCode>, T);

pub struct Languages {
    pub first: Language,
    /// In the order of `--language`.
    pub further: Vec<Language>,
    /// No game starts in these, but those that were played still open.
    pub dropped: Vec<Language>,
    state_dir: PathBuf,
}

#[derive(Default, Serialize, Deserialize)]
struct Stored {
    version: u64,
    further: Vec<StoredLanguage>,
    dropped: Vec<StoredLanguage>,
}

impl Languages {
    /// What the flags ask for, with what they leave out taken from the folder.
    pub fn choose(
        codes: &[LanguageCode],
        letters: &[ForLanguage<Alphabet>],
        state_dir: &Path,
    ) -> Result<Self, Failure> {
        let (first, [further, dropped]) = (Language::of_folder(state_dir)?, read(state_dir)?);
        let mut known = Self {
            first: first.unwrap_or_default(),
            further,
            dropped,
            state_dir: state_dir.into(),
        };
        let codes = if codes.is_empty() { known.codes() } else { codes.into() };
        let mut chosen: Vec<Language> = Vec::new();
        for &code in &codes {
            if chosen.iter().any(|it| it.code == code) {
                let problem = format!("--language has {code} twice");
                return Err(Failure::new(problem, "Name each language once."));
            }
            let mut own = letters.iter().filter(|(named, _)| named.unwrap_or(codes[0]) == code);
            let before = known.offered().chain(&known.dropped).find(|it| it.code == code);
            chosen.push(Language::choose(code, own.next_back().map(|(_, it)| it), before)?);
        }
        known.dropped.append(&mut known.further);
        known.dropped.retain(|it| !codes.contains(&it.code));
        let languages = Self { first: chosen.remove(0), further: chosen, ..known };
        for &(named, _) in letters {
            languages.named(named)?;
        }
        Ok(languages)
    }

    /// Those that a new game may be in.
    pub fn offered(&self) -> impl Iterator<Item = &Language> {
        iter::once(&self.first).chain(&self.further)
    }

    pub fn codes(&self) -> Vec<LanguageCode> {
        self.offered().map(|it| it.code).collect()
    }

    /// The one that a flag names, or else the first.
    pub fn named(&self, code: Option<LanguageCode>) -> Result<&Language, Failure> {
        let code = code.unwrap_or(self.first.code);
        self.offered().find(|it| it.code == code).ok_or_else(|| {
            let problem = UnknownLanguage::new(code.as_str(), &self.codes());
            Failure::new(problem.to_string(), "Add it to --language.")
        })
    }

    /// Where a language's own files are.
    pub fn folder_of(&self, language: &Language) -> PathBuf {
        if language.code == self.first.code {
            return self.state_dir.clone();
        }
        self.state_dir.join(FOLDER).join(language.code.as_str())
    }

    /// Comes before anything is written to the folder.
    pub fn claim(&self) -> Result<(), Failure> {
        self.first.claim(&self.state_dir)?;
        self.check()
    }

    /// Refuses what would change the words under the games and records that are there.
    pub fn check(&self) -> Result<(), Failure> {
        self.first.check(&self.state_dir)?;
        let is_changed = |before: &Language| {
            self.further.iter().any(|now| now.code == before.code && now != before)
        };
        match read(&self.state_dir)?.concat().into_iter().find(is_changed) {
            Some(Language { code, alphabet }) => Err(Failure::new(
                format!(
                    "{} has the language {code} with the letters {}",
                    self.state_dir.display(),
                    alphabet.letters()
                ),
                "Leave out its --letters, or give the new language a code of its own.",
            )),
            None => Ok(()),
        }
    }

    /// For a later start without `--language`. A folder that has had only one needs no file.
    pub fn remember(&self) -> Result<(), Failure> {
        let [further, dropped] = read(&self.state_dir)?;
        if further == self.further && dropped == self.dropped {
            return Ok(());
        }
        let [further, dropped] = [&self.further, &self.dropped]
            .map(|list| list.iter().map(Language::to_stored).collect());
        let json = serde_json::to_vec(&Stored { version: VERSION, further, dropped });
        let path = self.state_dir.join(FILE);
        replace_file(&path, &json.expect("it is plain values"))
            .map_err(|error| Failure::cannot_create(&path, &error))
    }
}

/// The further languages and the dropped ones, as the last server left them.
fn read(state_dir: &Path) -> Result<[Vec<Language>; 2], Failure> {
    let path = state_dir.join(FILE);
    let stored = read_versioned_json(&path, VERSION).map_err(|problem| problem.at(&path))?;
    let Stored { further, dropped, .. } = stored.unwrap_or_default();
    let checked = |list: Vec<StoredLanguage>| {
        let languages = list.iter().map(|it| Language::from_stored(&it.code, &it.letters));
        languages.collect::<Option<_>>().ok_or_else(|| Unusable::Damaged.at(&path))
    };
    Ok([checked(further)?, checked(dropped)?])
}
