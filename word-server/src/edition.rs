//! The game in one language: its words, its word of each day, and the table for its reviews.

use std::sync::{Arc, OnceLock};

use wordle_platform::Failure;

use crate::calendar::{Calendar, Clock, Secret, WordHistory};
use crate::dictionary::Dictionary;
use crate::language::Languages;
use crate::review::Table;

pub struct Edition {
    pub dictionary: Dictionary,
    pub calendar: Arc<Calendar>,
    /// Made by this language's first review, or by preparing one.
    pub table: OnceLock<Table>,
}

impl Edition {
    /// One for each of `dictionaries`, which are the offered languages', and each dropped language.
    pub fn open_all(
        languages: &Languages,
        mut dictionaries: Vec<Dictionary>,
        secret: &Secret,
        clock: &Clock,
    ) -> Result<Vec<Arc<Self>>, Failure> {
        for further in &dictionaries[1..] {
            further.save_copy(&languages.folder_of(&further.language))?;
        }
        for dropped in &languages.dropped {
            match Dictionary::from_copy(dropped.clone(), &languages.folder_of(dropped)) {
                Ok(dictionary) => dictionaries.push(dictionary),
                Err(failure) => {
                    tracing::error!("{failure} Until then, games in {} do not open.", dropped.code);
                }
            }
        }
        let open = |dictionary: Dictionary| {
            let language = &dictionary.language;
            let is_first = *language == languages.first;
            let secret = if is_first { secret.clone() } else { secret.for_further(language.code) };
            let history = WordHistory::in_folder(&languages.folder_of(language));
            let answers = dictionary.answers().into();
            let calendar = Calendar::open(answers, secret, clock.clone(), history)?.into();
            Ok(Arc::new(Self { dictionary, calendar, table: OnceLock::new() }))
        };
        dictionaries.into_iter().map(open).collect()
    }
}
