//! A copy of a further language's lists. The flags that named them go when the language is dropped,
//! and its games still need them.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use serde::{Deserialize, Serialize};
use wordle_platform::{Failure, Unusable, from_versioned_json, replace_file};
use wordle_rules::Word;

use super::{Dictionary, sorted};
use crate::language::Language;

const FILE: &str = "lists.json";
const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u64,
    playable: Vec<String>,
    answers: Vec<String>,
    spellings: BTreeMap<String, String>,
}

impl Dictionary {
    pub fn save_copy(&self, folder: &Path) -> Result<(), Failure> {
        let text = |words: &[Word]| words.iter().map(Word::to_string).collect();
        let spellings = self.spellings.iter().map(|(word, it)| (word.to_string(), it.clone()));
        let stored = Stored {
            version: VERSION,
            playable: text(&self.playable),
            answers: text(&self.answers),
            spellings: spellings.collect(),
        };
        let json = serde_json::to_vec(&stored).expect("it is plain values");
        let path = folder.join(FILE);
        let before = fs::read(&path).unwrap_or_default();
        if before == json {
            return Ok(());
        }
        if let Err(newer @ Unusable::Newer(_)) = from_versioned_json::<Stored>(&before, VERSION) {
            return Err(newer.at(&path));
        }
        replace_file(&path, &json).map_err(|error| Failure::cannot_create(&path, &error))
    }

    pub fn from_copy(language: Language, folder: &Path) -> Result<Self, Failure> {
        let path = folder.join(FILE);
        let stored = fs::read(&path)
            .map_err(Unusable::Unreadable)
            .and_then(|json| from_versioned_json(&json, VERSION));
        let dictionary = stored.and_then(|it| checked(it, language).ok_or(Unusable::Damaged));
        dictionary.map_err(|problem| problem.at(&path))
    }
}

fn checked(stored: Stored, language: Language) -> Option<Dictionary> {
    let words =
        |texts: &[String]| texts.iter().map(|it| Word::from_tiles(it)).collect::<Option<Vec<_>>>();
    let spelling = |(word, spelling): (String, String)| Some((Word::from_tiles(&word)?, spelling));
    Some(Dictionary {
        playable: sorted(words(&stored.playable)?),
        answers: words(&stored.answers).filter(|answers| !answers.is_empty())?,
        spellings: stored.spellings.into_iter().map(spelling).collect::<Option<_>>()?,
        language,
    })
}
